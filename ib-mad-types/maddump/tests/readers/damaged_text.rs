//! Damage is reported with its line, costs only its own dump, and never passes for a MAD.

use std::io::{self, Read};

use ib_layout_tests::recordings::sa_tables;

use super::reading::*;
use crate::input::Options;

fn neighbours() -> [Vec<u8>; 2] {
    [fabric_line(1), fabric_line(56)]
}

/// Reads `damaged` between two good MADs.
fn read_between(write: fn(&[u8]) -> String, damaged: &str) -> Found {
    let [before, after] = neighbours();
    read(write(&before) + damaged + &write(&after))
}

fn line(mad: &[u8]) -> String {
    hex::encode(mad) + "\n"
}

#[test]
fn a_damaged_line_is_named_with_its_cause() {
    let good = hex::encode(fabric_line(231));
    for (damaged, error) in [
        (
            good[..200].into(),
            "line 2: the MAD is cut short: it has 100 of 256 bytes",
        ),
        (
            good[..20].into(),
            "line 2: the MAD is cut short: it has 10 of 256 bytes",
        ),
        (
            good[..511].into(),
            "line 2: a group has an odd number of hex digits (511)",
        ),
        (
            format!("{good}deadbeef"),
            "line 2: the MAD is too long: it has 260 bytes",
        ),
        (
            format!("{}zz{}", &good[..40], &good[42..]),
            "line 2: \"z\" in column 41 is not hex",
        ),
        (
            format!("{:?}", fabric_line(231)),
            "line 2: skipped 256 numbers that are not hex",
        ),
        (
            groups(&fabric_line(231), 1, ".", |byte| byte),
            "line 2: skipped 256 numbers",
        ),
        (good[2..].into(), "line 2: 255 bytes have no MAD header"),
    ] {
        let damaged: String = damaged + "\n";
        read_between(line, &damaged).assert(error, &neighbours(), &[error]);
    }
}

#[test]
fn a_damaged_row_is_named_with_its_cause() {
    type Edit = fn(&str) -> String;
    type Write = fn(&[u8]) -> String;
    let cases: [(Write, Edit, &str); 7] = [
        (
            xdump,
            |_| String::new(),
            "line 17: the MAD is cut short: it has 240 of",
        ),
        (
            xdump,
            |_| "...\n".into(),
            "line 17: the MAD is cut short: it has 240 of",
        ),
        (
            xdump,
            |row| row.replace("f452", "f4S2"),
            "line 21: \"S\" in column ",
        ),
        (
            xdump,
            |row| row.replace("f452", "f45"),
            "line 21: a group has an odd number",
        ),
        (
            xxd,
            |_| String::new(),
            "line 21: the offset is not that of byte 64",
        ),
        (
            xxd,
            |row| row.repeat(2),
            "line 22: the offset is not that of byte 80",
        ),
        (
            xxd,
            |row| row.replace("f452", "f4S2"),
            "line 21: \"S\" in column ",
        ),
    ];
    for (write, edit, error) in cases {
        let damaged = edit_line(&write(&fabric_line(231)), 5, edit);
        read_between(write, &damaged).assert(error, &neighbours(), &[error]);
    }
}

#[test]
fn a_repeated_row_with_no_offset_is_reported() {
    let found = read(edit_line(&xdump(&fabric_line(231)), 5, |row| row.repeat(2)));
    assert!(found.errors[0].starts_with("line 17: 16 more bytes follow the MAD above"));
}

/// Any one character lost, doubled or spoiled either does no harm or is reported.
#[test]
fn no_slip_of_one_character_is_silent() {
    let mad = fabric_line(231);
    let [before, after] = neighbours();
    let forms: [fn(&[u8]) -> String; 5] = [line, xdump, xxd, tshark, |mad| {
        rows(mad, 30, |_, row| hex::encode(row))
    }];
    for write in forms {
        let good = write(&mad);
        for at in (0..good.len()).filter(|at| at % 5 == 0 || *at < 60) {
            let doubled = good[at..=at].repeat(2);
            for slip in ["", "?", "z", &doubled] {
                let damaged = format!("{}{slip}{}\n", &good[..at], &good[at + 1..]);
                let found = read_between(write, &damaged);
                let is_unharmed = found.messages == [&before[..], &mad, &after];
                assert!(
                    is_unharmed || !found.errors.is_empty(),
                    "silent:\n{damaged}"
                );
                assert_eq!(found.messages.first(), Some(&before), "{damaged}");
                assert_eq!(found.messages.last(), Some(&after), "{damaged}");
            }
        }
    }
}

