//! Prints each link that a packet crosses between two LIDs, and where it ends.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use clap::Parser;
use ib_mad_types::Lid;
use ib_umad::Client;
use ib_umad::fabric::Fabric;

/// Follows the forwarding tables from one LID to another. IBSIM_SOCKNAME picks a simulator.
#[derive(Parser)]
#[command(name = "trace")]
struct Arguments {
    /// The LID to start from
    from: Lid,
    /// The LID to reach
    to: Lid,
}

fn main() -> Result<()> {
    let Arguments { from, to } = Arguments::parse();
    let mut client = Client::open_default()?;
    let fabric = Fabric::discover(&mut client)?;
    for problem in fabric.problems() {
        eprintln!("{problem}");
    }

    let route = fabric.trace(&mut client, from, to)?;
    for link in route.hops() {
        writeln!(io::stdout(), "{link}")?;
    }
    ensure!(route.arrives(), "{}", route.end());
    Ok(writeln!(io::stdout(), "{}", route.end())?)
}
