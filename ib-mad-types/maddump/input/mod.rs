//! Finds MADs in a stream. Nothing here uses the rest of the program, so a fuzzer can include it.

mod capture;
mod choice;
mod consumer;
mod findings;
mod format;
mod header;
mod limits;
mod origin;
mod packet;
mod problem;
mod raw;
mod shifted;
mod stream;
mod text;
mod transfers;
mod umad;

use std::io::{self, BufRead, Cursor, Read};

use flate2::bufread::MultiGzDecoder;

pub(crate) use choice::Choice;
pub(crate) use consumer::{Consumer, Options};
use findings::Findings;
use format::Format;
pub(crate) use origin::{Address, Origin, Position, Route};
pub(crate) use problem::{Problem, UmadTimeout};
use stream::{append, buffered};

/// Reads a capture, a hex dump, raw MADs or umad buffers, which may be gzipped, to the end.
pub(crate) fn read(input: impl Read, options: Options, consumer: &mut dyn Consumer) {
    let mut findings = Findings::new(options, consumer);
    if let Err(error) = read_any(&mut buffered(input), true, &mut findings) {
        findings.report_input(Problem::Read(error));
    }
    findings.finish();
}

fn read_any(input: &mut dyn BufRead, may_unzip: bool, findings: &mut Findings) -> io::Result<()> {
    let mut start = Vec::new();
    append(input, Format::SIGNATURE_LEN, &mut start)?;
    if umad::may_open(&start) {
        append(input, umad::HEAD - start.len(), &mut start)?;
    }
    let format = match findings
        .options
        .choice
        .map(|asked| Format::chosen(&start, asked))
    {
        None => Format::of(&start),
        Some(Ok(format)) => format,
        Some(Err(mismatch)) => {
            findings.report_input(Problem::Mismatch(mismatch));
            return Ok(());
        }
    };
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
        Format::Umad => umad::read(input, findings)?,
        Format::RawMads => raw::read(input, findings)?,
    }
    Ok(())
}
