//! Readings, totals and clears against `perfquery`, on a port that the queries do not cross.

use std::time::Duration;

use ib_layout_tests::simulator::Fabric;
use ib_mad_types::Lid;
use ib_mad_types::class::{Class, PerfMgt};
use ib_mad_types::common::ClassPortInfo;
use ib_mad_types::counters::{
    Amount, ClearRequest, Counter, CounterSet, PortCounts, PortReading, PortTotals, Support,
};
use ib_mad_types::pma::{PortCounters, PortCountersExtended};
use ib_umad::{Client, Error};

use crate::{Dump, connect, leaf_lid, managed_fabric};

const PORT: u8 = 2;

const SYMBOL_ERRORS: Counter = Counter::SymbolErrors;

/// The counters of PortCounters that ibsim promises, and their widths.
const NARROW: [(&str, u32); 13] = [
    ("SymbolErrorCounter", 16),
    ("LinkErrorRecoveryCounter", 8),
    ("LinkDownedCounter", 8),
    ("PortRcvErrors", 16),
    ("PortRcvRemotePhysicalErrors", 16),
    ("PortRcvSwitchRelayErrors", 16),
    ("PortXmitDiscards", 16),
    ("PortXmitConstraintErrors", 8),
    ("PortRcvConstraintErrors", 8),
    ("LocalLinkIntegrityErrors", 4),
    ("ExcessiveBufferOverrunErrors", 4),
    ("VL15Dropped", 16),
    ("PortXmitWait", 32),
];

/// Those in both attributes.
const BOTH: [&str; 4] = ["PortXmitData", "PortRcvData", "PortXmitPkts", "PortRcvPkts"];

/// Those in PortCountersExtended alone. ibsim cuts off the last.
const WIDE: [&str; 4] = [
    "PortUnicastXmitPkts",
    "PortUnicastRcvPkts",
    "PortMulticastXmitPkts",
    "PortMulticastRcvPkts",
];

struct Port {
    client: Client,
    fabric: Fabric,
    lid: Lid,
    support: Support,
    /// The LID and the port's number, as arguments.
    address: String,
}

impl Port {
    fn new() -> Self {
        let fabric = managed_fabric();
        let (mut client, lid) = (connect(&fabric), leaf_lid(&fabric));
        let info = client.call(lid, PerfMgt::get::<ClassPortInfo>()).unwrap();
        Self {
            client,
            fabric,
            lid,
            support: Support::from_class_port_info(info.attribute::<ClassPortInfo>().unwrap()),
            address: format!("{lid} {PORT}"),
        }
    }

    fn read(&mut self) -> PortReading {
        let basic = self
            .support
            .needs_port_counters()
            .then(|| self.client.get::<PortCounters>(self.lid, PORT).unwrap());
        let extended = self.support.needs_port_counters_extended().then(|| {
            self.client
                .get::<PortCountersExtended>(self.lid, PORT)
                .unwrap()
        });
        PortReading::new(self.support, basic.as_ref(), extended.as_ref()).unwrap()
    }

    fn clear(&mut self, counters: CounterSet) {
        let request = ClearRequest::new(self.support, PORT, counters);
        assert_eq!(request.counters(), counters);
        if let Some(select) = request.port_counters() {
            self.client.set(self.lid, PORT, &select).unwrap();
        }
        if let Some(select) = request.port_counters_extended() {
            self.client.set(self.lid, PORT, &select).unwrap();
        }
    }

    fn set(&mut self, counter: &str, value: u64) {
        let reply = self.fabric.console(&format!(
            "PerformanceSet \"leaf1\"[{PORT}] {counter}={value}"
        ));
        assert!(reply.contains("has been set"), "{reply}");
    }

    /// Gives each counter a value of its own, with the 32-bit traffic counters stuck.
    fn fill(&mut self) {
        for (value, (name, _)) in (1..).zip(NARROW) {
            self.set(&format!("PortCounters.{name}"), value);
        }
        for name in BOTH {
            self.set(&format!("PortCounters.{name}"), u32::MAX.into());
        }
        for (value, name) in (1 << 40..).zip(BOTH.into_iter().chain(WIDE)) {
            self.set(&format!("PortCountersExtended.{name}"), value);
        }
    }

