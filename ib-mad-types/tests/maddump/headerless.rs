//! Bytes with no MAD header, with and without `--as`.

use ib_layout::IbLayout;
use ib_layout_tests::recordings::{fabric, sa_tables};
use ib_mad_types::sa::{NodeRecord, PathRecord};
use ib_mad_types::smp::{NodeInfo, PortInfo};

use crate::input::Options;
use crate::reading::*;

fn read_as<L: IbLayout>(input: impl AsRef<[u8]>) -> Found {
    let options = Options {
        layout: Some(L::SCHEMA),
        ..Options::default()
    };
    read_with(input.as_ref(), options)
}

fn path_records() -> Vec<Vec<u8>> {
    sa_tables()[11][56..]
        .chunks(64)
        .map(<[u8]>::to_vec)
        .collect()
}

/// An adapter's NodeInfo opens with the same four bytes as a Subn Set.
#[test]
fn no_recorded_attribute_passes_for_a_mad() {
    for mad in fabric()
        .iter()
        .filter(|mad| [0x01, 0x81, 0x04].contains(&mad[1]))
    {
        let errors = [
            "line 1: 64 bytes have no MAD header; name their layout with --as",
            "no MAD",
        ];
        read(xdump(&mad[64..128])).assert("an attribute", &[], &errors);
    }
}

#[test]
fn the_dumps_of_real_tools_are_read() {
    let found = read_as::<PortInfo>(file("dumps/smpdump.txt"));
    let port_info = concat!(
        "0000000000000000000000000000000000000000000000000000000001101f10",
        "74520047404000080804f0400000000000000000000000000000000000004707",
    );
    found.assert("smpdump", &[hex::decode(port_info).unwrap()], &[]);

    let found = read_as::<NodeInfo>(file("dumps/opensm-frames.txt"));
    let node_info = concat!(
        "010101020002c90300a1b3000002c90300a1b2000002c903",
        "00a1b20100401017000000a1010002c90000000000000000",
    );
    found.assert("OpenSM", &[hex::decode(node_info).unwrap()], &[]);
}

#[test]
fn several_records_are_told_apart() {
    let records = path_records();
    let each = |write: fn(&[u8]) -> String| {
        records
            .iter()
            .map(|record| write(record))
            .collect::<String>()
    };
    for (name, text) in [
        ("a line each", each(|record| hex::encode(record) + "\n")),
        ("an xxd each", each(xxd)),
        (
            "under titles",
            each(|record| format!("dead beef\n{}\n", xdump(record))),
        ),
        ("double-spaced", each(xdump).replace('\n', "\n\n")),
        ("one xxd", xxd(&records.concat())),
        (
            "one xxd -p",
            rows(&records.concat(), 30, |_, row| hex::encode(row)),
        ),
    ] {
        read_as::<PathRecord>(text).assert(name, &records, &[]);
    }
}

#[test]
fn the_padding_of_a_table_is_skipped() {
    let data = &sa_tables()[0][56..];
    let records = Vec::from_iter(data.chunks(112).map(|record| record[..108].to_vec()));
    read_as::<NodeRecord>(xdump(data)).assert("NodeRecords", &records, &[]);
}

#[test]
fn damage_is_reported() {
    let record = &path_records()[0];
    let error = "line 1: 48 bytes are too short for PathRecord, which has 64";
    read_as::<PathRecord>(xdump(&record[..48])).assert("short", &[], &[error]);

    let uneven = edit_line(&xdump(record), 2, |row| row[5..].into());
    read_as::<NodeInfo>(uneven).assert("a lost word", &[], &["line 1: the rows differ in length"]);

    let spoiled = edit_line(&xdump(record), 1, |row| row.replacen("0000", "00O0", 1));
    let found = read_as::<NodeInfo>(spoiled + "\n" + &xdump(record));
    found.assert(
        "a spoiled word",
        std::slice::from_ref(record),
        &["line 1: \"00O0\" is not hex"],
    );
}

#[test]
fn words_in_the_hosts_order_are_not_guessed_at() {
    let od = rows(&path_records()[0], 16, |at, row| {
        format!("{at:07o} {}", spaced(row, 2))
    });
    read_as::<PathRecord>(od).assert("od", &[], &["line 1: od and plain hexdump print", "no hex"]);
}

#[test]
fn a_whole_mad_or_a_capture_is_pointed_out() {
    let found = read_as::<PathRecord>(xxd(&fabric_line(231)));
    assert!(found.notes[0].contains("leave --as out"));
    read_as::<PathRecord>(file("fabric.pcap")).assert("a capture", &[], &["--as reads hex text"]);
}
