//! Prints the nodes and links of a fabric. It needs no subnet manager, and IBSIM_SOCKNAME picks a simulator.
//!
//! ```text
//! $ cargo run --example discover
//! Channel Adapter 0x0002c90300a1b200 "head mlx5_0"
//! Switch 0xb8599f0300d51000 "leaf1 HDR 40-port"
//! link 0x0002c90300a1b200 "head mlx5_0"[1] to 0xb8599f0300d51000 "leaf1 HDR 40-port"[1] at 4xEDR
//! ```

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};
use ib_umad::Client;
use ib_umad::fabric::Fabric;

fn main() -> Result<()> {
    let fabric = Fabric::discover(&mut Client::open_default()?)?;
    let mut out = BufWriter::new(io::stdout());
    for node in fabric.nodes() {
        writeln!(out, "{} {node}", node.node_type())?;
    }
    for link in fabric.links() {
        match link.possible().filter(|_| link.is_degraded()) {
            Some(possible) => writeln!(out, "link {link}, but its ends support {possible}")?,
            None => writeln!(out, "link {link}")?,
        }
    }
    out.flush()?;

    for problem in fabric.problems() {
        eprintln!("{problem}");
    }
    ensure!(fabric.problems().is_empty(), "the list may be incomplete");
    Ok(())
}
