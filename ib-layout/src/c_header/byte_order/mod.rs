//! All that knows in which order a layout's bytes and bits lie, on the wire and in a host overlay.

pub(super) mod form;
pub(super) mod window;

/// The C helpers that these modules write calls to.
pub(super) const SUPPORT: &str = include_str!("support.h");

/// Those that only little-endian layouts and fields need.
pub(super) const LITTLE_ENDIAN: &str = include_str!("little_endian.h");
