//! The C helpers that accessors call.
//!
//! Each part has its own include guard, which is a hash of its text. To change a part's text would
//! keep a header from being included beside an older one, so new helpers go in a new part.

use alloc::string::String;

use super::byte_order;
use super::names::Names;
use crate::schema::{ByteOrder, FieldKind, Schema, ValueKind};

/// The parts that `layouts` need. Code that may not use floats, such as a kernel's, meets none.
pub(super) fn generate(layouts: &[&'static Schema], names: &Names) -> String {
    let members = || layouts.iter().flat_map(|schema| schema.members);
    let has_little_endian = (layouts.iter().map(|schema| schema.byte_order()))
        .chain(members().map(|field| field.byte_order()))
        .any(|order| order == ByteOrder::Little);
    let has_floats = members()
        .any(|field| matches!(field.kind(), FieldKind::Value(ty) if ty.kind() == ValueKind::Float));
    [
        ("support", byte_order::SUPPORT, true),
        (
            "little_endian",
            byte_order::LITTLE_ENDIAN,
            has_little_endian,
        ),
        ("floats", include_str!("floats.h"), has_floats),
    ]
    .into_iter()
    .filter(|&(.., is_needed)| is_needed)
    .map(|(name, code, _)| names.guard(name, &names.adopt(code)))
    .collect()
}
