//! What can be wrong with input, in words.

mod log;
mod umad;
mod unopened;

use std::{fmt, io};

use ib_mad_types::common::{Mad, Status};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::rmpp::RmppError;

use super::choice::Mismatch;
use super::limits::{self, MIB};
use super::origin::Position;
pub(super) use log::LogProblem;
pub(super) use umad::UmadProblem;
pub(crate) use umad::UmadTimeout;
pub(super) use unopened::{Unopened, UnopenedTally};

/// Why some of the input was not read.
#[derive(Debug)]
pub(crate) enum Problem {
    Read(io::Error),
    Packed(&'static str),
    Binary,
    NativeErf,
    HexOfCapture,
    LayoutNeedsText,
    Mismatch(Mismatch),
    Umad(UmadProblem),
    TimedOut(UmadTimeout),
    NoMad {
        frames: u64,
    },
    NoRecord {
        layout: &'static str,
    },

    EndsInside(&'static str),
    Unreadable(&'static str),
    BadBlock,
    FrameTooLong {
        len: usize,
    },
    OverCaptured {
        captured: u32,
        original: u32,
    },
    ZeroFill,
    UnknownInterface(u32),
    UnknownLink(u16),
    CutHeader(&'static str),
    Unopened {
        kind: Unopened,
        count: u64,
    },
    BaseVersion(u8),
    Length {
        len: usize,
    },
    CutRecord {
        len: usize,
    },

    LineTooLong,
    DumpTooLong,
    NotHex {
        character: u8,
        column: usize,
    },
    Unpadded,
    MixedEscapes,
    SmpFailed(Status),
    OddDigits(usize),
    UnknownForm {
        count: usize,
    },
    Offset {
        expected: u64,
    },
    Fold,
    FoldWithoutOffset,
    RestOfTable {
        len: usize,
    },
    NoHeader {
        len: usize,
    },
    Surplus {
        len: usize,
    },
    OpenSm(LogProblem),
    HostOrder,
    UnevenRows,
    ShortRecord {
        len: usize,
        layout: &'static str,
        size: usize,
    },
    OddLength {
        len: usize,
        layout: &'static str,
        size: usize,
    },
    HasHeader,

    Transfer(RmppError),
    ChangedSegment(u32),
    Unfinished {
        missing: u32,
    },
    TooManyTransfers {
        missing: u32,
    },
    TooMuchTransferData {
        missing: u32,
    },

    HexInLog {
        count: u64,
    },
    BinaryInText,
    WordOrder,
    Joined,
    Ruler {
        is_skipped: bool,
    },
    Identifier,
    KeyWithheld {
        len: usize,
    },
    Aborted,
    RepeatedSegments {
        count: u64,
    },
    AfterRecord {
        len: usize,
        layout: &'static str,
    },
}

impl Problem {
    /// Whether this only informs, and leaves the exit status alone.
    pub(crate) fn is_note(&self) -> bool {
        matches!(
            self,
            Self::HexInLog { .. }
                | Self::OpenSm(
                    LogProblem::Skipped { .. }
                        | LogProblem::HeadersOnly { .. }
                        | LogProblem::Padded { .. }
                )
                | Self::BinaryInText
                | Self::WordOrder
                | Self::Joined
                | Self::Ruler { .. }
                | Self::Identifier
                | Self::TimedOut(_)
                | Self::KeyWithheld { .. }
                | Self::Aborted
                | Self::Unopened { .. }
                | Self::RepeatedSegments { .. }
                | Self::AfterRecord { .. }
        )
    }
}

const USE_AS: &str = "name their layout with --as NAME (`maddump layouts` lists the names)";

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => write!(f, "cannot read: {error}"),
            Self::Packed(format) => write!(f, "this is {format}; unpack it first"),
            Self::Binary => f.write_str(
                "no MAD found: this is binary data, but not pcap, pcapng or raw MADs \
                 (UTF-16 text needs a byte-order mark)",
            ),
            Self::NativeErf => {
                f.write_str("this seems to be an ERF file; convert it with `editcap -F pcapng`")
            }
            Self::HexOfCapture => f.write_str(
                "this is a hex dump of a capture file; give the file itself, or use `xxd -r`",
            ),
            Self::LayoutNeedsText => f.write_str(
                "--as reads hex text, and this is binary; \
                 leave --as out for a capture, or pipe raw bytes through xxd",
            ),
            Self::Mismatch(mismatch) => mismatch.fmt(f),
            Self::Umad(problem) => problem.fmt(f),
            Self::TimedOut(timeout) => timeout.fmt(f),
            Self::NoMad { frames: 0 } => {
                write!(
                    f,
                    "no MAD found; for bytes with no MAD header, use --as NAME"
                )
            }
            Self::NoMad { frames: 1 } => f.write_str("no MAD found in 1 frame"),
            Self::NoMad { frames } => write!(f, "no MAD found in {frames} frames"),
            Self::NoRecord { layout } => write!(f, "no hex bytes found that make a {layout}"),

            Self::EndsInside(part) => write!(f, "the capture is cut short inside {part}"),
            Self::Unreadable(part) => {
                write!(
                    f,
                    "{part} is damaged, so the rest of the capture cannot be read"
                )
            }
            Self::BadBlock => f.write_str("skipped a pcapng block that is damaged or obsolete"),
            Self::FrameTooLong { len } => write!(
                f,
                "a length of {len} bytes is over the limit of {} MiB, \
                 so the rest of the capture cannot be read",
                limits::FRAME / MIB
            ),
            Self::OverCaptured { captured, original } => write!(
                f,
                "{captured} bytes are captured of a frame of {original}, \
                 so a length is damaged and later frames may be lost in this one"
            ),
            Self::ZeroFill => f.write_str("skipped zeros where frames should be"),
            Self::UnknownInterface(id) => write!(f, "the capture does not describe interface {id}"),
            Self::UnknownLink(link) => write!(
                f,
                "skipping frames of link type {link}, which is not InfiniBand, ERF, Ethernet, \
                 Linux cooked capture or IP"
            ),
            Self::CutHeader(header) => write!(f, "the frame is cut short inside its {header}"),
            Self::Unopened { kind, count } => write!(
                f,
                "note: skipped {kind}, which may hold MADs ({count} in all)"
            ),
            Self::BaseVersion(version) => write!(
                f,
                "the MAD has base version {version:#04x}, and InfiniBand has only version 1"
            ),
            Self::Length { len } if *len < Mad::SIZE => write!(
                f,
                "the MAD is cut short: it has {len} of {} bytes (--damaged prints it)",
                Mad::SIZE
            ),
            Self::Length { len } => write!(
                f,
                "the MAD is too long: it has {len} bytes, not {} (--damaged prints it)",
                Mad::SIZE
            ),
            Self::CutRecord { len } => write!(
                f,
                "the table's {len} bytes end inside a record, so some are missing or extra"
            ),

            Self::LineTooLong => {
                write!(
                    f,
                    "the line is too long: the limit is {} MiB",
                    limits::LINE / MIB
                )
            }
            Self::DumpTooLong => write!(
                f,
                "the dump is over the limit of {} MiB or {} rows for one message",
                limits::DUMP / MIB,
                limits::DUMP_ROWS
            ),
            Self::NotHex { character, column } => write!(
                f,
                "\"{}\" in column {column} is not hex, so this dump is skipped",
                character.escape_ascii()
            ),
            Self::Unpadded => f.write_str(
                "skipped a dump whose numbers lack leading zeros; print each byte with %02x",
            ),
            Self::MixedEscapes => f.write_str(
                "skipped a string that mixes \\x escapes with characters, as Python prints bytes; \
                 print it with .hex()",
            ),
            Self::SmpFailed(status) => write!(
                f,
                "smpdump's request failed with status {:#06x} ({status}), \
                 so the data above is not the attribute",
                status.0
            ),
            Self::OddDigits(count) => write!(
                f,
                "a group has an odd number of hex digits ({count}), so this dump is skipped"
            ),
            Self::UnknownForm { count } => write!(
                f,
                "skipped {count} numbers that are not hex bytes with spaces, colons, dashes \
                 or commas between them"
            ),
            Self::Offset { expected } => write!(
                f,
                "the offset is not that of byte {expected} ({expected:#x}): \
                 bytes are missing or repeated, so this dump is skipped"
            ),
            Self::Fold => write!(
                f,
                "the offset after `*` does not give whole rows within the limit of {} MiB \
                 or {} rows, so this dump is skipped",
                limits::FOLD / MIB,
                limits::FOLD_ROWS
            ),
            Self::FoldWithoutOffset => f.write_str(
                "no offset tells how many rows `*` stands for, so this dump is skipped; \
                 `od -v` and `hexdump -v` print them all",
            ),
            Self::RestOfTable { len } => write!(
                f,
                "{len} bytes may be the rest of the table above; remove the lines between them"
            ),
            Self::NoHeader { len } => write!(f, "{len} bytes have no MAD header; {USE_AS}"),
            Self::Surplus { len } => write!(
                f,
                "{} the MAD above, which is wrong if a row was repeated",
                more_follow(*len)
            ),
            Self::OpenSm(problem) => problem.fmt(f),
            Self::HostOrder => f.write_str(
                "od and plain hexdump print words in their host's byte order, which is unknown \
                 without a MAD header; use xxd, `hexdump -C` or `od -tx1`",
            ),
            Self::UnevenRows => {
                f.write_str("the rows differ in length, so bytes seem to be missing or extra")
            }
            Self::ShortRecord { len, layout, size } => write!(
                f,
                "{len} bytes are too short for {layout}, which has {size} (--damaged prints them)"
            ),
            Self::OddLength { len, layout, size } => write!(
                f,
                "{len} bytes are neither whole records of {layout}, which has {size}, \
                 nor one with its usual padding (--damaged prints them)"
            ),
            Self::HasHeader => f.write_str(
                "these bytes open with a MAD header; leave --as out to read them as a MAD \
                 (--damaged prints them)",
            ),

            Self::Transfer(cause) => write!(f, "RMPP: {cause}"),
            Self::ChangedSegment(number) => write!(
                f,
                "RMPP segment {number} came again with other data; its message has the earlier data"
            ),
            Self::Unfinished { missing } => write!(
                f,
                "the RMPP transfer that starts here is incomplete: segment {missing} is missing"
            ),
            Self::TooManyTransfers { missing } => write!(
                f,
                "gave up the RMPP transfer that starts here: the limit is {} at once, \
                 and segment {missing} had not come",
                limits::TRANSFERS
            ),
            Self::TooMuchTransferData { missing } => write!(
                f,
                "gave up the RMPP transfer that starts here: the limit on data held is {} MiB, \
                 and segment {missing} had not come",
                limits::TRANSFER_DATA / MIB
            ),

            Self::HexInLog { count } => write!(
                f,
                "note: skipped hex with no MAD header in log lines ({count} in all); see --as"
            ),
            Self::Aborted => f.write_str("note: the RMPP transfer that starts here was broken off"),
            Self::RepeatedSegments { count } => write!(
                f,
                "note: skipped RMPP segments that were sent again ({count} in all); \
                 --segments prints them"
            ),
            Self::BinaryInText => {
                f.write_str("note: the text has binary data here, in which no MAD is looked for")
            }
            Self::WordOrder => f.write_str(
                "note: read these words as written, which is wrong for `xxd -e` and gdb's x/w",
            ),
            Self::Joined => f.write_str(
                "note: joined this row to the MAD above across other lines, \
                 which is wrong if it is from another dump",
            ),
            Self::Ruler { is_skipped: true } => {
                f.write_str("note: skipped `00 01 02 ...` as a ruler, though it may be data")
            }
            Self::Ruler { is_skipped: false } => {
                f.write_str("note: read `00 01 02 ...` as data, though it may be a ruler")
            }
            Self::Identifier => f.write_str(
                "note: skipped what may be a GUID or GID; to read it, put it on a line of its own",
            ),
            Self::KeyWithheld { len: 0 } => f.write_str(
                "note: printed none of it, since a key may have moved; --show-keys prints it all",
            ),
            Self::KeyWithheld { len } => write!(
                f,
                "note: printed only the first {len} bytes, since a key may have moved into \
                 the rest; --show-keys prints them all"
            ),
            Self::AfterRecord { len, layout } => {
                write!(f, "note: {} the {layout}", more_follow(*len))
            }
        }
    }
}

fn more_follow(len: usize) -> String {
    match len {
        1 => "1 more byte follows".into(),
        _ => format!("{len} more bytes follow"),
    }
}

/// Counts things that get one note between them, at the place of the first.
#[derive(Default)]
pub(super) struct Tally(pub(super) Option<(Position, u64)>);

impl Tally {
    pub(super) fn add(&mut self, place: Position) {
        self.0.get_or_insert((place, 0)).1 += 1;
    }
}
