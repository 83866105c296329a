//! The library's calls alone, which print only how much they found.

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
    let ports = match job {
        DISCOVER => 2 * fabric.links().count(),
        SWEEP => {
            let mut counters = Counters::new(&fabric);
            counters.sweep(&mut client)?;
            let ports = counters.ports().iter();
            ports.filter(|port| port.unread().is_none()).count()
        }
        _ => return Err(format!("no job is called {job}").into()),
    };
    let nodes = fabric.nodes().len();
    println!("{nodes} nodes checked, {ports} ports checked");
    Ok(())
}
