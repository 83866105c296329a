use ib_layout::IbValue;

use crate::value::spellings;

/// How far the subnet manager has brought a link into service.
///
/// It also parses from what sysfs, `ibstat` and `ibv_devinfo` write: `2: INIT`, `Initializing` and
/// `PORT_INIT (2)`.
#[doc(alias = "ibv_port_state")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display), values(
    /// In a Set, leaves the state as it is.
    NO_CHANGE = 0 => "NoChange",
    /// There is no link.
    DOWN = 1 => "Down",
    /// The link is up, and passes only SMPs and flow control.
    INITIALIZE = 2 => "Initialize",
    /// The port is configured. It receives data, but sends none.
    ARMED = 3 => "Armed",
    /// The port passes all traffic.
    ACTIVE = 4 => "Active",
    /// The port was active, and waits for its link to recover from an error.
    ACTIVE_DEFER = 5 => "ActiveDefer",
))]
pub struct PortState(pub u8);

spellings!(PortState {
    "NOP" => Self::NO_CHANGE,
    "no state change (NOP)" => Self::NO_CHANGE,
    "PORT_DOWN" => Self::DOWN,
    "INIT" => Self::INITIALIZE,
    "Initializing" => Self::INITIALIZE,
    "PORT_INIT" => Self::INITIALIZE,
    "PORT_ARMED" => Self::ARMED,
    "PORT_ACTIVE" => Self::ACTIVE,
    "active defer" => Self::ACTIVE_DEFER,
});

/// What a port's physical layer is doing. A Set may ask only for the values up to `DISABLED`.
///
/// It also parses from what sysfs and `ibv_devinfo` write: `5: LinkUp` and `LINK_UP (5)`.
#[doc(alias = "PhysLinkState")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display), values(
    /// In a Set, leaves the state as it is.
    NO_CHANGE = 0 => "NoChange",
    /// The port is silent, and wakes when its peer polls.
    SLEEP = 1 => "Sleep",
    /// The port is calling for a peer.
    POLLING = 2 => "Polling",
    /// The port is turned off.
    DISABLED = 3 => "Disabled",
    /// The two ends are agreeing on width and speed.
    PORT_CONFIGURATION_TRAINING = 4 => "PortConfigurationTraining",
    /// The link carries packets.
    LINK_UP = 5 => "LinkUp",
    /// The link is training again after errors.
    LINK_ERROR_RECOVERY = 6 => "LinkErrorRecovery",
    /// The port is in a mode for electrical tests.
    PHY_TEST = 7 => "PhyTest",
))]
pub struct PortPhysicalState(pub u8);

// The misspelling is that of `ibv_devinfo`.
spellings!(PortPhysicalState {
    "No state change" => Self::NO_CHANGE,
    "PORT_CONFIGURATION TRAINNING" => Self::PORT_CONFIGURATION_TRAINING,
    "Phy Test" => Self::PHY_TEST,
});
