//! Our contenders. Each prints a line for every node and linked port, as the C tools do.

use std::io::{self, BufWriter, Write};

use ib_mad_types::counters::{Amount, CounterSet};
use ib_umad::Client;
use ib_umad::fabric::{Counters, Fabric};

use crate::Result;

/// The first argument of the copy of this program that runs [`run`].
pub(crate) const CLIENT: &str = "--client";
pub(super) const DISCOVER: &str = "discover";
pub(super) const SWEEP: &str = "sweep";

pub(crate) fn run(job: &str) -> Result<()> {
    let mut client = Client::open_default()?;
    let fabric = Fabric::discover(&mut client)?;
    if let Some(problem) = fabric.problems().first() {
        return Err(problem.to_string().into());
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for node in fabric.nodes() {
        writeln!(
            out,
            "node {} {} {:?}",
            node.guid(),
            node.node_type(),
            node.description()
        )?;
    }
    match job {
        DISCOVER => print_links(&fabric, &mut out)?,
        SWEEP => print_counters(&fabric, &mut client, &mut out)?,
        _ => return Err(format!("no job is called {job}").into()),
    }
    Ok(out.flush()?)
}

fn print_links(fabric: &Fabric, out: &mut impl Write) -> Result<()> {
    for link in fabric.links() {
        let active = link.active().ok_or("a link has no width and speed")?;
        let [a, b] = link.ends();
        for (near, far) in [(a, b), (b, a)] {
            let (near_guid, far_guid) = (near.node().guid(), far.node().guid());
            let name = far.node().description();
            writeln!(
                out,
                "port {near_guid}[{}] {far_guid}[{}] {name:?} {active}",
                near.number(),
                far.number()
            )?;
        }
    }
    Ok(())
}

/// Reads every counter, and prints the bytes and whichever errors are not zero.
fn print_counters(fabric: &Fabric, client: &mut Client, out: &mut impl Write) -> Result<()> {
    let mut counters = Counters::new(fabric);
    counters.sweep(client)?;
    for port in counters.ports() {
        let Some((reading, _)) = port.reading() else {
            return Err(format!("a port is unread: {:?}", port.unread()).into());
        };
        let counts = reading.since_clear();
        write!(out, "port {}[{}]", port.node_guid(), port.number())?;
        for bytes in [counts.xmit_bytes(), counts.rcv_bytes()]
            .into_iter()
            .flatten()
        {
            write!(out, " {bytes} B")?;
        }
        for (counter, amount) in counts.iter() {
            if amount != Amount::Exact(0) && !CounterSet::TRAFFIC.contains(counter) {
                write!(out, " {counter} {amount}")?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
