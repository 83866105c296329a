//! Enums with an `other` variant.

use ib_layout::{IbLayout, IbValue, IbWire};

const BASE: u8 = 8;

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(bits = 4, impl(Display, FromStr))]
#[repr(u8)]
enum Opcode {
    #[ib(label = "No operation")]
    Nop,
    Write = BASE | 1,
    Read,
    #[ib(other)]
    Other(u8),
    Atomic,
}

#[derive(IbValue, Clone, Copy, PartialEq)]
#[ib(hex, impl(Debug))]
#[repr(C, u16)]
enum EtherType {
    Ipv4 = 0x0800,
    Last = !0,
    #[ib(other)]
    Unknown(u16) = 0,
}

#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
enum Unnumbered {
    Zero,
    One,
    #[ib(other)]
    Other(u8),
}

#[derive(IbLayout, Debug, PartialEq)]
struct Header {
    first: Opcode,
    second: Opcode,
    ether_type: EtherType,
    rest: [Unnumbered; 2],
}

#[test]
fn every_number_reads_as_its_variant_and_is_written_back() {
    for number in 0..16 {
        let expected = match number {
            0 => Opcode::Nop,
            9 => Opcode::Write,
            10 => Opcode::Read,
            12 => Opcode::Atomic,
            _ => Opcode::Other(number),
        };
        let bytes = [number, 0, 0, 0, 0];
        assert_eq!(Header::view(&bytes).unwrap().second(), expected);
        assert_eq!(HeaderWire::DEFAULT.with_second(expected).as_ref(), &bytes);
        assert_eq!(expected.to_string().parse(), Ok(expected));
    }
}

#[test]
fn a_layout_unpacks_and_packs() {
    let bytes = [0x9b, 0xff, 0xff, 1, 2];
    let header = Header {
        first: Opcode::Write,
        second: Opcode::Other(11),
        ether_type: EtherType::Last,
        rest: [Unnumbered::One, Unnumbered::Other(2)],
    };
    assert_eq!(Header::unpack(Header::view(&bytes).unwrap()), header);
    assert_eq!(header.pack().unwrap().as_ref(), &bytes);
    assert_eq!(HeaderWire::DEFAULT.ether_type(), EtherType::Unknown(0));
}

#[test]
fn other_with_a_named_number_reads_back_as_the_name() {
    const READ_BACK: Opcode = HeaderWire::DEFAULT.with_first(Opcode::Other(9)).first();
    assert_eq!(READ_BACK, Opcode::Write);
}

#[test]
fn other_with_too_wide_a_number_is_refused() {
    let mut wire = HeaderWire::DEFAULT;
    assert!(wire.try_set_second(Opcode::Other(16)).is_err());
    assert_eq!(wire.as_ref(), &[0; 5]);
    let mut header = Header::unpack(&wire);
    header.first = Opcode::Other(16);
    assert!(header.pack().is_err());
    assert!("16".parse::<Opcode>().is_err());
}

#[test]
fn text_is_the_label_or_the_number() {
    assert_eq!(Opcode::Nop.to_string(), "No operation");
    assert_eq!(Opcode::Other(3).to_string(), "3");
    assert_eq!(format!("{:?}", EtherType::Ipv4), "EtherType(Ipv4)");
    assert_eq!(
        format!("{:?}", EtherType::Unknown(0x806)),
        "EtherType(0x0806)"
    );
    assert!("Other".parse::<Opcode>().is_err());
}
