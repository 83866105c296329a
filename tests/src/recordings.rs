//! The MADs recorded from a simulated fabric. `tests/data/README.md` describes them.

use std::path::{Path, PathBuf};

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

fn decode_lines(text: &str) -> Vec<Vec<u8>> {
    text.lines()
        .map(|line| hex::decode(line).expect("recordings are hex"))
        .collect()
}
