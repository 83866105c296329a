//! Turning an adapter's timestamps into nanoseconds.

use std::hint::black_box;

use ib_mad_types::clock::{CycleClock, Mlx5Clock, Mlx5ClockInfo};

use crate::work::{Group, ITEMS, Work, random_numbers, shared, sum_of};

const MASK: u64 = (1 << 41) - 1;
const KHZ: u64 = 156_250;

/// A ConnectX at 156.25 MHz. The stamps lie on both sides of `last_cycles`.
const INFO: Mlx5ClockInfo = Mlx5ClockInfo {
    nsec: 1_700_000_000_000_000_000,
    last_cycles: 1 << 31,
    frac: 12_345,
    mult: 53_687_091,
    shift: 23,
    mask: MASK,
};

pub(crate) fn group() -> Group {
    let stamps = shared(random_numbers(1 << 32));
    let mlx5 = black_box(Mlx5Clock::new(INFO).unwrap());
    let (khz, cycle) = black_box((KHZ, CycleClock::from_khz(KHZ, MASK).unwrap()));

    let work = Work::summing("a timestamp", ITEMS);
    #[cfg(feature = "peers")]
    let work = work.sum("`mlx5dv_ts_to_ns`", move || {
        crate::peers::sum_mlx5dv_ts_to_ns(mlx5.info(), stamps)
    });
    let work = work
        .sum("**`Mlx5Clock::wrapping_to_nanos`**", move || {
            sum_of(stamps, |&stamp| mlx5.wrapping_to_nanos(stamp))
        })
        .sum("**`Mlx5Clock::to_nanos`**, which never wraps", move || {
            sum_of(stamps, |&stamp| mlx5.to_nanos(stamp).unwrap_or(0))
        });
    let interval = Work::summing("an interval", ITEMS)
        .sum("by hand, a 128-bit division", move || {
            sum_of(stamps, |&cycles| {
                (u128::from(cycles) * 1_000_000 / u128::from(khz)) as u64
            })
        })
        .sum("**`CycleClock::to_duration`**", move || {
            sum_of(stamps, |&cycles| {
                cycle.to_duration(cycles).as_nanos() as u64
            })
        })
        .sum("**`CycleClock::to_nanos_fast`**", move || {
            sum_of(stamps, |&cycles| cycle.to_nanos_fast(cycles))
        });
    Group {
        title: "Cycles to nanoseconds",
        works: vec![work, interval],
    }
}
