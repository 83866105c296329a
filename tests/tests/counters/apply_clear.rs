//! Clearing as an agent does. The counters' places are those of OpenSM's `ib_port_counters_t` and
//! `ib_port_counters_ext_t`.

use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::MadView;
use ib_mad_types::counters::CounterSet;
use ib_mad_types::pma::{
    CounterSelect, CounterSelect2, ExtendedCounterSelect, ExtendedCounterSelect2, PortCounters,
    PortCountersExtended, PortCountersExtendedWire, PortCountersWire,
};

/// The first bit and width of the counter for each bit of CounterSelect, then of CounterSelect2.
#[rustfmt::skip]
const BASIC: [(usize, usize); 18] = [
    (32, 16), (48, 8), (56, 8), (64, 16), (80, 16), (96, 16), (112, 16), (128, 8),
    (136, 8), (152, 4), (156, 4), (176, 16), (192, 32), (224, 32), (256, 32), (288, 32),
    (320, 32), (160, 16),
];

fn ones_except<const N: usize>(place: Option<(usize, usize)>) -> [u8; N] {
    let mut bytes = [0xff; N];
    let (start, width) = place.unwrap_or_default();
    for bit in start..start + width {
        bytes[bit / 8] &= !(0x80 >> (bit % 8));
    }
    bytes
}

#[test]
fn each_select_bit_clears_its_counter_and_nothing_else() {
    for bit in 0..24 {
        let select = 1_u32 << bit;
        let request = PortCountersWire::default()
            .with_counter_select(CounterSelect(select as u16))
            .with_counter_select2(CounterSelect2((select >> 16) as u8));
        let mut counters = PortCountersWire(ones_except(None));
        counters.apply_clear(&request);
        assert_eq!(counters.0, ones_except(BASIC.get(bit).copied()), "{bit}");
    }
}

#[test]
fn each_extended_select_bit_clears_its_counter_and_nothing_else() {
    for bit in 0..48 {
        let select = 1_u64 << bit;
        let request = PortCountersExtendedWire::default()
            .with_counter_select(ExtendedCounterSelect(select as u16))
            .with_counter_select2(ExtendedCounterSelect2((select >> 16) as u32));
        let place = match bit {
            0..8 => Some((64 + 64 * bit, 64)),
            16..30 => Some((576 + 64 * (bit - 16), 64)),
            _ => None,
        };
        let mut counters = PortCountersExtendedWire(ones_except(None));
        counters.apply_clear(&request);
        assert_eq!(counters.0, ones_except(place), "{bit}");
    }
}

#[test]
fn recorded_sets_clear_the_other_attribute_too() {
    let (errors, traffic) = (fabric_line(101), fabric_line(380));
    let errors = MadView::parse(&errors)
        .unwrap()
        .attribute::<PortCounters>()
        .unwrap();
    let mut extended = PortCountersExtendedWire(ones_except(None));
    extended.clear_counters(errors.selected_counters());
    assert_eq!(extended.0, ones_except(Some((576, 12 * 64))));

    let traffic = MadView::parse(&traffic)
        .unwrap()
        .attribute::<PortCountersExtended>()
        .unwrap();
    assert_eq!(traffic.selected_counters(), CounterSet::TRAFFIC);
    let mut basic = PortCountersWire(ones_except(None));
    basic.clear_counters(traffic.selected_counters());
    assert_eq!(basic.0, ones_except(Some((192, 4 * 32))));
}
