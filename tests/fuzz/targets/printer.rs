//! The printer, in full and on one line.
#![no_main]

use ib_layout_fuzz::assert_printable;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(mad) = ib_mad_types::MadView::parse(bytes) {
        assert_printable(&mad.to_string());
        let summary = mad.summary().to_string();
        assert_printable(&summary);
        assert!(!summary.contains('\n'), "{summary:?}");
    }
});
