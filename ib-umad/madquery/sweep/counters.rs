//! What a sweep found, as every format needs it.

use ib_layout::IbLayout;
use ib_mad_types::counters::{Amount, Counter, CounterSet};
use ib_mad_types::pma::PortCountersExtended;
use ib_umad::fabric::{Counters, Fabric, MonitoredPort, NodePort};

use crate::args::CountersArgs;
use crate::output::counted;

pub(super) struct Report<'a> {
    pub(super) fabric: &'a Fabric,
    pub(super) ports: Vec<PortReport<'a>>,
    /// Every counter, with the name of its field.
    pub(super) names: Vec<(Counter, &'static str)>,
    pub(super) shows_all: bool,
    has_interval: bool,
}

#[derive(Clone, Copy)]
pub(super) struct PortReport<'a> {
    pub(super) port: NodePort<'a>,
    pub(super) counters: &'a MonitoredPort,
}

impl<'a> Report<'a> {
    pub(super) fn new(fabric: &'a Fabric, counters: &'a Counters, args: &CountersArgs) -> Self {
        let port = |counters: &'a MonitoredPort| {
            let port = counters.in_fabric(fabric)?;
            Some(PortReport { port, counters })
        };
        let named = |counter: Counter| {
            let field = PortCountersExtended::SCHEMA.find(counter.name());
            (
                counter,
                field.map_or(counter.name(), |it| it.field().name()),
            )
        };
        Self {
            fabric,
            ports: counters.ports().iter().filter_map(port).collect(),
            names: CounterSet::ALL.iter().map(named).collect(),
            shows_all: args.all,
            has_interval: args.interval.is_some(),
        }
    }

    /// The ports that have errors, had them cleared or were not read in full, unless all are wanted.
    pub(super) fn shown(&self) -> impl Iterator<Item = PortReport<'a>> {
        let is_shown = |port: &PortReport| {
            self.shows_all || port.counters.unread().is_some() || !port.notable().is_empty()
        };
        self.ports.iter().copied().filter(is_shown)
    }

    /// What was missed, with a line for the ports of one node that share a cause.
    pub(super) fn gaps(&self) -> Vec<String> {
        let cause = |port: &PortReport| match port.counters.unread() {
            Some(why) => Some(why.to_string()),
            None => (self.has_interval && port.counters.interval().is_none())
                .then(|| "the reading before was missed, so there are no rates".into()),
        };
        let missed = self
            .ports
            .iter()
            .filter_map(|it| Some((it.port, cause(it)?)));
        let missed = Vec::from_iter(missed);
        let groups = missed.chunk_by(|a, b| a.0.node() == b.0.node() && a.1 == b.1);
        let line = |group: &[(NodePort, String)]| match group {
            [(port, why)] => format!("{port}: {why}"),
            _ => format!(
                "{} of {}: {}",
                counted(group.len(), "port"),
                group[0].0.node(),
                group[0].1
            ),
        };
        groups.map(line).collect()
    }
}

impl PortReport<'_> {
    /// The error counters that are not zero.
    pub(super) fn errors(&self) -> CounterSet {
        let values = self
            .counters
            .reading()
            .into_iter()
            .flat_map(|(reading, _)| reading.iter());
        let counting = values.filter(|(_, value)| value.value() != 0);
        CounterSet::ERRORS & CounterSet::from_iter(counting.map(|(counter, _)| counter))
    }

    /// Those, and the error counters that a clear in the interval would otherwise hide.
    pub(super) fn notable(&self) -> CounterSet {
        self.errors() | CounterSet::ERRORS & self.cleared()
    }

    /// The counters that count no more.
    pub(super) fn stuck(&self) -> CounterSet {
        let values = self
            .counters
            .reading()
            .into_iter()
            .flat_map(|(reading, _)| reading.iter());
        values
            .filter(|(_, value)| value.is_saturated())
            .map(|(counter, _)| counter)
            .collect()
    }

    /// The counters that someone cleared in the interval.
    pub(super) fn cleared(&self) -> CounterSet {
        self.counters
            .interval()
            .map_or(CounterSet::EMPTY, |(counts, _)| counts.cleared())
    }

    /// What the counter grew by in a second of the interval, which for data is in bytes.
    pub(super) fn rate(&self, counter: Counter) -> Option<Amount<f64>> {
        let (counts, elapsed) = self.counters.interval()?;
        let growth = counts.get(counter)?;
        let growth = if counts_words(counter) {
            growth.words_to_bytes()
        } else {
            growth
        };
        Some(growth.per_second(elapsed))
    }
}

pub(super) fn counts_words(counter: Counter) -> bool {
    matches!(counter, Counter::XmitData | Counter::RcvData)
}
