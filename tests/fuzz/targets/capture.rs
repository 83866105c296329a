//! maddump's reading of pcap, pcapng and umad buffers. Its seeds lead it there.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    ib_layout_fuzz::reading::read_file(bytes, bytes.len(), None);
});
