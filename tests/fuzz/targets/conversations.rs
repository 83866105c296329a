//! maddump's pairing of MADs, its statistics, and the printing of both.
#![no_main]

use ib_layout_fuzz::{pairing, seeds};

libfuzzer_sys::fuzz_target!(init: seeds::write(pairing::seeds()), |script: &[u8]| {
    pairing::run(script);
});
