//! Capture files.
//!
//! Records are read one at a time and then parsed, so a frame is printed as soon as it arrives and
//! a damaged pcapng block costs only itself.

mod erf;
mod pcap;
mod pcapng;

use std::time::Duration;

use ib_mad_types::common::Mad;
use ib_mad_types::ib_layout::IbLayout;

use super::findings::Findings;
use super::packet::Link;
use super::{Origin, Place, Problem};
pub(super) use pcap::read as read_pcap;
pub(super) use pcapng::read as read_pcapng;

const ERF: u16 = 197;

/// The link type of an interface.
struct Medium {
    link_type: u16,
    /// An unknown link type is reported once, not for each frame.
    reported: bool,
}

impl Medium {
    fn new(link_type: pcap_parser::Linktype) -> Self {
        Self {
            // The upper half describes the frame check sequence.
            link_type: link_type.0 as u16,
            reported: false,
        }
    }

    fn accept(&mut self, time: Option<Duration>, frame: &[u8], findings: &mut Findings) {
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
        match link.unwrap(frame) {
            Ok(Some(datagram)) => {
                let origin = Origin {
                    time,
                    ..Origin::at(place)
                };
                findings.datagram(origin, &datagram);
            }
            Ok(None) => {}
            Err(problem) => findings.report(place, problem),
        }
    }
}

/// Checks the next frame's lengths. Some writers leave their own headers out of the original one.
fn check_lengths(captured: u32, original: u32, findings: &mut Findings) {
    if captured.saturating_sub(original) as usize >= Mad::SIZE {
        let place = Place::Frame(findings.frames + 1);
        findings.report(place, Problem::OverCaptured { captured, original });
    }
}

fn count_frame(findings: &mut Findings) -> Place {
    findings.frames += 1;
    Place::Frame(findings.frames)
}

/// Reports what ends the capture, at the frame that would have come next.
fn give_up(problem: Problem, findings: &mut Findings) -> std::io::Result<()> {
    findings.report(Place::Frame(findings.frames + 1), problem);
    Ok(())
}

/// The time after `ticks`, to the nearest nanosecond.
fn duration(ticks: u64, per_second: u64) -> Duration {
    let (fraction, per_second_wide) = (u128::from(ticks % per_second), u128::from(per_second));
    let nanos = (fraction * 1_000_000_000 + per_second_wide / 2) / per_second_wide;
    Duration::from_secs(ticks / per_second).saturating_add(Duration::from_nanos(nanos as u64))
}
