//! The two modifiers of routing attributes that NVIDIA's OpenSM header describes.

use ib_layout::IbLayout;

/// The modifier of [`MlnxArGroupTableCopy`](crate::vendor::MlnxArGroupTableCopy).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct MlnxArGroupCopyModifier {
    /// The port group to copy.
    #[ib(reserved_before = 20, at = 20, bits = 12)]
    pub source_group: u16,
}

/// The modifier of [`MlnxNvlHbfConfig`](crate::vendor::MlnxNvlHbfConfig).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct MlnxNvlHbfModifier {
    /// The attribute is about a profile.
    pub profile_enabled: bool,
    /// The other bits, which the header does not describe.
    #[ib(at = 1, bits = 31, hex)]
    pub selector: u32,
}
