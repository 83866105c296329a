use ib_layout::IbValue;

/// The event that a generic [`Notice`](super::Notice) reports.
///
/// With the class, it picks the layout in [`trap`](crate::trap) that the details have. Only
/// NVIDIA's OpenSM header has the numbers from 1300 to 1600.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// A congestion control or vendor request had the wrong key.
    KEY_VIOLATION = 0 => "Bad class key",
    /// A port has become reachable.
    GID_IN_SERVICE = 64 => "GID in service",
    /// A port can no longer be reached.
    GID_OUT_OF_SERVICE = 65 => "GID out of service",
    /// A multicast group was created.
    MULTICAST_GROUP_CREATED = 66 => "Multicast group created",
    /// A multicast group was deleted.
    MULTICAST_GROUP_DELETED = 67 => "Multicast group deleted",
    /// Paths that the SA gave out no longer work.
    UNPATH = 68 => "Path no longer valid",
    /// Paths were computed anew, and can be asked for again.
    REPATH = 69 => "Path recomputed",
    /// A link of a switch went up or down.
    LINK_STATE_CHANGED = 128 => "Link state changed",
    /// A port has seen too many physical errors.
    LINK_INTEGRITY_THRESHOLD = 129 => "Link integrity threshold reached",
    /// A port's receive buffers have overrun too often.
    BUFFER_OVERRUN_THRESHOLD = 130 => "Buffer overrun threshold reached",
    /// A switch port has stopped receiving flow control updates.
    FLOW_CONTROL_WATCHDOG = 131 => "Flow control watchdog expired",
    /// A port's capabilities, or another value set on the node itself, changed.
    LOCAL_CHANGES = 144 => "Local changes",
    /// A node's system image GUID changed.
    SYSTEM_IMAGE_GUID_CHANGED = 145 => "System image GUID changed",
    /// An SMP had the wrong M_Key.
    BAD_M_KEY = 256 => "Bad M_Key",
    /// An end port received a packet with the wrong P_Key.
    BAD_P_KEY = 257 => "Bad P_Key",
    /// An end port received a datagram with the wrong Q_Key.
    BAD_Q_KEY = 258 => "Bad Q_Key",
    /// A switch port stopped a packet for its P_Key. Baseboard management uses the same number as
    /// [`TrapNumber::BAD_B_KEY`].
    BAD_SWITCH_P_KEY = 259 => "Bad P_Key at a switch or bad B_Key",
    /// A module or chassis has something to report.
    BASEBOARD_EVENT = 260 => "Baseboard event",
    /// An SA request had the wrong key.
    SA_KEY_VIOLATION = 1300 => "Bad SA key",
    /// An SA request came with another port's GID.
    SA_SGID_SPOOFED = 1301 => "Spoofed source GID",
    /// A port sent SA requests too fast.
    SA_RATE_LIMIT_EXCEEDED = 1302 => "SA rate limit exceeded",
    /// A port asked for too many multicast groups.
    SA_MULTICAST_LIMIT_EXCEEDED = 1303 => "Multicast limit exceeded",
    /// A port registered too many services.
    SA_SERVICE_LIMIT_EXCEEDED = 1304 => "Service limit exceeded",
    /// A port subscribed to too many events.
    SA_SUBSCRIPTION_LIMIT_EXCEEDED = 1305 => "Subscription limit exceeded",
    /// A subnet manager runs on a port that is not allowed one.
    UNALLOWED_SM_FOUND = 1306 => "Unallowed SM found",
    /// Such a manager tried to set SMInfo.
    UNALLOWED_SM_INFO_SET = 1307 => "SMInfo set by an unallowed SM",
    /// A subnet manager had the wrong key.
    SM_KEY_VIOLATION = 1309 => "Bad SM_Key",
    /// Two nodes have the same GUID.
    DUPLICATE_NODE_GUID = 1310 => "Duplicate node GUID",
    /// Two ports have the same GUID.
    DUPLICATE_PORT_GUID = 1311 => "Duplicate port GUID",
    /// A node has restarted.
    NODE_REBOOT = 1312 => "Node rebooted",
    /// A router could not be given its LIDs.
    ROUTER_LID_ASSIGNMENT_ERROR = 1313 => "Router LID assignment error",
    /// The manager could not read its topology configuration.
    TOPOLOGY_CONFIG_PARSING_ERROR = 1315 => "Topology configuration unreadable",
    /// A link does not agree with the topology configuration.
    TOPOLOGY_CONFIG_LINK_ERROR = 1316 => "Link differs from topology configuration",
    /// A port's contain-and-drain state changed.
    CONTAIN_AND_DRAIN_STATE_CHANGED = 1317 => "Contain and drain state changed",
    /// A port saw packets that are not allowed there.
    UNAUTHORIZED_PACKETS = 1318 => "Unauthorized packets",
    /// A link keeps going down and up.
    LINK_FLAP = 1321 => "Link flap",
    /// A round of periodic key updates has ended.
    KEY_UPDATE_FINISHED = 1322 => "Key update finished",
    /// The manager reports a congestion control request with the wrong key.
    CC_KEY_VIOLATION_EVENT = 1600 => "Bad CC_Key reported",
    /// In an [`InformInfo`](super::InformInfo), every trap.
    ALL = 0xffff => "All",
))]
pub struct TrapNumber(pub u16);

impl TrapNumber {
    /// A baseboard management request had the wrong B_Key.
    pub const BAD_B_KEY: Self = Self(259);
}
