//! `--hide-keys` leaves no secret in JSON.

use std::io::Write;

use ib_layout::schema::Schema;
use ib_mad_types::common::MgmtClass;
use ib_mad_types::{Entry, Registry};

use super::running::run_on;

/// Every byte of a key is this, so that two of them give it away wherever they have moved.
const MARK: u8 = 0xc7;

/// Whether a key is there in hex, or as the number that a password of 32 bits is.
fn shows_key(json: &str) -> bool {
    json.replace(' ', "").contains("c7c7")
        || json.contains(&u32::from_be_bytes([MARK; 4]).to_string())
}

/// A layout's bytes with only its secrets set, if it has any.
fn planted(schema: &Schema) -> Option<Vec<u8>> {
    let byte = |at: usize| {
        if schema.holds_secret(at * 8..at * 8 + 8) {
            MARK
        } else {
            0
        }
    };
    Some(Vec::from_iter((0..schema.size()).map(byte))).filter(|bytes| bytes.contains(&MARK))
}

fn mad(class: u8, method: u8, id: u16, pieces: &[(usize, &[u8])]) -> Vec<u8> {
    let mut mad = vec![0; 256];
    mad[..4].copy_from_slice(&[1, class, if class == 3 { 2 } else { 1 }, method]);
    mad[16..18].copy_from_slice(&id.to_be_bytes());
    for (at, bytes) in pieces {
        mad[*at..]
            .iter_mut()
            .zip(*bytes)
            .for_each(|(to, from)| *to = *from);
    }
    mad
}

/// Checks that plain JSON shows a key of the first dump, and that the flag hides those of all.
#[track_caller]
fn check(args: &str, dumps: &[Vec<u8>]) {
    let json = |flag: &str, dumps: &[Vec<u8>]| {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        for dump in dumps {
            writeln!(file, "{}\n\nthe next one", hex::encode(dump)).unwrap();
        }
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_maddump"));
        let args = format!("--json --damaged {flag} {args}");
        let output = command
            .args(args.split_whitespace())
            .arg(file.path())
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    };
    assert!(
        shows_key(&json("", &dumps[..1])),
        "{args} {}",
        hex::encode(&dumps[0])
    );
    let hidden = json("--hide-keys", dumps);
    assert!(
        hidden.contains("\"value\":null"),
        "{args} {}",
        hex::encode(&dumps[0])
    );
    assert_eq!(hidden.lines().find(|line| shows_key(line)), None, "{args}");
}

/// The bytes whole, cut inside their first key, and with that key moved either way.
fn damaged(bytes: &[u8]) -> Vec<Vec<u8>> {
    let key = bytes.iter().position(|&byte| byte == MARK).unwrap();
    let (before, rest) = bytes.split_at(key);
    let mut dumps = vec![
        bytes.to_vec(),
        bytes[..key + 3].to_vec(),
        [before, &[0; 3], rest].concat(),
    ];
    if key >= 28 {
        dumps.push([&before[..key - 3], rest].concat());
    }
    dumps
}

fn with_secrets() -> impl Iterator<Item = (&'static Entry, Vec<u8>)> {
    Registry::BUILTIN
        .entries()
        .filter_map(|entry| Some((entry, planted(entry.schema()?)?)))
}

#[test]
fn no_layout_gives_its_key_away() {
    assert!(with_secrets().count() > 30);
    for (entry, bytes) in with_secrets() {
        check(&format!("--as {}", entry.name()), &damaged(&bytes));
    }
}

#[test]
fn no_class_gives_its_key_away() {
    for class in [0x01, 0x81, 0x03, 0x05, 0x0a, 0x0c, 0x21] {
        let at = if class == 3 { 36 } else { 24 };
        check("", &damaged(&mad(class, 1, 0x11, &[(at, &[MARK; 8])])));
    }
}

#[test]
fn no_attribute_table_or_trap_gives_its_key_away() {
    for (entry, bytes) in with_secrets() {
        let Some(class) = entry.class().map(|class| class.mgmt_class()) else {
            continue;
        };
        let at = entry.data_offset(class);
        if let Some(id) = entry.attribute_id() {
            check("", &damaged(&mad(class.0, 0x81, id.0, &[(at, &bytes)])));
        }
        if let Some(id) = entry
            .attribute_id()
            .filter(|_| class == MgmtClass::SUBN_ADM)
        {
            let words = bytes.len().div_ceil(8);
            let pieces = [
                (45, &[words as u8][..]),
                (at, &bytes),
                (at + 8 * words.min(25), &bytes),
            ];
            let later = (24, &[1, 1, 1, 0, 0, 0, 0, 2][..]);
            check("", &damaged(&mad(3, 0x92, id.0, &pieces)));
            check(
                "--segments",
                &[mad(3, 0x92, id.0, &[later, (at + 5, &bytes)])],
            );
        }
        for number in entry.trap_numbers() {
            let notice = [
                &[0x82, 0, 0, 2],
                &number.0.to_be_bytes()[..],
                &[0; 4],
                &bytes,
            ]
            .concat();
            check(
                "",
                &damaged(&mad(class.0, 5, 2, &[(class.data_offset(), &notice)])),
            );
        }
    }
}

#[test]
fn a_register_does_not_give_its_password_away() {
    let mcia = planted(Registry::BUILTIN.by_name("Mcia").unwrap().schema().unwrap()).unwrap();
    let tlvs = hex::decode("08040000901401010000000000000000180c0000").unwrap();
    check(
        "",
        &damaged(&mad(1, 0x81, 0xff52, &[(64, &tlvs), (84, &mcia[..44])])),
    );
}

#[test]
fn the_flag_changes_only_keys() {
    let lost = run_on("--json --damaged --hide-keys faults/lost-row-key.txt", "");
    assert!(lost.err.contains("printed only the first 48 bytes"));
    let keyless = "--json kernel/cm-rping.pcap";
    assert_eq!(
        run_on(&format!("--hide-keys {keyless}"), "").out,
        run_on(keyless, "").out
    );
    assert_eq!(run_on("--hide-keys --show-keys", "").status, 2);
}
