//! A key stays hidden however its bytes come to be printed.

use std::fmt::Debug;

use ib_layout::{IbLayout, Listing};
use ib_layout_tests::recordings::fabric;
use ib_mad_types::common::{Mad, Notice};
use ib_mad_types::pma::PerfMgtMad;
use ib_mad_types::rmpp::{RmppAbort, RmppAck, RmppData};
use ib_mad_types::sa::SaMad;
use ib_mad_types::smp::{NoticeSmp, SmpDirectedRoute, SmpLidRouted};
use ib_mad_types::{MadView, Printer, Registry};

use crate::{mad, view};

/// Every byte is the same, so that any three of them give it away, however they are grouped.
const KEY: &str = "c7c7c7c7c7c7c7c7";

fn gives_key_away(text: impl ToString) -> bool {
    text.to_string().replace(' ', "").contains("c7c7c7")
}

/// A MAD for each place where a key can be.
fn mads_with_keys() -> Vec<(&'static str, Vec<u8>)> {
    let later_segment = (24, "01 01 01 00 00000002");
    let ack = (24, "01 02 01 00 00000001");
    let bad_m_key = "82 000002 0100";
    vec![
        ("SMP", mad(1, 1, 0x11, &[(24, KEY)])),
        ("directed SMP", mad(0x81, 1, 0x7777, &[(24, KEY)])),
        ("PortInfo", mad(1, 2, 0x15, &[(64, KEY)])),
        ("SMInfo", mad(1, 0x81, 0x20, &[(72, KEY)])),
        ("trap 256", mad(1, 5, 2, &[(64, bad_m_key), (88, KEY)])),
        (
            "report of trap 256",
            mad(3, 6, 2, &[(56, bad_m_key), (80, KEY)]),
        ),
        ("SA header", mad(3, 1, 0x35, &[(36, KEY)])),
        ("RMPP Ack", mad(3, 0x12, 0x35, &[ack, (36, KEY)])),
        (
            "query by key",
            mad(3, 1, 0x31, &[(55, "20"), (88, KEY), (96, KEY)]),
        ),
        (
            "table",
            mad(
                3,
                0x92,
                0x12,
                &[(44, "0009"), (60, KEY), (132, KEY), (204, KEY)],
            ),
        ),
        (
            "table with too small a stride",
            mad(3, 0x92, 0x31, &[(44, "0001"), (88, KEY), (96, KEY)]),
        ),
        (
            "later segment",
            mad(3, 0x92, 0x12, &[later_segment, (44, "0009"), (76, KEY)]),
        ),
        ("baseboard", mad(5, 1, 0x10, &[(24, KEY), (64, KEY)])),
        (
            "congestion log",
            mad(0x21, 0x81, 0x13, &[(24, KEY), (32, "01")]),
        ),
        (
            "Mellanox attribute over its key",
            mad(0x0a, 0x81, 0x17, &[(24, KEY)]),
        ),
        ("vendor key info", mad(0x0a, 2, 0x0f, &[(32, KEY)])),
        (
            "node-to-node key",
            mad(0x0c, 2, 0x0f, &[(24, KEY), (32, KEY)]),
        ),
        (
            "neighbours",
            mad(0x0c, 2, 0x10, &[(24, KEY), (40, KEY), (248, KEY)]),
        ),
        ("node-to-node ClassPortInfo", mad(0x0c, 2, 1, &[(24, KEY)])),
        (
            "unknown node-to-node attribute",
            mad(0x0c, 2, 0x7777, &[(24, KEY)]),
        ),
        ("reserved header of the PMA", mad(4, 1, 0x12, &[(32, KEY)])),
    ]
}

#[test]
fn keys_show_only_when_asked_for() {
    for (case, bytes) in mads_with_keys() {
        assert!(view(&bytes).to_string().contains("<hidden>"), "{case}");
        assert!(
            gives_key_away(Printer::new().with_secrets(true).listing(view(&bytes))),
            "{case}"
        );
    }
}

#[test]
fn no_cut_gives_a_key_away() {
    for (case, bytes) in mads_with_keys() {
        for len in 0..=bytes.len() {
            let text = match MadView::parse(&bytes[..len]) {
                Ok(mad) => format!("{mad}\n{}", mad.summary()),
                Err(_) => Printer::new()
                    .layout(view(&bytes).mgmt_class().mad_schema(), &bytes[..len])
                    .to_string(),
            };
            assert!(
                !gives_key_away(&text),
                "{case}, cut to {len} bytes:\n{text}"
            );
        }
    }
}

