//! The registers of NVIDIA's adapters and switches, which MADs carry: bit error rates, cables, temperatures and more.

mod id;

// The carriers.

// The device and its modules.
mod firmware;
mod mcia;
mod mfsm;
mod mgir;
mod msgi;
mod msps;
mod mtmp;
mod units;

pub use firmware::{FirmwareDate, FirmwareVersion};
pub use mcia::*;
pub use mfsm::*;
pub use mgir::*;
pub use msgi::*;
pub use msps::*;
pub use mtmp::*;
pub use units::{
    BiasCurrent, ModuleTemperature, OpticalPower, OpticalPowerDbm, Temperature, Voltage,
};

// A port's counters and diagnostics.
mod pddr;
mod ppcnt;
pub use pddr::*;
pub use ppcnt::*;

pub use id::{Register, RegisterId};
