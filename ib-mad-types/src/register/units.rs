//! Measurements. Each holds the number on the wire, and prints with its unit.

use core::fmt;
use core::str::FromStr;

use ib_layout::{IbValue, ParseValueError};

use crate::value::{pad, strip_unit};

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

/// The number before one of `units`.
fn amount(text: &str, units: &[&str]) -> Option<f64> {
    let amount: f64 = strip_unit(text.trim(), units)?.parse().ok()?;
    amount.is_finite().then_some(amount)
}

fn nearest(number: f64) -> i64 {
    (number + 0.5f64.copysign(number)) as i64
}
