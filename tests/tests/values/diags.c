/* Prints what libibmad and OpenSM make of each code: a topic, the inputs and the result, tab-separated. */
#include <infiniband/mad.h>
#include <iba/ib_types.h>
#include <stdio.h>

/* From libopensm. Its header needs the whole of OpenSM's build. */
int ib_path_compare_rates(int rate1, int rate2);

static void dump(const char *name, enum MAD_FIELDS field, uint64_t value)
{
	uint32_t narrow = value;
	char text[2048];

	mad_dump_val(field, text, sizeof text, value >> 32 ? (void *)&value : (void *)&narrow);
	for (char *c = text; *c; c++)
		if (*c == '\n' || *c == '\t')
			*c = ' ';
	printf("%s\t%llu\t%s\n", name, (unsigned long long)value, text);
}

#define ONE(field, value) dump(#field, IB_##field##_F, value)
#define UP_TO(field, last) for (uint64_t n = 0; n <= last; n++) ONE(field, n)
#define BITS(field, count) for (int n = 0; n < count; n++) ONE(field, 1ull << n)

int main(void)
{
	UP_TO(PORT_LINK_WIDTH_ACTIVE, 31);
	UP_TO(PORT_LINK_WIDTH_SUPPORTED, 31);
	UP_TO(PORT_LINK_WIDTH_ENABLED, 31);
	UP_TO(PORT_LINK_SPEED_ACTIVE, 15);
	UP_TO(PORT_LINK_SPEED_SUPPORTED, 15);
	UP_TO(PORT_LINK_SPEED_ENABLED, 15);
	UP_TO(PORT_LINK_SPEED_EXT_ACTIVE, 15);
	UP_TO(PORT_LINK_SPEED_EXT_SUPPORTED, 15);
	UP_TO(PORT_LINK_SPEED_EXT_ENABLED, 31);
	UP_TO(PORT_STATE, 15);
	UP_TO(PORT_PHYS_STATE, 15);
	UP_TO(PORT_LINK_DOWN_DEF, 15);
	UP_TO(PORT_MTU_CAP, 15);
	UP_TO(PORT_VL_CAP, 15);
	UP_TO(PORT_OPER_VLS, 15);
	UP_TO(PORT_SMSL, 15);
	UP_TO(PORT_HOQ_LIFE, 31);
	UP_TO(PORT_SUBN_TIMEOUT, 31);
	UP_TO(NODE_TYPE, 7);
	BITS(PORT_CAPMASK, 32);
	BITS(PORT_CAPMASK2, 16);
	BITS(PORT_LID, 16);
	BITS(CPI_REDIRECT_PKEY, 16);
	BITS(CPI_REDIRECT_QKEY, 32);
	BITS(CPI_REDIRECT_QP, 24);
	BITS(NODE_VENDORID, 24);
	ONE(NODE_GUID, 0x0002c90300a1b201);
	ONE(PORT_GID_PREFIX, 0xfe80000000000000);

	for (int width = 1; width <= 16; width *= 2)
		for (int speed = 1; speed <= 4; speed *= 2)
			for (int extended = 0; extended <= 4; extended = extended ? extended * 2 : 1) {
				ib_port_info_t info = { .link_width_active = width };

				info.link_speed = speed << 4;
				info.link_speed_ext = extended << 4;
				printf("rate\t%d\t%d %d %d\n", ib_port_info_compute_rate(&info, 1), width,
				       speed, extended);
			}
	for (int first = 2; first <= 22; first++)
		for (int second = 2; second <= 22; second++)
			printf("order\t%d\t%d %d\n", first, second, ib_path_compare_rates(first, second));
	return 0;
}
