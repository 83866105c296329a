//! The properties of little-endian layouts, and of layouts that mix the two orders.

use std::array::from_fn;
use std::net::Ipv4Addr;

use fastrand::Rng;
use ib_layout::schema::ByteOrder::{Big, Little};
use ib_layout::{HostOverlay, IbLayout};

use crate::layouts::{Mac, Seven};
use crate::properties::{ROUNDS, check_copy, check_round_trip, random_wire, signed, unsigned};

/// Too short for the 4-byte load that its field would otherwise take.
#[derive(IbLayout, Clone, Debug, PartialEq)]
#[ib(size = 3, little_endian)]
struct Short {
    #[ib(bits = 2)]
    tag: u8,
    #[ib(bits = 21, reserved_after = 1)]
    number: u32,
}

/// Few fields start a byte, none that is big-endian starts a word, and the size is not whole words.
#[derive(IbLayout, Clone, Debug, PartialEq)]
#[ib(size = 122, little_endian, join(name = joined, ty = i64, parts(port, small, key)))]
struct Mixed {
    flag: bool,
    wide: u128,
    long: u64,
    #[ib(bits = 5)]
    small: u8,
    #[ib(reserved_before = 2, at = 200, bits = 99)]
    wide_signed: i128,
    #[ib(at = 299, bits = 3, gap(after = 10, bits = 1))]
    masks: [u8; 15],
    #[ib(at = 345, bits = 11)]
    offsets: [i16; 5],
    #[ib(at = 400)]
    mac: Mac,
    #[ib(at = 448, bits = 24)]
    key: u32,
    #[ib(big_endian)]
    port: u16,
    #[ib(at = 488)]
    v4: Ipv4Addr,
    name: [u8; 5],
    #[ib(at = 560, big_endian, bits = 24)]
    reversed: [i32; 3],
    #[ib(at = 632, nested)]
    seven: Seven,
    #[ib(at = 688, nested)]
    shorts: [Short; 2],
    #[ib(at = 736, bits = 67)]
    big: [u128; 3],
    #[ib(at = 937, bits = 15)]
    filler: u16,

    #[ib(at = 952)]
    low: u8,
    #[ib(big_endian)]
    high: u16,
}

/// A big-endian layout with little-endian parts.
#[derive(IbLayout, Clone, Debug, PartialEq)]
#[ib(size = 34)]
struct Carrier {
    #[ib(bits = 24)]
    first: u32,
    #[ib(little_endian)]
    byte: u8,
    #[ib(little_endian, bits = 24)]
    key: u32,
    kind: u8,
    #[ib(at = 64, nested)]
    short: Short,
    #[ib(at = 88, little_endian)]
    guid: u128,
    #[ib(at = 216, little_endian)]
    counts: [u16; 3],
    #[ib(at = 264)]
    last: u8,
}

#[test]
fn a_little_endian_layout_is_one_little_endian_number() {
    let mut random = Rng::with_seed(5);
    for _ in 0..ROUNDS {
        let wire = random_wire::<Mixed>(&mut random);
        let bytes = &wire.0;
        let u = |at, bits| unsigned(Little, bytes, at, bits);
        let expected = Mixed {
            flag: u(0, 1) == 1,
            wide: u(1, 128),
            long: u(129, 64) as u64,
            small: u(193, 5) as u8,
            wide_signed: signed(Little, bytes, 200, 99),
            masks: from_fn(|i| u(299 + 3 * i + i / 10, 3) as u8),
            offsets: from_fn(|i| signed(Little, bytes, 345 + 11 * i, 11) as i16),
            mac: Mac(from_fn(|i| bytes[50 + i])),
            key: u(448, 24) as u32,
            port: unsigned(Big, bytes, 472, 16) as u16,
            v4: from_fn::<u8, 4, _>(|i| bytes[61 + i]).into(),
            name: from_fn(|i| bytes[65 + i]),
            reversed: from_fn(|i| signed(Big, bytes, 560 + 24 * i, 24) as i32),
            seven: Seven {
                tag: unsigned(Big, bytes, 632, 3) as u8,
                number: signed(Big, bytes, 635, 53) as i64,
            },
            shorts: from_fn(|i| Short {
                tag: u(688 + 24 * i, 2) as u8,
                number: u(690 + 24 * i, 21) as u32,
            }),
            big: from_fn(|i| u(736 + 67 * i, 67)),
            filler: u(937, 15) as u16,
            low: bytes[119],
            high: unsigned(Big, bytes, 960, 16) as u16,
        };
        assert_eq!(Mixed::unpack(&wire), expected);
        assert!(wire.offsets().iter().eq(expected.offsets));
        assert!(wire.masks().iter().eq(expected.masks));
        let joined = i64::from(expected.port as i16) << 29
            | i64::from(expected.small) << 24
            | i64::from(expected.key);
        assert_eq!((wire.joined(), Mixed::JOINED.get(&wire)), (joined, joined));
    }
}

