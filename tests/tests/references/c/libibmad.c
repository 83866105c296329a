/* What libibmad reads from each buffer. With an argument, the fields that are left unread. */
#include <infiniband/mad.h>
#include <stdbool.h>
#include <string.h>

#include "report.h"

enum { NOTICE_HEADER_SIZE = 10 };

static bool was_read[IB_FIELD_LAST_];
/* Where libibmad's layout starts, in bytes from the start of ours. */
static int origin;

static void decode(enum MAD_FIELDS id, void *value)
{
	_Alignas(8) uint8_t moved[2 * sizeof buffer] = { 0 };

	memcpy(moved - origin, buffer, sizeof buffer);
	mad_decode_field(moved, id, value);
	was_read[id] = true;
}

/* libibmad stores 32 or 64 bits, by a width that it does not reveal. The half that a narrow field
 * leaves alone tells which. */
static uint64_t get(enum MAD_FIELDS id)
{
	union {
		uint32_t narrow;
		uint64_t wide;
	} zeroes = { .wide = 0 }, ones = { .wide = UINT64_MAX };

	decode(id, &zeroes);
	decode(id, &ones);
	return zeroes.wide == ones.wide ? zeroes.wide : zeroes.narrow;
}

static void field(const char *path, enum MAD_FIELDS id)
{
	number(path, get(id));
}

static void series(const char *pattern, enum MAD_FIELDS first, int count)
{
	for (int i = 0; i < count; i++)
		field(indexed(pattern, i), first + i);
}

static void block(const char *path, enum MAD_FIELDS id, size_t size)
{
	uint8_t value[sizeof buffer] = { 0 };

	decode(id, value);
	bytes(path, value, size);
}

#include "libibmad_counters.h"
#include "libibmad_subnet.h"

static void report_fields(void)
{
	headers();
	common_attributes();
	subnet_management();
	subnet_administration();
	performance();
	congestion_control();
}

int main(int argc, char **argv)
{
	report_buffers();
	if (argc == 1)
		return 0;
	for (int id = IB_NO_FIELD + 1; id < IB_FIELD_LAST_; id++)
		if (!was_read[id] && *mad_field_name(id))
			printf("unread %s\n", mad_field_name(id));
}
