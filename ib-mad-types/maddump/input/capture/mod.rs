//! Capture files.
//!
//! Records are read one at a time and then parsed, so a frame is printed as soon as it arrives and
//! a damaged pcapng block costs only itself.

mod erf;
mod medium;
mod pcap;
mod pcapng;
mod time;

use std::io::{self, BufRead};

use super::findings::Findings;
use super::problem::UnopenedTally;

type Reader = fn(&mut dyn BufRead, &mut UnopenedTally, &mut Findings) -> io::Result<()>;

pub(super) fn read_pcap(input: &mut dyn BufRead, findings: &mut Findings) -> io::Result<()> {
    read(pcap::read, input, findings)
}

pub(super) fn read_pcapng(input: &mut dyn BufRead, findings: &mut Findings) -> io::Result<()> {
    read(pcapng::read, input, findings)
}

/// Notes what could not be opened, however the capture ends.
fn read(reader: Reader, input: &mut dyn BufRead, findings: &mut Findings) -> io::Result<()> {
    let mut unopened = UnopenedTally::default();
    let result = reader(input, &mut unopened, findings);
    for (place, note) in unopened.notes() {
        findings.report(place, note);
    }
    result
}
