//! Completion timestamps.

mod cycle;
mod mlx5;
mod simulation;
mod timeline;
mod tracker;

use ib_mad_types::clock::CycleClock;

fn mask(bits: u32) -> u64 {
    u64::MAX >> (64 - bits)
}

/// A counter of `bits` bits at 156.25 MHz.
fn clock(bits: u32) -> CycleClock {
    CycleClock::from_khz(156_250, mask(bits)).unwrap()
}

/// A number of any magnitude, often next to a power of two.
fn extreme(rng: &mut fastrand::Rng) -> u64 {
    let top = u64::MAX >> rng.u32(..64);
    match rng.u8(..3) {
        0 => top.wrapping_add_signed(rng.i64(-2..=2)),
        _ => rng.u64(..=top),
    }
}
