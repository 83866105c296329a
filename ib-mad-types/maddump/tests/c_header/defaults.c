/* Writes a greeting with its defaults, then whether it is valid with each bit flipped in turn. It
 * does so through the network overlay, and again through the host overlay. */

#include <stdio.h>
#include <string.h>

#include "header.h"

int main(void)
{
    struct ibl_greeting wire;
    struct ibl_greeting_host host;
    for (int is_host = 0; is_host < 2; is_host++) {
        memset(&wire, 0xee, sizeof wire);
        memset(&host, 0xee, sizeof host);
        if (is_host) {
            ibl_greeting_host_init(&host);
            wire = ibl_greeting_to_wire(&host);
        } else {
            ibl_greeting_init(&wire);
        }
        fwrite(&wire, sizeof wire, 1, stdout);
        for (size_t bit = 0; bit < 8 * sizeof wire; bit++) {
            struct ibl_greeting changed = wire;
            changed.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
            host = ibl_greeting_to_host(&changed);
            putchar(is_host ? ibl_greeting_host_validate(&host) : ibl_greeting_validate(&changed));
        }
    }
    return 0;
}
