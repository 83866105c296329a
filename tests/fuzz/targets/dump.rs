//! maddump's reading of text, with and without `--as`.
#![no_main]

use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::smp::PortInfo;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ib_layout_fuzz::reading::read_file(
        bytes,
        bytes.len(),
        (bytes.len() % 5 == 0).then_some(PortInfo::SCHEMA),
    );
});
