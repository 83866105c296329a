//! The catalogue against other implementations: libibmad, OpenSM's `ib_types.h`, libibumad,
//! libibverbs, tshark, Linux's headers and mstflint.

mod c_fields;
mod c_program;
mod component_masks;
mod constants;
mod coverage;
mod fields;
mod private_data;
mod registers;
mod tshark;
mod verbs_cast;
