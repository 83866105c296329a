//! The jobs other than those on whole records.

pub(crate) mod arrays;
pub(crate) mod clock;
pub(crate) mod mads;
pub(crate) mod swap;
pub(crate) mod unpack;
