//! The registers of NVIDIA's adapters and switches, which MADs carry: bit error rates, cables, temperatures and more.
//!
//! A register is a layout with an id. To read one, fill in the fields that say which port, page or sensor you mean, and the
//! device sends it back with the rest. `ib-umad` does that in one call, `Client::get_register`. With a transport of your own, an
//! [`Access`] makes the requests and joins the replies.
//!
//! # Carriers
//!
//! | [`Carrier`] | Class, attribute | Holds | Key | Can |
//! |---|---|---|---|---|
//! | `Smp` | 0x01, 0xFF52 | 44 bytes | M_Key | Query, write, and take a directed path |
//! | `Vendor` | 0x0A, 0xFF52 | 204 bytes | Vendor key | Query and write |
//! | `VendorBlocks` | 0x0A, 0x0051 | 220 bytes a block | Vendor key | Query |
//!
//! They follow mstflint's source, and have not been tried on hardware. mstflint writes nothing in blocks, so neither does this
//! module. Each block is a query of its own, and no source says that all show the same instant. A reply is placed by the block
//! number that it has.
//!
//! A device can refuse the MAD, which gives [`RegisterError::Status`], or the register, which gives [`RegisterError::Refused`]
//! with a [`RegisterStatus`].
//!
//! # A register of your own
//!
//! ```
//! use ib_layout::IbLayout;
//! use ib_mad_types::register::{Access, Carrier, Register, RegisterId};
//! use ib_mad_types::{Entry, Printer, Registry};
//!
//! #[derive(IbLayout)]
//! #[ib(size = 4)]
//! struct Pump {
//!     index: u16,
//!     speed: u16,
//! }
//!
//! impl Register for Pump {
//!     const ID: RegisterId = RegisterId(0x7001);
//! }
//!
//! let which = PumpWire::default().with_index(2);
//! let access = Access::query(Carrier::Smp, &which)?;
//! # let send = |mut mad: ib_mad_types::common::MadWire| {
//! #     mad.mad_header_mut().set_method(ib_mad_types::common::Method::GET_RESP);
//! #     mad.0[87] = 90;
//! #     mad
//! # };
//! let replies: Vec<_> = access.requests().map(send).collect();
//! assert_eq!(access.join(&replies)?.speed(), 90);
//!
//! // With an entry, the printer shows its fields.
//! const MINE: Registry = Registry::BUILTIN.with(&[Entry::register::<Pump>()]);
//! let line = Printer::new().with_registry(MINE).summary(replies[0].view()).to_string();
//! assert!(line.ends_with("register=Pump operation=Query index=2 speed=90"));
//! # Ok::<(), ib_mad_types::register::RegisterError>(())
//! ```
//!
//! # Printing
//!
//! A listing has the carrier's fields and then the register's. A summary has those outside overlays, nested layouts and arrays
//! that are not zero. The printer takes one MAD at a time: it shows the fields in a long register's first block, and a later
//! block in hexadecimal, as it does an unknown register.

mod id;

// The carriers.
mod access;
mod codes;

pub(crate) use access::TLV_WORD;
pub use access::{Access, Carrier, RegisterError};
pub use codes::{RegisterMethod, RegisterStatus};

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
