//! Reads the files and prints what is in them.

use std::cell::RefCell;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, StdoutLock, Write};
use std::path::Path;

use ib_layout::{IbLayout, Text};
use ib_mad_types::MadView;
use ib_mad_types::common::MadHeader;

use crate::Status;
use crate::args::Settings;
use crate::conversations::UpperProtocols;
use crate::input::{self, Consumer, Origin, Position, Problem};
use crate::output::{Format, Output};
use crate::shapes::{Shapes, SharedIds};

/// Fails only if the output does.
pub(crate) fn run(settings: &Settings) -> io::Result<Status> {
    let mut output = Output::new(io::stdout().lock(), settings.output);
    output.name_files(settings.files.len() > 1);
    let shared = RefCell::new(Printed {
        output,
        result: Ok(()),
        status: Status::Complete,
        found: 0,
        printed: 0,
    });
    let shared_ids = SharedIds::new();
    for path in &settings.files {
        let name = (path != Path::new("-")).then(|| path.to_string_lossy());
        let mut file = FileConsumer {
            settings,
            name: name.as_deref(),
            shapes: Shapes::new(&shared_ids, &settings.shapes, &settings.filter),
            protocols: UpperProtocols::default(),
            shared: &shared,
        };
        match open(path) {
            Ok(input) => input::read(
                FlushFirst {
                    input,
                    shared: &shared,
                },
                settings.input,
                &mut file,
            ),
            Err(error) => file.problem(None, &Problem::Read(error)),
        }
    }

    let mut printed = shared.into_inner();
    printed.write(Output::flush);
    printed.result?;
    if printed.printed == 0 && printed.found > 0 {
        say(format_args!(
            "note: no MAD matches the filter (read {})",
            printed.found
        ));
    }
    Ok(printed.status)
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path != Path::new("-") {
        return Ok(Box::new(File::open(path)?));
    }
    if io::stdin().is_terminal() {
        say("paste a hex dump, then press Ctrl-D (--help tells more)");
    }
    Ok(Box::new(io::stdin().lock()))
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub(crate) fn say(message: impl Display) {
    let _ = io::stderr().write_all(format!("maddump: {message}\n").as_bytes());
}

struct Printed {
    output: Output<StdoutLock<'static>>,
    /// After the first error nothing more is written or read.
    result: io::Result<()>,
    status: Status,
    found: u64,
    printed: u64,
}

impl Printed {
    fn write(&mut self, write: impl FnOnce(&mut Output<StdoutLock<'static>>) -> io::Result<()>) {
        if self.result.is_ok() {
            self.result = write(&mut self.output);
        }
    }
}

/// Shows everything found so far before each read, since a read from a pipe may wait for long.
struct FlushFirst<'a> {
    input: Box<dyn Read>,
    shared: &'a RefCell<Printed>,
}

impl Read for FlushFirst<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut printed = self.shared.borrow_mut();
        printed.write(Output::flush);
        if printed.result.is_err() {
            return Ok(0);
        }
        self.input.read(buffer)
    }
}

struct FileConsumer<'a> {
    settings: &'a Settings,
    /// `None` for standard input.
    name: Option<&'a str>,
    shapes: Shapes<'a>,
    protocols: UpperProtocols,
    shared: &'a RefCell<Printed>,
}

impl Consumer for FileConsumer<'_> {
    fn found(&mut self, origin: &Origin, bytes: &[u8]) {
        let mut printed = self.shared.borrow_mut();
        printed.found += 1;
        let (layout, mad) = (self.settings.input.layout, MadView::parse(bytes).ok());
        let shape = mad
            .filter(|_| layout.is_none())
            .and_then(|mad| self.shapes.pick(origin, &mad));
        let protocol = mad.and_then(|mad| self.protocols.follow(origin, &mad));
        printed.output.set_upper_protocol(protocol);
        if !self.settings.filter.allows(bytes, shape.as_ref()) {
            return;
        }
        printed.printed += 1;
        let origin = &Origin {
            file: self.name,
            ..*origin
        };
        printed.write(|output| match (layout, mad) {
            (Some(layout), _) => output.layout(origin, layout, bytes),
            (None, Some(mad)) => output.mad(origin, mad, shape.as_ref()),
            // It is cut inside its headers.
            (None, None) => {
                let class = MadHeader::view(bytes).map(|header| header.mgmt_class());
                let layout = class.map_or(MadHeader::SCHEMA, |class| class.mad_schema());
                output.layout(origin, layout, bytes)
            }
        });
    }

    fn hides_keys(&self) -> bool {
        !self.settings.output.show_keys && self.settings.output.format != Format::Json
    }

    fn problem(&mut self, place: Option<Position>, problem: &Problem) {
        let mut printed = self.shared.borrow_mut();
        printed.write(Output::flush);
        if printed.result.is_err() {
            return;
        }
        printed.status = printed.status.max(match problem {
            // The system's errors have a code, and those of a damaged gzip stream do not.
            Problem::Read(error) if error.raw_os_error().is_some() => Status::Failed,
            _ if problem.is_note() => Status::Complete,
            _ => Status::Damaged,
        });
        let name = Text::new(self.name.unwrap_or("standard input").as_bytes());
        match place {
            Some(place) => say(format_args!("{name}: {place}: {problem}")),
            None => say(format_args!("{name}: {problem}")),
        }
    }
}
