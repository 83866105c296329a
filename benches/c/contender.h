/* The loops of a contender whose records have 64 bytes. src/peers/c.rs has the same struct. */
#include <stddef.h>
#include <stdint.h>

typedef uint8_t record[64];

struct contender {
	/* The size of a record's values, unpacked. */
	size_t value_size;
	uint64_t (*read_one)(const record *records, size_t count);
	uint64_t (*read_all)(const record *records, size_t count);
	void (*write_one)(record *records, const uint32_t *values, size_t count);
	void (*unpack)(const record *records, void *values, size_t count);
	void (*build)(record *records, const void *values, size_t count);
};

/* Defines `name` from the functions name_get, name_set, name_sum, name_unpack and name_pack. */
#define CONTENDER(name) \
	static uint64_t name##_read_one(const record *records, size_t count) \
	{ \
		uint64_t sum = 0; \
		for (size_t i = 0; i < count; i++) \
			sum += name##_get(records[i]); \
		return sum; \
	} \
	static uint64_t name##_read_all(const record *records, size_t count) \
	{ \
		uint64_t sum = 0; \
		for (size_t i = 0; i < count; i++) \
			sum += name##_sum(records[i]); \
		return sum; \
	} \
	static void name##_write_one(record *restrict records, const uint32_t *restrict values, \
				     size_t count) \
	{ \
		for (size_t i = 0; i < count; i++) \
			name##_set(records[i], values[i]); \
	} \
	static void name##_unpack_each(const record *records, void *values, size_t count) \
	{ \
		for (size_t i = 0; i < count; i++) \
			name##_unpack(records[i], (struct name##_values *)values + i); \
	} \
	static void name##_build(record *restrict records, const void *restrict values, size_t count) \
	{ \
		for (size_t i = 0; i < count; i++) \
			name##_pack(records[i], (const struct name##_values *)values + i); \
	} \
	const struct contender name = { \
		sizeof(struct name##_values), name##_read_one, name##_read_all, \
		name##_write_one, name##_unpack_each, name##_build, \
	}
