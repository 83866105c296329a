//! SA tables and queries.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(mad) = ib_mad_types::MadView::parse(bytes) {
        ib_layout_fuzz::exercise::sa_message(mad);
    }
});
