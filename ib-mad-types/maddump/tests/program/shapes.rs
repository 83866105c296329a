//! Ids with several shapes, and data that is longer than its layout.

use std::io::Write;
use std::process::Command;

use ib_layout_tests::recordings;
use ib_mad_types::vendor::{MlnxGeneralInfo, MlnxGeneralInfoExtended};
use ib_mad_types::{AnyAttribute, MadView, Registry};
use serde_json::{Value, json};

const PLAIN: &str = "PortExtendedSpeedsCounters";
const RS_FEC: &str = "PortExtendedSpeedsCountersRsFec";

fn mads<const N: usize>(name: &str) -> [Vec<u8>; N] {
    let text = std::fs::read_to_string(recordings::path(&format!("faults/{name}.hex"))).unwrap();
    let mads = text.lines().map(|line| hex::decode(line).unwrap());
    Vec::from_iter(mads).try_into().unwrap()
}

fn with(mad: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut mad = mad.to_vec();
    mad[offset..][..bytes.len()].copy_from_slice(bytes);
    mad
}

fn lines(mads: &[&[u8]]) -> Vec<u8> {
    let lines = mads.iter().map(|mad| hex::encode(mad) + "\n");
    String::from_iter(lines).into_bytes()
}

/// A pcap of InfiniBand packets, each from its LID to LID 1.
fn capture(mads: &[(u16, &[u8])]) -> Vec<u8> {
    let header = [0xa1b2_c3d4_u32, 0x0002_0004, 0, 0, 0xffff, 247];
    let mut file = header.map(u32::to_be_bytes).concat();
    for &(lid, mad) in mads {
        let [high, low] = lid.to_be_bytes();
        let queue_pair = u8::from(mad[1] & 0x7f != 1);
        file.extend([0, 0, 290, 290].map(u32::to_be_bytes).concat());
        file.extend([0, 2, 0, 1, 0, 72, high, low]);
        file.extend([0x64, 0, 0xff, 0xff, 0, 0, 0, queue_pair, 0, 0, 0, 0]);
        file.extend([&[0; 8], mad, &[0; 6]].concat());
    }
    file
}

/// Standard output, then standard error.
fn text(args: &str, input: &[u8]) -> String {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_maddump"));
    let output = command
        .args(args.split_whitespace())
        .arg(file.path())
        .output()
        .unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn objects(args: &str, input: &[u8]) -> Vec<Value> {
    let text = text(&format!("--json {args}"), input);
    let lines = text.lines().filter(|line| !line.contains("no MAD matches"));
    lines
        .map(|line| serde_json::from_str(line).expect(line))
        .collect()
}

fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let mut fields = object["fields"].as_array().unwrap().iter();
    fields
        .find(|field| field["name"] == format!("data.{name}"))
        .expect(name)
}

/// The name and basis of each MAD that is printed.
fn shapes(args: &str, input: &[u8]) -> Value {
    let objects = objects(args, input).into_iter();
    objects
        .map(|it| json!([it["attribute"], it["shape"]["basis"]]))
        .collect()
}

#[test]
fn the_fec_mode_picks_the_counters_even_when_it_is_filtered_out() {
    let [mode, counters] = mads("rs-fec");
    let input = lines(&[&mode, &counters]);
    for args in ["-c pma", &format!("-a {RS_FEC}"), &format!("-a {PLAIN}")] {
        let object = &objects(args, &input)[0];
        assert_eq!(
            field(object, "port_fec_uncorrectable_block_counter")["value"],
            7
        );
        assert_eq!(
            object["shape"],
            json!({"basis": "fec_mode", "alternatives": [PLAIN]})
        );
    }
    let chosen = shapes(&format!("-c pma --shape {PLAIN}"), &input);
    assert_eq!(chosen, json!([[PLAIN, "chosen"]]));
}

#[test]
fn only_a_sound_reply_about_the_same_port_counts() {
    let [mode, counters] = mads("rs-fec");
    for (offset, byte, expected) in [
        (69, 0, [PLAIN, "fec_mode"]),
        (69, 3, [PLAIN, "assumed"]),
        (69, 4, [RS_FEC, "fec_mode"]),
        (67, 0, [PLAIN, "fec_mode"]),  // no capability
        (23, 2, [PLAIN, "assumed"]),   // another port
        (5, 0x1c, [PLAIN, "assumed"]), // refused
        (3, 2, [PLAIN, "assumed"]),    // a Set
    ] {
        let input = lines(&[&with(&mode, offset, &[byte]), &counters]);
        assert_eq!(shapes("-c pma", &input), json!([expected]), "{offset}");
    }
    let off = with(&mode, 69, &[0]);
    let contested = lines(&[&off, &mode, &counters]);
    assert_eq!(shapes("-c pma", &contested), json!([[RS_FEC, "assumed"]]));
    assert_eq!(
        shapes(&format!("-a {RS_FEC}"), &lines(&[&off, &counters])),
        json!([])
    );
}