#[test]
fn a_cut_table_is_printed_and_reported() {
    let cut = sa_tables()[0][..1000].to_vec();
    let error = "line 1: the table's 1000 bytes end inside a record";
    read(xdump(&cut)).assert("cut table", &[cut], &[error]);
}

#[test]
fn a_cut_mad_is_printed_only_when_asked_for() {
    let cut = fabric_line(1)[..128].to_vec();
    let options = Options {
        keep_damaged: true,
        ..Options::default()
    };
    let error = ["line 1: the MAD is cut short"];
    read(xdump(&cut)).assert("by default", &[], &error);
    read_with(xdump(&cut).as_bytes(), options).assert("when asked", &[cut], &error);
}

#[test]
fn input_that_is_not_hex_says_what_it_is() {
    let utf16: Vec<u8> = line(&fabric_line(1))
        .bytes()
        .flat_map(|byte| [byte, 0])
        .collect();
    for (input, error) in [
        (&b""[..], "no MAD found; "),
        (b"no hex here\n\n", "no MAD found; "),
        (
            b"\x7fELF\x02\x01\x01\0\0\0\0\0",
            "no MAD found: this is binary data",
        ),
        (b"\x28\xb5\x2f\xfd\x04\x58", "this is zstd; unpack it first"),
        (b"\xfd7zXZ\0\0", "this is xz; unpack it first"),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x33", "cannot read: "),
    ] {
        read(input).assert(error, &[], &[error]);
    }
    let errors = [
        "line 1: skipped 512 numbers",
        "no MAD found: this is binary data",
    ];
    read(utf16).assert("UTF-16 with no mark", &[], &errors);
}

#[test]
fn hashes_and_guids_in_a_log_get_one_note() {
    let hash = format!("image sha256:{}\nstarted\n", hex::encode([0xab; 32]));
    let nodes = "osm_drop_mgr_process: Checking node 0x7cfe900300c41000\n".repeat(12);
    let found = read_between(line, &(hash.repeat(2) + &nodes));
    found.assert("hashes", &neighbours(), &[]);
    assert!(
        matches!(&found.notes[..], [note] if note.starts_with("line 2: ") && note.contains("3 in all"))
    );
}

#[test]
fn limits_refuse_and_reading_goes_on() {
    let long = "0".repeat((1 << 20) + 2) + "\n";
    let error = "line 2: the line is too long: the limit is 1 MiB";
    read_between(line, &long).assert("long line", &neighbours(), &[error]);

    let fold = format!("00000000  {}\n*\nfffffff0\n", spaced(&[7; 16], 1));
    let error = "line 4: the offset after `*` does not give whole rows within the limit";
    read_between(line, &fold).assert("long fold", &neighbours(), &[error]);

    let row = |at: usize| format!("{:08x}  {}\n*\n", at << 20, hex::encode([7; 4096]));
    let error = "line 2: the dump is over the limit of 16 MiB";
    let dump = (0..17).map(row).collect::<String>() + &row(17).replace("*\n", "");
    read_between(line, &dump).assert("long dump", &neighbours(), &[error]);

    let errors = [
        "line 1: the line is too long",
        "no MAD found: this is binary",
    ];
    read_with(io::repeat(0), Options::default()).assert("endless zeros", &[], &errors);
}

#[test]
fn what_came_before_a_failed_read_is_kept() {
    struct Failing;
    impl Read for Failing {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("disk on fire"))
        }
    }
    for name in ["fabric.hex", "fabric.pcap"] {
        let found = read_with(file(name).as_slice().chain(Failing), Options::default());
        assert_eq!(found.messages.len(), 474);
        assert_eq!(found.errors, ["cannot read: disk on fire"]);
    }
}

#[test]
fn a_dump_that_folds_take_over_the_limit_is_refused_once() {
    let text = String::from_utf8(file("faults/fold100.txt")).unwrap();
    let error = "line 17: the dump is over the limit of 16 MiB";
    read_between(xxd, &text).assert("100 MiB", &neighbours(), &[error]);
}

#[test]
fn a_long_fold_gives_every_byte_and_the_mad_after_it() {
    let mut table = sa_tables()[11][..64].to_vec();
    table[44..46].copy_from_slice(&[0, 1]);
    let start = xxd(&table);
    table.resize(0x10000, 7);
    let mad = fabric_line(1);
    let rest = rows(&mad, 16, |at, row| {
        format!("{:08x}: {}", 0x10000 + at, spaced(row, 2))
    });
    let text = format!("{start}00000040: {}\n*\n{rest}", spaced(&[7; 16], 2));
    read(text).assert("64 KiB", &[table, mad], &[]);
}
