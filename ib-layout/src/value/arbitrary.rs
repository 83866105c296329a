//! The integers of the crate `arbitrary-int` as values.

use core::hint::assert_unchecked;

use arbitrary_int::{Int, UInt};

use super::{Builtin, IbValue};
use crate::bits;
use crate::schema::{ValueKind, ValueSchema};

/// For each width from 1, a letter and three digits.
type Names = [[u8; 4]; 128];

static UNSIGNED_NAMES: Names = names(b'u');
static SIGNED_NAMES: Names = names(b'i');

/// The letter comes right before the first digit that counts, as in `uu20`.
const fn names(letter: u8) -> Names {
    let mut names = [[letter; 4]; 128];
    let mut index = 0;
    while index < names.len() {
        let (mut rest, mut position) = (index + 1, 3);
        while rest > 0 {
            names[index][position] = b'0' + (rest % 10) as u8;
            (rest, position) = (rest / 10, position - 1);
        }
        index += 1;
    }
    names
}

/// The schemas of the widths from 1 to `N`. A `static` cannot be generic, so a table gives each
/// type its one address.
const fn schemas<const N: usize>(names: &'static Names, kind: ValueKind) -> [ValueSchema; N] {
    let mut schemas = [const { ValueSchema::new("", 0, ValueKind::Unsigned) }; N];
    let mut bits = 1;
    while bits <= N {
        let (_, name) = names[bits - 1].split_at(2 - bits.ilog10() as usize);
        let Ok(name) = core::str::from_utf8(name) else {
            unreachable!()
        };
        schemas[bits - 1] = ValueSchema::new(name, bits, kind);
        bits += 1;
    }
    schemas
}

macro_rules! arbitrary_values {
    ($ty:ident, $kind:ident, $names:ident, |$raw:ident| $cut:expr; $($base:ident)*) => {$(
        impl<const BITS: usize> Builtin<$ty<$base, BITS>> {
            #[inline(always)]
            pub const fn decode(self, $raw: u128) -> $ty<$base, BITS> {
                $ty::<$base, BITS>::new($cut as $base)
            }

            #[inline(always)]
            pub const fn encode(self, value: $ty<$base, BITS>) -> u128 {
                let raw = value.value() as u128;
                let signed = matches!(ValueKind::$kind, ValueKind::Signed);
                // SAFETY: that the number fits `BITS` is the safety invariant of the type. Its field
                // is private, and the constructors that do not check or mask are `unsafe`.
                unsafe { assert_unchecked(bits::fits(raw, BITS, signed)) };
                raw
            }
        }

        #[diagnostic::do_not_recommend]
        impl<const BITS: usize> IbValue for $ty<$base, BITS> {
            const SCHEMA: &'static ValueSchema = {
                static SCHEMAS: [ValueSchema; $base::BITS as usize] =
                    schemas(&$names, ValueKind::$kind);
                assert!(
                    BITS >= 1 && BITS <= $base::BITS as usize,
                    "an arbitrary integer has at least 1 bit, and no more than its base type",
                );
                &SCHEMAS[BITS - 1]
            };

            codec_items!();
        }
    )*};
}

arbitrary_values!(UInt, Unsigned, UNSIGNED_NAMES, |raw| raw & bits::ones(BITS); u8 u16 u32 u64 u128);
arbitrary_values!(Int, Signed, SIGNED_NAMES, |raw| bits::sign_extend(raw, BITS); i8 i16 i32 i64 i128);
