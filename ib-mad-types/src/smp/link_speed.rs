use core::str::FromStr;

use ib_layout::__private::disagreement;
use ib_layout::{IbValue, ParseValueError};

use super::link_set::link_set;
use super::{LaneSpeed, ParseLinkError};

/// Implements a `FromStr` that also reads these [`LaneSpeed`]s as `ibv_devinfo` writes them.
macro_rules! lane_speeds {
    ($type:ident: $($lane:ident => $code:ident),*) => {
        /// Also reads a speed of this field as [`LaneSpeed`] does, with the code of verbs.
        impl FromStr for $type {
            type Err = ParseValueError;

            fn from_str(text: &str) -> Result<Self, ParseValueError> {
                ib_layout::parse(text).or_else(|error| match text.parse() {
                    $(Ok(LaneSpeed::$lane) => Ok(Self::$code),)*
                    Err(ParseLinkError::Disagreement) => Err(disagreement::<Self>()),
                    _ => Err(error),
                })
            }
        }
    };
}

/// The signalling rate of each lane, up to QDR. A faster link still shows one of these, and has its
/// real speed in [`LinkSpeedExt`] or [`LinkSpeedExt2`].
/// [`active_link`](super::PortInfoWire::active_link) reads the right one.
#[doc(alias = "LinkSpeedActive")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display), values(
    /// The speed is in an extended field.
    EXTENDED = 0 => "Extended speed",
    /// Single data rate.
    SDR = 1 << 0 => "2.5 Gbps",
    /// Double data rate.
    DDR = 1 << 1 => "5.0 Gbps",
    /// Quad data rate. FDR10 also shows as this.
    QDR = 1 << 2 => "10.0 Gbps",
))]
pub struct LinkSpeed(pub u8);

lane_speeds!(LinkSpeed: Sdr => SDR, Ddr => DDR, Qdr => QDR, Fdr10 => QDR);

/// A set of lane speeds up to QDR. It prints as `2.5 Gbps or 5.0 Gbps`.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, display, impl(Debug), flags(
    /// Single data rate.
    SDR = LinkSpeed::SDR.0 => "2.5 Gbps",
    /// Double data rate.
    DDR = LinkSpeed::DDR.0 => "5.0 Gbps",
    /// Quad data rate.
    QDR = LinkSpeed::QDR.0 => "10.0 Gbps",
))]
pub struct LinkSpeedSupported(pub u8);

/// The speeds up to QDR that a port may train to: a set, or one of two codes that are not sets.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, display, impl(Debug), values(
    /// In a Set, leaves the speeds as they are.
    NO_CHANGE = 0 => "NoChange",
    /// Every such speed that the port supports.
    ALL_SUPPORTED = 15 => "AllSupported",
))]
pub struct LinkSpeedEnabled(pub u8);

link_set!(
    LinkSpeed,
    LinkSpeedSupported,
    LinkSpeedEnabled,
    none = NO_CHANGE
);

/// The signalling rate of each lane, from FDR to NDR. Any but `NONE` overrides [`LinkSpeed`].
#[doc(alias = "LinkSpeedExtActive")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display), values(
    /// The link runs at none of these speeds.
    NONE = 0 => "No Extended Speed",
    /// Fourteen data rate.
    FDR = 1 << 0 => "14.0625 Gbps",
    /// Enhanced data rate.
    EDR = 1 << 1 => "25.78125 Gbps",
    /// High data rate.
    HDR = 1 << 2 => "53.125 Gbps",
    /// Next data rate.
    NDR = 1 << 3 => "106.25 Gbps",
))]
pub struct LinkSpeedExt(pub u8);

lane_speeds!(LinkSpeedExt: Fdr => FDR, Edr => EDR, Hdr => HDR, Ndr => NDR);

/// A set of lane speeds from FDR to NDR. It prints as `14.0625 Gbps or 25.78125 Gbps`.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, display, impl(Debug), flags(
    /// Fourteen data rate.
    FDR = LinkSpeedExt::FDR.0 => "14.0625 Gbps",
    /// Enhanced data rate.
    EDR = LinkSpeedExt::EDR.0 => "25.78125 Gbps",
    /// High data rate.
    HDR = LinkSpeedExt::HDR.0 => "53.125 Gbps",
    /// Next data rate.
    NDR = LinkSpeedExt::NDR.0 => "106.25 Gbps",
))]
pub struct LinkSpeedExtSupported(pub u8);

/// The speeds from FDR to NDR that a port may train to: a set, or one of three codes that are not
/// sets.
///
/// ```
/// use ib_mad_types::smp::{LinkSpeedExtEnabled, LinkSpeedExtSupported};
///
/// // The code is 30, but it does not contain the speeds 2, 4 and 8.
/// let enabled = LinkSpeedExtEnabled::DISABLED.resolve(LinkSpeedExtSupported::EDR);
/// assert_eq!(enabled, Some(LinkSpeedExtSupported::empty()));
/// ```
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 5, display, impl(Debug), values(
    /// In a Set, leaves the speeds as they are.
    NO_CHANGE = 0 => "NoChange",
    /// None of these speeds.
    DISABLED = 30 => "Extended link speeds disabled",
    /// Every such speed that the port supports.
    ALL_SUPPORTED = 31 => "AllSupported",
))]
pub struct LinkSpeedExtEnabled(pub u8);

link_set!(
    LinkSpeedExt,
    LinkSpeedExtSupported,
    LinkSpeedExtEnabled,
    none = DISABLED
);

/// The signalling rate of each lane, from XDR up. Any but `NONE` overrides [`LinkSpeedExt`].
#[doc(alias = "LinkSpeedExtActive2")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display), values(
    /// The link runs at none of these speeds.
    NONE = 0 => "No Extended Speed 2",
    /// Extreme data rate.
    XDR = 1 << 0 => "212.5 Gbps",
))]
pub struct LinkSpeedExt2(pub u8);

lane_speeds!(LinkSpeedExt2: Xdr => XDR);

/// A set of lane speeds from XDR up.
#[doc(alias = "LinkSpeedExtSupported2")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, display, impl(Debug), flags(
    /// Extreme data rate.
    XDR = LinkSpeedExt2::XDR.0 => "212.5 Gbps",
))]
pub struct LinkSpeedExt2Supported(pub u8);

/// The speeds from XDR up that a port may train to: a set, or a code that is not a set. No public
/// source gives a code that disables them.
#[doc(alias = "LinkSpeedExtEnabled2")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 3, display, impl(Debug), values(
    /// In a Set, leaves the speeds as they are.
    NO_CHANGE = 0 => "NoChange",
    /// Every such speed that the port supports. Only NVIDIA's OpenSM header has this code.
    ALL_SUPPORTED = 7 => "AllSupported",
))]
pub struct LinkSpeedExt2Enabled(pub u8);

link_set!(
    LinkSpeedExt2,
    LinkSpeedExt2Supported,
    LinkSpeedExt2Enabled,
    none = NO_CHANGE
);
