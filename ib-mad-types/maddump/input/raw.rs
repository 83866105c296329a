//! MADs as a program wrote them from memory, one after another.
//!
//! Every 256 bytes count as a frame. A message that the kernel reassembled is longer, so it runs up
//! to the next frame that opens with a header, and so do bytes that are no MAD.

use std::io::{self, BufRead};

use ib_mad_types::common::{Mad, MadHeader};
use ib_mad_types::ib_layout::IbLayout;

use super::findings::Findings;
use super::header::{self, BASE_VERSION};
use super::limits;
use super::origin::{Origin, Position};
use super::problem::Problem;
use super::stream::append;
use super::umad;

/// Fewer bytes than this after the last MAD, such as a line end, are not worth a report.
const SHORTEST_SURPLUS: usize = 8;

pub(super) fn read(input: &mut dyn BufRead, findings: &mut Findings) -> io::Result<()> {
    let (mut run, mut frame) = (Vec::new(), Vec::new());
    let mut start = Position::Frame(1);
    // The run was reported as too long, and the rest of it is dropped.
    let mut is_refused = false;
    for number in 1.. {
        frame.clear();
        let is_end = append(input, Mad::SIZE, &mut frame)? == 0;
        let has_header = header::is_certain(&frame);
        if is_end || has_header {
            if !std::mem::take(&mut is_refused) && !run.is_empty() {
                hand_over(start, &run, findings);
            }
            run.clear();
        }
        if is_end {
            break;
        }
        if run.is_empty() {
            start = Position::Frame(number);
        }
        run.extend_from_slice(&frame);
        if has_header && !header::has_free_length(&run) {
            hand_over(start, &run, findings);
            run.clear();
        } else if run.len() > limits::DUMP {
            findings.report(start, Problem::DumpTooLong);
            run.clear();
            is_refused = true;
        }
    }
    Ok(())
}

fn hand_over(place: Position, run: &[u8], findings: &mut Findings) {
    let (origin, len) = (Origin::at(place), run.len());
    let mads = run.chunks(Mad::SIZE);
    let mad_start = header::is_certain(run).then_some(0);
    if let Some(at) = mad_start.or_else(|| umad::header_len(run)) {
        let mad = &run[at..];
        if header::is_whole(mad) {
            findings.mad(&origin, mad);
        } else {
            findings.incomplete(place, mad, false);
        }
    } else if len % Mad::SIZE == 0 && mads.clone().all(|mad| mad[0] == BASE_VERSION) {
        mads.for_each(|mad| findings.mad(&origin, mad));
    } else if len < MadHeader::SIZE && header::opens_like_mad(run) {
        findings.damaged(&origin, run, Problem::Length { len });
    } else if place != Position::Frame(1) && (SHORTEST_SURPLUS..Mad::SIZE).contains(&len) {
        findings.report(place, Problem::Surplus { len });
    } else if len >= MadHeader::SIZE {
        findings.report(place, Problem::NoHeader { len });
    }
}
