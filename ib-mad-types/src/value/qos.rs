use ib_layout::IbValue;

/// A class of traffic, from 0 to 15. A packet keeps it across the subnet, and each link maps it
/// to a [`VirtualLane`].
#[doc(alias = "SL")]
#[derive(IbValue, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 4, impl(Display, FromStr))]
pub struct ServiceLevel(pub u8);

/// One of the separately buffered channels of a link. Lanes 0 to 14 carry data.
#[doc(alias = "VL")]
#[derive(IbValue, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 4, impl(Display, FromStr))]
pub struct VirtualLane(pub u8);

impl VirtualLane {
    /// Lane 15, which carries only SMPs. Data that is mapped to it is dropped.
    #[doc(alias = "VL15")]
    pub const MANAGEMENT: Self = Self(15);
}
