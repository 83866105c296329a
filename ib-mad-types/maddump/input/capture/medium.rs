//! What pcap and pcapng do alike with a frame.

use std::time::Duration;

use ib_mad_types::common::Mad;
use ib_mad_types::ib_layout::IbLayout;

use super::super::findings::Findings;
use super::super::origin::{Origin, Position};
use super::super::packet::Link;
use super::super::problem::{Problem, Unopened, UnopenedTally};
use super::erf;

pub(super) const ERF: u16 = 197;

/// The link type of an interface.
pub(super) struct Medium {
    pub(super) link_type: u16,
    /// An unknown link type is reported once, not for each frame.
    reported: bool,
}

impl Medium {
    pub(super) fn new(link_type: pcap_parser::Linktype) -> Self {
        Self {
            // The upper half describes the frame check sequence.
            link_type: link_type.0 as u16,
            reported: false,
        }
    }

    pub(super) fn accept(
        &mut self,
        time: Option<Duration>,
        frame: &[u8],
        unopened: &mut UnopenedTally,
        findings: &mut Findings,
    ) {
        let place = count_frame(findings);
        let (link, time, frame) = match self.link_type {
            1 => (Link::Ethernet, time, frame),
            12 | 101 | 228 | 229 => (Link::Ip, time, frame),
            113 => (Link::LinuxCooked, time, frame),
            247 => (Link::InfiniBand, time, frame),
            276 => (Link::LinuxCooked2, time, frame),
            ERF => match erf::unwrap(frame) {
                Ok(Some(record)) => (record.link, time.or(Some(record.time)), record.frame),
                Ok(None) => return,
                Err(problem) => return findings.report(place, problem),
            },
            unknown => {
                if !std::mem::replace(&mut self.reported, true) {
                    findings.report(place, Problem::UnknownLink(unknown));
                }
                return;
            }
        };
        let mut is_truncated = false;
        match link.unwrap_mirrored(frame, &mut is_truncated) {
            Ok(Some(datagram))
                if is_truncated
                    && datagram.payload.len() < Mad::SIZE
                    && !findings.options.keep_damaged =>
            {
                unopened.add(place, Unopened::Truncated);
            }
            Ok(Some(datagram)) => {
                let origin = Origin {
                    time,
                    ..Origin::at(place)
                };
                findings.datagram(origin, &datagram);
            }
            Ok(None) => {}
            Err(Problem::Unopened {
                kind: Unopened::Cut,
                ..
            }) if is_truncated => unopened.add(place, Unopened::Truncated),
            Err(Problem::Unopened { kind, .. }) => unopened.add(place, kind),
            Err(problem) => findings.report(place, problem),
        }
    }
}

/// Checks the next frame's lengths. Some writers leave their own headers out of the original one.
pub(super) fn check_lengths(captured: u32, original: u32, findings: &mut Findings) {
    if captured.saturating_sub(original) as usize >= Mad::SIZE {
        let place = Position::Frame(findings.frames + 1);
        findings.report(place, Problem::OverCaptured { captured, original });
    }
}

pub(super) fn count_frame(findings: &mut Findings) -> Position {
    findings.frames += 1;
    Position::Frame(findings.frames)
}

/// Reports what ends the capture, at the frame that would have come next.
pub(super) fn give_up(problem: Problem, findings: &mut Findings) -> std::io::Result<()> {
    findings.report(Position::Frame(findings.frames + 1), problem);
    Ok(())
}
