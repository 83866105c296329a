//! Talk to an InfiniBand or RoCE fabric with the types of [`ib_mad_types`].
#![deny(unsafe_code)]

pub mod port;

pub use ib_mad_types;
