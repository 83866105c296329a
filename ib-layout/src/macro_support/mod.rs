//! What generated code calls. None of it is public API, and any release may change it.
#![allow(missing_docs)]

mod access;
mod check;
mod check_options;
mod declare;
mod declare_value;
mod features;
mod member;
mod units;
mod visit;

pub use core::convert::AsRef;
pub use core::default::Default;
pub use core::option::Option::{self, None, Some};
pub use core::primitive::{bool, str, u8, u128, usize};
pub use core::result::Result;
pub use core::str::FromStr;
pub use core::{fmt, ops, primitive};

pub use access::*;
pub use bytemuck::{Pod, Zeroable};
pub use check::*;
pub use check_options::*;
pub use declare::*;
pub use declare_value::*;
pub use member::*;
pub use visit::*;

pub use crate::field_type::Nested;
pub use crate::pack::Sink;
pub use crate::schema::{Schema, ValueSchema};
pub use crate::text::{
    cut_and_pad, debug_owned, debug_wire, disagreement, pad, parse_with_aliases, split_numbered,
};
pub use crate::{
    Array, ArrayMut, FieldError, FieldType, IbLayout, IbValue, IbWire, Key, ParseValueError, parse,
};

pub type SetResult = Result<(), FieldError>;
