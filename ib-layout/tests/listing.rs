//! Byte orders, fixed fields and floats in `Debug`, in the listing and by name.

use ib_layout::{IbLayout, Listing};

/// The lines of a listing after its title, without their alignment.
fn listed<L: IbLayout>(bytes: &[u8]) -> String {
    let text = Listing::from_bytes(L::SCHEMA, bytes).to_string();
    let squeeze = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let lines: Vec<_> = text.lines().skip(1).map(squeeze).collect();
    lines.join(", ")
}

#[derive(IbLayout)]
#[ib(little_endian)]
struct Descriptor {
    #[ib(bits = 3, reserved_after = 10)]
    kind: u8,
    #[ib(bits = 19, hex)]
    length: u32,
    #[ib(bits = 4)]
    lanes: [u8; 2],
    id: [u8; 2],
    #[ib(big_endian)]
    port: u16,
    ratio: f32,
}

/// The first word is `0x4_5678 << 13 | 0x2a5 << 3 | 5`.
const DESCRIPTOR: [u8; 13] = [
    0x2d, 0x15, 0xcf, 0x8a, 0x21, 0xab, 0xcd, 1, 2, 0, 0, 0xc0, 0x3f,
];

#[test]
fn reserved_and_partial_bits_follow_the_layouts_order() {
    assert_eq!(
        format!("{:?}", DescriptorWire(DESCRIPTOR)),
        "DescriptorWire { kind: 5, length: 0x45678, lanes: [1, 2], id: 0xabcd, port: 258, \
         ratio: 1.5, reserved_at_3: 0x2a5 }"
    );
    assert_eq!(
        listed::<Descriptor>(&DESCRIPTOR),
        "kind 5, reserved@0 2815, length 0x45678, lanes[0-1] 1 2, id abcd, port 258, ratio 1.5"
    );
    assert_eq!(
        listed::<Descriptor>(&[0x05, 0xff, 0xcf]),
        "kind 5, reserved@0 001f, partial@1 e0cf, ! Descriptor is cut short: 3 of 13 bytes"
    );
}

#[test]
fn what_is_printed_reads_back() {
    for ratio in [1.5, -0.0, 1e-40, f32::MAX, f32::NEG_INFINITY, f32::NAN] {
        let wire = DescriptorWire(DESCRIPTOR).with_ratio(ratio);
        let mut copy = [0; Descriptor::SIZE];
        // The reserved bits.
        copy[..2].copy_from_slice(&[0x28, 0x15]);
        Descriptor::SCHEMA.walk(|leaf| {
            let field = Descriptor::SCHEMA.find(&leaf.path().to_string()).unwrap();
            let text = field.text(&wire.0).unwrap().to_string();
            field.set_text(&mut copy, &text).unwrap();
        });
        assert_eq!(copy, wire.0, "{ratio}");
    }
}

#[test]
fn a_secret_is_found_through_the_other_order() {
    /// The key is the high half of byte 0 and the low half of byte 1.
    #[derive(IbLayout)]
    #[ib(little_endian)]
    struct Little {
        #[ib(reserved_before = 4, reserved_after = 4, secret)]
        key: u8,
    }

    #[derive(IbLayout)]
    #[ib(overlay(name = little, layout = Little, at = 0))]
    struct Big {
        #[ib(bits = 4)]
        high: u8,
        #[ib(reserved_after = 4)]
        middle: u8,
    }

    let wire = BigWire([0x91, 0x29]);
    let expected = "BigWire { high: <hidden>, middle: 18, reserved_at_12: <hidden> }";
    assert_eq!(format!("{wire:?}"), expected);
    let expected = "high <hidden>, middle 18, reserved@1 <hidden>";
    assert_eq!(listed::<Big>(&wire.0), expected);
    let secret = (0..16).filter(|&bit| Big::SCHEMA.holds_secret(bit..bit + 1));
    assert_eq!(secret.collect::<Vec<_>>(), [0, 1, 2, 3, 12, 13, 14, 15]);
    assert!(Big::SCHEMA.find("little.key").unwrap().is_secret());
    assert!(!Big::SCHEMA.find("middle").unwrap().is_secret());
}

#[test]
fn a_fixed_field_that_differs_gets_a_note() {
    #[derive(IbLayout)]
    struct Header {
        #[ib(fixed = 0x4942, hex)]
        magic: u16,
        #[ib(fixed = -1, bits = 8)]
        sign: i16,
        #[ib(fixed = 199, secret)]
        key: u8,
        #[ib(default = 4)]
        hops: u8,
    }

    assert_eq!(
        listed::<Header>(&[0x49, 0x42, 0xff, 199, 1]),
        "magic 0x4942, sign -1, key <hidden>, hops 1"
    );
    assert_eq!(
        listed::<Header>(&[0, 1, 2, 3, 4]),
        "magic 0x0001, ! magic should be 0x4942, sign 2, ! sign should be -1, key <hidden>, \
         ! key is not its fixed value, hops 4"
    );
}
