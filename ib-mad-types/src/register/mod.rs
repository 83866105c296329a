//! The registers of NVIDIA's adapters and switches, which MADs carry: bit error rates, cables, temperatures and more.

mod id;

// The carriers.

// The device and its modules.

// A port's counters and diagnostics.

pub use id::{Register, RegisterId};
