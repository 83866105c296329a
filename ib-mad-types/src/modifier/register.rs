use ib_layout::IbLayout;

use crate::register::RegisterId;

/// Picks the register of a [`MlnxVsAccessRegisterGmp`](crate::vendor::MlnxVsAccessRegisterGmp).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct RegisterModifier {
    /// The register.
    #[ib(reserved_before = 16)]
    pub register_id: RegisterId,
}
