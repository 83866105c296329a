//! Bytes with no MAD header, with and without `--as`.

use ib_layout::IbLayout;
use ib_layout_tests::recordings::{fabric, sa_tables};
use ib_mad_types::Registry;
use ib_mad_types::sa::{LinkRecord, NodeRecord, PathRecord};
use ib_mad_types::smp::{GuidInfo, NodeInfo, PortInfo};

use super::reading::*;
use crate::input::Options;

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
        &["line 1: \"O\" in column 3 is not hex"],
    );
}

#[test]
fn words_in_the_hosts_order_are_not_guessed_at() {
    let od = rows(&path_records()[0], 16, |at, row| {
        format!("{at:07o} {}", spaced(row, 2))
    });
    read_as::<PathRecord>(od).assert("od", &[], &["line 1: od and plain hexdump print", "no hex"]);

    let found = read_as::<LinkRecord>("00000000: 03020100 00000500  ........\n");
    assert!(found.notes[0].starts_with("line 1: note: read these words as written"));
}

#[test]
fn a_whole_mad_or_a_capture_is_pointed_out() {
    let found = read_as::<PathRecord>(xxd(&fabric_line(231)));
    found.assert(
        "a MAD",
        &[],
        &["line 1: these bytes open with a MAD header"],
    );
    read_as::<PathRecord>(file("fabric.pcap")).assert("a capture", &[], &["--as reads hex text"]);
}

#[test]
fn bytes_that_may_be_shifted_are_refused() {
    let record = &path_records()[0];
    let error = "line 1: 65 bytes are neither whole records of PathRecord";
    read_as::<PathRecord>(format!("recv lid 12 {}", spaced(record, 1))).assert(
        "lid",
        &[],
        &[error],
    );

    let (short, good) = (xdump(&record[16..]), xdump(record));
    read_as::<PathRecord>(format!("{short}{good}")).assert("joined", &[], &["line 1: 112 bytes"]);
    let error = "line 1: 48 bytes are too short";
    let expected = std::slice::from_ref(record);
    read_as::<PathRecord>(format!("{short}\n{good}")).assert("apart", expected, &[error]);

    let unpadded = format!("{good}0 0 0 0 0 0 0 7 fe 80 0 0 0 0 0 0\n");
    let error = "line 5: skipped a dump whose numbers lack leading zeros";
    read_as::<PathRecord>(unpadded).assert("unpadded", expected, &[error]);
}

#[test]
fn rulers_and_guids_in_titles_are_not_records() {
    let plain = |bytes: &[u8]| rows(bytes, 16, |_, row| spaced(row, 1));
    let ruler = Vec::from_iter(0..16);
    let record = path_records().remove(0);
    let found = read_as::<PathRecord>(plain(&ruler) + &plain(&record));
    found.assert("a ruler", std::slice::from_ref(&record), &[]);

    let counting = [&ruler, &record[16..]].concat();
    let found = read_as::<PathRecord>(plain(&counting));
    found.assert("data like a ruler", &[counting], &[]);
    assert!(found.notes[0].contains("may be a ruler"));

    let found = read_as::<LinkRecord>("dump of 0x0002c90300a1b200\n0001 0203 0005 0000\n");
    found.assert("a GUID", &[vec![0, 1, 2, 3, 0, 5, 0, 0]], &[]);
    assert!(found.notes[0].starts_with("line 1: note: skipped what may be a GUID"));
}

#[test]
fn ods_offsets_are_octal_and_its_folds_need_them() {
    let mut guids = vec![0; 64];
    guids[48..56].copy_from_slice(&0x0002_c903_00a1_b201_u64.to_be_bytes());
    let (zeros, last) = (spaced(&guids[..16], 1), spaced(&guids[48..], 1));
    let od = format!("0000000 {zeros}\n*\n0000060 {last}\n0000100\n");
    read_as::<GuidInfo>(od).assert("od -tx1", &[guids], &[]);

    let found = read_as::<LinkRecord>(format!(" {last}\n*\n"));
    assert!(found.errors[0].starts_with("line 2: no offset tells"));
}

#[test]
fn every_layout_is_read_from_its_own_bytes() {
    let schemas = Registry::BUILTIN
        .entries()
        .filter_map(|entry| entry.schema());
    for schema in schemas.filter(|schema| schema.size() > 0) {
        let bytes = Vec::from_iter((0..schema.size()).map(|at| (at * 7 + 0x83) as u8));
        let options = Options {
            layout: Some(schema),
            ..Options::default()
        };
        read_with(spaced(&bytes, 1).as_bytes(), options).assert(schema.name(), &[bytes], &[]);
    }
}

#[test]
fn a_string_with_characters_among_its_escapes_is_refused() {
    let errors = ["line 1: skipped a string that mixes \\x escapes", "no "];
    read_as::<NodeInfo>(file("faults/py-repr-misread.txt")).assert("Python", &[], &errors);

    let record = path_records().remove(0);
    let escaped = |bytes: &[u8]| groups(bytes, 1, "", |byte| format!("\\x{byte}"));
    for character in ["@", "a", "7", " ", ",", "\"", "\\'", "\\n", "\\\\"] {
        for at in [0, 1, 30, 63] {
            let (before, after) = (escaped(&record[..at]), escaped(&record[at + 1..]));
            let text = format!("data=b'{before}{character}{after}'");
            read_as::<PathRecord>(&text).assert(&text, &[], &errors);
        }
    }
    let all = escaped(&record);
    for text in [
        format!("bytearray(b'{all}')"),
        format!("{{\"data\": \"{}\"}}", all.replace('\\', "\\\\")),
        format!("\"{}\" \"{}\"", &all[..128], &all[128..]),
        format!("can't use {}", all.replace('\\', " \\")),
    ] {
        read_as::<PathRecord>(&text).assert(&text, std::slice::from_ref(&record), &[]);
    }
}

#[test]
fn the_status_below_smpdumps_data_is_reported() {
    let text = String::from_utf8(file("faults/smpdump-error.txt")).unwrap();
    let error = "line 5: smpdump's request failed with status 0x001c";
    for text in [text.replace("0x801c", "0x1c"), text.to_uppercase(), text] {
        read_as::<NodeInfo>(&text).assert(&text, &[vec![0; 64]], &[error]);
        assert!(read(&text).errors[1].starts_with(error));
    }
}

#[test]
fn a_long_fold_is_not_taken_for_uneven_rows() {
    let row = spaced(&[7; 16], 1);
    let text = format!("00000000  {row}\n*\n00010000  {row}\n");
    let error = "line 1: 65552 bytes are neither whole records";
    read_as::<PathRecord>(text).assert("fold", &[], &[error]);
}
