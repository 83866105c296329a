//! Finds MADs in a stream. Nothing here uses the rest of the program, so a fuzzer can include it.

mod capture;
mod findings;
mod header;
mod limits;
mod origin;
mod packet;
mod problem;
mod shifted;
mod text;
mod transfers;

use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::bufread::MultiGzDecoder;
use ib_mad_types::common::Mad;
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::ib_layout::schema::Schema;

use findings::Findings;
pub(crate) use origin::{Address, Origin, Place};
pub(crate) use problem::Problem;

/// How to read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options {
    /// The bytes have no MAD header, and are records of this layout, whose size is not zero.
    pub(crate) layout: Option<&'static Schema>,
    /// Hands over RMPP segments one by one.
    pub(crate) keep_segments: bool,
    /// Hands over a MAD of the wrong length, besides reporting it.
    pub(crate) keep_damaged: bool,
}

/// Takes what [`read`] finds, as soon as it is found.
pub(crate) trait Sink {
    /// A MAD, a reassembled message, or a record of [`Options::layout`].
    fn found(&mut self, origin: &Origin, bytes: &[u8]);

    /// Something that could not be read. With no place, it is about the whole input.
    fn problem(&mut self, place: Option<Place>, problem: &Problem);

    /// Whether it hides keys, and so must not get one that damage has moved from its place.
    fn hides_keys(&self) -> bool {
        false
    }
}

/// Reads a capture, a hex dump or raw MADs, which may be gzipped, to the end.
pub(crate) fn read(input: impl Read, options: Options, sink: &mut dyn Sink) {
    let mut findings = Findings::new(options, sink);
    if let Err(error) = read_any(&mut buffered(input), true, &mut findings) {
        findings.report_input(Problem::Read(error));
    }
    findings.finish();
}

fn buffered<R: Read>(input: R) -> BufReader<R> {
    BufReader::with_capacity(64 << 10, input)
}

fn read_any(input: &mut dyn BufRead, may_unzip: bool, findings: &mut Findings) -> io::Result<()> {
    let mut start = Vec::new();
    append(input, Format::SIGNATURE_LEN, &mut start)?;
    let format = Format::of(&start);
    let input = &mut Cursor::new(start).chain(input);
    match format {
        Format::Gzip if may_unzip => {
            return read_any(&mut buffered(MultiGzDecoder::new(input)), false, findings);
        }
        Format::Gzip => findings.report_input(Problem::Packed("gzip inside gzip")),
        Format::Packed(name) => findings.report_input(Problem::Packed(name)),
        Format::Erf => findings.report_input(Problem::NativeErf),
        Format::Text => text::read(input, findings)?,
        _ if findings.options.layout.is_some() => findings.report_input(Problem::LayoutNeedsText),
        Format::Pcap => capture::read_pcap(input, findings)?,
        Format::PcapNg => capture::read_pcapng(input, findings)?,
        Format::RawMads => read_raw(input, findings)?,
    }
    Ok(())
}

enum Format {
    Pcap,
    PcapNg,
    RawMads,
    Erf,
    Gzip,
    Packed(&'static str),
    Text,
}

impl Format {
    const SIGNATURE_LEN: usize = 12;

    fn of(start: &[u8]) -> Self {
        match start {
            [0xa1, 0xb2, 0xc3, 0xd4, ..] | [0xa1, 0xb2, 0x3c, 0x4d, ..] => Self::Pcap,
            [0xd4, 0xc3, 0xb2, 0xa1, ..] | [0x4d, 0x3c, 0xb2, 0xa1, ..] => Self::Pcap,
            [0x34, 0xcd, 0xb2, 0xa1, ..] => Self::Pcap,
            // The first four bytes alone could be blank lines.
            [b'\n', b'\r', b'\r', b'\n', rest @ ..] if rest.contains(&0) => Self::PcapNg,
            [0x1f, 0x8b, ..] => Self::Gzip,
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Self::Packed("zstd"),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::Packed("xz"),
            [0x04, 0x22, 0x4d, 0x18, ..] => Self::Packed("lz4"),
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Self::Packed("bzip2"),
            [b'P', b'K', 3, 4, ..] => Self::Packed("zip"),
            _ if header::opens_like_mad(start) => Self::RawMads,
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Self::Text,
            // After the time: Ethernet, InfiniBand or metadata, flags, and a short length.
            [_, _, _, _, _, _, _, _, kind, _, 0..=8, ..] if matches!(kind & 0x7f, 2 | 21 | 27) => {
                Self::Erf
            }
            _ => Self::Text,
        }
    }
}

/// MADs as a program wrote them from memory, one after another. Each counts as a frame.
fn read_raw(input: &mut dyn BufRead, findings: &mut Findings) -> io::Result<()> {
    let mut splitter = text::MadSplitter::default();
    let mut bytes = Vec::new();
    for number in 1.. {
        bytes.clear();
        if append(input, Mad::SIZE, &mut bytes)? == 0 {
            break;
        }
        splitter.push_raw(Place::Frame(number), &bytes, findings);
    }
    splitter.end(findings);
    Ok(())
}

/// Appends `count` bytes, or fewer at the end of the input, and returns how many.
fn append(input: &mut dyn BufRead, count: usize, bytes: &mut Vec<u8>) -> io::Result<usize> {
    input.take(count as u64).read_to_end(bytes)
}
