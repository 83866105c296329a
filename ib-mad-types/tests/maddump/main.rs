//! maddump's readers, called directly, and the program, whose tests are all named `maddump::…`.

#[path = "../../maddump/input/mod.rs"]
mod input;

mod ambiguous;
mod captures;
mod damaged_text;
mod eviction;
mod frames;
mod headerless;
#[path = "program.rs"]
mod maddump;
mod mutations;
mod pasted;
mod reading;
mod tools;
mod transfers;
