//! What several test programs share.

pub mod exercise;
pub mod recordings;
pub mod simulator;

#[cfg(doctest)]
#[doc = include_str!("../../docs/from-c.md")]
struct FromC;

#[cfg(doctest)]
#[doc = include_str!("../tests/catalogue/written_offsets.md")]
struct WrittenOffsets;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../tests/mads/refused.md")]
struct RefusedAttributes;

#[cfg(doctest)]
#[doc = include_str!("../../docs/guide.md")]
struct Guide;
