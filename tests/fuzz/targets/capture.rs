//! maddump's reading of pcap and pcapng. Its seeds lead it there.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ib_layout_fuzz::read_file(bytes, bytes.len(), None);
});
