//! The registers of NVIDIA's adapters and switches, which MADs carry: bit error rates, cables, temperatures and more.
//!
//! A register is a layout with an id. To read one, fill in the fields that say which port, page or sensor you mean, and the
//! device sends it back with the rest. `ib-umad` does that in one call, `Client::get_register`. With a transport of your own, an
//! [`Access`] makes the requests and joins the replies.
//!
//! ```
//! use ib_mad_types::register::{BitErrorRate, PortNumbering, PpcntGroup, PpcntWire};
//!
//! // The bit errors of port 3, as discovery numbers it. The default numbering is another.
//! let which = PpcntWire::default()
//!     .with_pnat(PortNumbering::INFINIBAND)
//!     .with_port(3)
//!     .with_grp(PpcntGroup::STATISTICS);
//! # let rate = BitErrorRate::new(2, 12).unwrap();
//! # let statistics = ib_mad_types::register::PpcntStatisticsWire::default().with_raw_ber(rate);
//! # let get_register = |which: &PpcntWire| which.with_phys_layer_stat_cntrs(statistics);
//! let counters = get_register(&which);
//! let raw: BitErrorRate = counters.phys_layer_stat_cntrs().unwrap().raw_ber();
//! assert_eq!(raw.to_f64(), 2e-12);
//! ```
//!
//! | Register | Tells |
//! |---|---|
//! | [`Ppcnt`] | A port's counters and bit error rates |
//! | [`Pddr`] | A link's state, why it went down, and its cable |
//! | [`Mcia`] | The bytes of a cable's memory |
//! | [`Mtmp`], [`Mfsm`], [`Msps`] | Temperatures, fans and power supplies |
//! | [`Mgir`], [`Msgi`] | The chip, the firmware and the system's label |
//!
//! Fields have the names of mstflint's database, without its misspellings.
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
//! To play a device, read a request's attribute as the layout that its [`Carrier`] names, change that layout's `register` bytes
//! and the operation's `status`, and give it to [`Reply::with_attribute`](crate::Reply::with_attribute). The example below does so.
//!
//! # A register of your own
//!
//! ```
//! use ib_layout::IbLayout;
//! use ib_mad_types::register::{Access, Carrier, Register, RegisterId};
//! use ib_mad_types::{Entry, Printer, Registry, common::MadWire, vendor::MlnxAccessRegister};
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
//!
//! let device = |request: MadWire| {
//!     let mut carrier = *request.view().attribute::<MlnxAccessRegister>()?;
//!     Pump::view_mut(carrier.register_mut()).unwrap().set_speed(90);
//!     request.view().reply()?.with_attribute(&carrier)
//! };
//! let replies = access.requests().map(device).collect::<Result<Vec<_>, _>>()?;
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
pub use units::{BiasCurrent, ModuleTemperature, Temperature, Voltage};

// A port's counters and diagnostics.
mod pddr;
mod ppcnt;
pub use pddr::*;
pub use ppcnt::*;

pub use id::{Register, RegisterId};