    /// PortCounters and PortCountersExtended, by `perfquery`.
    fn perfquery(&self) -> [Dump; 2] {
        ["", " -x"].map(|option| {
            Dump::new(
                &self
                    .fabric
                    .run(&format!("perfquery{option} {}", self.address)),
            )
        })
    }

    /// Checks a reading of every counter, and returns it as text.
    #[track_caller]
    fn agrees(&mut self) -> Vec<String> {
        let counts = self.read().since_clear();
        let mut ours = Vec::from_iter(
            counts
                .iter()
                .map(|(counter, amount)| format!("{counter} {amount}")),
        );

        let [narrow, wide] = self.perfquery();
        let row = |name, value: u64, bits: u32| {
            let stuck = if value.count_ones() == bits {
                " at least"
            } else {
                ""
            };
            format!("{name}{stuck} {value}")
        };
        let mut theirs = NARROW
            .map(|(name, bits)| row(name, narrow.number(name), bits))
            .to_vec();
        theirs.extend(
            BOTH.into_iter()
                .chain(WIDE)
                .map(|name| row(name, wide.number(name), 64)),
        );
        ours.sort();
        theirs.sort();
        assert_eq!(ours, theirs);
        ours
    }
}

fn named(names: &[&str]) -> CounterSet {
    CounterSet::of(&Vec::from_iter(
        names.iter().map(|name| name.parse().unwrap()),
    ))
}

/// What counted in an interval, or may have, but for traffic. Traffic must have been none.
#[track_caller]
fn errors(counts: &PortCounts) -> Vec<(Counter, Amount)> {
    assert_eq!(
        [counts.xmit_bytes(), counts.rcv_bytes()],
        [Some(Amount::Exact(0)); 2]
    );
    errors_beside_traffic(counts)
}

