/* Reads lines of "nsec last_cycles frac mult shift mask stamp" and prints mlx5dv_ts_to_ns of each. */
#include <infiniband/mlx5dv.h>
#include <inttypes.h>
#include <stdio.h>

int main(void)
{
	struct mlx5dv_clock_info info;
	uint64_t stamp;

	while (scanf("%" SCNu64 "%" SCNu64 "%" SCNu64 "%" SCNu32 "%" SCNu32 "%" SCNu64 "%" SCNu64,
		     &info.nsec, &info.last_cycles, &info.frac, &info.mult, &info.shift,
		     &info.mask, &stamp) == 7)
		printf("%" PRIu64 "\n", mlx5dv_ts_to_ns(&info, stamp));
	return 0;
}
