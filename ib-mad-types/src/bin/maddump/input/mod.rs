//! Finds MADs in a stream. Nothing here uses the rest of the program.

mod origin;

pub(crate) use origin::{Address, Origin, Place};
