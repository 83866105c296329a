//! Declarations whose generated items would trip a lint if they were written by hand.

use ib_layout::{IbLayout, IbValue};

/// Private, with most of what is generated for it unused.
#[derive(IbValue, Clone, Copy)]
#[ib(flags(READ = 1, WRITE = 2))]
struct Unused(u8);

/// Private, with a field of each visibility.
#[derive(IbLayout)]
struct Private {
    first: Unused,
    pub(crate) second: u8,
    pub(super) third: u8,
    pub(in crate::lints) fourth: u8,
}

/// The size of a private layout.
pub const PRIVATE_SIZE: usize = Private::SIZE;

/// Public, with a field of a private type.
#[derive(IbLayout)]
pub struct PartlyPrivate {
    hidden: Unused,
    /// A name for which clippy expects an `is_empty`.
    pub len: u8,
    /// A name for which clippy expects another signature.
    pub is_set: u8,
    /// A name for which clippy expects `self` by value.
    pub to_port: u8,
    /// A name for which clippy expects no `self`.
    pub from_port: u8,
    /// On its way out.
    #[deprecated = "use `len`"]
    pub length: u8,
}

impl core::fmt::Debug for PartlyPrivate {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("PartlyPrivate").finish_non_exhaustive()
    }
}

/// A layout with no fields.
#[derive(IbLayout, Debug)]
pub struct Empty {}

/// A layout that is large for a copy.
#[derive(IbLayout, Debug)]
#[non_exhaustive]
pub struct Large {
    /// Bytes.
    pub bytes: [u8; 4096],
    /// Values.
    pub words: [u32; 1024],
}
