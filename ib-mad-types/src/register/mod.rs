//! The registers of NVIDIA's adapters and switches, which MADs carry: bit error rates, cables, temperatures and more.

mod id;

// The carriers.

// The device and its modules.
mod units;

pub use units::{
    BiasCurrent, ModuleTemperature, OpticalPower, OpticalPowerDbm, Temperature, Voltage,
};

// A port's counters and diagnostics.

pub use id::{Register, RegisterId};
