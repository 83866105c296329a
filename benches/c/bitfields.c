/* A PathRecord as C bitfields over words that are swapped on the way in and out. */
#include <endian.h>
#include <string.h>

#include "contender.h"

#if __BYTE_ORDER != __LITTLE_ENDIAN
#error "these bitfields are in the order of a little-endian host"
#endif

union path {
	uint32_t words[16];
	struct {
		/* The service id and the GIDs: five 64-bit numbers, each with its high word first. */
		uint32_t halves[5][2];
		uint32_t slid : 16, dlid : 16;
		uint32_t hop_limit : 8, flow_label : 20, : 3, raw_traffic : 1;
		uint32_t p_key : 16, numb_path : 7, reversible : 1, t_class : 8;
		uint32_t rate : 6, rate_selector : 2, mtu : 6, mtu_selector : 2, sl : 4, qos_class : 12;
		uint32_t : 14, member : 2, preference : 8, life_time : 6, life_time_selector : 2;
	};
};

#define FIELDS(X) \
	X(uint32_t, flow_label) X(uint16_t, dlid) X(uint16_t, slid) X(uint16_t, p_key) \
	X(uint16_t, qos_class) X(uint8_t, raw_traffic) X(uint8_t, hop_limit) X(uint8_t, t_class) \
	X(uint8_t, reversible) X(uint8_t, numb_path) X(uint8_t, sl) X(uint8_t, mtu_selector) \
	X(uint8_t, mtu) X(uint8_t, rate_selector) X(uint8_t, rate) X(uint8_t, life_time_selector) \
	X(uint8_t, life_time) X(uint8_t, preference) X(uint8_t, member)

#define FLOW_WORD 11

struct bitfields_values {
	uint64_t wide[5];
#define DECLARE(type, field) type field;
	FIELDS(DECLARE)
};

static inline union path swapped_in(const uint8_t *bytes)
{
	union path path;
	for (int i = 0; i < 16; i++) {
		uint32_t word;
		memcpy(&word, bytes + 4 * i, sizeof word);
		path.words[i] = be32toh(word);
	}
	return path;
}

static inline void swap_out(uint8_t *bytes, const union path *path, int i)
{
	uint32_t word = htobe32(path->words[i]);
	memcpy(bytes + 4 * i, &word, sizeof word);
}

static inline uint32_t bitfields_get(const uint8_t *bytes)
{
	return swapped_in(bytes).flow_label;
}

static inline void bitfields_set(uint8_t *bytes, uint32_t value)
{
	union path path = swapped_in(bytes);
	path.flow_label = value;
	swap_out(bytes, &path, FLOW_WORD);
}

static inline void bitfields_unpack(const uint8_t *bytes, struct bitfields_values *values)
{
	union path path = swapped_in(bytes);
	for (int i = 0; i < 5; i++)
		values->wide[i] = (uint64_t)path.halves[i][0] << 32 | path.halves[i][1];
#define GET(type, field) values->field = path.field;
	FIELDS(GET)
}

static inline uint64_t bitfields_sum(const uint8_t *bytes)
{
	struct bitfields_values values;
	uint64_t sum = 0;
	bitfields_unpack(bytes, &values);
	for (int i = 0; i < 5; i++)
		sum += values.wide[i];
#define ADD(type, field) sum += values.field;
	FIELDS(ADD)
	return sum;
}

static inline void bitfields_pack(uint8_t *bytes, const struct bitfields_values *values)
{
	union path path = { 0 };
	for (int i = 0; i < 5; i++) {
		path.halves[i][0] = values->wide[i] >> 32;
		path.halves[i][1] = values->wide[i];
	}
#define SET(type, field) path.field = values->field;
	FIELDS(SET)
	for (int i = 0; i < 16; i++)
		swap_out(bytes, &path, i);
}

CONTENDER(bitfields);
