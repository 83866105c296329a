use core::fmt;

use crate::Oui;
use crate::common::MgmtClass;
use crate::value::pad;

/// Names a class as far as attributes care: its number, and for classes 0x30 to 0x4f its vendor.
///
/// Both kinds of SMP have the same attributes, and so the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassId {
    mgmt_class: MgmtClass,
    oui: Oui,
}

impl ClassId {
    /// The id of a class whose MADs have no OUI.
    #[inline]
    pub const fn new(mgmt_class: MgmtClass) -> Self {
        Self::vendor(mgmt_class, Oui(0))
    }

    /// The id of a vendor's class. The OUI counts only in classes 0x30 to 0x4f.
    #[inline]
    pub const fn vendor(mgmt_class: MgmtClass, oui: Oui) -> Self {
        Self {
            mgmt_class: if mgmt_class.is_smp() {
                MgmtClass::SUBN_LID_ROUTED
            } else {
                mgmt_class
            },
            oui: if mgmt_class.is_vendor_range2() {
                oui
            } else {
                Oui(0)
            },
        }
    }

    /// The class of a header, for which the two kinds of SMP do differ.
    pub(crate) const fn of_header(mgmt_class: MgmtClass) -> Self {
        Self {
            mgmt_class,
            oui: Oui(0),
        }
    }

    /// The class's number. For the attributes of SMPs it is that of the LID-routed kind.
    #[inline]
    pub const fn mgmt_class(self) -> MgmtClass {
        self.mgmt_class
    }

    /// `==`, for constant evaluation.
    #[inline(always)]
    pub(super) const fn is(self, other: Self) -> bool {
        self.mgmt_class.0 == other.mgmt_class.0 && self.oui.0 == other.oui.0
    }

    /// The vendor, in classes 0x30 to 0x4f.
    #[inline]
    pub const fn oui(self) -> Option<Oui> {
        if self.mgmt_class.is_vendor_range2() {
            Some(self.oui)
        } else {
            None
        }
    }
}

impl fmt::Display for ClassId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pad(f, |f| {
            write!(f, "{}", self.mgmt_class)?;
            self.oui().map_or(Ok(()), |oui| write!(f, " (OUI {oui})"))
        })
    }
}
