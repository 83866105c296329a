use ib_layout::IbValue;

use crate::register::{OpticalPower, OpticalPowerDbm};

/// The power of light, in the unit that the register's `module_info_ext` names. It prints as the
/// bare number.
///
/// mstflint 4.21 has the alarms in dBm always, and later versions in that unit too.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr))]
pub struct PddrPower(pub i16);

impl PddrPower {
    /// In decibels above a milliwatt, or `None` if the unit has no name.
    pub fn dbm(self, unit: PddrPowerUnit) -> Option<f64> {
        match unit {
            PddrPowerUnit::DBM => Some(OpticalPowerDbm(self.0).dbm()),
            PddrPowerUnit::MICROWATTS => Some(OpticalPower(self.0 as u16).dbm()),
            _ => None,
        }
    }

    /// In milliwatts, or `None` if the unit has no name.
    pub fn milliwatts(self, unit: PddrPowerUnit) -> Option<f64> {
        match unit {
            PddrPowerUnit::DBM => Some(OpticalPowerDbm(self.0).milliwatts()),
            PddrPowerUnit::MICROWATTS => Some(OpticalPower(self.0 as u16).milliwatts()),
            _ => None,
        }
    }
}

/// The unit in which [`Pddr`](super::Pddr) gives optical power.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// Whole dBm.
    DBM = 0,
    /// Microwatts, which are finer.
    MICROWATTS = 1,
))]
pub struct PddrPowerUnit(pub u8);