#[test]
fn no_reading_as_a_bare_layout_gives_a_key_away() {
    for (case, bytes) in mads_with_keys() {
        let mad = view(&bytes);
        let class = mad.mgmt_class();
        for name in ["Mad", "RmppData", "RmppAck", class.mad_schema().name()] {
            // In an SMP these two would read the key as their own fields.
            if name.starts_with("Rmpp") && !class.uses_rmpp() {
                continue;
            }
            let schema = Registry::BUILTIN.by_name(name).unwrap().schema().unwrap();
            let text = Printer::new().layout(schema, &bytes).to_string();
            assert!(!gives_key_away(&text), "{case} as {name}:\n{text}");
        }
    }
    for (name, start, bytes) in [
        ("MlnxGeneralInfo", 24, mad(0x0a, 0x81, 0x17, &[(24, KEY)])),
        (
            "Notice",
            56,
            mad(3, 6, 2, &[(56, "82 000002 0103"), (82, KEY)]),
        ),
    ] {
        let schema = Registry::BUILTIN.by_name(name).unwrap().schema().unwrap();
        assert!(
            !gives_key_away(Printer::new().layout(schema, &bytes[start..])),
            "{name}"
        );
    }
}

#[test]
fn the_recorded_fabric_s_m_key_is_hidden_everywhere() {
    let count = |printer: Printer<'_>| {
        let shows_key = |bytes: &Vec<u8>| {
            printer
                .listing(view(bytes))
                .to_string()
                .replace(' ', "")
                .contains("c0ffee01")
        };
        fabric().into_iter().filter(shows_key).count()
    };
    let with_key = fabric()
        .into_iter()
        .filter(|bytes| hex::encode(bytes).contains("c0ffee01"));
    assert_eq!(count(Printer::new().with_secrets(true)), with_key.count());
    assert_eq!(count(Printer::new()), 0);
}

#[test]
fn a_summary_names_a_key_that_is_asked_for_without_its_value() {
    let query = mad(3, 1, 0x31, &[(55, "20"), (88, KEY)]);
    assert!(view(&query).summary().to_string().ends_with(" service_key"));
    assert!(gives_key_away(
        Printer::new().with_secrets(true).summary(view(&query))
    ));
}

#[test]
fn unused_bytes_give_no_key_away() {
    let smp = mad(1, 2, 0x15, &[(24, KEY), (64, KEY)]);
    for name in ["MadHeader", "MadHeaderDirected"] {
        let schema = Registry::BUILTIN.by_name(name).unwrap().schema().unwrap();
        assert!(
            !gives_key_away(Printer::new().layout(schema, &smp)),
            "{name}"
        );
    }
    let two_records = mad(3, 0x81, 0x12, &[(44, "0009"), (132, KEY)]);
    assert!(!gives_key_away(view(&two_records)));
    assert!(gives_key_away(
        Printer::new()
            .with_secrets(true)
            .listing(view(&two_records))
    ));
}

#[test]
fn no_debug_or_plain_listing_of_a_whole_mad_gives_a_key_away() {
    fn check<L: IbLayout + Debug>(case: &str, bytes: &[u8]) {
        let wire = L::view(bytes).unwrap();
        let text = format!("{wire:?}\n{:x?}\n{}", L::unpack(wire), Listing::new(wire));
        assert!(!gives_key_away(text.replace(',', "")), "{case}:\n{text}");
    }
    for (case, bytes) in mads_with_keys() {
        check::<Mad>(case, &bytes);
        let class = view(&bytes).mgmt_class();
        let listing = Listing::from_bytes(class.mad_schema(), &bytes);
        assert!(!gives_key_away(listing), "{case}");
        assert!(gives_key_away(listing.with_secrets(true)), "{case}");
        match class.0 {
            0x01 => check::<SmpLidRouted>(case, &bytes),
            0x81 => check::<SmpDirectedRoute>(case, &bytes),
            0x04 => check::<PerfMgtMad>(case, &bytes),
            0x03 => {
                check::<SaMad>(case, &bytes);
                check::<RmppData>(case, &bytes);
                check::<RmppAck>(case, &bytes);
                check::<RmppAbort>(case, &bytes);
            }
            _ => {}
        }
        match case {
            "trap 256" => check::<NoticeSmp>(case, &bytes[64..]),
            "report of trap 256" => check::<Notice>(case, &bytes[56..]),
            _ => {}
        }
    }
}
