use super::{CounterSet, Support};
use crate::pma::{PortCountersExtendedWire, PortCountersWire};

/// The attributes to send in a Set to clear some counters of a port, and no others.
///
/// An agent may keep a counter in both attributes, and clear only the one that is set. Send each
/// attribute that this gives. The agent's side is [`PortCountersWire::apply_clear`].
///
/// ```
/// use ib_mad_types::counters::{ClearRequest, CounterSet, Support};
/// use ib_mad_types::pma::{Capabilities, Capabilities2};
///
/// let support = Support::new(Capabilities::EXTENDED_WIDTH, Capabilities2::empty());
///
/// let traffic = ClearRequest::new(support, 1, CounterSet::TRAFFIC);
/// assert_eq!(traffic.port_counters().unwrap().counter_select().0, 0xf000);
/// assert_eq!(traffic.port_counters_extended().unwrap().counter_select().0, 0x00ff);
///
/// // This agent has its error counters in PortCounters alone.
/// let errors = ClearRequest::new(support, 1, CounterSet::ERRORS);
/// assert_eq!(errors.port_counters().unwrap().counter_select().0, 0x0fff);
/// assert_eq!(errors.port_counters_extended(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "reset", alias = "performance_reset_via")]
pub struct ClearRequest {
    port: u8,
    selected: Support,
}

impl ClearRequest {
    /// A request to clear those of `counters` that the agent has. The select bits of the others
    /// are reserved to it, and stay zero.
    ///
    /// Port 255 means all ports, if the agent has
    /// [`ALL_PORT_SELECT`](crate::pma::Capabilities::ALL_PORT_SELECT).
    pub fn new(support: Support, port: u8, counters: CounterSet) -> Self {
        Self {
            port,
            selected: support.only(counters),
        }
    }

    /// The counters that the request clears.
    pub fn counters(&self) -> CounterSet {
        self.selected.counters()
    }

    /// The PortCounters to send, or `None` if it would clear nothing.
    pub fn port_counters(&self) -> Option<PortCountersWire> {
        let counters = self.selected.basic;
        let mut wire = PortCountersWire::default().with_port_select(self.port);
        for source in counters.iter().filter_map(|counter| counter.basic()) {
            (source.select)(&mut wire);
        }
        (!counters.is_empty()).then_some(wire)
    }

    /// The PortCountersExtended to send, or `None` if it would clear nothing.
    pub fn port_counters_extended(&self) -> Option<PortCountersExtendedWire> {
        let counters = self.selected.extended;
        let mut wire = PortCountersExtendedWire::default().with_port_select(self.port);
        for counter in counters {
            (counter.extended().select)(&mut wire);
        }
        (!counters.is_empty()).then_some(wire)
    }
}
