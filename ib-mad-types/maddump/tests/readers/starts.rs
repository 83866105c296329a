//! Pastes that start at any header, and `--input`.

use super::mutations::mutate;
use super::reading::*;
use crate::input::{self, Choice, Consumer, Options, Origin, Position, Problem};
use crate::tests::frames::*;

pub(super) fn read_as(name: &str, input: impl AsRef<[u8]>) -> Found {
    let choice = Some(Choice::named(name).unwrap());
    read_with(
        input.as_ref(),
        Options {
            choice,
            ..Options::default()
        },
    )
}

fn from_every_header(mad: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    let bth = datagram(mad);
    let links = of_every_link(&bth);
    let link = |name| links.iter().find(|link| link.0 == name).unwrap().2.clone();
    // This source port makes the UDP header a valid LRH too.
    let mut udp = udp(4791, &bth);
    udp[1] = 2;
    let mut umad = file("kernel/read-getresp.bin");
    umad.splice(64.., mad.iter().copied());
    vec![
        ("Ethernet", link("IPv4")),
        ("cooked", link("IPv4 cooked")),
        ("IP", link("IPv4 raw")),
        ("UDP", udp),
        ("LRH", link("LID")),
        ("GRH", link("GID after an LRH")[8..].to_vec()),
        ("DETH", bth[12..].to_vec()),
        ("BTH", bth),
        ("umad", umad),
        ("MAD", mad.to_vec()),
    ]
}

fn forms(bytes: &[u8]) -> [String; 4] {
    let array = rows(bytes, 12, |_, row| {
        groups(row, 1, " ", |byte| format!("0x{byte},"))
    });
    [
        format!("uint8_t packet[] = {{\n{array}}};\n"),
        xxd(bytes),
        xdump(bytes),
        hex::encode(bytes) + "\n",
    ]
}

#[test]
fn a_c_array_from_the_bth_is_a_req_to_port_4420() {
    let found = read(file("faults/c-array-from-bth.txt"));
    assert_eq!((found.messages.len(), &found.errors[..]), (1, &[][..]));
    assert_eq!(found.messages[0][..4], [1, 7, 2, 3]);
    assert_eq!(found.messages[0][38..40], 4420u16.to_be_bytes());
}

#[test]
fn every_start_is_read_however_it_was_saved() {
    let mads = [fabric_line(231), fabric_line(231)];
    for (name, bytes) in from_every_header(&mads[0]) {
        for text in forms(&bytes) {
            let text = format!("{text}\n{text}");
            let utf16 = format!("\u{feff}{text}");
            for saved in [
                text.replace('\n', "\r\n").into_bytes(),
                text.replace('\n', "\r").into_bytes(),
                format!("\u{feff}{text}").into_bytes(),
                utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                format!("Packet 12 of 2024-03-01\n{text}").into_bytes(),
            ] {
                read(&saved).assert(name, &mads, &[]);
                read_as(name, &saved).assert(name, &mads, &[]);
            }
        }
    }
}

#[test]
fn addresses_come_only_from_headers_that_have_them() {
    for (name, bytes) in from_every_header(&fabric_line(231)) {
        let expected = match name {
            "UDP" | "BTH" | "DETH" | "MAD" => None,
            "GRH" => Some(route("GID")),
            _ => continue,
        };
        assert_eq!(read(xxd(&bytes)).routes, [expected], "{name}");
    }
}

#[test]
fn packets_may_follow_each_other_in_one_dump() {
    let mads = [fabric_line(230), fabric_line(231)];
    let packets = mads.each_ref().map(|mad| datagram(mad));
    read(xxd(&packets.concat())).assert("one buffer", &mads, &[]);
    read(packets.map(|packet| xdump(&packet)).concat()).assert("rows", &mads, &[]);
}

