//! Measurements. Each holds the number on the wire, and prints with its unit.

use core::f64::consts::{LN_2, LN_10};
use core::fmt;
use core::str::FromStr;

use ib_layout::{IbValue, ParseValueError};

use crate::value::pad;

/// Declares a count of steps, of which `$steps` make one `$unit`. The first unit is the one printed.
macro_rules! measurement {
    (
        $(#[$doc:meta])* $name:ident($raw:ty),
        $(#[$method_doc:meta])* $method:ident = $steps:literal per $unit:literal $(| $spelling:literal)*
    ) => {
        $(#[$doc])*
        ///
        /// It parses from what it prints, to the nearest step. A number with no unit counts steps.
        #[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[ib(display, impl(Debug))]
        pub struct $name(pub $raw);

        impl $name {
            $(#[$method_doc])*
            pub const fn $method(self) -> f64 {
                self.0 as f64 / $steps
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                pad(f, |f| write!(f, "{} {}", self.$method(), $unit))
            }
        }

        impl FromStr for $name {
            type Err = ParseValueError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let Some(amount) = amount(text, &[$unit $(, $spelling)*]) else {
                    return ib_layout::parse(text);
                };
                let steps = <$raw>::try_from(nearest(amount * $steps));
                steps.map(Self).map_err(|_| ParseValueError::new::<Self>())
            }
        }
    };
}

measurement! {
    /// A sensor's temperature, in eighths of a degree Celsius.
    ///
    /// ```
    /// use ib_mad_types::register::Temperature;
    ///
    /// assert_eq!(Temperature(-26).celsius(), -3.25);
    /// assert_eq!(Temperature(441).to_string(), "55.125 °C");
    /// assert_eq!("105 C".parse(), Ok(Temperature(840)));
    /// ```
    Temperature(i16),
    /// In degrees Celsius.
    celsius = 8.0 per "°C" | "C"
}

measurement! {
    /// The temperature that a module measures in itself, in 256ths of a degree Celsius.
    ModuleTemperature(i16),
    /// In degrees Celsius.
    celsius = 256.0 per "°C" | "C"
}

measurement! {
    /// A module's supply voltage, in steps of 100 µV.
    Voltage(u16),
    /// In volts.
    volts = 10_000.0 per "V"
}

measurement! {
    /// A laser's bias current, in steps of 2 µA.
    ///
    /// A CMIS module may declare a multiplier for it, which is not applied here.
    BiasCurrent(u16),
    /// In milliamperes.
    milliamperes = 500.0 per "mA"
}

measurement! {
    /// The power of light, in microwatts. PDDR gives this if the request's `module_info_ext` is 1,
    /// and otherwise an [`OpticalPowerDbm`] in the same bits.
    OpticalPower(u16),
    /// In milliwatts.
    milliwatts = 1000.0 per "mW"
}

measurement! {
    /// The power of light, in whole dBm. PDDR gives this if the request's `module_info_ext` is 0,
    /// and otherwise an [`OpticalPower`], which is finer.
    OpticalPowerDbm(i16),
    /// In decibels above a milliwatt.
    dbm = 1.0 per "dBm"
}

impl OpticalPower {
    /// In decibels above a milliwatt. No light at all is negative infinity.
    pub fn dbm(self) -> f64 {
        match self.0 {
            0 => f64::NEG_INFINITY,
            microwatts => 10.0 * (ln(microwatts) - ln(1000)) / LN_10,
        }
    }
}

impl OpticalPowerDbm {
    /// In milliwatts.
    pub fn milliwatts(self) -> f64 {
        /// The tenth root of ten.
        const DECIBEL: f64 = 1.258_925_411_794_167_3;
        let decibels = self.0.unsigned_abs();
        let tens = (0..decibels / 10).map(|_| 10.0);
        let ratio: f64 = tens.chain((0..decibels % 10).map(|_| DECIBEL)).product();
        if self.0 < 0 { 1.0 / ratio } else { ratio }
    }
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

/// The number before one of `units`, in any letter case.
fn amount(text: &str, units: &[&str]) -> Option<f64> {
    let text = text.trim();
    units.iter().find_map(|unit| {
        let (number, end) = text.split_at_checked(text.len().checked_sub(unit.len())?)?;
        let amount: f64 = number.trim_end().parse().ok()?;
        (end.eq_ignore_ascii_case(unit) && amount.is_finite()).then_some(amount)
    })
}

fn nearest(number: f64) -> i64 {
    (number + 0.5f64.copysign(number)) as i64
}
