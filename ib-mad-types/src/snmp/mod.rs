//! SNMP tunnelling (class 0x08): SNMP messages carried in MADs.

mod tunnel;

pub use tunnel::*;
