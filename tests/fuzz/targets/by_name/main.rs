//! From text to bits: paths, `set_text`, `FromStr` and serde. The first byte picks the part.
#![no_main]

mod fields;
mod layouts;
mod serde;

use std::fmt::{Debug, Display};
use std::str::FromStr;

use ib_layout_fuzz::{assert_printable, pick, seeds};
use ib_mad_types::counters::Counter;
use ib_mad_types::smp::{ActiveLink, DirectedPath, LaneSpeed};

const PARTS: [fn(&[u8]); 3] = [fields::run, serde::run, other_texts];

/// The types that are in no layout.
fn other_texts(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    reads_back::<DirectedPath>(&text);
    reads_back::<ActiveLink>(&text);
    reads_back::<LaneSpeed>(&text);
    reads_back::<Counter>(&text);
}

fn reads_back<T: FromStr<Err: Display> + Display + Debug + PartialEq>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse::<T>().ok(), Some(value)),
        Err(error) => assert_printable(error),
    }
}

fn write_seeds() {
    let others = ["0,1,3", "4X EDR", "FDR10", "PortXmitData"]
        .map(Vec::from)
        .into();
    seeds::write(seeds::of_parts([fields::seeds(), serde::seeds(), others]));
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
    if let Some((&part, rest)) = input.split_first() {
        pick(&PARTS, part)(rest);
    }
});
