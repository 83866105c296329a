//! The command line.

use clap::Command;

pub(crate) fn command() -> Command {
    Command::new("maddump")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Prints every field of the InfiniBand MADs in captures and hex dumps")
        .args_conflicts_with_subcommands(true)
}
