//! Traffic that might hold a MAD but cannot be opened, and the notes about it.

use std::fmt;

use super::super::limits;
use super::super::origin::Position;
use super::{Problem, Tally};

/// Why a frame was not opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unopened {
    Protocol(&'static str),
    /// GRE or Geneve carries this unknown protocol.
    Payload(u16),
    Fragment,
    TooDeep,
    Cut,
    Truncated,
}

impl Unopened {
    /// Unknown protocols share a note, since damage can make thousands of them.
    fn shares_note_with(self, other: Self) -> bool {
        self == other || matches!((self, other), (Self::Payload(_), Self::Payload(_)))
    }
}

impl From<Unopened> for Problem {
    fn from(kind: Unopened) -> Self {
        Self::Unopened { kind, count: 1 }
    }
}

impl fmt::Display for Unopened {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Protocol(name) => write!(f, "frames with {name}"),
            Self::Payload(protocol) => write!(
                f,
                "GRE or Geneve with an unknown protocol, here {protocol:#06x}"
            ),
            Self::Fragment => f.write_str("IP fragments"),
            Self::TooDeep => write!(f, "frames in more than {} tunnels", limits::TUNNELS),
            Self::Cut => f.write_str(
                "frames with a cut or damaged header of a tunnel, its packet or an IP extension",
            ),
            Self::Truncated => f.write_str("frames that the mirror truncated"),
        }
    }
}

/// Counts the frames of each kind, in the order of their first.
#[derive(Default)]
pub(in super::super) struct UnopenedTally(Vec<(Unopened, Tally)>);

impl UnopenedTally {
    pub(in super::super) fn add(&mut self, place: Position, kind: Unopened) {
        let mut kinds = self.0.iter_mut();
        match kinds.find(|(known, _)| known.shares_note_with(kind)) {
            Some((_, tally)) => tally.add(place),
            None => self.0.push((kind, Tally(Some((place, 1))))),
        }
    }

    pub(in super::super) fn notes(self) -> impl Iterator<Item = (Position, Problem)> {
        self.0.into_iter().filter_map(|(kind, Tally(tally))| {
            tally.map(|(place, count)| (place, Problem::Unopened { kind, count }))
        })
    }
}