fn errors_beside_traffic(counts: &PortCounts) -> Vec<(Counter, Amount)> {
    let counted = counts
        .iter()
        .filter(|&(_, amount)| amount != Amount::Exact(0));
    counted
        .filter(|&(counter, _)| !CounterSet::TRAFFIC.contains(counter))
        .collect()
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn every_counter_agrees_up_to_its_maximum() {
    let mut port = Port::new();
    port.fill();
    for (short_by, stuck) in [(1, 0), (0, NARROW.len())] {
        for (name, bits) in NARROW {
            port.set(&format!("PortCounters.{name}"), (1 << bits) - 1 - short_by);
        }
        assert_eq!(
            port.agrees()
                .iter()
                .filter(|row| row.contains("at least"))
                .count(),
            stuck
        );
    }
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_clear_takes_its_counter_from_both_attributes_and_leaves_the_others() {
    let mut port = Port::new();
    port.fill();
    // What perfquery calls QP1Dropped is a second look at VL15Dropped.
    let perfquery = |port: &Port| {
        let mut dumps = port.perfquery();
        dumps[0].0.remove("QP1Dropped");
        dumps
    };
    let mut expected = perfquery(&port);
    port.agrees();
    let names = NARROW
        .map(|(name, _)| name)
        .into_iter()
        .chain(BOTH)
        .chain(WIDE);
    for name in names.filter(|&name| name != "PortRcvPkts") {
        port.clear(named(&[name]));
        port.agrees();
        for (found, expected) in perfquery(&port).iter().zip(&mut expected) {
            expected
                .0
                .entry(name.into())
                .and_modify(|value| *value = "0".into());
            assert_eq!(found.0, expected.0, "{name}");
        }
    }
}

/// Asked to clear the 64-bit PortRcvPkts, ibsim clears PortXmitPkts, whoever asks.
#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_clear_does_what_the_same_clear_by_perfquery_does() {
    let mut port = Port::new();
    port.fill();
    port.clear(named(&["PortRcvPkts", "PortXmitWait", "LinkDownedCounter"]));
    port.agrees();
    let ours = port.perfquery().map(|dump| dump.0);

    port.fill();
    port.fabric
        .run(&format!("perfquery -R {} 0x18004", port.address));
    port.fabric
        .run(&format!("perfquery -x -R {} 0x08", port.address));
    assert_eq!(ours, port.perfquery().map(|dump| dump.0));
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn intervals_follow_traffic_saturation_and_a_clear_by_perfquery() {
    let mut port = Port::new();
    port.set("PortCounters.SymbolErrorCounter", 65_000);
    let mut totals = PortTotals::new(port.read());
    assert_eq!(errors(&totals.update(port.read()).unwrap()), []);

    let words = port.perfquery()[1].number("PortXmitData");
    port.set("PortCountersExtended.PortXmitData", words + 1_000);
    let counts = totals.update(port.read()).unwrap();
    assert_eq!(
        [counts.xmit_bytes(), counts.rcv_bytes()],
        [4_000, 0].map(|bytes| Some(Amount::Exact(bytes)))
    );
    assert_eq!(
        counts
            .xmit_bytes()
            .unwrap()
            .per_second(Duration::from_millis(250)),
        Amount::Exact(16_000.0)
    );
    assert_eq!(errors_beside_traffic(&counts), []);

    // Each interval has these symbol errors and no others, and shows these clears.
    let mut interval = |port: &mut Port, amount, cleared: &[&str]| {
        let counts = totals.update(port.read()).unwrap();
        assert_eq!(errors(&counts), [(SYMBOL_ERRORS, amount)]);
        assert_eq!(counts.cleared(), named(cleared));
    };
    port.set("PortCounters.SymbolErrorCounter", 70_000);
    interval(&mut port, Amount::AtLeast(535), &[]);
    interval(&mut port, Amount::Unknown, &[]);

    port.fabric
        .run(&format!("perfquery -R {} 0x0001", port.address));
    interval(&mut port, Amount::Unknown, &["SymbolErrorCounter"]);
    port.set("PortCounters.SymbolErrorCounter", 3);
    interval(&mut port, Amount::Exact(3), &[]);
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_counter_is_cleared_near_its_top_when_asked() {
    let mut port = Port::new();
    port.set("PortCounters.LinkDownedCounter", 9);
    let mut totals = PortTotals::new(port.read());
    for _ in 0..2 {
        port.set("PortCounters.SymbolErrorCounter", 60_000);
        let counts = totals.update(port.read()).unwrap();
        assert_eq!(errors(&counts), [(SYMBOL_ERRORS, Amount::Exact(60_000))]);

        port.clear(totals.needs_clear());
        totals.record_clear(totals.needs_clear());
        let counts = totals.update(port.read()).unwrap();
        assert_eq!((errors(&counts), counts.cleared()), (vec![], named(&[])));
        let [narrow, _] = port.perfquery();
        assert_eq!(
            ["SymbolErrorCounter", "LinkDownedCounter"].map(|name| narrow.number(name)),
            [0, 9]
        );
    }
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn what_is_not_there_is_an_error_or_left_out_of_a_clear() {
    let mut port = Port::new();
    let error = port
        .client
        .call(Lid(999), PerfMgt::get::<ClassPortInfo>())
        .unwrap_err();
    assert!(
        matches!(error, Error::Timeout { .. }) && error.to_string().contains("LID 999"),
        "{error}"
    );

    assert!(matches!(
        port.client.get::<PortCounters>(port.lid, 41),
        Err(Error::Status(_))
    ));

    let request = ClearRequest::new(
        port.support,
        PORT,
        named(&["LinkDownedCounter", "qp1dropped"]),
    );
    assert_eq!(request.counters(), named(&["LinkDownedCounter"]));
    let error = "Errors".parse::<Counter>().unwrap_err().to_string();
    assert!(
        error.contains("the names are SymbolErrorCounter"),
        "{error}"
    );
}
