//! Nodes, links and counters as JSON. `docs/madquery.md` describes the keys.

use std::borrow::Cow;
use std::fmt::Display;
use std::io;

use ib_mad_types::Guid;
use ib_mad_types::counters::{Amount, Counter, CounterSet};
use ib_mad_types::smp::{ActiveLink, DirectedPath, LaneSpeed, NodeType};
use ib_umad::fabric::{Fabric, Node, NodePort};
use serde::{Serialize, Serializer};

use super::counters::Report;
use crate::output::{Output, escaped};

#[derive(Serialize)]
#[serde(tag = "kind", rename = "node")]
struct NodeObject<'a> {
    node_guid: Quoted<Guid>,
    description: Cow<'a, str>,
    node_type: &'static str,
    lid: Option<u16>,
    num_ports: u8,
    system_image_guid: Quoted<Guid>,
    vendor_id: u32,
    device_id: u16,
    path: Quoted<DirectedPath>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename = "link")]
struct LinkObject<'a> {
    ends: [End<'a>; 2],
    active: Option<Speed>,
    possible: Option<Speed>,
    degraded: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename = "problem")]
struct ProblemObject {
    text: String,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename = "port")]
struct PortObject<'a, C, R, N> {
    #[serde(flatten)]
    end: End<'a>,
    peer: Option<End<'a>>,
    counters: C,
    stuck: N,
    #[serde(flatten)]
    interval: Option<Interval<R, N>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unread: Option<String>,
}

#[derive(Serialize)]
struct Interval<R, N> {
    interval_seconds: f64,
    rates: R,
    at_least: N,
    cleared: N,
}

#[derive(Serialize)]
struct End<'a> {
    node_guid: Quoted<Guid>,
    description: Cow<'a, str>,
    port: u8,
    lid: Option<u16>,
}

#[derive(Serialize)]
struct Speed {
    lanes: u8,
    speed: Quoted<LaneSpeed>,
    data_mbps: u32,
}

pub(super) fn fabric(fabric: &Fabric, out: &mut Output) -> io::Result<()> {
    for node in fabric.nodes() {
        let info = node.info();
        out.json(&NodeObject {
            node_guid: Quoted(node.guid()),
            description: description(node),
            node_type: match node.node_type() {
                NodeType::CHANNEL_ADAPTER => "adapter",
                NodeType::SWITCH => "switch",
                NodeType::ROUTER => "router",
                _ => "other",
            },
            lid: node.lid().map(|lid| lid.0),
            num_ports: info.num_ports(),
            system_image_guid: Quoted(info.system_image_guid()),
            vendor_id: info.vendor_id().0,
            device_id: info.device_id(),
            path: Quoted(node.path()),
        })?;
    }
    fabric.links().try_for_each(|link| {
        out.json(&LinkObject {
            ends: link.ends().map(End::new),
            active: link.active().map(Speed::new),
            possible: link.possible().map(Speed::new),
            degraded: link.is_degraded(),
        })
    })
}

pub(super) fn problems(fabric: &Fabric, out: &mut Output) -> io::Result<()> {
    let mut texts = fabric.problems().iter().map(ToString::to_string);
    texts.try_for_each(|text| out.json(&ProblemObject { text }))
}

pub(super) fn counters(report: &Report<'_>, out: &mut Output) -> io::Result<()> {
    let names_of = |set: CounterSet| {
        let members = report
            .names
            .iter()
            .filter(|(counter, _)| set.contains(*counter));
        Vec::from_iter(members.map(|&(_, name)| name))
    };
    report.shown().try_for_each(|port| {
        let reading = port.counters.reading().map(|(reading, _)| reading);
        let is_inexact =
            |&counter: &Counter| matches!(port.rate(counter), Some(Amount::AtLeast(_)));
        out.json(&PortObject {
            end: End::new(port.port),
            peer: port.port.peer().map(End::new),
            counters: ByCounter(report, |counter| Some(reading?.get(counter)?.value())),
            stuck: names_of(port.stuck()),
            interval: port.counters.interval().map(|(_, elapsed)| Interval {
                interval_seconds: elapsed.as_secs_f64(),
                rates: ByCounter(report, |counter| Some(port.rate(counter)?.lower_bound())),
                at_least: names_of(CounterSet::ALL.iter().filter(is_inexact).collect()),
                cleared: names_of(port.cleared()),
            }),
            unread: port.counters.unread().map(ToString::to_string),
        })
    })
}

impl<'a> End<'a> {
    fn new(port: NodePort<'a>) -> Self {
        Self {
            node_guid: Quoted(port.node().guid()),
            description: description(port.node()),
            port: port.number(),
            lid: port.lid().map(|lid| lid.0),
        }
    }
}

impl Speed {
    fn new(link: ActiveLink) -> Self {
        Self {
            lanes: link.lanes(),
            speed: Quoted(link.speed()),
            data_mbps: link.data_mbps(),
        }
    }
}

/// JSON has escapes of its own for every character.
fn description(node: Node<'_>) -> Cow<'_, str> {
    escaped(node.description().as_bytes(), |_| true)
}

struct Quoted<T>(T);

impl<T: Display> Serialize for Quoted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

/// An object with a key for each counter that has a value.
struct ByCounter<'a, F>(&'a Report<'a>, F);

impl<F: Fn(Counter) -> Option<T>, T: Serialize> Serialize for ByCounter<'_, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(report, value) = self;
        let names = report.names.iter();
        serializer.collect_map(names.filter_map(|&(counter, name)| Some((name, value(counter)?))))
    }
}
