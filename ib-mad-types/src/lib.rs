//! InfiniBand management datagrams.
#![no_std]
#![forbid(unsafe_code)]

mod attribute;
pub mod bm;
pub mod cc;
pub mod class;
pub mod clock;
pub mod cm;
pub mod common;
pub mod counters;
pub mod dm;
mod mad;
pub mod modifier;
pub mod pma;
mod print;
mod registry;
pub mod rmpp;
pub mod sa;
pub mod smp;
pub mod snmp;
pub mod transport;
pub mod trap;
mod value;
pub mod vendor;

pub use attribute::{Attribute, ModifierWire, TrapDetails};
pub use ib_layout;
pub use mad::{MadError, MadView, NoticeView, Reply, Request, StatusError};
pub use print::Printer;
pub use registry::{AnyAttribute, AnyTrap, Entry, Registry};
pub use value::*;
