//! Nodes, links and counters for people.

use std::io::{self, Write};

use ib_mad_types::counters::{Amount, Counter, CounterSet};
use ib_umad::fabric::Fabric;

use super::counters::{PortReport, Report, counts_words};
use crate::output::{Output, counted};

pub(super) fn fabric(fabric: &Fabric, output: &mut Output) -> io::Result<()> {
    writeln!(
        output.out,
        "{:18}  {:15}  {:>5}  {:>5}  Description",
        "Node", "Type", "LID", "Ports"
    )?;
    for node in fabric.nodes() {
        let lid = node.lid().map_or("none".into(), |lid| lid.to_string());
        let (guid, kind, ports) = (node.guid(), node.node_type(), node.info().num_ports());
        writeln!(
            output.out,
            "{guid}  {kind:15}  {lid:>5}  {ports:5}  {}",
            node.description()
        )?;
    }
    writeln!(output.out, "\n{:8}  Ends", "Link")?;
    let (mut links, mut degraded) = (0, 0);
    for link in fabric.links() {
        let [near, far] = link.ends();
        match link.active() {
            Some(active) => write!(output.out, "{active:8}")?,
            None => write!(output.out, "{:8}", "unknown")?,
        }
        write!(output.out, "  {near} -- {far}")?;
        if let Some(possible) = link.is_degraded().then(|| link.possible()).flatten() {
            let mark = output.alarm(format_args!("degraded: both ends support {possible}"));
            write!(output.out, "  {mark}")?;
            degraded += 1;
        }
        writeln!(output.out)?;
        links += 1;
    }
    let (nodes, links) = (
        counted(fabric.nodes().len(), "node"),
        counted(links, "link"),
    );
    write!(output.out, "\n{nodes}, {links}, {degraded} degraded")?;
    end_summary(fabric, output)
}

pub(super) fn counters(report: &Report<'_>, output: &mut Output) -> io::Result<()> {
    let width = report
        .names
        .iter()
        .map(|(_, name)| name.len())
        .max()
        .unwrap_or(0);
    // Padding costs more than all the rest of a line, so it is done once.
    let names = report
        .names
        .iter()
        .map(|&(counter, name)| (counter, format!("  {name:width$}  ")));
    let names = Vec::from_iter(names);
    for port in report.shown() {
        match port.port.peer() {
            Some(peer) => writeln!(output.out, "{} -- {peer}", port.port)?,
            None => writeln!(output.out, "{}", port.port)?,
        }
        let shown = match (report.shows_all, port.counters.interval()) {
            (true, _) => CounterSet::ALL,
            (false, Some(_)) => port.notable() | Counter::XmitData | Counter::RcvData,
            (false, None) => port.errors(),
        };
        for (counter, name) in names.iter().filter(|(counter, _)| shown.contains(*counter)) {
            counter_line(port, *counter, name, output)?;
        }
        if port.counters.unread().is_some() {
            writeln!(output.out, "  {}", output.alarm("not read in full"))?;
        }
    }
    let count = |test: fn(&&PortReport<'_>) -> bool| report.ports.iter().filter(test).count();
    let (ports, with_errors) = (
        counted(report.ports.len(), "port"),
        count(|it| !it.errors().is_empty()),
    );
    write!(output.out, "{ports}, {with_errors} with errors")?;
    if let missed @ 1.. = count(|port| port.counters.unread().is_some()) {
        write!(output.out, ", {missed} not read in full")?;
    }
    end_summary(report.fabric, output)
}

/// Writes nothing for a counter that the port lacks.
fn counter_line(
    port: PortReport<'_>,
    counter: Counter,
    name: &str,
    output: &mut Output,
) -> io::Result<()> {
    let Some(value) = port
        .counters
        .reading()
        .and_then(|(reading, _)| reading.get(counter))
    else {
        return Ok(());
    };
    output.out.write_all(name.as_bytes())?;
    output
        .out
        .write_all(itoa::Buffer::new().format(value.value()).as_bytes())?;
    match port.rate(counter) {
        None => {}
        Some(Amount::Unknown) => write!(output.out, "  rate unknown")?,
        Some(rate) if counts_words(counter) => write!(output.out, "  {rate:.0} B/s")?,
        Some(rate) => write!(output.out, "  {rate:.2}/s")?,
    }
    if value.is_saturated() {
        write!(output.out, "  {}", output.alarm("stuck"))?;
    }
    if port.cleared().contains(counter) {
        write!(output.out, "  cleared by someone")?;
    }
    output.out.write_all(b"\n")
}

fn end_summary(fabric: &Fabric, output: &mut Output) -> io::Result<()> {
    match fabric.problems().len() {
        0 => writeln!(output.out),
        problems => writeln!(
            output.out,
            "; discovery met {}",
            counted(problems, "problem")
        ),
    }
}
