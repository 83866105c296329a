/* Getters as a careful person writes them, each beside the header's. The test adds a pair for each
 * width and place in a word that a field of the catalogue has. */

#include <endian.h>
#include <string.h>

#include "header.h"

#define PAIR(name, type, parameters, generated, by_hand) \
    type generated_##name parameters { return generated; } \
    type by_hand_##name parameters { return by_hand; }
#define AT(type, byte) (*(const type *)((const uint8_t *)p + (byte)))
#define LITTLE (__BYTE_ORDER == __LITTLE_ENDIAN)

PAIR(nested, uint64_t, (const struct ibl_node_record *p),
     ibl_node_info_get_node_guid(ibl_node_record_view_node_info(p)), be64toh(AT(uint64_t, 16)))
PAIR(join, uint32_t, (const struct ibl_rep *p), ibl_rep_get_vendor_id(p),
     (uint32_t)p->bytes[11] << 16 | (uint32_t)p->bytes[15] << 8 | p->bytes[19])
PAIR(gid, void, (const struct ibl_path_record *p, uint8_t *gid), ibl_path_record_get_dgid(p, gid),
     (void)memcpy(gid, p->bytes + 8, 16))
PAIR(halves, uint16_t, (const struct ibl_p_key_table *p, size_t i),
     ibl_p_key_table_get_p_key_table_block(p, i), i < 32 ? be16toh(AT(uint16_t, 2 * i)) : 0)
PAIR(longs, uint64_t, (const struct ibl_guid_info *p, size_t i), ibl_guid_info_get_guid_block(p, i),
     i < 8 ? be64toh(AT(uint64_t, 8 * i)) : 0)
PAIR(nibbles, uint8_t, (const struct ibl_sl_to_vl_mapping_table *p, size_t i),
     ibl_sl_to_vl_mapping_table_get_sl_to_vl(p, i),
     i < 16 ? p->bytes[i / 2] >> (i % 2 ? 0 : 4) & 0xf : 0)
PAIR(known_index, uint8_t, (const struct ibl_sl_to_vl_mapping_table *p),
     ibl_sl_to_vl_mapping_table_get_sl_to_vl(p, 6), p->bytes[3] >> 4)
PAIR(host_long, uint64_t, (const struct ibl_node_info_host *p), ibl_node_info_host_get_node_guid(p),
     (uint64_t)AT(uint32_t, 12) << 32 | AT(uint32_t, 16))
PAIR(host_halves, uint16_t, (const struct ibl_p_key_table_host *p, size_t i),
     ibl_p_key_table_host_get_p_key_table_block(p, i), i < 32 ? AT(uint16_t, 2 * (i ^ LITTLE)) : 0)
PAIR(host_bytes, uint8_t, (const struct ibl_service_record_host *p, size_t i),
     ibl_service_record_host_get_service_data8(p, i),
     i < 16 ? AT(uint8_t, 112 + (i ^ 3 * LITTLE)) : 0)
PAIR(host_gid, void, (const struct ibl_path_record_host *p, uint32_t *gid),
     ibl_path_record_host_get_dgid(p, (uint8_t *)gid),
     (void)(gid[0] = htobe32(AT(uint32_t, 8)), gid[1] = htobe32(AT(uint32_t, 12)),
            gid[2] = htobe32(AT(uint32_t, 16)), gid[3] = htobe32(AT(uint32_t, 20))))

#if !LITTLE
PAIR(swap, void, (void *p, size_t count), ibl_swap_words(p, count), (void)0)
#endif
