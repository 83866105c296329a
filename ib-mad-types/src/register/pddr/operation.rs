use ib_layout::{IbLayout, IbValue};

/// The state, width, speed and FEC of a link.
///
/// Later versions of mstflint drop the round-trip time, give its bits to `test_mode_fsm_state` and
/// `link_health` (4 bits at 476), and add the negotiation mode (4 bits at 12).
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[ib(overlay(
    /// `phy_manager_link_enabled` on InfiniBand.
    name = phy_manager_link_enabled_ib, layout = PddrManagerLink, at = 64,
    when(proto_active = PddrProtocol::INFINIBAND)
))]
#[ib(overlay(
    /// `core_to_phy_link_enabled` on InfiniBand.
    name = c2p_link_enabled_ib, layout = PddrCoreLink, at = 96,
    when(proto_active = PddrProtocol::INFINIBAND)
))]
#[ib(overlay(
    /// `cable_proto_cap` on InfiniBand.
    name = cable_cap_ib, layout = PddrCableLink, at = 128,
    when(proto_active = PddrProtocol::INFINIBAND)
))]
#[ib(overlay(
    /// `link_active` on InfiniBand.
    name = link_active_ib, layout = PddrActiveLink, at = 160,
    when(proto_active = PddrProtocol::INFINIBAND)
))]
#[non_exhaustive]
pub struct PddrOperationInfo {
    /// What the link speaks, which decides how the four words of widths and speeds read.
    #[ib(reserved_before = 8, at = 8)]
    pub proto_active: PddrProtocol,
    /// How far the firmware has brought the link.
    #[ib(reserved_before = 20, at = 32)]
    pub phy_mngr_fsm_state: PddrPhyState,
    /// The state of Ethernet's negotiation. Its numbers differ between generations.
    #[ib(at = 40)]
    pub eth_an_fsm_state: u8,
    /// The state of InfiniBand's link training.
    #[ib(at = 48)]
    pub ib_phy_fsm_state: PddrTrainingState,
    /// What the firmware's link manager allows.
    #[ib(reserved_before = 8, at = 64, hex)]
    pub phy_manager_link_enabled: u32,
    /// What the device's core allows.
    #[ib(at = 96, hex)]
    pub core_to_phy_link_enabled: u32,
    /// What the cable can carry.
    #[ib(at = 128, hex)]
    pub cable_proto_cap: u32,
    /// What the link runs at.
    #[ib(at = 160, hex)]
    pub link_active: u32,
    /// Where traffic is looped back. 0 is nowhere.
    #[ib(reserved_before = 20, at = 212, bits = 12, hex)]
    pub loopback_mode: u16,
    /// The FEC in use.
    #[ib(at = 224)]
    pub fec_mode_active: PddrFecMode,
    /// The FEC asked for. The database does not say whether this is a mode or a mask.
    #[ib(at = 240, hex)]
    pub fec_mode_request: u16,
    /// `rtt_measured` is valid.
    #[ib(reserved_before = 23, at = 279)]
    pub rtt_measure_valid: bool,
    /// The kinds of FEC for 25G and 50G Ethernet, a bit each.
    #[ib(at = 280, bits = 4, hex)]
    pub eth_25g_50g_fec_support: u8,
    /// The same for 100G Ethernet.
    #[ib(at = 284, bits = 4, hex)]
    pub eth_100g_fec_support: u8,
    /// The link's round trip, in nanoseconds.
    #[ib(reserved_before = 160, at = 448, reserved_after = 1504)]
    pub rtt_measured: u32,
}

/// The widths and speeds that the firmware's link manager allows.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct PddrManagerLink {
    /// The lanes.
    #[ib(at = 0)]
    pub phy_manager_link_width_enabled: PddrLinkWidth,
    /// The speed of each.
    #[ib(at = 16)]
    pub phy_manager_link_proto_enabled: PddrLinkSpeed,
}

/// The widths and speeds that the device's core allows.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct PddrCoreLink {
    /// The lanes.
    #[ib(at = 0)]
    pub core_to_phy_link_width_enabled: PddrLinkWidth,
    /// The speed of each.
    #[ib(at = 16)]
    pub core_to_phy_link_proto_enabled: PddrLinkSpeed,
}

