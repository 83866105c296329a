//! The agent's side of a Set, which clears counters.

use super::source::Source;
use super::{Counter, CounterSet};
use crate::pma::{PortCountersExtendedWire, PortCountersWire};

impl PortCountersWire {
    /// The counters that this attribute clears when it comes in a Set.
    pub fn selected_counters(&self) -> CounterSet {
        selected(self, Counter::basic)
    }

    /// Zeroes the counters that `request` selects, as an agent does on a Set. The other fields stay, and
    /// finding the port that the request names is up to you.
    ///
    /// ```
    /// use ib_mad_types::pma::{CounterSelect, PortCountersWire};
    ///
    /// let mut counters = PortCountersWire::default().with_port_xmit_pkts(900).with_link_downed_counter(2);
    /// counters.apply_clear(&PortCountersWire::default().with_counter_select(CounterSelect::ERRORS));
    /// assert_eq!((counters.port_xmit_pkts(), counters.link_downed_counter()), (900, 0));
    /// ```
    #[doc(alias = "reset")]
    pub fn apply_clear(&mut self, request: &Self) {
        self.clear_counters(request.selected_counters());
    }

    /// Zeroes those of `counters` that this attribute has. An agent that shows a counter in both
    /// attributes passes each the [`selected_counters`](Self::selected_counters) of the other.
    pub fn clear_counters(&mut self, counters: CounterSet) {
        for source in counters.iter().filter_map(Counter::basic) {
            (source.clear)(self);
        }
    }
}

impl PortCountersExtendedWire {
    /// The counters that this attribute clears when it comes in a Set.
    pub fn selected_counters(&self) -> CounterSet {
        selected(self, |counter| Some(counter.extended()))
    }

    /// Zeroes the counters that `request` selects, as [`PortCountersWire::apply_clear`] does.
    #[doc(alias = "reset")]
    pub fn apply_clear(&mut self, request: &Self) {
        self.clear_counters(request.selected_counters());
    }

    /// Zeroes `counters`.
    pub fn clear_counters(&mut self, counters: CounterSet) {
        for counter in counters {
            (counter.extended().clear)(self);
        }
    }
}

fn selected<W: Copy + PartialEq>(
    request: &W,
    source: fn(Counter) -> Option<Source<W>>,
) -> CounterSet {
    CounterSet::matching(|&counter| source(counter).is_some_and(|it| it.is_selected(request)))
}
