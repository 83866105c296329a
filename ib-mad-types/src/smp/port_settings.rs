use core::time::Duration;

use ib_layout::IbValue;

use crate::Timeout;
use crate::value::spellings;

/// The code for how many virtual lanes carry data.
///
/// It also parses from a count with its code, as `ibv_devinfo` writes `8 (4)`. A number alone is a code.
#[doc(alias("VLCap", "OperationalVLs", "OperVLs"))]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 4, impl(Debug, Display), values(
    /// In a Set, leaves the number as it is.
    NO_CHANGE = 0 => "No change",
    /// One lane.
    VL0 = 1 => "VL0",
    /// Two lanes.
    VL0_1 = 2 => "VL0-1",
    /// Four lanes.
    VL0_3 = 3 => "VL0-3",
    /// Eight lanes.
    VL0_7 = 4 => "VL0-7",
    /// Fifteen lanes.
    VL0_14 = 5 => "VL0-14",
))]
pub struct DataVls(pub u8);

spellings!(DataVls {
    "1" => Self::VL0,
    "2" => Self::VL0_1,
    "4" => Self::VL0_3,
    "8" => Self::VL0_7,
    "15" => Self::VL0_14,
});

impl DataVls {
    /// The number of lanes, or `None` for a code that has none.
    pub const fn count(self) -> Option<u8> {
        match self {
            Self::VL0 => Some(1),
            Self::VL0_1 => Some(2),
            Self::VL0_3 => Some(4),
            Self::VL0_7 => Some(8),
            Self::VL0_14 => Some(15),
            _ => None,
        }
    }
}

/// How long a switch holds a packet before dropping it: 4.096 µs × 2ⁿ, or for ever if n is above 19.
#[doc(alias("HOQLife", "LifeTimeValue"))]
#[derive(IbValue, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 5, impl(Display, FromStr))]
pub struct QueueLifetime(pub u8);

impl QueueLifetime {
    /// The lowest code that never drops a packet.
    pub const INFINITE: Self = Self(20);

    /// The time, or `None` if there is no limit.
    pub const fn to_duration(self) -> Option<Duration> {
        if self.0 < Self::INFINITE.0 {
            Some(Timeout(self.0).to_duration())
        } else {
            None
        }
    }

    /// The shortest limit that lasts at least `duration`, or `None` if only no limit does.
    pub const fn from_duration(duration: Duration) -> Option<Self> {
        match Timeout::from_duration(duration) {
            Some(Timeout(exponent)) if exponent < Self::INFINITE.0 => Some(Self(exponent)),
            _ => None,
        }
    }
}

/// What a Get with the wrong M_Key may see. A Set with the wrong key always fails.
#[doc(alias = "M_KeyProtectBits")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// Everything, the key included.
    OPEN = 0 => "Open",
    /// Everything but the key, which reads as zero.
    KEY_HIDDEN = 1 => "KeyHidden",
    /// Nothing: the request is dropped.
    CLOSED = 2 => "Closed",
    /// A second code for `CLOSED`.
    CLOSED_3 = 3 => "Closed3",
))]
pub struct MKeyProtection(pub u8);

/// How a port that is coming up asks the subnet manager to treat it, and what the manager did.
#[doc(alias = "InitTypeReply")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), flags(
    /// No data is to be loaded into the port's attributes.
    NO_LOAD = 1 << 0 => "NoLoad",
    /// The attributes are to get the values that they last had.
    PRESERVE_CONTENT = 1 << 1 => "PreserveContent",
    /// The SA is to keep what it held about the port, such as memberships.
    PRESERVE_PRESENCE = 1 << 2 => "PreservePresence",
    /// The port is not to be brought up yet.
    DO_NOT_RESUSCITATE = 1 << 3 => "DoNotResuscitate",
))]
pub struct InitType(pub u8);

/// Whether a port keeps quiet about multicast packets that have the wrong P_Key.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// They raise traps as other packets do.
    DISABLED = 0 => "Disabled",
    /// They raise no traps.
    ENABLED = 1 => "Enabled",
))]
pub struct TrapSuppression(pub u8);

/// The result of a port's own diagnostics. Only opa-ff names the codes; vendors add others.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    /// The port works.
    READY = 0 => "Ready",
    /// The port is testing itself.
    SELF_TEST = 1 => "SelfTest",
    /// The port is starting up.
    INITIALIZING = 2 => "Initializing",
    /// The port has an error that it can recover from.
    SOFT_ERROR = 3 => "SoftError",
    /// The port has failed.
    HARD_ERROR = 4 => "HardError",
))]
pub struct PortDiagCode(pub u16);
