//! The Extensible Record Format, in which ibdump wraps each frame.

use std::time::Duration;

use ib_mad_types::ib_layout::{self, IbLayout};

use super::super::packet::Link;
use super::super::problem::Problem;

#[derive(IbLayout)]
#[ib(size = 16, crate = ib_layout)]
struct Header {
    /// Seconds in 32.32 fixed point.
    #[ib(little_endian)]
    timestamp: u64,
    extended: bool,
    #[ib(bits = 7)]
    record_type: u8,
    /// Goes before the record's length, which ibdump overstates, and the loss counter.
    #[ib(reserved_after = 32)]
    flags: u8,
    wire_len: u16,
}

#[derive(IbLayout)]
#[ib(size = 8, crate = ib_layout)]
struct Extension {
    #[ib(reserved_after = 63)]
    extended: bool,
}

pub(super) struct Record<'a> {
    pub(super) link: Link,
    pub(super) time: Duration,
    pub(super) frame: &'a [u8],
}

/// `None` is a record that cannot hold a MAD, such as a flow control packet.
pub(super) fn unwrap(record: &[u8]) -> Result<Option<Record<'_>>, Problem> {
    const CUT: Problem = Problem::CutHeader("ERF header");
    let (header, mut rest) = Header::view_with_rest(record).map_err(|_| CUT)?;
    let mut extended = header.extended();
    while extended {
        let extension;
        (extension, rest) = Extension::view_with_rest(rest).map_err(|_| CUT)?;
        extended = extension.extended();
    }
    let (link, frame) = match header.record_type() {
        21 => (Link::InfiniBand, rest),
        // Ethernet, in its four variants, starts after two bytes of padding.
        2 | 11 | 16 | 20 => (Link::Ethernet, rest.get(2..).ok_or(CUT)?),
        _ => return Ok(None),
    };
    Ok(Some(Record {
        link,
        time: super::time::duration(header.timestamp(), 1 << 32),
        frame: &frame[..frame.len().min(header.wire_len().into())],
    }))
}