#[test]
fn each_node_keeps_its_mode_however_many_follow() {
    let [mode, counters] = mads("rs-fec");
    let off = with(&mode, 69, &[0]);
    // An SA GetResp with the PortInfoExtendedRecord of LID 30000, port 1.
    let mut record = with(&[0; 256], 0, &[1, 3, 2, 0x81]);
    record[17] = 0x3e;
    let record = with(&record, 56, &[0x75, 0x30, 1, 0, 0, 0, 0, 1, 0, 2]);
    let mut packets = vec![(2, &mode[..]), (1, &record)];
    packets.extend((3..20_000).map(|lid| (lid, &off[..])));
    packets.extend([2, 3, 30_000, 30_001].map(|lid| (lid, &counters[..])));
    assert_eq!(
        shapes("-c pma", &capture(&packets)),
        json!([
            [RS_FEC, "fec_mode"],
            [PLAIN, "fec_mode"],
            [RS_FEC, "fec_mode"],
            [PLAIN, "assumed"]
        ])
    );
}

#[test]
fn every_form_says_that_a_shape_is_assumed() {
    let input = lines(&[&mads::<2>("rs-fec")[1]]);
    assert!(text("", &input).contains(&format!("{PLAIN} is assumed")));
    assert!(text("", &input).contains(&format!("--shape {RS_FEC}")));
    assert!(text("-1", &input).ends_with(" shape=assumed\n"));
    assert_eq!(shapes("", &input), json!([[PLAIN, "assumed"]]));
    assert_eq!(
        shapes(&format!("-a {RS_FEC}"), &input),
        json!([[RS_FEC, "assumed"]])
    );
    assert!(text("--shape NodeInfo", &input).contains("with no other layout"));

    let table = with(&[0; 256], 0, &[1, 1, 1, 2]);
    let table = with(&table, 17, &[0x17]);
    let masked = with(&table, 111, &[2, 2]);
    assert_eq!(
        shapes("", &lines(&[&table, &masked])),
        json!([
            ["SlToVlMappingTable", null],
            ["SlToVlMappingTable", "assumed"]
        ])
    );
}

#[test]
fn every_attribute_name_can_match() {
    for entry in Registry::BUILTIN.entries() {
        let Some(id) = entry.attribute_id() else {
            continue;
        };
        let class = entry.class().map_or(4, |class| class.mgmt_class().0);
        let mut mad = with(
            &with(&[0; 256], 0, &[1, class, 1, 0x81]),
            16,
            &id.0.to_be_bytes(),
        );
        if let Some(oui) = entry.class().and_then(|class| class.oui()) {
            mad = with(&mad, 36, &oui.0.to_be_bytes());
        }
        match entry.name() {
            "VlArbiterConfig" => mad[20] = 0x40,
            "MlnxGeneralInfoExtended" => mad = with(&mad, 34, &[0x10, 0x03]),
            _ => {}
        }
        let found = objects(&format!("-a {}", entry.name()), &lines(&[&mad]));
        assert_eq!(
            found.first().map(|it| &it["attribute"]),
            Some(&json!(entry.name()))
        );
    }
}

#[test]
fn general_info_has_the_shape_of_its_device() {
    let [listed] = mads("general-info");
    let unlisted = with(&listed, 34, &[0x10, 0x21]);
    let infiniscale3 = with(
        &with(&listed, 34, &[0xb9, 0x24]),
        100,
        &[0, 1, 2, 3, 0, 0, 0, 0, 0, 0, 0, 0],
    );
    let input = lines(&[&listed, &unlisted, &infiniscale3]);
    let names = [
        "fw_major",
        "fw_minor",
        "fw_sub_minor",
        "sw_major",
        "sw_minor",
        "sw_sub_minor",
    ];
    let versions: Value = objects("-a MlnxGeneralInfo", &input)
        .iter()
        .map(|object| json!(names.map(|name| &field(object, name)["value"])))
        .collect();
    let newer = [20, 39, 1002, 3, 11, 2];
    assert_eq!(versions, json!([newer, newer, [20, 39, 234, 1, 2, 3]]));

    let mad = MadView::parse(&listed).unwrap();
    assert_eq!(
        mad.attribute::<MlnxGeneralInfo>().unwrap().device_id(),
        0x101b
    );
    assert!(matches!(
        mad.any_attribute(),
        Ok(AnyAttribute::MlnxGeneralInfo(_))
    ));
    let old = MadView::parse(&infiniscale3).unwrap();
    assert!(old.attribute::<MlnxGeneralInfoExtended>().is_err());
}

#[test]
fn a_mad_that_is_cut_short_keeps_its_shape() {
    let header = |class, id| with(&with(&[0; 100], 0, &[1, class, 1, 0x81]), 17, &[id]);
    for (mad, name) in [
        (with(&header(0x21, 0x13), 32, &[2]), "CongestionLogCa"),
        (with(&header(0x01, 0x51), 20, &[0x40]), "VlArbiterConfig"),
        (header(0x0a, 0x17), "MlnxGeneralInfo"),
    ] {
        let entry = Registry::BUILTIN.attribute(&MadView::parse(&mad[..66]).unwrap());
        assert_eq!(entry.unwrap().name(), name);
    }
}

#[test]
fn the_text_of_ibsysstat_is_as_long_as_its_message() {
    let [cpus] = mads("sysstat-cpus");
    let input = lines(&[&cpus]);
    let object = &objects("", &input)[0];
    assert_eq!(object.get("unnamed"), None);
    for text in [
        &text("", &input),
        field(object, "text")["text"].as_str().unwrap(),
    ] {
        assert_eq!(text.matches("MHZ 2500.000").count(), 8, "{text}");
    }
}
