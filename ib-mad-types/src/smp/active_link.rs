use core::fmt;
use core::str::FromStr;

use super::{
    LinkSpeed, LinkSpeedExt, LinkSpeedExt2, LinkWidth, PortCapabilities, PortCapabilities2,
    PortInfoWire, PortState,
};
use crate::Rate;
pub use crate::value::lane_speed::{LaneSpeed, ParseLinkError};
use crate::value::lane_speed::{rate_with_link, width_and_speed};
use crate::value::{cut_and_pad, fdr_data_mbps};
use crate::vendor::{MlnxExtendedPortInfoWire, MlnxLinkSpeed};

/// The width and speed that a link runs at, from [`PortInfoWire::active_link`].
///
/// It prints as `ibnetdiscover` does: `4xFDR`. It parses from that, and from the `rate` of sysfs:
/// `56 Gb/sec (4X FDR)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ActiveLink {
    width: LinkWidth,
    lanes: u8,
    speed: LaneSpeed,
}

impl ActiveLink {
    /// A link of this width and speed, or `None` if the width's code is unknown.
    pub const fn new(width: LinkWidth, speed: LaneSpeed) -> Option<Self> {
        match width.lanes() {
            Some(lanes) => Some(Self {
                width,
                lanes,
                speed,
            }),
            None => None,
        }
    }

    /// The code for the number of lanes.
    pub const fn width(self) -> LinkWidth {
        self.width
    }

    /// The number of lanes.
    pub const fn lanes(self) -> u8 {
        self.lanes
    }

    /// The speed of each lane.
    pub const fn speed(self) -> LaneSpeed {
        self.speed
    }

    /// The rate that the link goes by in `ibstat` and in a PathRecord, such as 56 Gb/s for 4xFDR.
    /// Every width and speed up to XDR has one.
    pub const fn rate(self) -> Option<Rate> {
        Rate::from_mbps(self.nominal_mbps())
    }

    /// What the link carries in each direction after line coding, in whole Mb/s.
    pub const fn data_mbps(self) -> u32 {
        match self.speed {
            LaneSpeed::Sdr | LaneSpeed::Ddr | LaneSpeed::Qdr => self.nominal_mbps() / 10 * 8,
            LaneSpeed::Fdr => fdr_data_mbps(self.lanes as u32),
            _ => self.nominal_mbps(),
        }
    }

    /// [`data_mbps`](Self::data_mbps) in Gb/s.
    pub const fn data_gbps(self) -> f64 {
        self.data_mbps() as f64 / 1000.0
    }

    const fn nominal_mbps(self) -> u32 {
        self.lanes as u32 * self.speed.nominal_mbps()
    }
}

impl fmt::Display for ActiveLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        cut_and_pad(f, format_args!("{}x{}", self.lanes, self.speed))
    }
}

impl FromStr for ActiveLink {
    type Err = ParseLinkError;

    fn from_str(text: &str) -> Result<Self, ParseLinkError> {
        let text = text.trim();
        let (lanes, speed) = width_and_speed(text).or_else(|_| rate_with_link(text))?;
        let width = (0..u8::BITS)
            .map(|bit| LinkWidth(1 << bit))
            .find(|width| width.lanes() == Some(lanes));
        width
            .and_then(|width| Self::new(width, speed))
            .ok_or(ParseLinkError::NotALink)
    }
}

impl PortInfoWire {
    /// The width and speed of the port's link, or `None` if the port is down or reports a width or
    /// speed that is unknown here.
    ///
    /// `capabilities` is the PortInfo whose masks say which speed fields are valid: port 0's on a
    /// switch, and otherwise this one. Without `mlnx`, an FDR10 link shows as QDR.
    ///
    /// ```
    /// use ib_mad_types::smp::{
    ///     LinkSpeed, LinkSpeedExt, LinkWidth, PortCapabilities, PortInfoWire, PortState,
    /// };
    ///
    /// let port0 = PortInfoWire::default().with_capability_mask(PortCapabilities::EXTENDED_SPEEDS);
    /// let port = PortInfoWire::default()
    ///     .with_port_state(PortState::ACTIVE)
    ///     .with_link_width_active(LinkWidth::X4)
    ///     .with_link_speed_active(LinkSpeed::QDR)
    ///     .with_link_speed_ext_active(LinkSpeedExt::EDR);
    ///
    /// let link = port.active_link(&port0, None).unwrap();
    /// assert_eq!(link.to_string(), "4xEDR");
    /// assert_eq!(link.data_gbps(), 100.0);
    /// ```
    #[doc(alias("ib_port_info_compute_rate", "ibnd_get_agg_linkspeedext"))]
    pub fn active_link(
        &self,
        capabilities: &Self,
        mlnx: Option<&MlnxExtendedPortInfoWire>,
    ) -> Option<ActiveLink> {
        if matches!(self.port_state(), PortState::NO_CHANGE | PortState::DOWN) {
            return None;
        }
        let is_fdr10 =
            mlnx.is_some_and(|mlnx| mlnx.link_speed_active().contains(MlnxLinkSpeed::FDR10));
        let speed = match self.valid_extended_speeds(capabilities) {
            (LinkSpeedExt2::XDR, _) => LaneSpeed::Xdr,
            (LinkSpeedExt2::NONE, LinkSpeedExt::NDR) => LaneSpeed::Ndr,
            (LinkSpeedExt2::NONE, LinkSpeedExt::HDR) => LaneSpeed::Hdr,
            (LinkSpeedExt2::NONE, LinkSpeedExt::EDR) => LaneSpeed::Edr,
            (LinkSpeedExt2::NONE, LinkSpeedExt::FDR) => LaneSpeed::Fdr,
            (LinkSpeedExt2::NONE, LinkSpeedExt::NONE) => match self.link_speed_active() {
                LinkSpeed::QDR if is_fdr10 => LaneSpeed::Fdr10,
                LinkSpeed::QDR => LaneSpeed::Qdr,
                LinkSpeed::DDR => LaneSpeed::Ddr,
                LinkSpeed::SDR => LaneSpeed::Sdr,
                _ => return None,
            },
            _ => return None,
        };
        ActiveLink::new(self.link_width_active(), speed)
    }

    /// The extended speeds, with `NONE` in place of a field that the capabilities do not vouch for.
    fn valid_extended_speeds(&self, capabilities: &Self) -> (LinkSpeedExt2, LinkSpeedExt) {
        let (mask, mask2) = (
            capabilities.capability_mask(),
            capabilities.capability_mask2(),
        );
        if !mask.contains(PortCapabilities::EXTENDED_SPEEDS) {
            (LinkSpeedExt2::NONE, LinkSpeedExt::NONE)
        } else if mask.contains(PortCapabilities::CAPABILITY_MASK2)
            && mask2.contains(PortCapabilities2::EXTENDED_SPEEDS2)
        {
            (self.link_speed_ext_active2(), self.link_speed_ext_active())
        } else {
            (LinkSpeedExt2::NONE, self.link_speed_ext_active())
        }
    }
}
