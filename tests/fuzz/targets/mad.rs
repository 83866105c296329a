//! Whole MADs: dispatch, status, notices, paths and replies.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ib_layout_fuzz::exercise::whole_mad(bytes);
});
