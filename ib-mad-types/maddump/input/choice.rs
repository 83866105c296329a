//! What `--input` can name, and what is said when the input is something else.

use std::fmt;

use ib_mad_types::common::Mad;
use ib_mad_types::ib_layout::IbLayout;

/// A kind of file, or the header at which each dump in hex text starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Pcap,
    PcapNg,
    Raw,
    Hex,
    /// Hex text. The umad header may also open a binary file.
    From(Start),
}

/// The first header of a dump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Ethernet,
    Cooked,
    Ip,
    Udp,
    Lrh,
    Grh,
    Bth,
    Deth,
    Umad,
    Mad,
}

impl Choice {
    /// Each with its name on the command line, and what it stands for.
    pub(crate) const ALL: [(Self, &'static str, &'static str); 14] = [
        (Self::Pcap, "pcap", "a pcap file"),
        (Self::PcapNg, "pcapng", "a pcapng file"),
        (Self::Raw, "raw", "a binary file of MADs"),
        (Self::Hex, "hex", "text"),
        (
            Self::From(Start::Ethernet),
            "ethernet",
            "hex from an Ethernet header",
        ),
        (
            Self::From(Start::Cooked),
            "cooked",
            "hex from a Linux cooked header",
        ),
        (Self::From(Start::Ip), "ip", "hex from an IP header"),
        (Self::From(Start::Udp), "udp", "hex from a UDP header"),
        (Self::From(Start::Lrh), "lrh", "hex from an LRH"),
        (Self::From(Start::Grh), "grh", "hex from a GRH"),
        (Self::From(Start::Bth), "bth", "hex from a BTH"),
        (Self::From(Start::Deth), "deth", "hex from a DETH"),
        (
            Self::From(Start::Umad),
            "umad",
            "a buffer of the umad device",
        ),
        (Self::From(Start::Mad), "mad", "hex from a MAD's own header"),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        let row = Self::ALL
            .iter()
            .find(|row| row.1.eq_ignore_ascii_case(name));
        row.map(|row| row.0)
    }

    pub(super) fn start(self) -> Option<Start> {
        match self {
            Self::From(start) => Some(start),
            _ => None,
        }
    }

    fn words(self) -> (&'static str, &'static str) {
        let row = Self::ALL.iter().find(|row| row.0 == self);
        row.map_or(("", ""), |row| (row.1, row.2))
    }
}

/// The input does not start as was asked or expected.
#[derive(Debug)]
pub(crate) enum Mismatch {
    Other {
        asked: Choice,
        found: Choice,
    },
    Unconfirmed(Choice),
    /// A dump of `len` bytes has a MAD's header `at` some way in.
    UnknownHeaders {
        len: usize,
        at: usize,
    },
    /// So many bytes follow a packet's headers.
    Payload {
        len: usize,
    },
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Other { asked, found } => {
                let ((asked, _), (name, found)) = (asked.words(), found.words());
                write!(
                    f,
                    "--input {asked} does not fit, since this is {found}; leave it out or use --input {name}"
                )
            }
            Self::Unconfirmed(asked) => {
                let (name, asked) = asked.words();
                write!(
                    f,
                    "--input {name} does not fit: read as {asked}, these bytes hold no MAD"
                )
            }
            Self::UnknownHeaders { len, at } => write!(
                f,
                "{len} bytes have no MAD header at their start, but seem to have one after {at} bytes; \
                 name the first header with --input FORMAT, or remove those bytes"
            ),
            Self::Payload { len } => write!(
                f,
                "the MAD is {}: {len} bytes follow the DETH, not {} with or without the CRCs \
                 (--damaged prints it)",
                if len < Mad::SIZE {
                    "cut short"
                } else {
                    "of the wrong length"
                },
                Mad::SIZE
            ),
        }
    }
}
