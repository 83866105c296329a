//! Seeded property tests of derived layouts against big-integer arithmetic.

use std::fmt::Debug;
use std::net::{Ipv4Addr, Ipv6Addr};

use fastrand::Rng;
use ib_layout::schema::ByteOrder;
use ib_layout::{HostOverlay, IbLayout, Key};
use num_bigint::BigUint;

use crate::layouts::*;

pub(crate) const ROUNDS: usize = 100;

pub(crate) fn random_wire<L: IbLayout>(random: &mut Rng) -> L::Wire {
    let mut bytes = vec![0; L::SIZE];
    random.fill(&mut bytes);
    *L::view(&bytes).unwrap()
}

/// Bit `index` of `wire`, counted in its layout's order.
fn bit<L: IbLayout>(wire: &L::Wire, index: usize) -> bool {
    let shift = match L::SCHEMA.byte_order() {
        ByteOrder::Big => 7 - index % 8,
        ByteOrder::Little => index % 8,
    };
    wire.as_ref()[index / 8] >> shift & 1 != 0
}

/// A run of the bits of `bytes`, which are taken as one number.
pub(crate) fn unsigned(order: ByteOrder, bytes: &[u8], offset: usize, bits: usize) -> u128 {
    let shifted = match order {
        ByteOrder::Big => BigUint::from_bytes_be(bytes) >> (bytes.len() * 8 - offset - bits),
        ByteOrder::Little => BigUint::from_bytes_le(bytes) >> offset,
    };
    (shifted % (BigUint::from(1_u8) << bits))
        .try_into()
        .unwrap()
}

pub(crate) fn signed(order: ByteOrder, bytes: &[u8], offset: usize, bits: usize) -> i128 {
    let number = unsigned(order, bytes, offset, bits) as i128;
    number - (number >> (bits - 1) << bits)
}

#[test]
fn getters_and_unpack_agree_with_the_reference() {
    let mut random = Rng::with_seed(2);
    for _ in 0..ROUNDS {
        let wire = random_wire::<Unaligned>(&mut random);
        let (u, s) = (
            |at, bits| unsigned(ByteOrder::Big, &wire.0, at, bits),
            |at, bits| signed(ByteOrder::Big, &wire.0, at, bits),
        );
        let selectors = [
            Selector::GreaterThan,
            Selector::LessThan,
            Selector::Exactly,
            Selector::Best,
        ];
        let expected = Unaligned {
            flag: u(0, 1) == 1,
            wide: u(1, 128),
            long: u(129, 64) as u64,
            small_signed: s(193, 5) as i8,
            wide_signed: s(200, 99),
            full_signed: s(299, 16) as i16,
            mac: Mac(std::array::from_fn(|i| u(315 + 8 * i, 8) as u8)),
            v4: Ipv4Addr::from_bits(u(363, 32) as u32),
            v6: Ipv6Addr::from_bits(u(395, 128)),
            masks: std::array::from_fn(|i| u(523 + 3 * i + i / 10, 3) as u8),
            shifted_bytes: std::array::from_fn(|i| u(569 + 8 * i, 8) as u8),
            offsets: std::array::from_fn(|i| s(593 + 11 * i, 11) as i16),
            big: std::array::from_fn(|i| u(648 + 67 * i, 67)),
            selectors: std::array::from_fn(|i| selectors[u(849 + 2 * i, 2) as usize]),
            nearly_long: u(855, 61) as u64,
            switches: std::array::from_fn(|i| u(916 + i, 1) == 1),
            last: u(920, 19) as u32,
        };
        assert_eq!(Unaligned::unpack(&wire), expected);
        assert_eq!(
            (wire.wide(), wire.wide_signed(), wire.mac()),
            (expected.wide, expected.wide_signed, expected.mac)
        );
        assert!(
            wire.offsets().iter().eq(expected.offsets) && wire.masks().iter().eq(expected.masks)
        );

        let seven = random_wire::<Seven>(&mut random);
        assert_eq!(
            i128::from(seven.number()),
            signed(ByteOrder::Big, &seven.0, 3, 53)
        );
        let tiny = random_wire::<Tiny>(&mut random);
        assert_eq!(
            u128::from(tiny.number()),
            unsigned(ByteOrder::Big, &tiny.0, 2, 21)
        );
    }
}

/// Copies a field from one random value to another in each way that there is. Exactly the bits in
/// `ranges`, which are offsets and widths, must come along.
pub(crate) fn check_copy<L: IbLayout, T: ib_layout::FieldType + PartialEq + Debug>(
    key: Key<L, T>,
    ranges: &[(usize, usize)],
    set: impl Fn(&mut L::Wire, T),
) {
    let mut random = Rng::with_seed(3);
    for _ in 0..ROUNDS / 4 {
        let (source, target) = (random_wire::<L>(&mut random), random_wire::<L>(&mut random));
        let mut by_setter = target;
        set(&mut by_setter, key.get(&source));
        for index in 0..L::SIZE * 8 {
            let inside = ranges
                .iter()
                .any(|&(offset, bits)| (offset..offset + bits).contains(&index));
            let expected = if inside { &source } else { &target };
            assert_eq!(
                bit::<L>(&by_setter, index),
                bit::<L>(expected, index),
                "{key:?}, bit {index}"
            );
        }

        let mut by_key = target;
        key.set(&mut by_key, key.get(&source));
        assert_eq!(by_key, by_setter, "{key:?}");

        let mut by_host = HostOverlay::<L>::from_wire(target);
        by_host.set(key, HostOverlay::<L>::from_wire(source).get(key));
        assert_eq!(by_host.get(key), key.get(&source), "{key:?}");
        assert_eq!(by_host.to_wire(), by_setter, "{key:?}");
    }
}

