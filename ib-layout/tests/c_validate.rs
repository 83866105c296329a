//! C's `_validate` checks the tagged overlay that applies, as Rust's does.
#![cfg(feature = "c-header")]

use std::fs;
use std::process::Command;

use ib_layout::IbLayout;
use ib_layout::c_header::CHeader;

#[derive(IbLayout)]
#[ib(little_endian)]
struct Hello {
    #[ib(bits = 4, fixed = 9, reserved_after = 4)]
    version: u8,
}

/// It has no `fixed` field of its own.
#[derive(IbLayout)]
#[ib(overlay(name = hello, layout = Hello, at = 8, when(opcode = 2)))]
#[ib(overlay(name = untagged, layout = Hello, at = 0))]
struct Request {
    opcode: u8,
    body: [u8; 1],
}

#[derive(IbLayout)]
struct Packet {
    #[ib(nested)]
    request: Request,
}

const PRINT_EVERY_VERDICT: &str = "
#include <stdio.h>
int main(void)
{
    for (unsigned both = 0; both <= 0xffff; both++) {
        struct net_packet packet = {{(uint8_t)(both >> 8), (uint8_t)both}};
        putchar(net_packet_validate(&packet));
    }
    return 0;
}
";

#[test]
#[ignore = "needs gcc"]
fn only_the_overlay_that_applies_is_checked() {
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("main.c"), folder.path().join("main"));
    let header = CHeader::new("net").layout(Packet::SCHEMA).generate();
    fs::write(&source, header.unwrap() + PRINT_EVERY_VERDICT).unwrap();
    let mut gcc = Command::new("gcc");
    gcc.args(["-Wall", "-Wextra", "-Werror", "-o"]);
    assert!(gcc.args([&program, &source]).status().unwrap().success());

    let verdicts = Command::new(program).output().unwrap().stdout;
    assert_eq!(verdicts.len(), 1 << 16);
    for (both, verdict) in (0..=u16::MAX).zip(verdicts) {
        let [opcode, body] = both.to_be_bytes();
        let is_valid = opcode != 2 || body & 0xf == 9;
        assert_eq!(verdict == 1, is_valid, "{both:#06x}");
        assert_eq!(
            Packet::validate(&PacketWire([opcode, body])).is_ok(),
            is_valid
        );
    }
}
