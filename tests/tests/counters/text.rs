//! What is printed and parsed.

use ib_mad_types::counters::Amount::{AtLeast, Exact, Unknown};
use ib_mad_types::counters::{Amount, Counter, PortReading, SplitReadError, Support};
use ib_mad_types::pma::{PortCountersExtendedWire, PortCountersWire};

use crate::agent::{COUNTERS, counter};

/// Each file of Linux's `counters` directory, with the bit offset that `sysfs.c` reads for it.
#[test]
fn sysfs_names_are_the_counters_that_linux_reads() {
    for (file, offset) in [
        ("symbol_error", 32),
        ("link_error_recovery", 48),
        ("link_downed", 56),
        ("port_rcv_errors", 64),
        ("port_rcv_remote_physical_errors", 80),
        ("port_rcv_switch_relay_errors", 96),
        ("port_xmit_discards", 112),
        ("port_xmit_constraint_errors", 128),
        ("port_rcv_constraint_errors", 136),
        ("local_link_integrity_errors", 152),
        ("excessive_buffer_overrun_errors", 156),
        ("VL15_dropped", 176),
        ("port_xmit_data", 192),
        ("port_rcv_data", 224),
        ("port_xmit_packets", 256),
        ("port_rcv_packets", 288),
        ("port_xmit_wait", 320),
    ] {
        let (_, narrow, _) = COUNTERS[counter(file) as usize];
        assert_eq!(narrow.unwrap().0, offset, "{file}");
    }
    for (file, offset) in [
        ("unicast_xmit_packets", 320),
        ("unicast_rcv_packets", 384),
        ("multicast_xmit_packets", 448),
        ("multicast_rcv_packets", 512),
    ] {
        let (_, _, wide) = COUNTERS[counter(file) as usize];
        assert_eq!(wide.0, offset, "{file}");
    }
}

#[test]
fn perfquery_s_lines_and_old_names_are_read() {
    for (name, ..) in COUNTERS {
        assert_eq!(counter(&format!("{name}:.......535\n")).name(), name);
        assert_eq!(counter(&format!("{name}:")).name(), name);
    }
    let old = "SymbolErrors LinkRecovers LinkDowned RcvErrors RcvRemotePhysErrors RcvSwRelayErrors \
        XmtDiscards XmtConstraintErrors RcvConstraintErrors LinkIntegrityErrors \
        ExcBufOverrunErrors VL15Dropped XmtData RcvData XmtPkts RcvPkts";
    for (old, (name, ..)) in old.split(' ').zip(COUNTERS) {
        assert_eq!(counter(old).name(), name);
    }
    for other in ["", "_", "PortSelect:....1", "PortXmitData:PortRcvData"] {
        assert!(other.parse::<Counter>().is_err(), "{other}");
    }
}

#[test]
fn width_applies_to_the_whole_amount_and_precision_to_its_number() {
    assert_eq!(format!("{:>14}", AtLeast(5)), "    at least 5");
    assert_eq!(format!("{:<14}", AtLeast(5)), "at least 5    ");
    assert_eq!(format!("{:*^13}", AtLeast(5)), "*at least 5**");
    assert_eq!(format!("{:4}", AtLeast(5)), "at least 5");
    let rates: [Amount<f64>; 3] = [Exact(2.26), AtLeast(2.26), Unknown];
    assert_eq!(
        rates.map(|rate| format!("{rate:13.1}")),
        ["          2.3", " at least 2.3", "      unknown"]
    );
    assert_eq!(format!("{:>400}", AtLeast(f64::MAX)).len(), 400);
}

#[test]
fn errors_are_padded_as_strings_are() {
    let one = PortCountersWire::default().with_port_select(1);
    let two = PortCountersExtendedWire::default().with_port_select(2);
    let errors: [&dyn std::error::Error; 4] = [
        &PortReading::new(Support::default(), Some(&one), Some(&two)).unwrap_err(),
        &"".parse::<Counter>().unwrap_err(),
        &SplitReadError::Read("gone"),
        &SplitReadError::<u8>::Unstable,
    ];
    for error in errors {
        let text = error.to_string();
        assert_eq!(format!("{error:>600}"), format!("{text:>600}"));
    }
}