#[test]
fn writing_a_value_leaves_its_neighbours_alone() {
    check_copy(Unaligned::FLAG, &[(0, 1)], UnalignedWire::set_flag);
    check_copy(Unaligned::WIDE, &[(1, 128)], UnalignedWire::set_wide);
    check_copy(Unaligned::LONG, &[(129, 64)], UnalignedWire::set_long);
    check_copy(
        Unaligned::SMALL_SIGNED,
        &[(193, 5)],
        UnalignedWire::set_small_signed,
    );
    check_copy(
        Unaligned::WIDE_SIGNED,
        &[(200, 99)],
        UnalignedWire::set_wide_signed,
    );
    check_copy(
        Unaligned::FULL_SIGNED,
        &[(299, 16)],
        UnalignedWire::set_full_signed,
    );
    check_copy(Unaligned::MAC, &[(315, 48)], UnalignedWire::set_mac);
    check_copy(Unaligned::V4, &[(363, 32)], UnalignedWire::set_v4);
    check_copy(Unaligned::V6, &[(395, 128)], UnalignedWire::set_v6);
    check_copy(
        Unaligned::NEARLY_LONG,
        &[(855, 61)],
        UnalignedWire::set_nearly_long,
    );
    check_copy(Unaligned::LAST, &[(920, 19)], UnalignedWire::set_last);
    check_copy(Tiny::NUMBER, &[(2, 21)], TinyWire::set_number);
    check_copy(Seven::NUMBER, &[(3, 53)], SevenWire::set_number);
    check_copy(Envelope::ID, &[(136, 8), (320, 56)], EnvelopeWire::set_id);
    check_copy(
        Envelope::BALANCE,
        &[(0, 4), (136, 8)],
        EnvelopeWire::set_balance,
    );
}

#[test]
fn writing_an_array_or_an_element_leaves_its_neighbours_alone() {
    check_copy(
        Unaligned::MASKS,
        &[(523, 30), (554, 15)],
        UnalignedWire::set_masks,
    );
    check_copy(
        Unaligned::SHIFTED_BYTES,
        &[(569, 24)],
        UnalignedWire::set_shifted_bytes,
    );
    check_copy(Unaligned::OFFSETS, &[(593, 55)], UnalignedWire::set_offsets);
    check_copy(Unaligned::BIG, &[(648, 201)], UnalignedWire::set_big);
    check_copy(
        Unaligned::SELECTORS,
        &[(849, 6)],
        UnalignedWire::set_selectors,
    );
    check_copy(Envelope::PAYLOAD, &[(264, 56)], EnvelopeWire::set_payload);
    for i in 0..15 {
        let offset = 523 + 3 * i + i / 10;
        check_copy(Unaligned::MASKS.at(i), &[(offset, 3)], |wire, mask| {
            wire.masks_mut().set(i, mask)
        });
    }
    for i in 0..5 {
        check_copy(
            Unaligned::OFFSETS.at(i),
            &[(593 + 11 * i, 11)],
            |wire, value| wire.offsets_mut().set(i, value),
        );
    }
}

#[test]
fn writing_through_a_nested_layout_leaves_its_neighbours_alone() {
    check_copy(Envelope::ROUTE, &[(8, 33), (44, 68)], |wire, route| {
        route.pack_into(wire.route_mut()).unwrap()
    });
    check_copy(
        Envelope::ROUTE.then(Route::FLOW_LABEL),
        &[(44, 20)],
        |wire, label| wire.route_mut().set_flow_label(label),
    );
    check_copy(
        Envelope::PAYLOAD_AS_SEVEN.then(Seven::NUMBER),
        &[(267, 53)],
        |wire, number| {
            wire.payload_as_seven_mut().set_number(number);
        },
    );
    for i in 0..5 {
        check_copy(
            Envelope::HOPS.at(i).then(Tiny::NUMBER),
            &[(146 + 24 * i, 21)],
            |wire, number| {
                wire.hops_mut()[i].set_number(number);
            },
        );
    }
}

/// `reserved` lists the offsets and widths of the reserved bits.
pub(crate) fn check_round_trip<L: IbLayout>(reserved: &[(usize, usize)]) {
    let mut random = Rng::with_seed(4);
    for _ in 0..ROUNDS {
        let (source, target) = (random_wire::<L>(&mut random), random_wire::<L>(&mut random));
        let owned = L::unpack(&source);
        let (packed, mut merged) = (owned.pack().unwrap(), target);
        owned.pack_into(&mut merged).unwrap();
        for index in 0..L::SIZE * 8 {
            let at = |wire: &L::Wire| bit::<L>(wire, index);
            let is_reserved = reserved
                .iter()
                .any(|&(offset, bits)| (offset..offset + bits).contains(&index));
            let expected = if is_reserved {
                (false, at(&target))
            } else {
                (at(&source), at(&source))
            };
            assert_eq!(
                (at(&packed), at(&merged)),
                expected,
                "{:?}, bit {index}",
                L::SCHEMA
            );
        }
    }
}

#[test]
fn unpack_then_pack_gives_the_same_fields() {
    check_round_trip::<Route>(&[(33, 3), (104, 24)]);
    check_round_trip::<Unaligned>(&[(198, 2), (553, 1), (939, 5)]);
    check_round_trip::<Tiny>(&[(23, 1)]);
    check_round_trip::<Seven>(&[]);
    let hops = [167, 191, 215, 239, 263].map(|offset| (offset, 1));
    check_round_trip::<Envelope>(&[&[(4, 4), (41, 3), (112, 24)], &hops[..]].concat());
}
