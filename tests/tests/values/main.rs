//! The catalogue's value types: their text, their units and the Sets made from Gets.

mod addresses;
mod diags;
mod links;
mod sets;
mod text;
mod units;
