//! The classic pcap format.

use std::io::{self, BufRead};
use std::time::Duration;

use pcap_parser::nom::{self, Needed};
use pcap_parser::{PcapHeader, parse_pcap_header};

use super::super::findings::Findings;
use super::super::limits;
use super::super::problem::{Problem, UnopenedTally};
use super::super::stream::append;
use super::medium::{ERF, Medium, check_lengths, count_frame, give_up};

pub(super) fn read(
    input: &mut dyn BufRead,
    unopened: &mut UnopenedTally,
    findings: &mut Findings,
) -> io::Result<()> {
    let mut record = Vec::new();
    loop {
        append(input, PcapHeader::new().size() - record.len(), &mut record)?;
        let Ok((_, header)) = parse_pcap_header(&record) else {
            findings.report_input(Problem::EndsInside("its file header"));
            return Ok(());
        };
        read_frames(input, &header, &mut record, unopened, findings)?;
        if !opens_file(&record) {
            return Ok(());
        }
    }
}

/// Whether a record is really the header of another file, as after `cat *.pcap`.
fn opens_file(record: &[u8]) -> bool {
    let mut header = [0; 24];
    let Some(start) = record.get(..8).filter(|_| record.len() <= header.len()) else {
        return false;
    };
    header[..8].copy_from_slice(start);
    parse_pcap_header(&header)
        .is_ok_and(|(_, header)| (header.version_major, header.version_minor) == (2, 4))
}

/// Stops at the end of the file, with what it read last in `record`.
fn read_frames(
    input: &mut dyn BufRead,
    header: &PcapHeader,
    record: &mut Vec<u8>,
    unopened: &mut UnopenedTally,
    findings: &mut Findings,
) -> io::Result<()> {
    let parse = match (header.is_modified_format(), header.is_bigendian()) {
        (true, _) => pcap_parser::parse_pcap_frame_modified,
        (false, true) => pcap_parser::parse_pcap_frame_be,
        (false, false) => pcap_parser::parse_pcap_frame,
    };
    let tick_nanos = if header.is_nanosecond_precision() {
        1
    } else {
        1000
    };
    let mut medium = Medium::new(header.network);
    let is_zero = |record: &[u8]| record.iter().all(|&byte| byte == 0);
    let mut in_zeros = false;

    record.clear();
    loop {
        if opens_file(record) {
            return Ok(());
        }
        match parse(record) {
            // A writer that crashed leaves the room that it had reserved.
            Ok(_) if is_zero(record) => {
                let place = count_frame(findings);
                if !std::mem::replace(&mut in_zeros, true) {
                    findings.report(place, Problem::ZeroFill);
                }
                record.clear();
            }
            Ok((_, frame)) => {
                in_zeros = false;
                check_lengths(frame.caplen, frame.origlen, findings);
                let time = Duration::from_secs(frame.ts_sec.into())
                    + Duration::from_nanos(u64::from(frame.ts_usec) * tick_nanos);
                // An ERF record's own time is finer. Wireshark prefers it here, but not in pcapng.
                medium.accept(
                    (medium.link_type != ERF).then_some(time),
                    frame.data,
                    unopened,
                    findings,
                );
                record.clear();
            }
            Err(nom::Err::Incomplete(Needed::Size(len))) => {
                let len = len.get();
                if len > limits::FRAME {
                    return give_up(Problem::FrameTooLong { len }, findings);
                }
                if append(input, len, record)? < len {
                    if record.is_empty() || in_zeros && is_zero(record) {
                        return Ok(());
                    }
                    return give_up(Problem::EndsInside("this frame"), findings);
                }
            }
            Err(_) => return give_up(Problem::Unreadable("the frame's record"), findings),
        }
    }
}
