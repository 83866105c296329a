//! The MADs recorded from a simulated fabric and from Linux. `tests/data/README.md` describes them.

use std::fs;
use std::path::{Path, PathBuf};

use ib_layout::IbLayout;
use ib_mad_types::common::Mad;

/// The invariant CRC that ends a RoCE frame.
const ICRC_SIZE: usize = 4;

/// The `struct ib_user_mad_hdr` that comes before what the umad device gives.
const UMAD_HEADER_SIZE: usize = 64;

/// The path of a file in `tests/data`.
pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("data")
        .join(name)
}

/// The 474 MADs of `fabric.hex`, in time order.
pub fn fabric() -> Vec<Vec<u8>> {
    decode_lines(include_str!("../data/fabric.hex"))
}

/// One MAD of `fabric.hex`. The first line is 1.
pub fn fabric_line(line: usize) -> Vec<u8> {
    fabric().swap_remove(line - 1)
}

/// The 16 whole GetTable replies of `sa-tables.hex`.
pub fn sa_tables() -> Vec<Vec<u8>> {
    decode_lines(include_str!("../data/sa-tables.hex"))
}

/// The MADs of `kernel/NAME.pcap`, in time order.
pub fn kernel_mads(name: &str) -> Vec<Vec<u8>> {
    let file = fs::read(path(&format!("kernel/{name}.pcap"))).expect("the recording exists");
    let (_, capture) = pcap_parser::parse_pcap(&file).expect("the recording is a pcap");
    // In these captures, only the frames with a MAD are long enough for one.
    let mad = |frame: &[u8]| {
        let start = frame.len().checked_sub(Mad::SIZE + ICRC_SIZE)?;
        Some(frame[start..][..Mad::SIZE].to_vec())
    };
    let frames = capture.blocks.iter();
    frames.filter_map(|frame| mad(frame.data)).collect()
}

/// The message that Linux joined and gave to `read`, from `kernel/read-NAME.bin`.
pub fn kernel_message(name: &str) -> Vec<u8> {
    let mut file =
        fs::read(path(&format!("kernel/read-{name}.bin"))).expect("the recording exists");
    file.split_off(UMAD_HEADER_SIZE)
}

fn decode_lines(text: &str) -> Vec<Vec<u8>> {
    text.lines()
        .map(|line| hex::decode(line).expect("recordings are hex"))
        .collect()
}
