//! Layouts that are little-endian or mix the orders, and ones with floats, tags and defaults.

use std::net::{Ipv4Addr, Ipv6Addr};

use ib_layout::c_header::CHeader;
use ib_layout::schema::Schema;
use ib_layout::{IbLayout, IbValue};

use crate::odd_layouts::{Mac, Pair, Seven, Words};

pub(crate) const ALL: [&Schema; 13] = [
    LittleThree::SCHEMA,
    LittleWords::SCHEMA,
    LittleShifted::SCHEMA,
    LittleArrays::SCHEMA,
    LittleInBig::SCHEMA,
    BigInLittle::SCHEMA,
    BigNest::SCHEMA,
    LittleNest::SCHEMA,
    Command::SCHEMA,
    WideTag::SCHEMA,
    Status::SCHEMA,
    Version::SCHEMA,
    Greeting::SCHEMA,
];

pub(crate) fn header() -> String {
    let mut header = CHeader::new("ibl");
    for schema in ALL {
        header.layout_with_component_masks(schema);
    }
    header.generate().unwrap()
}

/// Too short for the load that its field would otherwise take.
#[derive(IbLayout)]
#[ib(little_endian)]
struct LittleThree {
    #[ib(bits = 21, reserved_before = 2, reserved_after = 1)]
    number: u32,
}

/// Each kind of member that a host overlay can have, and aligned fields that cannot be one.
#[derive(IbLayout)]
#[ib(little_endian)]
struct LittleWords {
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
    v6: Ipv6Addr,
    single: f32,
    singles: [f32; 2],
    precise: f64,
    halves: [i16; 3],
    mac: Mac,
    #[ib(reserved_after = 8)]
    bytes: [u8; 3],
}

/// One bit puts everything off its boundary.
#[derive(IbLayout)]
#[ib(
    little_endian,
    join(name = backwards, ty = u64, parts(word_signed, word)),
    join(name = wide, ty = i128, parts(first, long, word))
)]
struct LittleShifted {
    first: bool,
    huge: u128,
    long: u64,
    long_signed: i64,
    word: u32,
    single: f32,
    precise: f64,
    #[ib(bits = 99, reserved_before = 2)]
    wide_signed: i128,
    #[ib(bits = 65)]
    just_wide: u128,
    #[ib(bits = 63)]
    nearly_long: i64,
    #[ib(bits = 32, reserved_after = 2)]
    word_signed: i64,
}

#[derive(IbLayout)]
#[ib(little_endian)]
struct LittleArrays {
    #[ib(gap(after = 1, bits = 32))]
    gapped_words: [u32; 2],
    signed_bytes: [i8; 4],
    #[ib(bits = 24)]
    triples: [u32; 3],
    halves: [i16; 3],
    longs: [u64; 2],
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
    #[ib(bits = 6)]
    single: [u8; 1],
    switches: [bool; 12],
}

/// Fields in the order `$field`, in a layout of the other, on and off each boundary.
macro_rules! reversed {
    ($name:ident, $field:ident $(, $layout:ident)?) => {
        #[derive(IbLayout)]
        #[ib($($layout,)? join(name = both, ty = u128, parts(half, plain, long)))]
        struct $name {
            #[ib($field)]
            half: u16,
            plain: u16,
            #[ib($field)]
            word: i32,
            #[ib($field)]
            long: u64,
            #[ib($field)]
            single: f32,
            plain_single: f32,
            #[ib($field)]
            halves: [u16; 2],
            #[ib($field)]
            words: [u32; 2],
            #[ib($field, bits = 24, reserved_before = 8)]
            triple: i32,
            #[ib($field, bits = 40)]
            five: u64,
            #[ib($field)]
            precise: f64,
            #[ib($field)]
            huge: u128,
            #[ib($field, bits = 72)]
            nine: i128,
            #[ib($field, gap(after = 1, bits = 8))]
            gapped: [u16; 3],
            #[ib($field, bits = 24)]
            triples: [u32; 2],
        }
    };
}

reversed!(LittleInBig, little_endian);
reversed!(BigInLittle, big_endian, little_endian);

/// Layouts of each order, on and off a word.
macro_rules! nest {
    ($name:ident $(, $layout:ident)?) => {
        #[derive(IbLayout)]
        #[ib($($layout,)? overlay(name = text_as_three, layout = LittleThree, at = 8))]
        struct $name {
            text: [u8; 4],
            #[ib(nested)]
            big: Words,
            #[ib(nested)]
            little: LittleWords,
            #[ib(nested)]
            threes: [LittleThree; 3],
            #[ib(nested)]
            big_off_word: Seven,
            tail: u8,
            #[ib(nested)]
            little_off_word: LittleWords,
        }
    };
}

nest!(BigNest);
nest!(LittleNest, little_endian);

#[derive(IbValue, Clone, Copy)]
#[repr(u8)]
enum Opcode {
    Read = 1,
    Write = 2,
    #[ib(other)]
    Other(u8),
}

#[derive(IbLayout)]
#[ib(
    little_endian,
    overlay(name = read, layout = LittleThree, at = 24, when(opcode = Opcode::Read)),
    overlay(name = write, layout = Seven, at = 24, when(opcode = Opcode::Write)),
    overlay(name = rewind, layout = Status, at = 24, when(step = -2))
)]
struct Command {
    #[ib(reserved_before = 3)]
    opcode: Opcode,
    #[ib(bits = 13)]
    step: i16,
    body: [u8; 7],
}

#[derive(IbLayout)]
#[ib(overlay(name = known, layout = Seven, at = 104, when(kind = 0x5_0123_4567_89ab_cdef_0123_4567)))]
struct WideTag {
    #[ib(bits = 99, reserved_before = 5)]
    kind: u128,
    body: [u8; 7],
}

#[derive(IbLayout)]
#[ib(read_only)]
struct Status {
    code: u16,
    text: [u8; 2],
    #[ib(nested)]
    three: LittleThree,
}

#[derive(IbLayout)]
#[ib(little_endian)]
struct Version {
    #[ib(bits = 11, fixed = 0x5a3)]
    major: u16,
    #[ib(bits = 13, default = -3)]
    minor: i16,
}

#[derive(IbLayout)]
pub(crate) struct Greeting {
    #[ib(fixed = *b"hi!")]
    magic: [u8; 3],
    #[ib(default = true)]
    is_first: bool,
    #[ib(bits = 71, fixed = -0x12_3456_789a_bcde_f012)]
    wide: i128,
    #[ib(little_endian, fixed = 0x1234)]
    reversed: u16,
    #[ib(bits = 4, default = [1, 2, 3], gap(after = 1, bits = 4))]
    nibbles: [u8; 3],
    #[ib(default = 1.5)]
    scale: f32,
    #[ib(read_only)]
    plain: u8,
    #[ib(nested)]
    version: Version,
    #[ib(nested)]
    others: [Version; 2],
}
