use ib_layout::IbValue;

use super::link_set::link_set;
use crate::value::spellings;

/// The code for how many lanes a link uses. The codes are not in order: see [`LinkWidth::lanes`].
///
/// It also parses from what `ibv_devinfo` writes: `4X (2)`.
#[doc(alias = "LinkWidthActive")]
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display), values(
    /// One lane.
    X1 = 1 << 0 => "1X",
    /// Four lanes.
    X4 = 1 << 1 => "4X",
    /// Eight lanes.
    X8 = 1 << 2 => "8X",
    /// Twelve lanes.
    X12 = 1 << 3 => "12X",
    /// Two lanes.
    X2 = 1 << 4 => "2X",
))]
pub struct LinkWidth(pub u8);

spellings!(LinkWidth {});

impl LinkWidth {
    /// The number of lanes, or `None` for an unknown code.
    pub const fn lanes(self) -> Option<u8> {
        match self {
            Self::X1 => Some(1),
            Self::X2 => Some(2),
            Self::X4 => Some(4),
            Self::X8 => Some(8),
            Self::X12 => Some(12),
            _ => None,
        }
    }
}

/// A set of link widths. It prints as `1X or 4X`.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(display, impl(Debug), flags(
    /// One lane.
    X1 = LinkWidth::X1.0 => "1X",
    /// Four lanes.
    X4 = LinkWidth::X4.0 => "4X",
    /// Eight lanes.
    X8 = LinkWidth::X8.0 => "8X",
    /// Twelve lanes.
    X12 = LinkWidth::X12.0 => "12X",
    /// Two lanes.
    X2 = LinkWidth::X2.0 => "2X",
))]
pub struct LinkWidthSupported(pub u8);

/// The widths that a port may train to: a set, or one of two codes that are not sets.
///
/// ```
/// use ib_mad_types::smp::{LinkWidthEnabled, LinkWidthSupported};
///
/// let widths = LinkWidthSupported::X1 | LinkWidthSupported::X4;
/// assert_eq!(LinkWidthEnabled::from(widths).to_string(), "1X or 4X");
/// assert_eq!(LinkWidthEnabled::ALL_SUPPORTED.resolve(widths), Some(widths));
/// ```
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(display, impl(Debug), values(
    /// In a Set, leaves the widths as they are.
    NO_CHANGE = 0 => "NoChange",
    /// Every width that the port supports.
    ALL_SUPPORTED = 0xff => "AllSupported",
))]
pub struct LinkWidthEnabled(pub u8);

link_set!(
    LinkWidth,
    LinkWidthSupported,
    LinkWidthEnabled,
    none = NO_CHANGE
);
