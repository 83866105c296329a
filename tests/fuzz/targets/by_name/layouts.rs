//! The kinds of field that the catalogue has few or none of.

use std::net::{Ipv4Addr, Ipv6Addr};

use ib_layout::{IbLayout, IbValue};

#[derive(IbValue, Clone, Copy)]
#[ib(bits = 4)]
#[repr(u8)]
enum Opcode {
    #[ib(label = "No operation")]
    Nop,
    Write = 9,
    #[ib(other)]
    Other(u8),
}

#[derive(IbValue, Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// One label looks like another value's number.
#[derive(IbValue, Clone, Copy)]
#[ib(bits = 4, values(X1 = 1 => "Single", X8 = 4 => "8"))]
struct Width(u8);

#[derive(IbValue, Clone, Copy)]
#[ib(flags(READ = 1, WRITE = 2))]
struct Rights(u8);

#[derive(IbValue, Clone, Copy)]
struct Mac([u8; 6]);

#[derive(IbLayout)]
struct Lane {
    width: Width,
    side: Side,
    #[ib(bits = 2)]
    skew: i8,
    up: bool,
}

#[derive(IbLayout)]
#[ib(impl(Serialize, Deserialize), join(name = joined, ty = i32, parts(drift, key)))]
pub struct BigEndian {
    #[ib(nested)]
    lanes: [Lane; 2],
    rights: [Rights; 2],
    #[ib(secret, hex, bits = 12)]
    key: u16,
    #[ib(hex, bits = 12)]
    drift: i16,
    #[ib(bits = 3, gap(after = 2, bits = 4))]
    steps: [i8; 4],
    v4: Ipv4Addr,
    v6: Ipv6Addr,
    mac: Mac,
    cookie: [u8; 3],
    #[ib(text)]
    name: [u8; 12],
    #[ib(little_endian)]
    total: u128,
    single: f32,
    doubles: [f64; 2],
}

#[derive(IbLayout)]
#[ib(little_endian, impl(Serialize, Deserialize))]
#[ib(overlay(name = lane, layout = Lane, at = 40, when(kind = 5)))]
#[ib(overlay(name = page, layout = Page, at = 40, when(kind = 6)))]
#[ib(join(name = joined, ty = u32, parts(hops, port)))]
pub struct LittleEndian {
    #[ib(fixed = 0x1234)]
    magic: u16,
    #[ib(bits = 3)]
    kind: u8,
    #[ib(bits = 5, default = 9)]
    hops: u8,
    #[ib(big_endian)]
    port: u16,
    body: [u8; 3],
    opcodes: [Opcode; 3],
    #[ib(bits = 99)]
    wide: i128,
    #[ib(bits = 11)]
    offsets: [i16; 3],
    ratio: f32,
}

/// Its tag follows what that selects.
#[derive(IbLayout)]
#[ib(overlay(name = lane, layout = Lane, at = 8, when(kind = -2)))]
struct Page {
    body: [u8; 2],
    kind: i8,
}
