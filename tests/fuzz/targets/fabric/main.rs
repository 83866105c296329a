//! What reads a fabric, over a port that damages replies. One in four first bytes picks the registers.
#![no_main]

mod net;
mod registers;
mod survey;

use ib_layout_fuzz::{pick, seeds};

const PARTS: [fn(&[u8]); 4] = [survey::run, registers::run, survey::run, survey::run];

fn write_seeds() {
    seeds::write(seeds::of_parts([survey::seeds(), registers::seeds()]));
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
    if let Some((&part, rest)) = input.split_first() {
        pick(&PARTS, part)(rest);
    }
});