#[test]
fn little_endian_parts_keep_their_order_in_a_big_endian_layout() {
    let mut random = Rng::with_seed(6);
    for _ in 0..ROUNDS {
        let wire = random_wire::<Carrier>(&mut random);
        let u = |at, bits| unsigned(Little, &wire.0, at, bits);
        let expected = Carrier {
            first: unsigned(Big, &wire.0, 0, 24) as u32,
            byte: wire.0[3],
            key: u(32, 24) as u32,
            kind: wire.0[7],
            short: Short {
                tag: u(64, 2) as u8,
                number: u(66, 21) as u32,
            },
            guid: u(88, 128),
            counts: from_fn(|i| u(216 + 16 * i, 16) as u16),
            last: wire.0[33],
        };
        assert_eq!(Carrier::unpack(&wire), expected);
    }
}

#[test]
fn writing_in_either_order_leaves_the_neighbours_alone() {
    check_copy(Mixed::FLAG, &[(0, 1)], MixedWire::set_flag);
    check_copy(Mixed::WIDE, &[(1, 128)], MixedWire::set_wide);
    check_copy(Mixed::LONG, &[(129, 64)], MixedWire::set_long);
    check_copy(Mixed::WIDE_SIGNED, &[(200, 99)], MixedWire::set_wide_signed);
    check_copy(Mixed::MASKS, &[(299, 30), (330, 15)], MixedWire::set_masks);
    check_copy(Mixed::MAC, &[(400, 48)], MixedWire::set_mac);
    check_copy(Mixed::PORT, &[(472, 16)], MixedWire::set_port);
    check_copy(Mixed::V4, &[(488, 32)], MixedWire::set_v4);
    check_copy(Mixed::NAME, &[(520, 40)], MixedWire::set_name);
    check_copy(Mixed::REVERSED, &[(560, 72)], MixedWire::set_reversed);
    check_copy(Mixed::BIG, &[(736, 201)], MixedWire::set_big);
    check_copy(Mixed::JOINED, &[(193, 5), (448, 40)], MixedWire::set_joined);
    check_copy(Short::NUMBER, &[(2, 21)], ShortWire::set_number);
    check_copy(Carrier::KEY, &[(32, 24)], CarrierWire::set_key);
    check_copy(Carrier::GUID, &[(88, 128)], CarrierWire::set_guid);
    check_copy(Carrier::COUNTS, &[(216, 48)], CarrierWire::set_counts);
    for i in 0..5 {
        check_copy(
            Mixed::OFFSETS.at(i),
            &[(345 + 11 * i, 11)],
            |wire, value| wire.offsets_mut().set(i, value),
        );
    }
}

#[test]
fn a_key_reaches_into_a_layout_of_the_other_order() {
    // The outer layout counts the bits of a byte from the other end.
    let number = Mixed::SEVEN.then(Seven::NUMBER);
    check_copy(number, &[(632, 5), (640, 48)], |wire, number| {
        wire.seven_mut().set_number(number)
    });
    let number = Carrier::SHORT.then(Short::NUMBER);
    check_copy(number, &[(64, 6), (72, 8), (81, 7)], |wire, number| {
        wire.short_mut().set_number(number)
    });
    check_copy(Mixed::SEVEN, &[(632, 56)], |wire, seven| {
        seven.pack_into(wire.seven_mut()).unwrap()
    });
    check_copy(Carrier::SHORT, &[(64, 16), (81, 7)], |wire, short| {
        short.pack_into(wire.short_mut()).unwrap()
    });
}

#[test]
fn unpack_then_pack_gives_the_same_fields_in_either_order() {
    check_round_trip::<Short>(&[(23, 1)]);
    check_round_trip::<Mixed>(&[(198, 2), (329, 1), (711, 1), (735, 1)]);
    check_round_trip::<Carrier>(&[(80, 1)]);
}

#[test]
fn the_words_of_an_overlay_are_numbers_in_the_order_of_its_layout() {
    let wire = random_wire::<Mixed>(&mut Rng::with_seed(7));
    let words = (0..31).map(|index| unsigned(Little, &wire.0, index * 32, 32) as u32);
    assert!(HostOverlay::<Mixed>::from_wire(wire).words().eq(words));

    let mut wire = ShortWire([0xfd, 0, 0x80]);
    HostOverlay::<Short>::guard(&mut wire).set(Short::NUMBER, 0x1_2345);
    assert_eq!(wire.0, [0x15, 0x8d, 0x84]);
}
