//! What schemas cannot say. The bytes are written from the specification's offsets.

use ib_layout::IbLayout;
use ib_layout_tests::recordings::fabric_line;
use ib_mad_types::Printer;
use ib_mad_types::common::Notice;

use crate::{assert_shows, mad, view};

#[test]
fn an_rdma_cm_request_has_its_addresses() {
    let private_data = [(164, "00 40 c350"), (180, "c0000201"), (196, "c0000207")];
    let mut request = mad(7, 3, 0x10, &private_data);
    assert!(!view(&request).to_string().contains("192.0.2.1"));

    crate::patch(&mut request, &[(32, "0000000001061144")]);
    let expected = [
        "service_id 0x0000000001061144 (TCP port 4420)",
        "ip_cm.source 192.0.2.1:50000",
        "ip_cm.destination 192.0.2.7:4420",
    ];
    assert_shows(view(&request), &expected);
}

#[test]
fn a_rejection_has_its_reason() {
    let rej = mad(7, 3, 0x12, &[(34, "001c")]);
    let summary = view(&rej).summary().to_string().to_lowercase();
    assert!(summary.contains(" reason=\"consumer"), "{summary}");
}

#[test]
fn a_multi_path_query_has_its_gids() {
    let gids = [
        (80, "fe80"),
        (95, "01"),
        (96, "fe80"),
        (111, "02"),
        (112, "fe80"),
        (127, "03"),
    ];
    let mut query = mad(3, 0x14, 0x3a, &gids);
    crate::patch(&mut query, &[(69, "aa"), (71, "01 02"), (79, "bb")]);
    let expected = [
        "service_id 0xaa000000000000bb",
        "sgid[0] fe80::1",
        "dgid[0] fe80::2",
        "dgid[1] fe80::3",
    ];
    assert_shows(view(&query), &expected);
    assert_shows(
        view(&query[..114]),
        &[
            "dgid[0] fe80::2",
            "partial@112 fe80",
            "! MultiPathRecord is cut short: 58 of 72 bytes",
        ],
    );
}

#[test]
fn a_component_mask_names_nested_fields_elements_and_unknown_bits() {
    let shows = |id, mask, names: &str| {
        let query = mad(3, 0x12, id, &[(48, mask)]);
        assert_shows(
            view(&query),
            &[&format!("component_mask {names} (0x{mask})")],
        );
    };
    shows(0x11, "0000000000000181", "lid | node_guid | port_guid");
    shows(
        0x31,
        "0000001000800380",
        "service_data8[0-2] | service_data16[0] | service_data64[1]",
    );
    shows(0x30, "0000000000000ff0", "guid_block");
    shows(0x35, "8000000000000083", "service_id | 0x8000000000000080");
}

#[test]
fn each_class_has_its_own_capabilities_and_statuses() {
    let info = |class| view(&mad(class, 0x81, 1, &[(58, "0200"), (66, "0200")])).to_string();
    assert_shows(info(3), &["capability_mask UDMulticast (0x0200)"]);
    assert_shows(
        info(4),
        &["capability_mask IsExtendedWidthSupported (0x0200)"],
    );

    let status = |class| view(&mad(class, 0x81, 0x11, &[(4, "0301")])).to_string();
    assert_shows(status(3), &["status Busy; No Records (0x0301)"]);
    assert_shows(
        status(4),
        &["status Busy; class-specific code 0x03 (0x0301)"],
    );
}

#[test]
fn a_trap_has_its_details() {
    assert_shows(
        view(&fabric_line(386)),
        &[
            "trap_number Link state changed (128)",
            "data_details Trap128",
            "lid_addr 5",
        ],
    );
    let report = fabric_line(303);
    let expected = [
        "data_details Trap64",
        "gid_addr ff15:a01b:fe80:0:b6d2:1c6d:27:5f01",
    ];
    assert_shows(view(&report), &expected);
    assert_shows(
        Printer::new().layout(Notice::SCHEMA, &report[56..136]),
        &expected,
    );

    let bad_key = mad(1, 5, 2, &[(64, "82 000002 0100"), (97, "82 00 07 09")]);
    assert_shows(view(&bad_key), &["dr_notice_return_path 0,7,9"]);
}

#[test]
fn a_vendor_s_notice_has_no_trap_number() {
    let notice = mad(1, 5, 2, &[(64, "04 000002 0080"), (74, "beef")]);
    let expected = [
        "producer_type vendor 0x000002",
        "trap_number device 0x0080",
        "data_details[0-15] beef0000 00000000 00000000 00000000",
    ];
    assert_shows(view(&notice), &expected);
}

#[test]
fn a_path_with_too_many_hops_is_hexadecimal() {
    let smp = mad(0x81, 1, 0x11, &[(7, "40"), (129, "01")]);
    assert_shows(
        view(&smp),
        &[
            "hop_count 64",
            "initial_path[0-15] 00010000 00000000 00000000 00000000",
        ],
    );
}

#[test]
fn an_unknown_attribute_is_hexadecimal_with_any_text_beside_it() {
    let unknown = mad(4, 0x81, 0x7777, &[(64, "68656c6c6f 1b"), (255, "01")]);
    let expected = [
        "Perf GetResp(0x7777)",
        "data[0-15] 68656c6c 6f1b0000 00000000 00000000 hello...........",
        "data[16-175] all zero",
        "data[176-191] 00000000 00000000 00000000 00000001",
    ];
    assert_shows(view(&unknown), &expected);
}

#[test]
fn a_string_ends_at_its_nul_and_is_escaped() {
    let description = mad(
        1,
        0x81,
        0x10,
        &[(64, &hex::encode(b"a\x1b[2J\n\xc2\x9b\xff\"\0stale"))],
    );
    assert_shows(
        view(&description),
        &[r#"node_string "a\u{1b}[2J\n\u{9b}\xff\"""#],
    );
}

#[test]
fn a_heading_with_a_long_status_stays_on_one_line() {
    let text = view(&mad(6, 0x81, 0x10, &[(4, "8351")])).to_string();
    let heading = text.lines().next().unwrap();
    assert!(heading.len() > 100, "{heading}");
    assert!(heading.ends_with("I/O controller failure"), "{heading}");
}

#[test]
fn a_status_with_only_reserved_bits_has_words() {
    let reply = mad(0x04, 0x81, 0x12, &[(4, "0020")]);
    let summary = view(&reply).summary().to_string();
    assert!(
        summary.contains(r#" status="reserved bits 0x0020""#),
        "{summary}"
    );
}
