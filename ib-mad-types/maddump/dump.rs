//! Reads the files and prints what is in them.

use std::cell::RefCell;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read, StdoutLock, Write};
use std::path::Path;
use std::{iter, mem};

use ib_layout::{IbLayout, Text};
use ib_mad_types::MadView;
use ib_mad_types::common::MadHeader;

use crate::Status;
use crate::args::{Report, Settings};
use crate::conversations::{
    Conversations, Doubt, Exchange, Kind, OPEN_CONNECTIONS, OPEN_TRANSACTIONS, UpperProtocols,
};
use crate::input::{self, Consumer, Origin, Position, Problem};
use crate::output::{Format, Output};
use crate::shapes::{Shapes, SharedIds};
use crate::stats::Stats;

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
        stats: (settings.report == Report::Stats).then(Stats::default),
        has_dropped: false,
    });
    let shared_ids = SharedIds::new();
    for path in &settings.files {
        let name = (path != Path::new("-")).then(|| path.to_string_lossy());
        let mut file = FileConsumer {
            settings,
            name: name.as_deref(),
            shapes: Shapes::new(&shared_ids, &settings.shapes, &settings.filter),
            protocols: UpperProtocols::default(),
            conversations: (settings.report != Report::Mads)
                .then(|| Box::new(Conversations::new())),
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
        file.finish();
    }

    let mut printed = shared.into_inner();
    if let Some(stats) = printed.stats.take() {
        printed.write(|output| output.stats(&stats));
    }
    printed.write(Output::flush);
    printed.result?;
    if printed.printed == 0 && printed.found > 0 {
        let lack = match settings.report {
            Report::Mads => "no MAD matches the filter",
            _ if settings.filter.is_empty() => "no MAD is part of a conversation",
            _ => "no conversation matches the filter",
        };
        say(format_args!("note: {lack} (read {})", printed.found));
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

fn input_name(file: Option<&str>) -> impl Display {
    Text::new(file.unwrap_or("standard input").as_bytes())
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
    /// With `--stats`, it takes the exchanges in place of the output.
    stats: Option<Stats>,
    /// Whether too many open exchanges have been reported.
    has_dropped: bool,
}

impl Printed {
    fn write(&mut self, write: impl FnOnce(&mut Output<StdoutLock<'static>>) -> io::Result<()>) {
        if self.result.is_ok() {
            self.result = write(&mut self.output);
        }
    }

    /// Says something that is no fault of the input, after what has been printed.
    fn note(&mut self, file: Option<&str>, note: impl Display) {
        self.write(Output::flush);
        if self.result.is_ok() {
            say(format_args!("{}: note: {note}", input_name(file)));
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
    /// `None` if MADs are printed one by one.
    conversations: Option<Box<Conversations>>,
    shared: &'a RefCell<Printed>,
}

impl FileConsumer<'_> {
    fn exchange(&mut self, exchange: &Exchange) {
        let mut printed = self.shared.borrow_mut();
        if exchange.doubt == Some(Doubt::Dropped) && !mem::replace(&mut printed.has_dropped, true) {
            printed.note(
                self.name,
                format_args!(
                    "too much is open at once, so the oldest exchanges are given up early (the \
                     limits are {OPEN_TRANSACTIONS} transactions, fewer if they are very long, \
                     and {OPEN_CONNECTIONS} connections)"
                ),
            );
        }
        if !self.is_picked(exchange) {
            return;
        }
        printed.printed += 1;
        match &mut printed.stats {
            Some(stats) => stats.add(exchange),
            None => printed.write(|output| output.exchange(self.name, exchange)),
        }
    }

    /// One MAD that the filter allows picks its whole exchange.
    fn is_picked(&mut self, exchange: &Exchange) -> bool {
        let filter = &self.settings.filter;
        match &exchange.kind {
            _ if filter.is_empty() => true,
            Kind::Connection(connection) => filter.allows_connection(connection),
            Kind::Transaction(transaction) => iter::once(&transaction.first)
                .chain(transaction.reply.as_deref())
                .any(|mad| {
                    let shape = self.shapes.pick(&Origin::at(exchange.place), &mad.view());
                    filter.allows(&mad.0, shape.as_ref())
                }),
        }
    }

    fn finish(mut self) {
        let Some(mut conversations) = self.conversations.take() else {
            return;
        };
        conversations.finish(&mut |exchange| self.exchange(exchange));
        let count = conversations.one_way();
        if count > 0 && self.settings.filter.is_empty() {
            let note = format!("MADs that expect no reply are left out ({count})");
            self.shared.borrow_mut().note(self.name, note);
        }
    }
}

impl Consumer for FileConsumer<'_> {
    fn found(&mut self, origin: &Origin, bytes: &[u8]) {
        if let Some(mut conversations) = self.conversations.take() {
            self.shared.borrow_mut().found += 1;
            if let Ok(mad) = MadView::parse(bytes) {
                conversations.accept(origin, mad, &mut |exchange| self.exchange(exchange));
            }
            self.conversations = Some(conversations);
            return;
        }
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
        self.settings.output.hide_keys
            || !self.settings.output.show_keys && self.settings.output.format != Format::Json
    }

    fn problem(&mut self, place: Option<Position>, problem: &Problem) {
        if let (Some(place), Problem::TimedOut(timeout)) = (place, problem) {
            if let Some(mut conversations) = self.conversations.take() {
                self.shared.borrow_mut().found += 1;
                conversations.time_out(&Origin::at(place), timeout, &mut |exchange| {
                    self.exchange(exchange)
                });
                self.conversations = Some(conversations);
                return;
            }
        }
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
        let name = input_name(self.name);
        match place {
            Some(place) => say(format_args!("{name}: {place}: {problem}")),
            None => say(format_args!("{name}: {problem}")),
        }
    }
}
