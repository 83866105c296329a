//! SA tables, whole and in RMPP packets.

use ib_layout_tests::recordings::{fabric_line, sa_tables};
use ib_mad_types::{Printer, Registry};

use crate::{assert_shows, lines, mad, patch, view};

fn node_table() -> Vec<u8> {
    sa_tables()
        .into_iter()
        .find(|table| table[16..18] == [0, 0x11] && table.len() == 1400)
        .unwrap()
}

#[test]
fn every_record_is_listed() {
    for table in sa_tables() {
        let stride = 8 * usize::from(table[45]);
        let count = (table.len() - 56).checked_div(stride).unwrap_or(0);
        let name = Registry::BUILTIN.attribute(&view(&table)).unwrap().name();
        let mut titles = lines(view(&table));
        titles.retain(|line| line.starts_with(&format!("{name}[")));
        let expected: Vec<_> = (0..count).map(|index| format!("{name}[{index}]")).collect();
        assert_eq!(titles, expected);
        assert!(
            view(&table)
                .summary()
                .to_string()
                .ends_with(&format!(" records={count}"))
        );
    }
}

#[test]
fn a_cut_record_shows_what_it_has_and_is_flagged() {
    let whole = lines(view(&node_table()));
    let cut = &node_table()[..56 + 112 + 20];
    let text = lines(view(cut));
    let (note, shown) = text.split_last().unwrap();
    assert_eq!(note, "! NodeRecord is cut short: 20 of 108 bytes");
    // The second record ends in the middle of its node GUID.
    let (partial, fields) = shown.split_last().unwrap();
    assert_eq!(
        partial,
        &format!("partial@184 {}", hex::encode(&cut[184..]))
    );
    assert_eq!(fields, &whole[..fields.len()]);
    assert!(
        view(cut)
            .summary()
            .to_string()
            .ends_with(" records=2 cut_short")
    );
}

#[test]
fn a_refusal_has_no_records() {
    let refusal = fabric_line(419);
    assert_shows(
        view(&refusal),
        &[
            "SubnAdm GetMultiResp(PathRecord): Request Invalid",
            "records none",
        ],
    );
}

#[test]
fn rmpp_s_length_ends_the_table() {
    let rmpp = (24, "01 01 f7 00 00000001 00000024");
    let reply = mad(
        3,
        0x92,
        0x20,
        &[rmpp, (44, "0001"), (56, "0001 02 03 0004"), (72, "dead")],
    );
    let expected = [
        "segment_number 1",
        "payload_length 36",
        "LinkRecord[0]",
        "LinkRecord[1]",
        "unused@72 dead0000 00000000 00000000 00000000",
    ];
    assert_shows(view(&reply), &expected);
    assert!(view(&reply).summary().to_string().ends_with(" records=2"));
}

#[test]
fn zero_records_between_others_fold() {
    let reply = mad(3, 0x92, 0x20, &[(44, "0001"), (56, "0001"), (96, "0002")]);
    let expected = [
        "LinkRecord[0]",
        "LinkRecord[1-4] all zero",
        "LinkRecord[5]",
        "from_lid 2",
        "LinkRecord[6-24] all zero",
    ];
    assert_shows(view(&reply), &expected);
}

#[test]
fn each_kind_of_rmpp_packet_reads_as_itself() {
    let packet = |rmpp| {
        let mut bytes = node_table()[..256].to_vec();
        patch(&mut bytes, &[(24, rmpp)]);
        (view(&bytes).to_string(), view(&bytes).summary().to_string())
    };
    let (first, _) = packet("01 01 fb 00 00000001 000005cc");
    assert_shows(
        first,
        &[
            "r_resp_time 31 (none given)",
            "NodeRecord[0]",
            "! this is only segment 1 of a longer message",
        ],
    );

    let (middle, summary) = packet("01 01 f9 00 00000002 00000000");
    assert!(
        middle.contains("data[0-15]") && !middle.contains("node_guid"),
        "{middle}"
    );
    assert!(summary.ends_with(" rmpp=Data segment=2"), "{summary}");

    let (ack, _) = packet("01 02 f9 00 00000001 00000041");
    assert_shows(
        &ack,
        &[
            "rmpp_type Ack (2)",
            "segment_number 1",
            "new_window_last 65",
        ],
    );
    assert!(!ack.contains("node_guid"), "{ack}");

    let (_, abort) = packet("01 04 f9 7e 00000000 00000000");
    assert!(
        abort.ends_with(" rmpp=Abort rmpp_status=\"Too many retries\""),
        "{abort}"
    );
}

#[test]
fn a_table_of_an_unknown_record_is_cut_at_its_stride() {
    let reply = mad(
        3,
        0x92,
        0x7777,
        &[(44, "0001"), (56, "0102030405060708 1112")],
    );
    assert_shows(
        view(&reply),
        &[
            "Unknown attribute[0]",
            "data 01020304 05060708",
            "Unknown attribute[1]",
            "data 11120000 00000000",
        ],
    );
}

#[test]
fn a_class_whose_layout_has_no_rmpp_header_shows_it_too() {
    for class in [0x06, 0x10] {
        let ack = mad(class, 1, 0x10, &[(24, "01 02 f9 00 00000003 00000041")]);
        let text = view(&ack).to_string();
        assert_shows(
            &text,
            &["base_version 1", "rmpp_type Ack (2)", "segment_number 3"],
        );
        assert!(
            !text.contains("reserved") && text.matches("base_version").count() == 1,
            "{text}"
        );
    }
}

#[test]
fn a_summary_can_leave_out_the_count_of_records() {
    let table = mad(0x03, 0x92, 0x35, &[(44, "0008"), (56, "01")]);
    let summary = |printer: Printer<'_>| printer.summary(view(&table)).to_string();
    let uncounted = summary(Printer::new().with_record_count(false));
    assert_eq!(summary(Printer::new()), format!("{uncounted} records=1"));
}
