//! Byte order.

/// Which end of a number comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ByteOrder {
    /// The most significant byte comes first, and bit 0 is the most significant bit of byte 0.
    Big,
    /// The least significant byte comes first, and bit 0 is the least significant bit of byte 0.
    Little,
}
