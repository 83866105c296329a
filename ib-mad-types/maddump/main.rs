//! Prints every field of the InfiniBand MADs in captures and hex dumps.

mod args;
mod c_header;
mod conversations;
mod dump;
mod fec_modes;
mod filter;
mod input;
mod output;
mod shapes;
mod stats;
#[cfg(test)]
mod tests {
    mod dumps;
    mod frames;
    mod readers;
}

use std::error::Error;
use std::io;
use std::process::ExitCode;

use clap::ArgMatches;
use ib_mad_types::__programs::{find_layout, parse_command_line};

use args::Settings;
use output::Output;

/// The exit status.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Complete = 0,
    /// Some input was damaged, or held no MAD.
    Damaged = 1,
    /// The same as clap gives for a wrong command line.
    Failed = 2,
}

fn main() -> ExitCode {
    let status = run(&parse_command_line(args::command)).unwrap_or_else(|error| {
        match error.downcast_ref::<io::Error>() {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Complete,
            Some(error) => dump::say(format_args!("cannot write: {error}")),
            None => dump::say(error),
        }
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn run(matches: &ArgMatches) -> Result<Status, Box<dyn Error>> {
    match matches.subcommand() {
        Some(("layouts", matches)) => layouts(matches)?,
        Some(("c-header", matches)) => c_header::run(matches, &mut io::stdout())?,
        _ => {
            let settings = Settings::new(matches);
            args::refuse_late_command(&settings.files)?;
            return Ok(dump::run(&settings)?);
        }
    }
    Ok(Status::Complete)
}

fn layouts(matches: &ArgMatches) -> Result<(), Box<dyn Error>> {
    let name = matches.get_one::<String>("layout");
    let entry = name.map(|name| find_layout(name)).transpose()?;
    let options = output::Options {
        format: args::format(matches),
        show_keys: false,
        hide_keys: false,
        color: false,
    };
    let mut output = Output::new(io::stdout().lock(), options);
    output.catalogue(entry)?;
    Ok(output.flush()?)
}
