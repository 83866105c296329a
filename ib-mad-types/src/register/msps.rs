use ib_layout::IbLayout;

/// The register MSPS: the state of a switch's two power supplies.
///
/// mstflint's database does not say what the words mean, so they stay whole.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 160)]
#[non_exhaustive]
pub struct Msps {
    /// The first supply.
    #[ib(hex)]
    pub psu0: [u32; 20],
    /// The second supply.
    #[ib(at = 640, hex)]
    pub psu1: [u32; 20],
}
