//! Reads and writes any attribute of a live InfiniBand fabric by name, and surveys the whole of it.

mod args;
mod attribute;
mod connection;
mod keys;
mod output;
mod sweep;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches};
use ib_mad_types::__programs::parse_command_line;
use ib_umad::Error;

use args::{Arguments, Command};
use connection::Connection;
use output::{Output, Status, say};

fn main() -> ExitCode {
    let matches = parse_command_line(Arguments::command);
    let arguments = Arguments::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let status = run(arguments).unwrap_or_else(|error| {
        match error.downcast_ref::<io::Error>() {
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Complete,
            Some(error) => say(format_args!("cannot write: {error}")),
            None => say(format_args!("{error:#}")),
        }
        match error.downcast_ref() {
            None | Some(Error::Port(_) | Error::WrongTarget { .. }) => Status::Failed,
            Some(_) => Status::Incomplete,
        }
    });
    ExitCode::from(status as u8)
}

fn run(arguments: Arguments) -> Result<Status> {
    let connection = Connection::new(arguments.connection, &arguments.keys)?;
    let mut output = Output::new(&arguments.output);
    let out = &mut output;
    let status = match arguments.command {
        Command::Get(args) => attribute::get(&args, &connection, out),
        Command::Table(args) => attribute::table(&args, &connection, out),
        Command::Set(args) => attribute::set(&args, &connection, out),
        Command::Discover(args) => sweep::discover(&args, &connection, out),
        Command::Counters(args) => sweep::counters(&args, &connection, out),
    };
    let flushed = output.flush();
    let status = status?;
    flushed?;
    Ok(status)
}
