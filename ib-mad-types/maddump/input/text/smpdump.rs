//! The line that `smpdump` prints below the data of a reply.

use ib_mad_types::common::{MadHeaderWire, Status};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::smp::MadHeaderDirected;

use super::words;

/// Room for `SMP status: 0x801c` and some spacing.
const TAIL: usize = 32;

/// The status with which the line ends, unless that is success.
pub(super) fn failure(line: &[u8]) -> Option<Status> {
    let line = line.trim_ascii_end();
    let [.., smp, status, number] = words::split(&line[line.len().saturating_sub(TAIL)..])[..]
    else {
        return None;
    };
    if !smp.text.eq_ignore_ascii_case(b"SMP") || !status.text.eq_ignore_ascii_case(b"status") {
        return None;
    }
    let digits = std::str::from_utf8(number.hex_digits()).ok()?;
    let printed = Status(u16::from_str_radix(digits, 16).ok()?);
    // A directed route's direction bit is printed as part of the status.
    let header = MadHeaderWire::default().with_status(printed);
    let status = MadHeaderDirected::view(header.as_ref()).ok()?.status();
    (status.0 != 0).then_some(status)
}
