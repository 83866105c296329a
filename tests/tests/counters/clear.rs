use fastrand::Rng;
use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::counters::{ClearRequest, Counter, CounterSet};

use crate::agent::{COUNTERS, EXTENDED, XMIT_WAIT, all_capabilities, counter, promised, support};

#[test]
fn a_request_selects_what_was_asked_and_promised_and_holds_nothing_else() {
    let mut rng = Rng::with_seed(1);
    for (mask, mask2) in all_capabilities() {
        let singles = (0..COUNTERS.len()).map(|index| 1 << index);
        for choice in singles.chain([0, !0, rng.u32(..), rng.u32(..)]) {
            let rows = || {
                (0..)
                    .zip(COUNTERS)
                    .filter(|(index, _)| choice >> index & 1 == 1)
                    .map(|(_, row)| row)
            };
            let (in_basic, in_extended) = promised(mask, mask2);
            let basic = in_basic & rows().filter_map(|row| Some(1 << row.1?.2)).sum::<u32>();
            let extended = in_extended & rows().map(|row| 1 << row.2.2).sum::<u32>();

            let (agent, port) = (support(mask, mask2), rng.u8(..));
            let wanted = rows().map(|row| counter(row.0)).collect();
            let request = ClearRequest::new(agent, port, wanted);
            assert_eq!(request.counters(), wanted & agent.counters());

            let mut expected = [0; 44];
            [expected[1], expected[2], expected[3], expected[18]] =
                [port, (basic >> 8) as u8, basic as u8, (basic >> 16) as u8];
            assert_eq!(
                request.port_counters().map(|wire| wire.0),
                (basic != 0).then_some(expected)
            );

            let mut expected = [0; 184];
            [expected[1], expected[3], expected[6], expected[7]] = [
                port,
                extended as u8,
                (extended >> 24) as u8,
                (extended >> 16) as u8,
            ];
            assert_eq!(
                request.port_counters_extended().map(|wire| wire.0),
                (extended != 0).then_some(expected)
            );
        }
    }
}

#[test]
fn requests_equal_those_that_opensm_sent() {
    let agent = support(EXTENDED | XMIT_WAIT, 0);
    let errors = ClearRequest::new(agent, 1, CounterSet::ERRORS | Counter::XmitWait);
    assert!(fabric_line(370)[64..].starts_with(&errors.port_counters().unwrap().0));
    let traffic = ClearRequest::new(agent, 1, CounterSet::TRAFFIC);
    assert!(fabric_line(380)[64..].starts_with(&traffic.port_counters_extended().unwrap().0));
}
