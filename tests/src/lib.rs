//! What several test programs share.

pub mod exercise;
pub mod recordings;

#[cfg(doctest)]
#[doc = include_str!("../../docs/from-c.md")]
struct FromC;

#[cfg(doctest)]
#[doc = include_str!("../tests/catalogue/written_offsets.md")]
struct WrittenOffsets;
