use ib_layout::{IbLayout, IbValue};

/// The modifier of [`MlnxProfilesConfig`](crate::vendor::MlnxProfilesConfig). NVIDIA's OpenSM header
/// gives only the lowest bit of `feature`, so it has all the bits above.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct MlnxProfilesModifier {
    /// What the profiles are for.
    pub feature: MlnxProfileFeature,
    /// The block of 128 ports.
    #[ib(at = 24)]
    pub block: u8,
}

/// A feature that a port has a profile for.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 24, impl(Debug, Display, FromStr), values(
    /// The credit watchdog and the thresholds of bit errors.
    FAST_RECOVERY = 0 => "Fast recovery",
    /// The configuration of lanes.
    QOS_VL_CONFIG = 1 => "QoS VL config",
    /// The lanes of each kind of traffic.
    DATA_TYPE_TO_VL = 2 => "Data type to VL",
    /// Forwarding NVLink's traffic by hash.
    NVL_HBF = 3 => "NVL HBF",
    /// Recovering a link.
    PORT_RECOVERY_POLICY = 4 => "Port recovery policy",
))]
pub struct MlnxProfileFeature(pub u32);

/// The modifier of [`MlnxBerConfig`](crate::vendor::MlnxBerConfig). NVIDIA's OpenSM header swaps the
/// names of the first two masks; this follows its shifts.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct MlnxBerModifier {
    /// Asks for the device's default thresholds.
    pub default_thresholds: bool,
    /// Which rate the thresholds are for.
    #[ib(reserved_before = 20, at = 21)]
    pub ber_type: MlnxBerType,
    /// The profile of fast recovery.
    #[ib(reserved_before = 5, at = 29, bits = 3)]
    pub profile: u8,
}

/// Where bit errors are counted.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 3, impl(Debug, Display, FromStr), values(
    /// Before error correction.
    RAW = 0 => "Raw",
    /// After it.
    EFFECTIVE = 1 => "Effective",
    /// As symbol errors.
    SYMBOL = 2 => "Symbol",
))]
pub struct MlnxBerType(pub u8);

/// The modifier of [`MlnxQosConfigVl`](crate::vendor::MlnxQosConfigVl). NVIDIA's OpenSM header gives
/// only its top bit.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct MlnxQosConfigVlModifier {
    /// The request is for a profile.
    pub by_profile: bool,
    /// The other bits, which pick what is configured. Profiles count from 1.
    #[ib(at = 1, bits = 31)]
    pub selector: u32,
}

/// The modifier of [`MlnxRailFilterConfig`](crate::vendor::MlnxRailFilterConfig). This follows the
/// masks of NVIDIA's OpenSM header, whose shifts do not match them.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct MlnxRailFilterModifier {
    /// The block of the egress mask.
    #[ib(reserved_before = 16, at = 16, bits = 4)]
    pub egress_block: u8,
    /// The block of the ingress mask.
    #[ib(at = 20, bits = 4)]
    pub ingress_block: u8,
    /// The port's number.
    #[ib(at = 24)]
    pub port: u8,
}
