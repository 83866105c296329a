//! What can be wrong with a buffer from the umad device, in words.

use std::fmt;

use ib_mad_types::common::{Mad, MadHeaderWire};
use ib_mad_types::ib_layout::IbLayout;

/// What a buffer holds in place of a whole message.
#[derive(Debug)]
pub(crate) enum UmadProblem {
    Cut { len: usize, due: usize },
    NoHeader { len: usize },
}

impl fmt::Display for UmadProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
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

/// The kernel gave up on a request, and handed back its header.
#[derive(Debug)]
pub(crate) struct UmadTimeout {
    pub(crate) request: MadHeaderWire,
    pub(crate) wait_ms: u32,
    pub(crate) retries: u32,
}

impl fmt::Display for UmadTimeout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "note: a request timed out with no reply: class {}, method {}, attribute {:#06x}, \
             tid={:#x} (timeout {} ms, retries {})",
            self.request.mgmt_class(),
            self.request.method(),
            self.request.attribute_id().0,
            self.request.transaction_id().0,
            self.wait_ms,
            self.retries
        )
    }
}
