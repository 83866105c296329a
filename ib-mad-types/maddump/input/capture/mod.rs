//! Capture files.
//!
//! Records are read one at a time and then parsed, so a frame is printed as soon as it arrives and
//! a damaged pcapng block costs only itself.

mod erf;
mod medium;
mod pcap;
mod pcapng;
mod time;

pub(super) use pcap::read as read_pcap;
pub(super) use pcapng::read as read_pcapng;
