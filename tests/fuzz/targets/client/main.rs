//! What runs on one port. The first byte picks the part.
#![no_main]

mod frames;
mod requester;
mod rmpp;
mod server;

// The included modules of `ib-umad` look for their types here.
use frames::port;
use ib_layout_fuzz::{pick, seeds};

const PARTS: [fn(&[u8]); 6] = [
    requester::run,
    server::run,
    rmpp::run,
    frames::umad,
    frames::repeats,
    frames::ibsim,
];

fn write_seeds() {
    let [umad, repeats, ibsim] = frames::seeds();
    seeds::write(seeds::of_parts([
        requester::seeds(),
        server::seeds(),
        rmpp::seeds(),
        umad,
        repeats,
        ibsim,
    ]));
}

libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
    if let Some((&part, rest)) = input.split_first() {
        pick(&PARTS, part)(rest);
    }
});