#[test]
fn a_wrong_choice_names_the_right_one() {
    let starts = from_every_header(&fabric_line(231));
    for (name, bytes) in &starts {
        for (asked, _) in starts.iter().filter(|other| other.0 != *name) {
            let found = read_as(asked, xxd(bytes));
            let advice = format!("use --input {}", name.to_lowercase());
            assert!(
                found.messages.is_empty() && found.errors[0].ends_with(&advice),
                "{name} as {asked}: {:?}",
                found.errors
            );
        }
    }
    for (name, right) in [
        ("kernel/basic.pcap", "pcap"),
        ("kernel/read-getresp.bin", "umad"),
        ("dumps/xxd.txt", "hex"),
    ] {
        assert_eq!(read_as(right, file(name)), read(file(name)));
        let errors = read_as("pcapng", file(name)).errors;
        assert!(
            errors[0].ends_with(&format!("use --input {right}")),
            "{errors:?}"
        );
    }
}

#[test]
fn a_start_that_its_fields_do_not_confirm_needs_the_flag() {
    let mads = [fabric_line(1)];
    for (name, bytes) in [
        ("deth", [&[0; 8][..], &mads[0]].concat()),
        ("bth", datagram_to(9, &mads[0])),
        ("udp", udp(5000, &datagram(&mads[0]))),
    ] {
        let found = read(xxd(&bytes));
        assert!(
            found.messages.is_empty() && found.errors[0].contains("--input FORMAT"),
            "{name}"
        );
        read_as(name, xxd(&bytes)).assert(name, &mads, &[]);
    }
}

/// Fails if it gets the key anywhere but in its place.
struct KeyWatch;

const KEY: [u8; 8] = [0xa7; 8];

impl Consumer for KeyWatch {
    fn found(&mut self, _: &Origin, bytes: &[u8]) {
        let mut outside = bytes
            .iter()
            .enumerate()
            .filter(|(at, _)| !(24..32).contains(at));
        assert!(
            outside.all(|(_, &byte)| byte != KEY[0]),
            "{}",
            hex::encode(bytes)
        );
    }

    fn problem(&mut self, _: Option<Position>, _: &Problem) {}

    fn hides_keys(&self) -> bool {
        true
    }
}

#[test]
fn no_key_shows_through_a_wrong_start_or_a_lost_or_repeated_row() {
    let mut mad = fabric_line(1);
    mad[24..32].copy_from_slice(&KEY);
    let read = |text: String, choice| {
        let options = Options {
            choice,
            keep_damaged: true,
            ..Options::default()
        };
        input::read(text.as_bytes(), options, &mut KeyWatch);
    };
    for (name, bytes) in from_every_header(&mad) {
        for cut in 0..bytes.len() - mad.len() {
            read(xxd(&bytes[cut..]), None);
        }
        for (choice, ..) in Choice::ALL {
            read(xxd(&bytes), Some(choice));
        }
        if ["UDP", "GRH", "BTH", "DETH"].contains(&name) {
            for (line, copies) in (1..8).flat_map(|line| [(line, 0), (line, 2)]) {
                read(
                    edit_line(&xdump(&bytes), line, |row| row.repeat(copies)),
                    None,
                );
            }
        }
    }
}

#[test]
fn mutated_pastes_and_buffers_give_a_mad_or_a_reason() {
    let names = [
        "timeout",
        "table-10-enospc",
        "table-10",
        "getresp",
        "table-0",
    ];
    let mut seeds = vec![
        names
            .map(|name| file(&format!("kernel/read-{name}.bin")))
            .concat();
        4
    ];
    seeds.extend(
        from_every_header(&fabric_line(231))
            .into_iter()
            .map(|start| start.1),
    );
    let mut random = fastrand::Rng::with_seed(17);
    for round in 0..3000 {
        let mut input = seeds[round % seeds.len()].clone();
        for _ in 0..random.u8(1..4) {
            mutate(&mut input, &mut random);
        }
        let input = [xxd(&input).into(), xdump(&input).into(), input][random.usize(..3)].clone();
        let choice = Choice::ALL.get(random.usize(..40)).map(|row| row.0);
        let found = read_with(
            &input[..],
            Options {
                choice,
                ..Options::default()
            },
        );
        let has_timeout = found.notes.iter().any(|note| note.contains("timed out"));
        assert!(
            has_timeout || !found.messages.is_empty() || !found.errors.is_empty(),
            "round {round}"
        );
        for message in &found.messages {
            assert!(
                ib_mad_types::MadView::parse(message).is_ok(),
                "round {round}"
            );
        }
    }
}
