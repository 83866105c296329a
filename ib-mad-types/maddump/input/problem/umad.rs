//! What can be wrong with a buffer from the umad device, in words.

use std::fmt;

use ib_mad_types::common::{Mad, MadHeaderWire};
use ib_mad_types::ib_layout::IbLayout;

/// What a buffer holds in place of a whole message.
#[derive(Debug)]
pub(crate) enum UmadProblem {
    /// The kernel gave up on a request. This is not the request sent again.
    TimedOut {
        request: MadHeaderWire,
        wait_ms: u32,
        retries: u32,
    },
    Cut {
        len: usize,
        due: usize,
    },
    NoHeader {
        len: usize,
    },
}

impl fmt::Display for UmadProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TimedOut {
                request,
                wait_ms,
                retries,
            } => {
                let class = request.mgmt_class();
                write!(
                    f,
                    "note: a request timed out with no reply: class {class}, method {}, attribute {:#06x}, \
                     tid={:#x} (timeout {wait_ms} ms, retries {retries})",
                    request.method(),
                    request.attribute_id().0,
                    request.transaction_id().0
                )
            }
            Self::Cut { len, due } => {
                write!(
                    f,
                    "the message is cut short: it has {len} of the {due} bytes that its umad header gives"
                )?;
                if len == Mad::SIZE {
                    f.write_str(", as when read fails with ENOSPC and needs a larger buffer")?;
                }
                f.write_str(" (--damaged prints it)")
            }
            Self::NoHeader { len } => write!(
                f,
                "skipped {len} bytes that do not open with a umad header and a MAD"
            ),
        }
    }
}
