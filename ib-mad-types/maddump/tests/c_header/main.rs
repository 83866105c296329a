//! The C header: of the catalogue through `maddump c-header`, and of layouts that a user declares.

mod catalogue;
mod differential;
mod names;
mod odd_layouts;
mod speed;
mod toolchain;
