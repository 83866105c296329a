//! Where a MAD was found.

use std::fmt;
use std::net::IpAddr;
use std::time::Duration;

use ib_mad_types::{Gid, Lid};

/// What the input says about a MAD besides its bytes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Origin<'a> {
    /// `None` for standard input.
    pub(crate) file: Option<&'a str>,
    pub(crate) place: Position,
    /// Since the Unix epoch.
    pub(crate) time: Option<Duration>,
    /// Source and destination.
    pub(crate) route: Option<Route>,
    /// How many RMPP segments the message was reassembled from.
    pub(crate) segments: Option<u32>,
}

impl Origin<'_> {
    pub(crate) fn at(place: Position) -> Self {
        Self {
            file: None,
            place,
            time: None,
            route: None,
            segments: None,
        }
    }
}

/// A position in the input, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Position {
    Frame(u64),
    Line(u64),
}

impl Position {
    pub(crate) fn number(self) -> u64 {
        let (Self::Frame(number) | Self::Line(number)) = self;
        number
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Frame(number) => write!(f, "frame {number}"),
            Self::Line(number) => write!(f, "line {number}"),
        }
    }
}

pub(crate) type Route = (Address, Address);

/// One end of a packet's route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Address {
    Lid(Lid),
    Gid(Gid),
    Ip(IpAddr),
}

impl Address {
    /// Whether it stands for the end that a umad header does not name.
    pub(crate) fn is_unspecified(self) -> bool {
        matches!(
            self,
            Self::Lid(Lid::UNASSIGNED) | Self::Gid(Gid::UNSPECIFIED)
        )
    }
}
