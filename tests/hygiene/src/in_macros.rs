//! Declarations that come from `macro_rules!`, or stand in a function's body.

use ib_layout::{IbLayout, IbValue};

/// Every part of the declarations is a fragment, which the derives get in an invisible group.
macro_rules! from_fragments {
    (
        $(#[$doc:meta])* $visibility:vis $name:ident, $wire:ident, $krate:path, $size:literal,
        $field:ident: $ty:ty, $bits:expr, $bytes:ident: $array:ty, $len:expr,
        $option:meta, $value:ident, $constant:ident = $number:expr => $label:literal
    ) => {
        $(#[$doc])*
        #[derive(IbValue, Clone, Copy, Debug, PartialEq)]
        #[ib(crate = $krate, bits = $bits, values($constant = $number => $label, FOUR = $len * 2))]
        $visibility struct $value($visibility $ty);

        $(#[$doc])*
        #[derive(IbLayout, Debug)]
        #[ib(crate = $krate, wire = $wire, size = $size)]
        $visibility struct $name {
            /// A number.
            #[ib(bits = $bits, $option)]
            $visibility $field: $ty,
            /// Bytes whose whole type is a fragment.
            $visibility $bytes: $array,
            /// Bytes whose length is a fragment.
            #[ib(at = $len * 16)]
            $visibility tail: [u8; $len * 2],
        }
    };
}

from_fragments! {
    /// From fragments.
    pub Packet, RawPacket, ::ib_layout, 8,
    label: u16, 4 * 3, payload: [u8; 2], 1 + 1,
    reserved_after = 4, Label, LAST = 0xfff => "last"
}

/// Reads an id with types that only this function can name.
#[must_use]
pub fn id_of(bytes: &[u8]) -> Option<u32> {
    #[derive(IbValue, Clone, Copy)]
    #[ib(bits = 4, flags(VALID = 1))]
    struct Flags(u8);

    #[derive(IbLayout)]
    #[ib(join(name = id, ty = u32, parts(high, low)))]
    struct Local {
        flags: Flags,
        #[ib(bits = 4)]
        high: u8,
        low: u16,
    }

    let wire = Local::view(bytes).ok()?;
    wire.flags().contains(Flags::VALID).then(|| wire.id())
}

#[test]
fn fragments_keep_their_meaning() {
    let wire = RawPacket([0xab, 0xcd, 1, 2, 3, 4, 5, 6]);
    assert_eq!(wire.label(), 0xabc);
    assert_eq!((wire.payload(), wire.tail()), (&[1, 2], &[3, 4, 5, 6]));
    assert_eq!(Label::FOUR, Label(4));
    assert_eq!(ib_layout::parse("last"), Ok(Label(0xfff)));
}

#[test]
fn local_layouts_work() {
    assert_eq!(id_of(&[0x12, 0x34, 0x56]), Some(0x2_3456));
    assert_eq!(id_of(&[0x02, 0x34, 0x56]), None);
}
