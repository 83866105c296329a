//! Layouts of shapes that the catalogue does not have.

use std::net::{Ipv4Addr, Ipv6Addr};

use ib_layout::c_header::CHeader;
use ib_layout::schema::Schema;
use ib_layout::{IbLayout, IbValue};

pub(crate) const ALL: [&Schema; 10] = [
    Empty::SCHEMA,
    OnlyReserved::SCHEMA,
    Three::SCHEMA,
    Seven::SCHEMA,
    Words::SCHEMA,
    Shifted::SCHEMA,
    Arrays::SCHEMA,
    Nests::SCHEMA,
    Joins::SCHEMA,
    Keywords::SCHEMA,
];

pub(crate) fn header() -> String {
    let mut header = CHeader::new("ibl");
    for schema in ALL {
        header.layout_with_component_masks(schema);
    }
    header.generate().unwrap()
}

#[derive(IbValue, Clone, Copy)]
pub(crate) struct Mac([u8; 6]);

#[derive(IbValue, Clone, Copy)]
pub(crate) struct Pair([u8; 2]);

#[derive(IbLayout)]
struct Empty {}

#[derive(IbLayout)]
struct OnlyReserved {
    #[ib(reserved_after = 72)]
    nothing: [u8; 0],
}

/// Too short for the load that its field would otherwise take.
#[derive(IbLayout)]
struct Three {
    #[ib(bits = 21, reserved_before = 2, reserved_after = 1)]
    number: u32,
}

#[derive(IbLayout)]
pub(crate) struct Seven {
    negative: bool,
    #[ib(bits = 55)]
    magnitude: i64,
}

/// Each kind of member that a host overlay can have, and aligned fields that cannot be one.
#[derive(IbLayout)]
pub(crate) struct Words {
    byte: i8,
    straddling: i16,
    #[ib(bits = 1)]
    sign: i8,
    #[ib(bits = 7)]
    narrow: u128,
    half: i16,
    pair: Pair,
    word: i32,
    v4: Ipv4Addr,
    words: [i32; 2],
    long: i64,
    huge: u128,
    huge_signed: i128,
    v6: Ipv6Addr,
    halves: [i16; 3],
    #[ib(bits = 8, reserved_before = 16, reserved_after = 8)]
    bytes: [u8; 3],
}

/// One bit puts everything off its boundary.
#[derive(IbLayout)]
struct Shifted {
    first: bool,
    huge: u128,
    long: u64,
    long_signed: i64,
    word: u32,
    #[ib(bits = 99, reserved_before = 2)]
    wide_signed: i128,
    #[ib(bits = 65)]
    just_wide: u128,
    #[ib(bits = 63)]
    nearly_long: i64,
    #[ib(bits = 32)]
    word_signed: i64,
    mac: Mac,
    v4: Ipv4Addr,
    #[ib(reserved_after = 2)]
    v6: Ipv6Addr,
}

#[derive(IbLayout)]
struct Arrays {
    #[ib(gap(after = 1, bits = 32))]
    gapped_words: [u32; 2],
    #[ib(bits = 24)]
    triples: [u32; 3],
    halves: [i16; 3],
    longs: [u64; 2],
    macs: [Mac; 2],
    #[ib(gap(after = 1, bits = 8))]
    gapped_macs: [Mac; 2],
    #[ib(bits = 4)]
    nibbles: [i8; 5],
    #[ib(bits = 8)]
    shifted_bytes: [u8; 3],
    shifted_longs: [i64; 2],
    #[ib(bits = 3, gap(after = 10, bits = 1))]
    masks: [u8; 15],
    #[ib(bits = 11)]
    offsets: [i16; 5],
    #[ib(bits = 61)]
    nearly_longs: [u64; 3],
    #[ib(bits = 67, gap(after = 2, bits = 5))]
    wides: [i128; 3],
    none: [u16; 0],
    #[ib(bits = 6)]
    single: [u8; 1],
    switches: [bool; 12],
}

#[derive(IbLayout)]
#[ib(
    overlay(name = text_as_seven, layout = Seven, at = 64),
    overlay(name = as_empty, layout = Empty, at = 0)
)]
struct Nests {
    #[ib(nested)]
    keywords: [Keywords; 1],
    text: [u8; 7],
    #[ib(nested)]
    empty: Empty,
    #[ib(nested)]
    off_word: Keywords,
    #[ib(nested)]
    threes: [Three; 3],
    #[ib(nested)]
    words: Words,
    #[ib(nested)]
    short_of_words: Seven,
    tail: [u8; 2],
}

#[derive(IbLayout)]
#[ib(
    join(name = backwards, ty = u64, parts(low, high)),
    join(name = balance, ty = i32, parts(sign, high, flag)),
    join(name = wide, ty = i128, parts(sign, long, low)),
    join(name = address, ty = Mac, parts(low, high))
)]
struct Joins {
    #[ib(bits = 3)]
    sign: i8,
    high: u8,
    flag: bool,
    long: u64,
    #[ib(bits = 40, reserved_after = 4)]
    low: u64,
}

#[derive(IbLayout)]
struct Keywords {
    class: u8,
    r#struct: u8,
    r#true: bool,
    linux: bool,
    errno: bool,
    and: bool,
    #[ib(bits = 4)]
    uint8_t: u8,
    p: u8,
    value: u8,
    index: u8,
    bytes: u8,
    size: u8,
}
