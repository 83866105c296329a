use fastrand::Rng;
use ib_layout::IbLayout;
use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::common::{ClassPortInfo, ClassPortInfoWire};
use ib_mad_types::counters::Amount::{AtLeast, Exact, Unknown};
use ib_mad_types::counters::{Counter, CounterSet, CounterValue, PortReading, Support};
use ib_mad_types::pma::{
    PortCounters, PortCountersExtended, PortCountersExtendedWire, PortCountersWire,
};

use crate::agent::{
    self, ADDITIONAL, COUNTERS, EXTENDED, Place, XMIT_WAIT, all_capabilities, counter, promised,
    support,
};

/// The counter at `place`, bit by bit, if the reset mask `promised` has it.
fn pick(bytes: &[u8], (offset, bits, select): Place, promised: u32) -> Option<CounterValue> {
    let bit = |n: usize| u64::from(bytes[n / 8] >> (7 - n % 8) & 1);
    let value = (offset..offset + bits).fold(0, |value, n| value << 1 | bit(n));
    (promised >> select & 1 == 1).then(|| CounterValue::new(value, bits).unwrap())
}

#[test]
fn each_counter_comes_from_its_widest_promised_source_or_is_absent() {
    let mut rng = Rng::with_seed(2);
    for (mask, mask2) in all_capabilities() {
        let narrow = PortCountersWire(std::array::from_fn(|_| rng.u8(..))).with_port_select(7);
        let wide =
            PortCountersExtendedWire(std::array::from_fn(|_| rng.u8(..))).with_port_select(7);
        let (in_basic, in_extended) = promised(mask, mask2);
        for (basic, extended) in [
            (Some(&narrow), Some(&wide)),
            (Some(&narrow), None),
            (None, Some(&wide)),
            (None, None),
        ] {
            let reading = PortReading::new(support(mask, mask2), basic, extended).unwrap();
            let expected = COUNTERS.into_iter().filter_map(|(name, narrow, wide)| {
                let value = extended.and_then(|wire| pick(&wire.0, wide, in_extended));
                Some((
                    counter(name),
                    value.or_else(|| pick(&basic?.0, narrow?, in_basic))?,
                ))
            });
            assert_eq!(
                reading.iter().collect::<Vec<_>>(),
                expected.collect::<Vec<_>>(),
                "{mask:#x} {mask2:#x}"
            );
            assert_eq!(
                reading.port(),
                (basic.is_some() || extended.is_some()).then_some(7)
            );
        }
    }
}

#[test]
fn an_attribute_is_needed_exactly_when_the_reading_is_poorer_without_it() {
    let (basic, extended) = (
        PortCountersWire::default(),
        PortCountersExtendedWire::default(),
    );
    for (mask, mask2) in all_capabilities() {
        for wanted in [
            CounterSet::ALL,
            CounterSet::TRAFFIC,
            CounterSet::ERRORS,
            CounterSet::EMPTY,
        ] {
            let agent = support(mask, mask2).only(wanted);
            let read = |basic, extended| PortReading::new(agent, basic, extended).unwrap();
            let full = read(Some(&basic), Some(&extended));
            assert_eq!(
                agent.needs_port_counters(),
                read(None, Some(&extended)) != full
            );
            assert_eq!(
                agent.needs_port_counters_extended(),
                read(Some(&basic), None) != full
            );
            assert_eq!(
                agent.counters(),
                full.iter().map(|(counter, _)| counter).collect()
            );
            assert_eq!(agent.counters(), support(mask, mask2).counters() & wanted);
        }
    }
}

