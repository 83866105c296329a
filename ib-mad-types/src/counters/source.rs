//! How to read, select and clear a counter in one attribute.

use super::CounterValue;
use crate::pma::{
    CounterSelect, CounterSelect2, ExtendedCounterSelect, ExtendedCounterSelect2,
    PortCountersExtendedWire, PortCountersWire,
};

/// One counter of the attribute whose wire type is `W`.
pub(super) struct Source<W> {
    pub(super) read: fn(&W) -> Option<CounterValue>,
    pub(super) select: fn(&mut W),
    pub(super) clear: fn(&mut W),
}

impl<W: Copy + PartialEq> Source<W> {
    /// A counter is selected if selecting it changes nothing.
    pub(super) fn is_selected(&self, request: &W) -> bool {
        let mut with_it = *request;
        (self.select)(&mut with_it);
        with_it == *request
    }
}

/// The [`Source`] of a field, whose key and select flag have the same name.
macro_rules! source {
    ($layout:ident, $flags:ident, $field:ident) => {
        Source {
            read: |wire| {
                let key = pma::$layout::$field;
                CounterValue::new(key.get(wire).into(), key.bits())
            },
            select: |wire| pma::$flags::$field.add_to(wire),
            clear: |wire| pma::$layout::$field.set(wire, 0),
        }
    };
}
pub(super) use source;

/// Select flags, which by their type know their field.
pub(super) trait Select<W> {
    fn add_to(self, wire: &mut W);
}

impl Select<PortCountersWire> for CounterSelect {
    fn add_to(self, wire: &mut PortCountersWire) {
        wire.set_counter_select(wire.counter_select().union(self));
    }
}

impl Select<PortCountersWire> for CounterSelect2 {
    fn add_to(self, wire: &mut PortCountersWire) {
        wire.set_counter_select2(wire.counter_select2().union(self));
    }
}

impl Select<PortCountersExtendedWire> for ExtendedCounterSelect {
    fn add_to(self, wire: &mut PortCountersExtendedWire) {
        wire.set_counter_select(wire.counter_select().union(self));
    }
}

impl Select<PortCountersExtendedWire> for ExtendedCounterSelect2 {
    fn add_to(self, wire: &mut PortCountersExtendedWire) {
        wire.set_counter_select2(wire.counter_select2().union(self));
    }
}