/// The widths and speeds that a cable can carry.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct PddrCableLink {
    /// The lanes.
    #[ib(at = 0)]
    pub cable_link_width_cap: PddrLinkWidth,
    /// The speed of each.
    #[ib(at = 16)]
    pub cable_link_speed_cap: PddrLinkSpeed,
}

/// The width and speed in use.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct PddrActiveLink {
    /// The lanes.
    #[ib(at = 0)]
    pub link_width_active: PddrLinkWidth,
    /// The speed of each.
    #[ib(at = 16)]
    pub link_speed_active: PddrLinkSpeed,
}

/// A link's protocol.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// InfiniBand.
    INFINIBAND = 1,
    /// Ethernet.
    ETHERNET = 4,
))]
pub struct PddrProtocol(pub u8);

/// A set of widths. Its bits are not those of `PortInfo`.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// One lane.
    X1 = 1 << 0 => "1x",
    /// Two lanes.
    X2 = 1 << 1 => "2x",
    /// Four lanes.
    X4 = 1 << 2 => "4x",
    /// Eight lanes.
    X8 = 1 << 3 => "8x",
))]
pub struct PddrLinkWidth(pub u16);

/// A set of speeds. Its bits are not those of `PortInfo`.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), flags(
    /// 2.5 Gb/s a lane.
    SDR = 1 << 0,
    /// 5 Gb/s a lane.
    DDR = 1 << 1,
    /// 10 Gb/s a lane.
    QDR = 1 << 2,
    /// 10.3 Gb/s a lane.
    FDR10 = 1 << 3,
    /// 14 Gb/s a lane.
    FDR = 1 << 4,
    /// 25 Gb/s a lane.
    EDR = 1 << 5,
    /// 50 Gb/s a lane.
    HDR = 1 << 6,
    /// 100 Gb/s a lane.
    NDR = 1 << 7,
    /// 200 Gb/s a lane. Only later versions of mstflint have it.
    XDR = 1 << 8,
))]
pub struct PddrLinkSpeed(pub u16);

/// The state of the firmware's link manager.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// The port is off.
    DISABLED = 0,
    /// It is being opened.
    OPEN_PORT = 1,
    /// It looks for a partner.
    POLLING = 2,
    /// The link is up.
    ACTIVE = 3,
    /// The port is being closed.
    CLOSE_PORT = 4,
    /// The physical layer is up.
    PHY_UP = 5,
    /// The receiver is off.
    RX_DISABLE = 7,
))]
pub struct PddrPhyState(pub u8);

/// A step of InfiniBand's link training.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// The port is off.
    DISABLED = 0,
    /// Training begins.
    INITIAL = 1,
    /// The receiver is being set up.
    RCVR_CFG = 2,
    /// This end tests the lanes.
    CFG_TEST = 3,
    /// It waits for the other end's test.
    WAIT_RMT_TEST = 4,
    /// It waits for the enhanced configuration.
    WAIT_CFG_ENHANCED = 5,
    /// It exchanges idle data.
    CFG_IDLE = 6,
    /// Training is done.
    LINK_UP = 7,
    /// It looks for a partner.
    POLLING = 8,
    /// It checks that the ends are in step.
    SYNC_CHECK = 9,
))]
pub struct PddrTrainingState(pub u8);

/// A kind of forward error correction. RS is Reed-Solomon, and PLR is retransmission.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// No correction.
    NONE = 0,
    /// Fire code.
    FIRECODE = 1,
    /// RS(528, 514).
    RS_528_514 = 2,
    /// RS(271, 257), for low latency.
    RS_271_257 = 3,
    /// RS(544, 514), interleaved.
    INTERLEAVED_RS_544_514 = 6,
    /// RS(544, 514).
    RS_544_514 = 7,
    /// A code that adds no delay.
    ZERO_LATENCY = 8,
    /// RS(272, 257 + 1), for low latency.
    RS_272_258 = 9,
    /// The same, interleaved.
    INTERLEAVED_RS_272_258 = 10,
    /// RS(544, 514), interleaved, with PLR.
    INTERLEAVED_RS_544_514_PLR = 11,
    /// RS(544, 514) with PLR.
    RS_544_514_PLR = 12,
    /// RS(271, 257) with PLR.
    RS_271_257_PLR = 13,
    /// RS(272, 257 + 1) with PLR.
    RS_272_258_PLR = 14,
    /// The same, interleaved.
    INTERLEAVED_RS_272_258_PLR = 15,
))]
pub struct PddrFecMode(pub u16);
