/* Prints the first PathRecord of the SA reply on standard input.
 *
 *   maddump c-header SaMad PathRecord > ib_layouts.h
 *   cc -I. -o path_record path_record.c
 */

#include <arpa/inet.h>
#include <stdio.h>

#include "ib_layouts.h"

static const char *or_unknown(const char *label)
{
    return label ? label : "unknown";
}

int main(void)
{
    uint8_t buffer[IBL_SA_MAD_SIZE];
    size_t size = fread(buffer, 1, sizeof buffer, stdin);

    /* The reply to a GetTable may be shorter than a whole MAD. */
    const struct ibl_mad_header *header = ibl_mad_header_view(buffer, size);
    if (size < IBL_SA_HEADER_SIZE + IBL_PATH_RECORD_SIZE ||
        ibl_mad_header_get_mgmt_class(header) != IBL_PATH_RECORD_MGMT_CLASS ||
        ibl_mad_header_get_attribute_id(header) != IBL_PATH_RECORD_ATTRIBUTE_ID) {
        fputs("this MAD holds no PathRecord\n", stderr);
        return 1;
    }

    /* The network overlay reads the buffer where it lies. */
    const struct ibl_path_record *path =
        ibl_path_record_view(buffer + IBL_SA_HEADER_SIZE, size - IBL_SA_HEADER_SIZE);
    char dgid[INET6_ADDRSTRLEN];
    inet_ntop(AF_INET6, ibl_path_record_view_dgid(path), dgid, sizeof dgid);
    printf("to %s, MTU %s, rate %s\n", dgid,
           or_unknown(ibl_mtu_label(ibl_path_record_get_mtu(path))),
           or_unknown(ibl_rate_label(ibl_path_record_get_rate(path))));

    /* The host overlay has plain members. */
    struct ibl_path_record_host host = ibl_path_record_to_host(path);
    printf("LID %d to %d, SL %d, P_Key %#x\n", host.slid, host.dlid, host.sl, host.p_key);
    return 0;
}
