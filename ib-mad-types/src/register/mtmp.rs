use ib_layout::{IbLayout, IbValue, Text};

use super::Temperature;

/// The register MTMP: one temperature sensor. The request names it by `slot_index` and `sensor_index`.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 32)]
#[non_exhaustive]
pub struct Mtmp {
    /// The line card, or 0 for the main board.
    #[ib(reserved_before = 12, at = 12, bits = 4)]
    pub slot_index: u8,
    /// The sensor.
    #[ib(reserved_before = 4, at = 20)]
    pub sensor_index: MtmpSensor,
    /// What it measures.
    #[ib(reserved_before = 16, at = 48)]
    pub temperature: Temperature,
    /// The device keeps track of `max_temperature`.
    #[ib(at = 64)]
    pub mte: bool,
    /// In a write, starts `max_temperature` afresh.
    #[ib(at = 65)]
    pub mtr: bool,
    /// In a write, changes `tee` and nothing else.
    #[ib(at = 66)]
    pub weme: bool,
    /// In a write, changes `sdee` and nothing else.
    #[ib(at = 67)]
    pub sdme: bool,
    /// The peak so far. It means nothing without `mte`.
    #[ib(reserved_before = 12, at = 80)]
    pub max_temperature: Temperature,
    /// Whether a switch reports that the sensor passed `temperature_threshold_hi`.
    #[ib(at = 96)]
    pub tee: MtmpEvents,
    /// Whether a line card reports that it shuts down from heat.
    #[ib(at = 98)]
    pub sdee: MtmpEvents,
    /// The warning begins above this.
    #[ib(reserved_before = 12, at = 112)]
    pub temperature_threshold_hi: Temperature,
    /// The warning ends below this, which must be 5 °C or more under the high threshold.
    #[ib(reserved_before = 16, at = 144)]
    pub temperature_threshold_lo: Temperature,
    /// The sensor's name.
    #[ib(reserved_before = 32, at = 192, text)]
    #[doc(alias("sensor_name_hi", "sensor_name_lo"))]
    pub sensor_name: [u8; 8],
}

impl MtmpWire {
    /// The sensor's name, without its padding.
    pub fn sensor_name_text(&self) -> Text<'_> {
        Text::new(self.sensor_name())
    }
}

/// The number of a temperature sensor. Those under 64 are on the chip and the board.
///
/// ```
/// use ib_mad_types::register::MtmpSensor;
///
/// assert_eq!(MtmpSensor::of_module(1), Some(MtmpSensor(65)));
/// assert_eq!(MtmpSensor(65).module(), Some(1));
/// ```
#[derive(IbValue, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[ib(bits = 12, impl(Display, FromStr))]
pub struct MtmpSensor(pub u16);

impl MtmpSensor {
    const FIRST_MODULE: u16 = 64;
    const MODULES: u16 = 64;

    /// The sensor in a module, counted from 0. Only the first 64 modules have a known one.
    pub const fn of_module(module: u8) -> Option<Self> {
        if (module as u16) < Self::MODULES {
            Some(Self(Self::FIRST_MODULE + module as u16))
        } else {
            None
        }
    }

    /// The module that this sensor is in, if it is in one.
    pub const fn module(self) -> Option<u8> {
        match self.0.checked_sub(Self::FIRST_MODULE) {
            Some(module @ ..Self::MODULES) => Some(module as u8),
            _ => None,
        }
    }
}

/// How often a sensor raises an event.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// Never.
    NONE = 0 => "Do not generate",
    /// Each time.
    EVERY = 1 => "Generate",
    /// The next time only.
    SINGLE = 2 => "Generate single",
))]
pub struct MtmpEvents(pub u8);
