//! The catalogue's value types: their text, their units and the Sets made from Gets.

mod addresses;
mod device_registers;
mod diags;
mod hex_formats;
mod links;
mod round_trip;
mod sets;
mod text;
mod tools;
mod units;
