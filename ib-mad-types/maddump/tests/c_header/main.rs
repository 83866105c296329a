//! The C header: of the catalogue through `maddump c-header`, and of layouts that a user declares.

mod catalogue;
mod defaults;
mod differential;
mod members;
mod mixed_layouts;
mod names;
mod odd_layouts;
mod speed;
mod toolchain;
