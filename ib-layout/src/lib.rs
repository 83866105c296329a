//! Declare a bit layout of either byte order once, as a specification's table gives it, and get zero-copy
//! accessors that are as fast as hand-written code.
//!
//! ```
//! use ib_layout::IbLayout;
//!
//! #[derive(IbLayout)]
//! #[ib(size = 4)]
//! pub struct MplsLabel {
//!     #[ib(bits = 20)]
//!     pub label: u32,
//!     #[ib(bits = 3)]
//!     pub traffic_class: u8,
//!     pub bottom_of_stack: bool,
//!     #[ib(at = 24)]
//!     pub ttl: u8,
//! }
//!
//! let wire = MplsLabel::view(&[0x00, 0x01, 0x01, 0x40])?;
//! assert_eq!((wire.label(), wire.bottom_of_stack(), wire.ttl()), (16, true, 64));
//!
//! let next_hop = wire.with_label(17).with_ttl(63);
//! assert_eq!(next_hop.0, [0x00, 0x01, 0x11, 0x3f]);
//! # Ok::<(), ib_layout::ShortBuffer>(())
//! ```
//!
//! The annotated struct is the owned value, in host order. `MplsLabelWire` is the same thing as
//! bytes.
//!
//! | To | See |
//! |---|---|
//! | Declare a layout | [`derive(IbLayout)`](derive@IbLayout) |
//! | Give a field a type of its own | [`derive(IbValue)`](derive@IbValue) |
//! | View a layout or a list of them, validate, pack and unpack | The [`IbLayout`](trait@IbLayout) trait |
//! | Name a field in generic code | [`Key`] |
//! | Work on words swapped once on receipt | [`HostOverlay`] |
//! | Print a layout for people to read | [`Listing`] |
//! | Read and write a field by its name | [`Schema::find`](schema::Schema::find) |
//! | Poll memory that a device writes | [`device`] |
//! | Handle any layout with one function | [`schema`] |
//!
//! # What can panic
//!
//! No bytes can cause a panic: every bit pattern is a valid value of every field. A setter panics
//! when you give it a value or an index that does not fit, and each has a `try_` twin that does not.
//!
//! # Features
//!
//! The crate is `no_std`, and only `c-header` needs an allocator.
//!
//! | Feature | Adds |
//! |---|---|
//! | `zerocopy` (default) | zerocopy 0.8's traits for wire types |
//! | `c-header` | The module `c_header`, which writes a C header for any layouts |
//! | `serde` | `impl(Serialize, Deserialize)`, in the form that the module `serialization` describes |
//! | `arbitrary-int` | That crate's `u20` and its kin as field types |
#![no_std]

#[cfg(feature = "c-header")]
extern crate alloc;

mod array;
mod bits;
#[cfg(feature = "c-header")]
pub mod c_header;
#[cfg(target_has_atomic = "32")]
pub mod device;
mod error;
mod field_type;
mod host;
mod key;
mod layout;
mod macro_support;
mod message;
mod pack;
mod place;
mod preset;
pub mod schema;
#[cfg(feature = "serde")]
pub mod serialization;
mod text;
mod value;

#[doc(hidden)]
pub mod __private {
    pub use crate::macro_support::*;
}
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use crate::serialization::entry as __serde;
// zerocopy's derives repeat this path many times, so a short one compiles measurably faster.
#[cfg(feature = "zerocopy")]
#[doc(hidden)]
pub use zerocopy as __zerocopy;

pub use array::{Array, ArrayIter, ArrayMut};
pub use error::{FieldError, ShortBuffer};
pub use field_type::FieldType;
pub use host::{HostGuard, HostOverlay};
#[doc = include_str!("doc/layout.md")]
pub use ib_layout_derive::IbLayout;
#[doc = include_str!("doc/value.md")]
pub use ib_layout_derive::IbValue;
pub use key::Key;
pub use layout::{IbLayout, IbWire};
pub use text::listing::Listing;
#[doc(hidden)]
pub use text::listing::engine as __listing;
pub use text::{ParseValueError, Text, ValueText, display, parse};
pub use value::IbValue;
