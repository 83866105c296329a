/* PortInfo, and the six fields of a PathRecord that libibmad has. */
#include <endian.h>
#include <infiniband/mad.h>
#include <string.h>

#include "contender.h"

/* libibmad does not write to what it reads, but takes no const pointer. */
#define BYTES ((void *)bytes)

#define NARROW_PORT_FIELDS(X) \
	for (int field = IB_PORT_LID_F; field < IB_PORT_LAST_F; field++) \
		X; \
	for (int field = IB_PORT_CAPMASK2_F; field < IB_PORT_LINK_SPEED_EXT_LAST_F; field++) \
		X;

struct port_info_values {
	uint64_t m_key, gid_prefix;
	uint32_t narrow[IB_PORT_LAST_F - IB_PORT_LID_F +
			IB_PORT_LINK_SPEED_EXT_LAST_F - IB_PORT_CAPMASK2_F];
};

static inline uint32_t port_info_get(const uint8_t *bytes)
{
	return mad_get_field(BYTES, 0, IB_PORT_LMC_F);
}

static inline void port_info_set(uint8_t *bytes, uint32_t value)
{
	mad_set_field(bytes, 0, IB_PORT_LMC_F, value);
}

static inline uint64_t port_info_sum(const uint8_t *bytes)
{
	uint64_t sum = mad_get_field64(BYTES, 0, IB_PORT_MKEY_F) +
		       mad_get_field64(BYTES, 0, IB_PORT_GID_PREFIX_F);
	NARROW_PORT_FIELDS(sum += mad_get_field(BYTES, 0, field))
	return sum;
}

static inline void port_info_unpack(const uint8_t *bytes, struct port_info_values *values)
{
	uint32_t *next = values->narrow;
	values->m_key = mad_get_field64(BYTES, 0, IB_PORT_MKEY_F);
	values->gid_prefix = mad_get_field64(BYTES, 0, IB_PORT_GID_PREFIX_F);
	NARROW_PORT_FIELDS(*next++ = mad_get_field(BYTES, 0, field))
}

static inline void port_info_pack(uint8_t *bytes, const struct port_info_values *values)
{
	const uint32_t *next = values->narrow;
	memset(bytes, 0, sizeof(record));
	mad_set_field64(bytes, 0, IB_PORT_MKEY_F, values->m_key);
	mad_set_field64(bytes, 0, IB_PORT_GID_PREFIX_F, values->gid_prefix);
	NARROW_PORT_FIELDS(mad_set_field(bytes, 0, field, *next++))
}

CONTENDER(port_info);

struct short_path_values {
	uint64_t dgid[2], sgid[2];
	uint32_t dlid, slid, numb_path, sl;
};

static inline uint32_t short_path_get(const uint8_t *bytes)
{
	return mad_get_field(BYTES, 0, IB_SA_PR_SL_F);
}

static inline void short_path_set(uint8_t *bytes, uint32_t value)
{
	mad_set_field(bytes, 0, IB_SA_PR_SL_F, value);
}

static inline void short_path_unpack(const uint8_t *bytes, struct short_path_values *values)
{
	mad_get_array(BYTES, 0, IB_SA_PR_DGID_F, values->dgid);
	mad_get_array(BYTES, 0, IB_SA_PR_SGID_F, values->sgid);
	values->dlid = mad_get_field(BYTES, 0, IB_SA_PR_DLID_F);
	values->slid = mad_get_field(BYTES, 0, IB_SA_PR_SLID_F);
	values->numb_path = mad_get_field(BYTES, 0, IB_SA_PR_NPATH_F);
	values->sl = short_path_get(bytes);
}

static inline uint64_t short_path_sum(const uint8_t *bytes)
{
	struct short_path_values path;
	short_path_unpack(bytes, &path);
	return be64toh(path.dgid[0]) + be64toh(path.dgid[1]) + be64toh(path.sgid[0]) +
	       be64toh(path.sgid[1]) + path.dlid + path.slid + path.numb_path + path.sl;
}

static inline void short_path_pack(uint8_t *bytes, const struct short_path_values *values)
{
	memset(bytes, 0, sizeof(record));
	mad_set_array(bytes, 0, IB_SA_PR_DGID_F, (void *)values->dgid);
	mad_set_array(bytes, 0, IB_SA_PR_SGID_F, (void *)values->sgid);
	mad_set_field(bytes, 0, IB_SA_PR_DLID_F, values->dlid);
	mad_set_field(bytes, 0, IB_SA_PR_SLID_F, values->slid);
	mad_set_field(bytes, 0, IB_SA_PR_NPATH_F, values->numb_path);
	short_path_set(bytes, values->sl);
}

CONTENDER(short_path);
