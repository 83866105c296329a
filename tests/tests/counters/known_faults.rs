//! Mistakes that monitors have shipped.

use ib_layout::IbLayout;
use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::counters::Amount::{AtLeast, Exact, Unknown};
use ib_mad_types::counters::{ClearRequest, Counter, CounterSet, PortTotals, Support};
use ib_mad_types::pma::{PortCounters, PortCountersExtendedWire, PortCountersWire};

use crate::agent::{basic, extended, symbol_errors};

#[test]
fn narrow_counters_are_not_swapped_and_wide_ones_are() {
    let mad = fabric_line(373);
    assert_eq!(hex::encode(&mad[64..74]), "0002ffff45a482129bd6");
    let reading = basic(*PortCounters::view(&mad[64..]).unwrap());
    let values: Vec<_> = reading
        .iter()
        .take(4)
        .map(|(_, value)| value.value())
        .collect();
    assert_eq!(values, [17828, 130, 18, 39894]);
}

#[test]
fn a_data_word_is_four_bytes_whatever_the_link() {
    let narrow = PortCountersWire::default()
        .with_port_xmit_data(1000)
        .with_port_rcv_data(7);
    let wide = PortCountersExtendedWire::default()
        .with_port_xmit_data(1000)
        .with_port_rcv_data(7);
    for counts in [basic(narrow).since_clear(), extended(wide).since_clear()] {
        assert_eq!(counts.get(Counter::XmitData), Some(Exact(1000)));
        assert_eq!(counts.xmit_bytes(), Some(Exact(4000)));
        assert_eq!(counts.rcv_bytes(), Some(Exact(28)));
    }
}

#[test]
fn saturation_and_a_clear_give_no_false_zero_and_no_wrap() {
    let errors = CounterSet::from(Counter::SymbolErrors);
    for (recorded, after_clear, noticed) in [
        (errors, Exact(3), CounterSet::EMPTY),
        (CounterSet::EMPTY, AtLeast(3), errors),
    ] {
        let mut totals = PortTotals::new(symbol_errors(65000));
        for expected in [AtLeast(535), Unknown] {
            let step = totals.update(symbol_errors(65535)).unwrap();
            assert_eq!(step.get(Counter::SymbolErrors), Some(expected));
            assert_eq!(totals.needs_clear(), errors);
        }
        totals.record_clear(recorded);
        let step = totals.update(symbol_errors(3)).unwrap();
        assert_eq!(step.get(Counter::SymbolErrors), Some(after_clear));
        assert_eq!(step.cleared(), noticed);
        assert_eq!(
            totals.counts().get(Counter::SymbolErrors),
            Some(AtLeast(538))
        );
    }
}

#[test]
fn clearing_traffic_leaves_the_errors() {
    let request = ClearRequest::new(Support::default(), 1, CounterSet::TRAFFIC);
    let wire = request.port_counters().unwrap();
    assert_eq!(
        (wire.counter_select().0, wire.counter_select2().0),
        (0xf000, 0)
    );
}
