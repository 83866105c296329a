//! InfiniBand's management datagrams (MADs) as zero-copy types: read, build and print them without
//! touching an offset or a byte order.
//!
//! ```
//! use ib_mad_types::class::{Class, Subn};
//! use ib_mad_types::smp::{PortInfo, PortInfoWire, PortState};
//! use ib_mad_types::{Lid, MadView};
//!
//! // Ask for port 3 of the switch two hops away.
//! let request = Subn::get::<PortInfo>().with_modifier(3).directed(&"0,1,7".parse()?);
//! # let info = PortInfoWire::default().with_lid(Lid(4)).with_port_state(PortState::ACTIVE);
//! # let exchange = |_: &[u8]| *request.view().reply().unwrap().with_attribute(&info).unwrap().as_bytes();
//! let received = exchange(request.as_bytes()); // your transport, such as `ib-umad`
//!
//! let reply = MadView::parse(&received)?;
//! assert!(reply.answers(&request.view()));
//! reply.check_status()?;
//! let port: &PortInfoWire = reply.attribute::<PortInfo>()?;
//! assert_eq!((port.lid(), port.port_state()), (Lid(4), PortState::ACTIVE));
//! println!("{reply}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each layout is two types. `PortInfoWire` is the bytes, with a getter, `set_` and `with_` for each
//! field. `PortInfo` is the owned value in host order, and the name that generic code takes. See
//! [`ib_layout::IbLayout`](trait@ib_layout::IbLayout) for `view`, `pack` and `unpack`.
//!
//! | To | See |
//! |---|---|
//! | Read a MAD | [`MadView`] |
//! | Build a request or a reply | [`class`], [`Request`], [`Reply`] |
//! | Query the SA, or serve its queries | [`sa`] |
//! | Send or receive a message of several packets | [`rmpp`] |
//! | Print a MAD | [`Printer`] |
//! | Turn port counters into counts and rates | [`counters`] |
//! | Read bit error rates, cables and temperatures of NVIDIA's devices | `register`, with the feature `nvidia` |
//! | Turn completion timestamps into time | [`clock`] |
//! | Send and receive, or discover a fabric | The crate `ib-umad` |
//! | Add an attribute of your own | [`Attribute`], [`Registry`] |
//! | Find a layout or a field | Search for its name in the specification, libibmad or `ib_types.h` |
//!
//! # What can panic
//!
//! No bytes can cause a panic. A setter panics when you give it a value that does not fit, and each
//! has a `try_` twin that does not.
//!
//! # Keys
//!
//! `Debug` and the printer hide a field that holds an M_Key or another secret. `Debug` cannot tell what is
//! in the data of a whole MAD or in a notice's details, so it hides all of them: print a [`MadView`].
//!
//! # Features
//!
//! The library is `no_std`, never allocates, does no I/O and links nothing.
//!
//! | Feature | Adds |
//! |---|---|
//! | `zerocopy` (default) | zerocopy 0.8's traits for wire types |
//! | `serde` | The JSON of a MAD, and `Serialize` and `Deserialize` for every layout, wire type and value. That form, which `ib_layout::serialization` describes, has keys in full |
//! | `nvidia` | NVIDIA's attributes and traps in [`vendor`], and the module `register` |
//! | `cli` | The `maddump` program |
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "__programs")]
extern crate std;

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
#[cfg(feature = "__programs")]
mod programs;
#[cfg(feature = "nvidia")]
pub mod register;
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
pub use mad::{
    MadError, MadView, NoticeView, Part, Reply, Request, ResponseError, StatusError, TransactionKey,
};
#[cfg(feature = "serde")]
pub use print::MadJson;
pub use print::Printer;
pub use registry::{AnyAttribute, AnyTrap, Entry, Registry};
pub use value::*;

#[cfg(feature = "__programs")]
#[doc(hidden)]
pub mod __programs {
    pub use crate::programs::*;
}
