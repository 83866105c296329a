//! What can be wrong with OpenSM's log, in words.

use std::fmt;

#[derive(Debug)]
pub(crate) enum LogProblem {
    /// The kind of dump, and the part of it.
    Unreadable(&'static str, &'static str),
    Wrapped,
    NotUtf8,
    NothingWhole,
    Skipped {
        count: u64,
    },
    HeadersOnly {
        count: u64,
    },
    Padded {
        len: usize,
    },
}

impl fmt::Display for LogProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(kind, part) => {
                write!(f, "OpenSM's {kind} dump has no readable {part}")
            }
            Self::Wrapped => f.write_str(
                "this looks like the wrapped end of the line above, so OpenSM's dump is skipped; \
                 join the two",
            ),
            Self::NotUtf8 => {
                f.write_str("this line has bytes that are not UTF-8, so OpenSM's dump is skipped")
            }
            Self::NothingWhole => {
                f.write_str("no MAD found: none of OpenSM's dumps can be printed")
            }
            Self::Skipped { count } => write!(
                f,
                "note: skipped MADs of which OpenSM logs only the header ({count} in all)"
            ),
            Self::HeadersOnly { count } => write!(
                f,
                "note: OpenSM logs only the header of an SA MAD, so it is printed as cut short \
                 ({count} in all)"
            ),
            Self::Padded { len } => write!(
                f,
                "note: OpenSM's SMP dump stops after {len} bytes of data, which hold the attribute"
            ),
        }
    }
}
