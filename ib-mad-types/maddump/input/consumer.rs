//! What the caller of a reader provides.

use ib_mad_types::ib_layout::schema::Schema;

use super::choice::Choice;
use super::origin::{Origin, Position};
use super::problem::Problem;

/// How to read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// The bytes have no MAD header, and are records of this layout, whose size is not zero.
    pub(crate) layout: Option<&'static Schema>,
    /// Hands over RMPP segments one by one.
    pub(crate) keep_segments: bool,
    /// Hands over a MAD of the wrong length, besides reporting it.
    pub(crate) keep_damaged: bool,
    /// What the input is. With `None`, its content tells.
    pub(crate) choice: Option<Choice>,
}

/// Takes what a reader finds, as soon as it is found.
pub(crate) trait Consumer {
    /// A MAD, a reassembled message, or a record of [`Options::layout`].
    fn found(&mut self, origin: &Origin, bytes: &[u8]);

    /// Something that could not be read. With no place, it is about the whole input.
    fn problem(&mut self, place: Option<Position>, problem: &Problem);

    /// Whether it hides keys, and so must not get one that damage has moved from its place.
    fn hides_keys(&self) -> bool {
        false
    }
}
