/* What OpenSM's structs and accessors read from each buffer. */
#include <infiniband/iba/ib_types.h>

#include "report.h"

static uint64_t big_endian(const void *start, size_t size)
{
	uint64_t value = 0;

	for (size_t i = 0; i < size; i++)
		value = value << 8 | ((const uint8_t *)start)[i];
	return value;
}

static void masked(const char *path, uint64_t value, uint64_t mask)
{
	number(path, (value & mask) >> __builtin_ctzll(mask));
}

/* Runs the block that follows once, with p pointing at the buffer. */
#define LAYOUT(name, type) for (type *p = (layout = #name, (void *)buffer); p; p = NULL)
#define TRAP(name, member) LAYOUT(name, typeof(((ib_mad_notice_attr_t *)0)->data_details.member))

#define MEMBER(path, member) bytes(#path, &p->member, sizeof p->member)
/* Members in a row that make up one of our arrays. */
#define RUN(path, first, last) \
	bytes(#path, &p->first, (const char *)(&p->last + 1) - (const char *)&p->first)
/* Part of a member. A literal mask follows the header's comment, or only drops reserved bits. */
#define MASKED(path, member, mask) masked(#path, big_endian(&p->member, sizeof p->member), mask)
#define GETTER(path, function) number(#path, function(p))
/* A getter whose result is in network order. */
#define NET_GETTER(path, function) bytes(#path, &(typeof(function(p))){ function(p) }, sizeof function(p))

#include "ib_types_services.h"
#include "ib_types_subnet.h"

static void report_fields(void)
{
	headers();
	common_attributes();
	traps();
	subnet_management();
	subnet_administration();
	performance();
	device_management();
	congestion_control();
}

int main(void)
{
	report_buffers();
}
