//! Counters in Prometheus's text format.

use std::io::{self, Write};

use ib_mad_types::counters::{Amount, Counter};
use ib_umad::fabric::NodePort;

use super::counters::{PortReport, Report, counts_words};
use crate::output::printable;

const PREFIX: &str = "infiniband_port_";

pub(super) fn write(report: &Report<'_>, out: &mut impl Write) -> io::Result<()> {
    // Only what names a port is on every series, so that a new description or cable starts no new one.
    let labelled = |port: &PortReport<'_>| {
        let (guid, number) = (port.port.node().guid(), port.port.number());
        format!("{{node_guid=\"{guid}\",port=\"{number}\"")
    };
    let labels = Vec::from_iter(report.ports.iter().map(labelled));
    let ports = || report.ports.iter().zip(&labels);

    let info = family(out, "info", "gauge", "Where the port is. The value is 1.")?;
    for (port, labels) in ports() {
        write!(
            out,
            "{info}{labels},description=\"{}\"",
            description(port.port)
        )?;
        if let Some(peer) = port.port.peer() {
            let (guid, number, text) = (peer.node().guid(), peer.number(), description(peer));
            write!(
                out,
                ",peer_node_guid=\"{guid}\",peer_port=\"{number}\",peer_description=\"{text}\""
            )?;
        }
        out.write_all(b"} 1\n")?;
    }
    let read = family(
        out,
        "read_success",
        "gauge",
        "Whether all its counters were read.",
    )?;
    for (port, labels) in ports() {
        sample(out, &read, labels, port.counters.unread().is_none().into())?;
    }
    let degraded = family(
        out,
        "link_degraded",
        "gauge",
        "Whether its link runs below what both ends support.",
    )?;
    for (port, labels) in ports() {
        if let Some(link) = port.port.link() {
            sample(out, &degraded, labels, link.is_degraded().into())?;
        }
    }

    let bytes_per_word = Amount::Exact(1).words_to_bytes().exact().unwrap_or(1);
    for &(counter, field) in &report.names {
        let (unit, help) = match counts_words(counter) {
            true => (bytes_per_word, format!("{counter}, in bytes.")),
            false => (1, format!("{counter}.")),
        };
        let name = family(out, &metric(counter, field), "counter", &help)?;
        for (port, labels) in ports() {
            if let Some(value) = port
                .counters
                .reading()
                .and_then(|(reading, _)| reading.get(counter))
            {
                sample(
                    out,
                    &name,
                    labels,
                    u128::from(value.value()) * u128::from(unit),
                )?;
            }
        }
    }
    let stuck = family(
        out,
        "stuck",
        "gauge",
        "Present while that metric is at its maximum, and counts no more.",
    )?;
    for (port, labels) in ports() {
        let counters = port.stuck();
        for &(counter, field) in report.names.iter().filter(|(it, _)| counters.contains(*it)) {
            writeln!(
                out,
                "{stuck}{labels},metric=\"{PREFIX}{}\"}} 1",
                metric(counter, field)
            )?;
        }
    }
    let (name, problems) = (
        "infiniband_discovery_problems",
        report.fabric.problems().len(),
    );
    writeln!(
        out,
        "# HELP {name} Why some ports may be missing.\n# TYPE {name} gauge\n{name} {problems}"
    )
}

/// A field's name by Prometheus's conventions: whole words, the unit, and `_total` but not the type.
fn metric(counter: Counter, field: &str) -> String {
    let name = field
        .trim_start_matches("port_")
        .trim_end_matches("_counter");
    let unit = match counter {
        Counter::XmitWait => "_ticks",
        _ if counts_words(counter) => "_bytes",
        _ => "",
    };
    format!("{}{unit}_total", name.replace("_pkts", "_packets"))
}

/// Starts a metric, and gives its whole name.
fn family(out: &mut impl Write, name: &str, kind: &str, help: &str) -> io::Result<String> {
    let name = format!("{PREFIX}{name}");
    writeln!(out, "# HELP {name} {help}\n# TYPE {name} {kind}")?;
    Ok(name)
}

/// There are many of these, so they skip `write!`.
fn sample(out: &mut impl Write, name: &str, labels: &str, value: u128) -> io::Result<()> {
    let mut digits = itoa::Buffer::new();
    let pieces = [name, labels, "} ", digits.format(value), "\n"];
    pieces
        .iter()
        .try_for_each(|piece| out.write_all(piece.as_bytes()))
}

fn description(port: NodePort<'_>) -> String {
    label_value(port.node().description().as_bytes())
}

fn label_value(bytes: &[u8]) -> String {
    let text = printable(bytes);
    text.replace('\\', r"\\").replace('"', "\\\"")
}

#[test]
fn a_label_cannot_end_its_value_or_its_line() {
    assert_eq!(label_value(b"a\"} 1\n\xff"), r#"a\"} 1\\n\\xff"#);
}