#[test]
fn recorded_replies_make_a_reading() {
    let [info, basic, extended] = [164, 459, 463].map(|line| fabric_line(line).split_off(64));
    let agent = Support::from_class_port_info(ClassPortInfo::view(&info).unwrap());
    assert_eq!(agent, support(EXTENDED | XMIT_WAIT, 0));
    let reading = PortReading::new(
        agent,
        PortCounters::view(&basic).ok(),
        PortCountersExtended::view(&extended).ok(),
    )
    .unwrap();
    assert_eq!(
        reading.get(Counter::XmitData),
        CounterValue::new(0x0003_9bdc_01b1_0ae3, 64)
    );
    assert_eq!(reading.get(Counter::XmitWait), CounterValue::new(0, 32));
    assert_eq!(reading.get(Counter::Qp1Dropped), None);
}

#[test]
fn the_second_capability_mask_sits_above_the_response_time() {
    let mut info = ClassPortInfoWire::default();
    info.0[2..8].copy_from_slice(&[0x02, 0, 0, 0, 0, 0x52]);
    assert_eq!(
        Support::from_class_port_info(&info),
        support(EXTENDED, ADDITIONAL)
    );
}

#[test]
fn a_difference_treats_each_counter_on_its_own() {
    let reply = PortCountersWire::default();
    let earlier = agent::basic(
        reply
            .with_port_rcv_errors(9)
            .with_port_rcv_pkts(50)
            .with_vl15_dropped(4),
    );
    let later = agent::basic(
        reply
            .with_port_rcv_errors(2)
            .with_port_rcv_pkts(80)
            .with_local_link_integrity_errors(15),
    );
    let counts = later.since(&earlier).unwrap();
    let changed: Vec<_> = counts
        .iter()
        .filter(|&(_, amount)| amount != Exact(0))
        .collect();
    assert_eq!(
        changed,
        [
            (Counter::RcvErrors, AtLeast(2)),
            (Counter::LocalLinkIntegrityErrors, AtLeast(15)),
            (Counter::Vl15Dropped, Unknown),
            (Counter::RcvPkts, Exact(30)),
        ]
    );
    assert_eq!(
        counts.cleared(),
        CounterSet::of(&[Counter::RcvErrors, Counter::Vl15Dropped])
    );
    assert!(format!("{counts:?}").contains("RcvPkts: Exact(30)"));
}

#[test]
fn a_change_of_source_is_neither_growth_nor_a_clear() {
    let narrow = agent::basic(PortCountersWire::default().with_port_xmit_data(5));
    let wide = agent::extended(PortCountersExtendedWire::default().with_port_xmit_data(1 << 40));
    for (later, earlier, only_wide) in [(&narrow, &wide, None), (&wide, &narrow, Some(Unknown))] {
        let counts = later.since(earlier).unwrap();
        assert_eq!(counts.xmit_bytes(), Some(Unknown));
        assert_eq!(counts.get(Counter::UnicastRcvPkts), only_wide);
        assert!(counts.cleared().is_empty());
    }
}

#[test]
fn different_ports_do_not_combine() {
    let one = PortCountersWire::default().with_port_select(1);
    let two = PortCountersExtendedWire::default().with_port_select(2);
    let error = PortReading::new(Support::default(), Some(&one), Some(&two)).unwrap_err();
    assert_eq!(
        error.to_string(),
        "counters of port 2 cannot be combined with those of port 1"
    );
    assert_eq!(agent::extended(two).since(&agent::basic(one)), Err(error));
}

#[test]
fn a_sum_of_all_ports_that_went_down_gives_no_lower_bound() {
    let step = |port, earlier, later| {
        let read = |errors| {
            let reply = PortCountersWire::default()
                .with_port_select(port)
                .with_symbol_error_counter(errors);
            PortReading::new(Support::default(), Some(&reply), None).unwrap()
        };
        read(later)
            .since(&read(earlier))
            .unwrap()
            .get(Counter::SymbolErrors)
            .unwrap()
    };
    // Two ports held 900 and 100, and the second was cleared.
    assert_eq!(step(255, 1000, 900), Unknown);
    assert_eq!(step(255, 900, 1000), Exact(100));
    assert_eq!(step(1, 1000, 900), AtLeast(900));
}
