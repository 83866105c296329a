//! What `maddump` writes: JSON, the lines that say where a MAD is from, and the catalogue.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Output};

use serde_json::{Value, json};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data");

fn run(args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_maddump"));
    command.current_dir(DATA).args(args).output().unwrap()
}

fn text(args: &[&str]) -> String {
    String::from_utf8(run(args).stdout).unwrap()
}

fn objects(args: &[&str]) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    text(args).lines().map(parse).collect()
}

fn recorded(name: &str) -> Vec<Vec<u8>> {
    let text = std::fs::read_to_string(format!("{DATA}/{name}")).unwrap();
    text.lines()
        .map(|line| hex::decode(line).unwrap())
        .collect()
}

fn decode(bytes: &[u8], args: &[&str]) -> Value {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    writeln!(file, "{}", hex::encode(bytes)).unwrap();
    objects(&[args, &["--json", file.path().to_str().unwrap()]].concat()).remove(0)
}

fn items<'a>(object: &'a Value, key: &str) -> &'a [Value] {
    object[key].as_array().map_or(&[], Vec::as_slice)
}

fn field<'a>(object: &'a Value, name: &str) -> &'a Value {
    let found = items(object, "fields")
        .iter()
        .find(|field| field["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {object}"))
}

/// The offset of a field or of unnamed bytes, and its bits as `0`s and `1`s.
fn bits(item: &Value) -> (usize, String) {
    let number = |key: &str| item[key].as_u64().unwrap() as usize;
    let width = number("bits");
    let digits = match &item["value"] {
        Value::String(text) => {
            assert_eq!(text.len(), 2 + width.div_ceil(4), "{item}");
            let digit = |digit: char| format!("{:04b}", digit.to_digit(16).unwrap());
            text.strip_prefix("0x")
                .unwrap()
                .chars()
                .map(digit)
                .collect()
        }
        value => {
            assert!(width <= 53, "{item}");
            format!("{:0width$b}", value.as_u64().unwrap())
        }
    };
    let (padding, digits) = digits.split_at(digits.len() - width);
    assert!(!padding.contains('1'), "{item}");
    (number("offset"), digits.to_owned())
}

#[test]
fn json_has_every_bit_of_every_recording_once_and_in_order() {
    for name in ["fabric.hex", "sa-tables.hex"] {
        let (objects, mads) = (objects(&["--json", name]), recorded(name));
        assert_eq!(objects.len(), mads.len());
        for (object, mad) in objects.iter().zip(mads) {
            let mut rebuilt = vec![0_u8; mad.len()];
            let mut set = |(offset, digits): (usize, String)| {
                for (bit, _) in (offset..)
                    .zip(digits.chars())
                    .filter(|(_, digit)| *digit == '1')
                {
                    assert_eq!(rebuilt[bit / 8] & 0x80 >> (bit % 8), 0, "{object}");
                    rebuilt[bit / 8] |= 0x80 >> (bit % 8);
                }
            };
            let (mut end, mut names) = (0, BTreeSet::new());
            for field in items(object, "fields") {
                let (offset, digits) = bits(field);
                assert!(
                    offset >= end && names.insert(field["name"].as_str()),
                    "{field}"
                );
                end = offset + digits.len();
                set((offset, digits));
            }
            items(object, "unnamed").iter().map(bits).for_each(set);
            assert_eq!(rebuilt, mad, "{object}");
        }
    }
}

