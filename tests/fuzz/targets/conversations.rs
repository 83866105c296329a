//! maddump's pairing of the MADs in a capture.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ib_layout_fuzz::pairing::pair_file(bytes);
});
