//! The readers, called directly.

mod ambiguous;
mod captures;
mod damaged_text;
mod eviction;
mod headerless;
mod mutations;
mod pasted;
mod raw;
mod reading;
mod starts;
mod tools;
mod transfers;
mod tunnels;
mod umad;
