//! A link's width and speed: what it runs at, and what it could.

use std::fmt;

use ib_mad_types::smp::{
    ActiveLink, LaneSpeed, LinkSpeedExt2Supported, LinkSpeedExtSupported, LinkSpeedSupported,
    LinkWidth, PortCapabilities, PortCapabilities2,
};

use super::NodePort;

/// A cable between two ports. It prints as its ends, its width and its speed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link<'a> {
    pub(super) ends: [NodePort<'a>; 2],
}

impl<'a> Link<'a> {
    /// Its two ports.
    pub const fn ends(self) -> [NodePort<'a>; 2] {
        self.ends
    }

    /// The width and speed that it runs at. `None` if neither end gave ones that are known here.
    pub fn active(self) -> Option<ActiveLink> {
        // An end that does not tell of FDR10 says QDR.
        let views = self.ends.into_iter().filter_map(NodePort::active);
        views.max_by_key(|link| link.speed())
    }

    /// The greatest width and speed that both ends support, whatever is enabled and whatever the
    /// cable can carry. `None` if an end could not be read, or the two have nothing in common.
    ///
    /// FDR10 counts only on a link that runs at QDR or FDR10, since it takes a MAD more to learn of.
    pub fn possible(self) -> Option<ActiveLink> {
        let [near, far] = self.ends;
        let widths = near.info()?.link_width_supported() & far.info()?.link_width_supported();
        let width = (0..u8::BITS)
            .map(|bit| LinkWidth(1 << bit))
            .filter(|&width| widths.contains(width.into()))
            .max_by_key(|width| width.lanes())?;
        let both = near.speeds()?.into_iter().zip(far.speeds()?);
        let common = both.filter_map(|((speed, near), (_, far))| (near && far).then_some(speed));
        ActiveLink::new(width, common.max()?)
    }

    /// Whether it is known to be narrower or slower than is [`possible`](Self::possible).
    pub fn is_degraded(self) -> bool {
        let both = self.active().zip(self.possible());
        both.is_some_and(|(active, possible)| {
            active.lanes() < possible.lanes() || active.speed() < possible.speed()
        })
    }
}

impl NodePort<'_> {
    /// This end's view of its link.
    pub(super) fn active(self) -> Option<ActiveLink> {
        let link = self.info()?.active_link(self.end_port().info()?, None)?;
        match self.record().runs_fdr10 {
            true => ActiveLink::new(link.width(), LaneSpeed::Fdr10),
            false => Some(link),
        }
    }

    /// Each speed, and whether the port has it. A field counts only if a capability vouches for it.
    fn speeds(self) -> Option<[(LaneSpeed, bool); 9]> {
        let (info, capabilities) = (self.info()?, self.end_port().info()?);
        let mask = capabilities.capability_mask();
        let has_ext = mask.contains(PortCapabilities::EXTENDED_SPEEDS);
        let has_ext2 = has_ext
            && mask.contains(PortCapabilities::CAPABILITY_MASK2)
            && (capabilities.capability_mask2()).contains(PortCapabilities2::EXTENDED_SPEEDS2);
        let basic = |speed| info.link_speed_supported().contains(speed);
        let ext = |speed| has_ext && info.link_speed_ext_supported().contains(speed);
        let ext2 = |speed| has_ext2 && info.link_speed_ext_supported2().contains(speed);
        Some([
            (LaneSpeed::Sdr, basic(LinkSpeedSupported::SDR)),
            (LaneSpeed::Ddr, basic(LinkSpeedSupported::DDR)),
            (LaneSpeed::Qdr, basic(LinkSpeedSupported::QDR)),
            (LaneSpeed::Fdr10, self.record().supports_fdr10),
            (LaneSpeed::Fdr, ext(LinkSpeedExtSupported::FDR)),
            (LaneSpeed::Edr, ext(LinkSpeedExtSupported::EDR)),
            (LaneSpeed::Hdr, ext(LinkSpeedExtSupported::HDR)),
            (LaneSpeed::Ndr, ext(LinkSpeedExtSupported::NDR)),
            (LaneSpeed::Xdr, ext2(LinkSpeedExt2Supported::XDR)),
        ])
    }
}

impl fmt::Display for Link<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [near, far] = self.ends;
        f.pad(&match self.active() {
            Some(active) => format!("{near} to {far} at {active}"),
            None => format!("{near} to {far} at an unknown speed"),
        })
    }
}
