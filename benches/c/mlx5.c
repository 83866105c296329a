/* rdma-core's conversion of timestamps, which is an inline function. */
#include <infiniband/mlx5dv.h>

uint64_t sum_ts_to_ns(const struct mlx5dv_clock_info *info, const uint64_t *stamps, size_t count)
{
	struct mlx5dv_clock_info copy = *info;
	uint64_t sum = 0;
	for (size_t i = 0; i < count; i++)
		sum += mlx5dv_ts_to_ns(&copy, stamps[i]);
	return sum;
}
