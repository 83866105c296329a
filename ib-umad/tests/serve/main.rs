//! The server, on a port of the test's own and under ibsim, and the port that reaches ibsim.

#[cfg(target_os = "linux")]
mod live;
mod scripted;
#[cfg(target_os = "linux")]
mod simulator;

use ib_mad_types::Lid;
use ib_mad_types::sa::LinkRecordWire;

/// Records of 8 bytes, of which 25 fill a MAD.
fn links(count: u16) -> Vec<LinkRecordWire> {
    let link = |lid| {
        LinkRecordWire::default()
            .with_from_lid(Lid(lid))
            .with_to_lid(Lid(lid + 100))
    };
    (1..=count).map(link).collect()
}
