use super::{Counter, CounterSet};
use crate::common::ClassPortInfoWire;
use crate::pma::{Capabilities, Capabilities2};

/// The counters that a performance agent promises, and in which attribute.
///
/// | Counters | In PortCounters | In PortCountersExtended |
/// |---|---|---|
/// | Data and packets | always | with [`EXTENDED_WIDTH`] or [`EXTENDED_WIDTH_NO_IETF`] |
/// | Unicast and multicast packets | never | with [`EXTENDED_WIDTH`] |
/// | All others | always | with either of those and [`ADDITIONAL_PORT_COUNTERS_EXTENDED`] |
///
/// In both attributes, PortXmitWait also needs [`PORT_XMIT_WAIT`] and QP1Dropped needs
/// [`QP1_DROPPED`]. The default is an agent with no capabilities, which is what to assume when its
/// ClassPortInfo cannot be had.
///
/// [`EXTENDED_WIDTH`]: Capabilities::EXTENDED_WIDTH
/// [`EXTENDED_WIDTH_NO_IETF`]: Capabilities::EXTENDED_WIDTH_NO_IETF
/// [`PORT_XMIT_WAIT`]: Capabilities::PORT_XMIT_WAIT
/// [`QP1_DROPPED`]: Capabilities::QP1_DROPPED
/// [`ADDITIONAL_PORT_COUNTERS_EXTENDED`]: Capabilities2::ADDITIONAL_PORT_COUNTERS_EXTENDED
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Support {
    pub(super) basic: CounterSet,
    pub(super) extended: CounterSet,
}

impl Support {
    /// What an agent with these capabilities promises.
    pub fn new(capabilities: Capabilities, capabilities2: Capabilities2) -> Self {
        let mut promised = CounterSet::ALL;
        for (capability, counters) in [
            (Capabilities::PORT_XMIT_WAIT, Counter::XmitWait.into()),
            (Capabilities::QP1_DROPPED, Counter::Qp1Dropped.into()),
            (
                Capabilities::EXTENDED_WIDTH,
                CounterSet::UNICAST_AND_MULTICAST,
            ),
        ] {
            if !capabilities.contains(capability) {
                promised = promised - counters;
            }
        }
        let any_extended = Capabilities::EXTENDED_WIDTH.union(Capabilities::EXTENDED_WIDTH_NO_IETF);
        let extended = if !capabilities.intersects(any_extended) {
            CounterSet::EMPTY
        } else if capabilities2.contains(Capabilities2::ADDITIONAL_PORT_COUNTERS_EXTENDED) {
            promised
        } else {
            promised & CounterSet::TRAFFIC
        };
        Self {
            basic: promised - CounterSet::UNICAST_AND_MULTICAST,
            extended,
        }
    }

    /// What the agent promises in its reply to a Get of the performance class's ClassPortInfo.
    pub fn from_class_port_info(info: &ClassPortInfoWire) -> Self {
        Self::new(
            Capabilities(info.capability_mask()),
            Capabilities2(info.capability_mask2()),
        )
    }

    /// The same, narrowed to the counters that you want. That can save asking for an attribute.
    #[must_use]
    pub fn only(self, wanted: CounterSet) -> Self {
        Self {
            basic: self.basic & wanted,
            extended: self.extended & wanted,
        }
    }

    /// The counters that the agent has, in either attribute.
    pub fn counters(self) -> CounterSet {
        self.basic | self.extended
    }

    /// Whether PortCounters is worth asking for: it has a counter that PortCountersExtended lacks.
    pub fn needs_port_counters(self) -> bool {
        !(self.basic - self.extended).is_empty()
    }

    /// Whether PortCountersExtended is worth asking for.
    pub fn needs_port_counters_extended(self) -> bool {
        !self.extended.is_empty()
    }
}

impl Default for Support {
    fn default() -> Self {
        Self::new(Capabilities::empty(), Capabilities2::empty())
    }
}
