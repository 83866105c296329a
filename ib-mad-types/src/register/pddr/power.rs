use core::f64::consts::{LN_2, LN_10};

use ib_layout::IbValue;

const MICROWATTS_PER_MILLIWATT: u16 = 1000;

/// The power of light, in the unit that the register's `module_info_ext` names. It prints as the
/// bare number.
///
/// mstflint 4.21 has the alarms in dBm always, and later versions in that unit too.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr))]
pub struct PddrPower(pub i16);

impl PddrPower {
    /// In decibels above a milliwatt, or `None` if the unit has no name. Zero microwatts are negative
    /// infinity.
    pub fn dbm(self, unit: PddrPowerUnit) -> Option<f64> {
        match unit {
            PddrPowerUnit::DBM => Some(self.0.into()),
            PddrPowerUnit::MICROWATTS => Some(microwatts_to_dbm(self.0 as u16)),
            _ => None,
        }
    }

    /// In milliwatts, or `None` if the unit has no name.
    pub fn milliwatts(self, unit: PddrPowerUnit) -> Option<f64> {
        match unit {
            PddrPowerUnit::DBM => Some(dbm_to_milliwatts(self.0)),
            PddrPowerUnit::MICROWATTS => {
                Some(f64::from(self.0 as u16) / f64::from(MICROWATTS_PER_MILLIWATT))
            }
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

fn microwatts_to_dbm(microwatts: u16) -> f64 {
    match microwatts {
        0 => f64::NEG_INFINITY,
        _ => 10.0 * (ln(microwatts) - ln(MICROWATTS_PER_MILLIWATT)) / LN_10,
    }
}

/// It multiplies, because `core` has no `powf`.
fn dbm_to_milliwatts(dbm: i16) -> f64 {
    /// The tenth root of ten.
    const DECIBEL: f64 = 1.258_925_411_794_167_3;
    let decibels = dbm.unsigned_abs();
    let tens = (0..decibels / 10).map(|_| 10.0);
    let ratio: f64 = tens.chain((0..decibels % 10).map(|_| DECIBEL)).product();
    if dbm < 0 { 1.0 / ratio } else { ratio }
}

/// The natural logarithm of a number above zero, which `core` lacks.
fn ln(number: u16) -> f64 {
    let exponent = number.ilog2();
    let mantissa = f64::from(number) / f64::from(1u32 << exponent);
    // ln m = 2 (z + z³/3 + z⁵/5 + …). As z < 1/3, 17 terms exhaust an `f64`.
    let z = (mantissa - 1.0) / (mantissa + 1.0);
    let terms = (0..17).rev().map(|term| 1.0 / f64::from(2 * term + 1));
    f64::from(exponent) * LN_2 + 2.0 * z * terms.fold(0.0, |sum, term| sum * z * z + term)
}
