//! What `read` gave from the umad device of a real kernel.

use std::net::Ipv6Addr;

use ib_mad_types::{Gid, Lid};

use super::reading::*;
use super::starts::read_as;
use crate::input::{Address, Options};

const WHOLE: [&str; 5] = ["getresp", "table-0", "table-1", "table-10", "vendor"];

fn buffer(name: &str) -> Vec<u8> {
    file(&format!("kernel/read-{name}.bin"))
}

fn message(name: &str) -> Vec<u8> {
    buffer(name).split_off(64)
}

/// With the header that has no P_Key index.
fn old(mut buffer: Vec<u8>) -> Vec<u8> {
    buffer.drain(56..64);
    let length = u32::from_le_bytes(buffer[16..20].try_into().unwrap());
    buffer[16..20].copy_from_slice(&length.saturating_sub(8).to_le_bytes());
    buffer
}

fn big_endian(mut buffer: Vec<u8>) -> Vec<u8> {
    buffer[..20].chunks_mut(4).for_each(<[u8]>::reverse);
    buffer
}

#[test]
fn buffers_are_read_alone_or_in_a_series_with_either_header() {
    let edits: [fn(Vec<u8>) -> Vec<u8>; 3] = [|buffer| buffer, old, big_endian];
    for edit in edits {
        for name in WHOLE {
            read(edit(buffer(name))).assert(name, &[message(name)], &[]);
        }
        let series = WHOLE
            .map(|name| [edit(buffer("timeout")), edit(buffer(name))].concat())
            .concat();
        for input in [xxd(&series).into(), xdump(&series).into(), series] {
            let found = read(&input);
            found.assert("series", &WHOLE.map(message), &[]);
            assert_eq!(found.notes.len(), WHOLE.len());
            assert_eq!(read_with(Trickle(&input), Options::default()), found);
        }
    }
}

#[test]
fn the_source_is_the_gid_or_else_the_lid() {
    let mut bytes = buffer("getresp");
    let gid = Gid("fe80::ff:fe00:2".parse::<Ipv6Addr>().unwrap().octets());
    assert_eq!(read(&bytes).routes[0].unwrap().0, Address::Gid(gid));
    bytes[32] = 0;
    assert_eq!(read(&bytes).routes, [None]);
    bytes[29] = 7;
    assert_eq!(read(&bytes).routes[0].unwrap().0, Address::Lid(Lid(7)));
}

#[test]
fn a_timeout_is_a_note_and_no_request() {
    let timeout = buffer("timeout");
    let whole = [&timeout[..], &[0xee; 232]].concat();
    for input in [
        xxd(&timeout).into(),
        xxd(&whole).into(),
        big_endian(timeout.clone()),
        timeout,
        whole,
    ] {
        let found = read(input);
        found.assert("timeout", &[], &[]);
        assert!(found.notes[0].contains("timed out"));
        assert!(found.notes[0].ends_with("tid=0x500000102 (timeout 100 ms, retries 1)"));
    }
}

#[test]
fn a_read_with_no_room_is_reported_unless_it_is_repeated() {
    let short = buffer("table-10-enospc");
    let errors = ["frame 1: the message is cut short: it has 256 of the 696 bytes"];
    read(&short).assert("alone", &[], &errors);
    read([short.clone(), buffer("vendor")].concat()).assert("other", &[message("vendor")], &errors);
    read([short, buffer("table-10")].concat()).assert("again", &[message("table-10")], &[]);
}

#[test]
fn other_bytes_cost_no_buffer() {
    let messages = [message("table-0"), message("getresp")];
    let around = |between: &[u8]| [&buffer("table-0"), between, &buffer("getresp")].concat();
    read(around(&[0; 200])).assert("padding", &messages, &[]);
    read(around(&[0xee; 33])).assert("between", &messages, &["frame 2: skipped 33 bytes"]);
    read_as("umad", &around(&[])[20..]).assert(
        "no start",
        &messages[1..],
        &["frame 1: skipped 100 bytes"],
    );
}
