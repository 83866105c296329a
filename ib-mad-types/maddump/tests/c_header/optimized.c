/* Uses overlays as `docs/c-header.md` does, on objects whose types and sizes the optimizer can see. */

#include <assert.h>
#include <string.h>

#include "header.h"
#include "more.h"

static_assert(offsetof(struct ibl_path_record_bits, flow_label) == 356, "");
static_assert(offsetof(struct ibl_node_record_bits, node_info.node_guid) == 128, "");
static_assert(sizeof(((struct ibl_guid_info_bits *)0)->guid_block[0]) == 64, "");
static_assert(_Alignof(struct ibl_path_record) == 1, "");
static_assert(_Alignof(struct ibl_guid_info_host) == 4, "");

/* Both point to one buffer. Under strict aliasing the first store could be taken to survive. */
__attribute__((noinline))
uint64_t after_overwriting(uint64_t *word, struct ibl_path_record_host *path)
{
    *word = 0;
    path->dlid = 0xffff;
    return *word;
}

int main(void)
{
    uint64_t buffer[IBL_PATH_RECORD_SIZE / 8] = {0};
    const uint8_t dgid[16] = {0xfe, 0x80, [15] = 1};
    struct ibl_path_record_host *host = ibl_path_record_host_edit(buffer, sizeof buffer);
    assert(after_overwriting(&buffer[5], host) != 0);

    host->dlid = 1;
    ibl_path_record_host_set_dgid(host, dgid);
    struct ibl_path_record copy = ibl_path_record_to_wire(host);
    ibl_swap_words(buffer, sizeof buffer / 4);
    assert(memcmp(&copy, buffer, sizeof copy) == 0 && memcmp(copy.bytes + 8, dgid, 16) == 0);
    assert(ibl_path_record_get_dlid(&copy) == 1);

    struct ibl_congestion_info three_bytes = {{1, 2, 3}};
    struct ibl_congestion_info_host padded = ibl_congestion_info_to_host(&three_bytes);
    assert(ibl_congestion_info_to_wire(&padded).bytes[2] == 3);
    return 0;
}
