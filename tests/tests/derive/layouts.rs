//! The declarations that the other modules test.

use std::net::{Ipv4Addr, Ipv6Addr};

use ib_layout::{IbLayout, IbValue};

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lid(pub u16);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(bits = 2)]
pub(crate) enum Selector {
    GreaterThan = 0,
    LessThan = 1,
    Exactly = 2,
    Best = 3,
}

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(
    bits = 6,
    values(MTU_256 = 1, MTU_512 = 2, MTU_1024 = 3, MTU_2048 = 4, MTU_4096 = 5)
)]
pub(crate) struct Mtu(pub u8);

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mac(pub [u8; 6]);

#[derive(IbLayout, Clone, Debug, PartialEq)]
#[ib(size = 16)]
pub(crate) struct Route {
    pub dlid: Lid,
    pub slid: Lid,
    pub raw_traffic: bool,
    #[ib(reserved_before = 3, at = 36, bits = 20)]
    pub flow_label: u32,
    pub hop_limit: u8,
    pub mtu_selector: Selector,
    pub mtu: Mtu,
    #[ib(bits = 4, reserved_after = 24)]
    pub sl_to_vl: [u8; 8],
}

/// A route whose fields are 4, 7, true, 0x12345, 64, exactly, 2048 and 0 to 7, and whose reserved
/// bits are all ones.
pub(crate) const ROUTE: [u8; 16] = [
    0, 4, 0, 7, 0xf1, 0x23, 0x45, 64, 0x84, 0x01, 0x23, 0x45, 0x67, 0xff, 0xff, 0xff,
];

/// Nothing here starts on a byte boundary by design, and the size is not whole words.
#[derive(IbLayout, Clone, Debug, PartialEq)]
pub(crate) struct Unaligned {
    pub flag: bool,
    pub wide: u128,
    pub long: u64,
    #[ib(bits = 5)]
    pub small_signed: i8,
    #[ib(bits = 99, reserved_before = 2)]
    pub wide_signed: i128,
    pub full_signed: i16,
    pub mac: Mac,
    pub v4: Ipv4Addr,
    pub v6: Ipv6Addr,
    #[ib(bits = 3, gap(after = 10, bits = 1))]
    pub masks: [u8; 15],
    #[ib(bits = 8)]
    pub shifted_bytes: [u8; 3],
    #[ib(bits = 11)]
    pub offsets: [i16; 5],
    #[ib(bits = 67)]
    pub big: [u128; 3],
    pub selectors: [Selector; 3],
    #[ib(bits = 61)]
    pub nearly_long: u64,
    pub switches: [bool; 4],
    #[ib(bits = 19, reserved_after = 5)]
    pub last: u32,
}

/// Too short for the 4-byte load that its field would otherwise take.
#[derive(IbLayout, Clone, Debug, PartialEq)]
#[ib(size = 3)]
pub(crate) struct Tiny {
    #[ib(bits = 2)]
    pub tag: u8,
    #[ib(bits = 21, reserved_after = 1)]
    pub number: u32,
}

#[derive(IbLayout, Clone, Debug, PartialEq)]
#[ib(size = 7)]
pub(crate) struct Seven {
    #[ib(bits = 3)]
    pub tag: u8,
    #[ib(bits = 53)]
    pub number: i64,
}

#[derive(IbLayout, Clone, Debug, PartialEq)]
#[ib(
    size = 47,
    overlay(name = payload_as_seven, layout = Seven, at = 264),
    join(name = id, ty = u64, parts(id_high, id_low)),
    join(name = balance, ty = i16, parts(kind, id_high))
)]
pub(crate) struct Envelope {
    #[ib(bits = 4, reserved_after = 4)]
    pub kind: u8,
    #[ib(nested)]
    pub route: Route,
    pub id_high: u8,
    #[ib(nested, at = 144)]
    pub hops: [Tiny; 5],
    #[ib(at = 264)]
    pub payload: [u8; 7],
    #[ib(bits = 56)]
    pub id_low: u64,
}
