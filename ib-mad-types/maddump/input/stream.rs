//! Reading bytes.

use std::io::{self, BufRead, BufReader, Read};

pub(super) fn buffered<R: Read>(input: R) -> BufReader<R> {
    BufReader::with_capacity(64 << 10, input)
}

/// Appends `count` bytes, or fewer at the end of the input, and returns how many.
pub(super) fn append(
    input: &mut dyn BufRead,
    count: usize,
    bytes: &mut Vec<u8>,
) -> io::Result<usize> {
    input.take(count as u64).read_to_end(bytes)
}
