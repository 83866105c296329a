//! The command line and colour.

use std::env;
use std::io::{self, IsTerminal};
use std::string::ToString;

use clap::{ArgMatches, Command};
use ib_layout::Text;

/// Reads the program's arguments, or exits. clap quotes a wrong argument as it is, so the error is made
/// from escaped arguments.
pub fn parse_command_line(command: fn() -> Command) -> ArgMatches {
    command().try_get_matches().unwrap_or_else(|error| {
        let escaped = env::args_os().map(|arg| Text::new(arg.as_encoded_bytes()).to_string());
        let escaped_error = command().try_get_matches_from(escaped).err();
        escaped_error.unwrap_or(error).exit()
    })
}

/// Whether standard output gets colour, given the value of `--color`.
pub fn wants_color(when: Option<&str>) -> bool {
    match when {
        Some("always") => true,
        Some("never") => false,
        _ => {
            io::stdout().is_terminal()
                && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
                && env::var_os("TERM").is_none_or(|terminal| terminal != "dumb")
        }
    }
}
