//! Types and numbers that the derives cannot read off the tokens, and fields that may be absent.

use ib_layout::{IbLayout, IbValue};

/// An alias of a primitive.
pub type Word = u16;
/// An alias of `bool`.
pub type Flag = bool;
/// An alias of a layout.
pub type Head = Header;

const LANES: usize = 3;

const fn twice(number: usize) -> usize {
    2 * number
}

/// A newtype over an alias, with its numbers from constants.
#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[ib(bits = twice(LANES), values(FIRST = 1, SECOND = Self::FIRST.0 + 1))]
pub struct Code(pub Word);

/// A newtype over a constant number of bytes.
#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
pub struct Oui(pub [u8; LANES]);

/// A layout to nest.
#[derive(IbLayout, Debug, PartialEq)]
pub struct Header {
    /// A byte.
    pub version: u8,
}

/// Aliases and constant expressions.
#[derive(IbLayout, Debug, PartialEq)]
#[ib(size = Self::LEN)]
pub struct Spelled {
    /// An alias of a layout.
    #[ib(nested)]
    pub head: Head,
    /// An alias of `bool`.
    #[ib(at = Header::SIZE * 8)]
    pub flag: Flag,
    /// An alias of a primitive, narrowed.
    #[ib(bits = LANES * 3)]
    pub word: Word,
    /// A value.
    pub code: Code,
    /// An array of aliases, of constant length.
    #[ib(bits = LANES + 1, reserved_after = size_of::<u32>())]
    pub lanes: [Word; LANES],
    /// Bytes of computed length.
    pub bytes: [u8; twice(LANES) - 4],
}

impl Spelled {
    const LEN: usize = 7;
}

/// Variants and options that depend on the configuration.
#[derive(IbValue, Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(any()), ib(bits = 1))]
pub enum Switch {
    /// Present.
    Off,
    /// Absent.
    #[cfg(any())]
    Half,
    /// Present.
    On,
}

/// Fields and options that depend on the configuration.
#[derive(IbLayout, Debug, PartialEq)]
#[ib(size = 1)]
pub struct Conditional {
    /// Absent, and of a type that does not exist.
    #[cfg(any())]
    pub absent: Missing,
    /// Present.
    #[cfg(not(any()))]
    pub switch: Switch,
    /// Narrowed by the option that applies.
    #[cfg_attr(not(any()), ib(at = 1, bits = 7))]
    #[cfg_attr(any(), ib(bits = 3))]
    pub rest: u8,
}

#[test]
fn aliases_and_constants_place_the_fields() {
    let wire = SpelledWire([9, 0b1100_0000, 0b0100_0010, 0x12, 0x30, 7, 8]);
    let expected = Spelled {
        head: Header { version: 9 },
        flag: true,
        word: 0b1_0000_0001,
        code: Code::SECOND,
        lanes: [1, 2, 3],
        bytes: [7, 8],
    };
    assert_eq!(Spelled::unpack(&wire), expected);
    assert_eq!(expected.pack(), Ok(wire));
}

#[test]
fn absent_fields_take_no_room() {
    let (switch, rest) = (Switch::On, 5);
    assert_eq!(
        Conditional { switch, rest }.pack(),
        Ok(ConditionalWire([0x85]))
    );
}
