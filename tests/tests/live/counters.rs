//! `counters` against `perfquery`, on a port that the queries themselves do not cross.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use ib_layout_tests::simulator::Fabric;

use crate::{Dump, examples, leaf_lid, managed_fabric};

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
    fabric: Fabric,
    /// The LID and the port's number, as arguments.
    address: String,
}

impl Port {
    fn new() -> Self {
        let fabric = managed_fabric();
        let address = format!("{} 2", leaf_lid(&fabric));
        Self { fabric, address }
    }

    fn set(&mut self, counter: &str, value: u64) {
        let reply = self
            .fabric
            .console(&format!("PerformanceSet \"leaf1\"[2] {counter}={value}"));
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

    /// Checks the table that `counters` starts with, and returns it.
    #[track_caller]
    fn agrees(&self, options: &str) -> Vec<String> {
        let output = examples::run(
            &self.fabric,
            &format!("counters {} --count 0{options}", self.address),
        );
        let mut ours: Vec<_> = output
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();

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

    /// Starts `counters`, and waits for its first interval.
    fn watch(&self, options: &str) -> Watch {
        let line = format!(
            "counters {} --interval 0.02 --timeout 20000{options}",
            self.address
        );
        let mut child = examples::command(Some(&self.fabric), &line)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().starts_with("sent")));
        Watch {
            lines,
            _child: Reaped(child),
        }
    }
}

/// A running `counters`, which ends when its output is closed.
struct Watch {
    lines: Lines<BufReader<ChildStdout>>,
    _child: Reaped,
}

struct Reaped(Child);

impl Drop for Reaped {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

const IDLE: &str = "sent 0 B (0 B/s), received 0 B (0 B/s)";

impl Watch {
    /// The next interval that does not read as `usual`.
    fn next_but(&mut self, usual: &str) -> String {
        self.lines
            .by_ref()
            .map(Result::unwrap)
            .find(|line| line != usual)
            .expect("counters still runs")
    }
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
            port.agrees("")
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
    let perfquery = || {
        let mut dumps = port.perfquery();
        dumps[0].0.remove("QP1Dropped");
        dumps
    };
    let mut expected = perfquery();
    port.agrees("");
    let names = NARROW
        .map(|(name, _)| name)
        .into_iter()
        .chain(BOTH)
        .chain(WIDE);
    for name in names.filter(|&name| name != "PortRcvPkts") {
        port.agrees(&format!(" --clear {name}"));
        for (found, expected) in perfquery().iter().zip(&mut expected) {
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
    port.agrees(" --clear PortRcvPkts,PortXmitWait,LinkDownedCounter");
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
    let mut watch = port.watch("");

    let words = port.perfquery()[1].number("PortXmitData");
    port.set("PortCountersExtended.PortXmitData", words + 1_000);
    let line = watch.next_but(IDLE);
    let rate = line
        .strip_prefix("sent 4000 B (")
        .and_then(|rest| rest.strip_suffix(" B/s), received 0 B (0 B/s)"));
    // No interval is shorter than 0.02 s.
    assert!(
        (1..=200_000).contains(&rate.expect(&line).parse().unwrap()),
        "{line}"
    );

    let errors = |text| format!("{IDLE}; SymbolErrorCounter {text}");
    port.set("PortCounters.SymbolErrorCounter", 70_000);
    assert_eq!(watch.next_but(IDLE), errors("at least 535"));
    assert_eq!(watch.next_but(""), errors("unknown"));

    port.fabric
        .run(&format!("perfquery -R {} 0x0001", port.address));
    assert_eq!(
        watch.next_but(&errors("unknown")),
        errors("unknown (someone cleared it)")
    );
    port.set("PortCounters.SymbolErrorCounter", 3);
    assert_eq!(watch.next_but(IDLE), errors("3"));
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn a_counter_is_cleared_near_its_top_when_asked() {
    let mut port = Port::new();
    port.set("PortCounters.LinkDownedCounter", 9);
    let mut watch = port.watch(" --auto-clear");
    for _ in 0..2 {
        port.set("PortCounters.SymbolErrorCounter", 60_000);
        assert_eq!(
            watch.next_but(IDLE),
            format!("{IDLE}; SymbolErrorCounter 60000")
        );
        assert_eq!(watch.next_but(""), IDLE);
        let [narrow, _] = port.perfquery();
        assert_eq!(
            ["SymbolErrorCounter", "LinkDownedCounter"].map(|name| narrow.number(name)),
            [0, 9]
        );
    }
}

#[test]
#[ignore = "needs ibsim, OpenSM and infiniband-diags"]
fn what_is_not_there_is_named_and_nothing_is_cleared() {
    let mut port = Port::new();
    port.set("PortCounters.LinkDownedCounter", 9);
    let lid = leaf_lid(&port.fabric);
    for (arguments, cause) in [
        ("999 1".to_owned(), "cannot reach LID 999"),
        (format!("{lid} 41"), "cannot read port 41"),
        (
            format!("{lid} 2 --clear LinkDownedCounter,qp1dropped"),
            "has no QP1Dropped",
        ),
        (
            format!("{lid} 2 --clear Errors"),
            "the names are SymbolErrorCounter",
        ),
    ] {
        let line = format!("counters --count 0 {arguments}");
        assert_eq!(
            examples::fails(&mut examples::command(Some(&port.fabric), &line), cause),
            ""
        );
    }
    assert_eq!(port.perfquery()[0].number("LinkDownedCounter"), 9);
}
