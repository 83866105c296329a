use core::fmt;

use crate::value::pad;

/// A healthy counter carries once in 2³² counts, so a second attempt all but always succeeds.
const ATTEMPTS: usize = 8;

/// Reads a running 64-bit counter that hardware exposes as two 32-bit halves.
///
/// Joining one read of each half is wrong by 2³² when the low half carries between the two. This
/// reads the high half on both sides of the low half, and tries again if it changed. The result is
/// what the counter held when its low half was read, provided that the high half did not change
/// and change back meanwhile, which takes a clear.
///
/// # Errors
///
/// The first error of either read, or [`SplitReadError::Unstable`] after eight attempts (17 reads).
///
/// # Example
///
/// ```
/// use core::{cell::Cell, convert::Infallible};
/// use ib_mad_types::counters::read_split;
///
/// // A counter that advances with every read, and is about to carry.
/// let counter = Cell::new(0xffff_ffff_u64);
/// let read = |shift: u32| Ok::<_, Infallible>((counter.replace(counter.get() + 1) >> shift) as u32);
///
/// assert_eq!(read_split(|| read(32), || read(0)), Ok(0x1_0000_0002));
/// ```
pub fn read_split<E>(
    mut read_high: impl FnMut() -> Result<u32, E>,
    mut read_low: impl FnMut() -> Result<u32, E>,
) -> Result<u64, SplitReadError<E>> {
    let mut before = read_high().map_err(SplitReadError::Read)?;
    for _ in 0..ATTEMPTS {
        let low = read_low().map_err(SplitReadError::Read)?;
        let after = read_high().map_err(SplitReadError::Read)?;
        if after == before {
            return Ok((u64::from(after) << u32::BITS) + u64::from(low));
        }
        before = after;
    }
    Err(SplitReadError::Unstable)
}

/// Why [`read_split`] has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SplitReadError<E> {
    /// Reading a half failed, with this error.
    Read(E),
    /// The high half changed during every attempt. The two reads may be swapped.
    Unstable,
}

impl<E: fmt::Display> fmt::Display for SplitReadError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| match self {
            Self::Read(error) => write!(f, "cannot read half of the counter: {error}"),
            Self::Unstable => write!(
                f,
                "the counter's high half changed during each of {ATTEMPTS} attempts to read it"
            ),
        })
    }
}

impl<E: fmt::Debug + fmt::Display> core::error::Error for SplitReadError<E> {}