#[test]
fn json_and_text_give_the_same_words() {
    let squeeze = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (listings, mut compared) = (text(&["fabric.hex"]), 0);
    for (object, listing) in objects(&["--json", "fabric.hex"])
        .iter()
        .zip(listings.split("\n\n"))
    {
        let lines = listing.replace("|\n", "| ");
        let listing: String = lines
            .lines()
            .map(|line| format!("\n{}", squeeze(line)))
            .collect();
        if listing.contains(&format!(
            "{} all zero",
            object["attribute"].as_str().unwrap()
        )) {
            continue;
        }
        for field in items(object, "fields") {
            let name = field["name"].as_str().unwrap().rsplit('.').next().unwrap();
            let (label, words) = (format!("\n{name} "), field["text"].as_str().unwrap());
            // Arrays and zeros are laid out in ways of their own.
            if listing.contains(&label) {
                let forms = [format!("{label}{words}"), format!("{label}\"{words}\"")];
                assert!(
                    forms.iter().any(|form| listing.contains(form)),
                    "{field} in {listing}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 9_000, "{compared}");
}

#[test]
fn a_decode_has_its_origin_and_its_header() {
    let mut reply = objects(&["--json", "fabric.pcap"]).swap_remove(230);
    let rate =
        json!({"name": "data.rate", "offset": 890, "bits": 6, "value": 2, "text": "2.5 Gb/s"});
    assert_eq!(field(&reply, "data.rate"), &rate);
    reply.as_object_mut().unwrap().remove("fields");
    let expected = json!({
        "file": "fabric.pcap", "frame": 231, "time": "2023-11-14T22:13:26.502989000Z",
        "source_lid": 1, "destination_lid": 7, "length": 256,
        "class": 3, "method": 129, "status": 0, "attribute_id": 53, "attribute": "PathRecord",
        "summary": "SubnAdm GetResp(PathRecord) tid=0x1000000007014 dlid=9 slid=7 numb_path=0",
    });
    assert_eq!(reply, expected);
    let line =
        "frame 231  2023-11-14T22:13:26.502989Z  LID 1 -> LID 7  SubnAdm GetResp(PathRecord) ";
    assert!(text(&["-1", "fabric.pcap"]).contains(line));
}

#[test]
fn a_key_is_in_the_value_but_not_in_the_text() {
    let request = &recorded("fabric.hex")[2];
    for (args, text) in [
        (&[][..], "<hidden>"),
        (&["--show-keys"], "0x00000000c0ffee01"),
    ] {
        let object = decode(request, args);
        let key = field(&object, "header.m_key");
        assert_eq!(
            (&key["value"], &key["text"]),
            (&json!("0x00000000c0ffee01"), &json!(text))
        );
    }
}

#[test]
fn an_unknown_attribute_is_null_and_its_data_is_one_field() {
    let mut mad = recorded("fabric.hex").swap_remove(113);
    mad[16..18].copy_from_slice(&[0x77, 0x77]);
    let object = decode(&mad, &[]);
    assert_eq!(object.get("attribute"), Some(&Value::Null));
    assert_eq!(
        field(&object, "data")["value"],
        format!("0x{}", hex::encode(&mad[64..128]))
    );
}

#[test]
fn other_readings_and_faults_have_lists_of_their_own() {
    let mut query = recorded("fabric.hex").swap_remove(417);
    query[56..].fill(0);
    (query[69], query[71], query[79]) = (0xaa, 255, 0xbb);
    let object = decode(&query, &[]);
    assert_eq!(
        object["derived"],
        json!([{"name": "data.service_id", "text": "0xaa000000000000bb"}])
    );
    assert_eq!(
        object["notes"],
        json!(["MultiPathRecord is cut short: 200 of 4104 bytes"])
    );
    assert_eq!(field(&object, "data.sgid[10]")["text"], "::");
}

#[test]
fn bytes_with_no_header_have_no_prefix() {
    let object = decode(&[0, 8, 1, 2, 0, 5, 0, 0], &["--as", "link-record"]);
    assert_eq!(
        (&object["attribute"], object.get("class")),
        (&json!("LinkRecord"), Some(&Value::Null))
    );
    let to_lid = json!({"name": "to_lid", "offset": 32, "bits": 16, "value": 5, "text": "5"});
    assert_eq!(field(&object, "to_lid"), &to_lid);
}

#[test]
fn the_catalogue_has_a_line_for_each_layout() {
    let layouts = objects(&["layouts", "--json"]);
    assert_eq!(
        layouts.len(),
        ib_mad_types::Registry::BUILTIN.entries().count()
    );
    assert_eq!(text(&["layouts"]).lines().count(), 1 + layouts.len());
    let named = |name: &str| {
        layouts
            .iter()
            .find(|layout| layout["name"] == name)
            .unwrap()
    };

    let path = named("PathRecord");
    assert_eq!(
        [&path["size"], &path["class"], &path["attribute_id"]],
        [64, 3, 53]
    );
    let flow_label = json!({"name": "flow_label", "offset": 356, "bits": 20, "type": "u32", "component_bits": [8]});
    assert_eq!(field(path, "flow_label"), &flow_label);
    assert_eq!(
        objects(&["layouts", "path_record", "--json"]),
        std::slice::from_ref(path)
    );

    assert_eq!(
        field(named("GuidInfoRecord"), "guid_info.guid_block[7]")["offset"],
        512
    );
    assert_eq!(named("SmpDirectedRoute")["class"], 0x81);
    assert_eq!(named("Trap129")["traps"], json!([129, 130, 131]));
    let by_name_only =
        json!({"name": "CableInfo", "size": null, "class": 1, "attribute_id": 50, "fields": []});
    assert_eq!(named("CableInfo"), &by_name_only);
}

#[test]
fn a_layout_reads_as_a_table() {
    let expected = "\
LinkRecord: 8 bytes, class 0x03 SubnAdm, attribute 0x0020

Bit  Width  Field      Type  Component
  0     16  from_lid   Lid   0
 16      8  from_port  u8    1
 24      8  to_port    u8    2
 32     16  to_lid     Lid   3
 48     16  reserved
";
    assert_eq!(text(&["layouts", "LinkRecord"]), expected);
    assert!(
        text(&["layouts", "NodeRecord"])
            .ends_with("NodeType\n  1  Channel Adapter\n  2  Switch\n  3  Router\n")
    );
}

#[test]
fn a_misspelt_name_gets_the_nearest() {
    for (name, advice) in [
        ("NodeInof", "did you mean NodeInfo"),
        ("pathrec", "did you mean PathRecord or MultiPathRecord?"),
        ("zzz\x1b", "`maddump layouts` lists them all"),
    ] {
        let output = run(&["layouts", name]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            !output.status.success() && message.contains(advice) && !message.contains('\x1b'),
            "{message}"
        );
    }
}

#[test]
fn the_manual_names_every_key() {
    fn collect(value: &Value, keys: &mut BTreeSet<String>) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| collect(item, keys)),
            Value::Object(object) => {
                keys.extend(object.keys().cloned());
                object.values().for_each(|item| collect(item, keys));
            }
            _ => {}
        }
    }

    let manual = std::fs::read_to_string(format!("{DATA}/../../docs/json.md")).unwrap();
    let mut keys = BTreeSet::new();
    for args in [["--json", "fabric.pcap"], ["layouts", "--json"]] {
        collect(&objects(&args).into(), &mut keys);
    }
    keys.retain(|key| !manual.contains(&format!("`{key}`")));
    assert_eq!(keys, BTreeSet::new());
}
