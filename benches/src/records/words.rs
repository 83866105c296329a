//! Hand-written code for long layouts, which a macro spells out from a table of their words.

use ib_mad_types::Gid;

/// The conversions between a field and the word that holds it.
pub(super) trait InWord<W> {
    fn from_word(word: W) -> Self;
    fn to_word(self) -> W;
}

macro_rules! in_word {
    ($($ty:ty, $word:ty: |$w:ident| $from:expr, |$v:ident| $to:expr;)*) => {$(
        impl InWord<$word> for $ty {
            #[inline(always)]
            fn from_word($w: $word) -> Self {
                $from
            }

            #[inline(always)]
            fn to_word(self) -> $word {
                let $v = self;
                $to
            }
        }
    )*};
}

in_word! {
    bool, u8: |word| word != 0, |value| value.into();
    bool, u32: |word| word != 0, |value| value.into();
    u8, u32: |word| word as u8, |value| value.into();
    u8, u8: |word| word, |value| value;
    u16, u16: |word| word, |value| value;
    u32, u32: |word| word, |value| value;
    u64, u64: |word| word, |value| value;
    Gid, u128: |word| Gid(word.to_be_bytes()), |gid| u128::from_be_bytes(gid.0);
}

/// Implements `Contender` for `ByHand` and `Derived`.
///
/// Each row is a word's offset in bytes, its type, and its fields as `name: type = shift + width`.
/// `one` names the word and the field for reading and writing one, and `tail` a byte array.
macro_rules! contenders {
    (
        $layout:ident, $wire:ident, $size:literal;
        one: $one_at:literal $one_word:ty {
            $get:ident, $set:ident: $one_ty:ty = $one_shift:literal + $one_bits:literal
        }
        $(tail: $tail_at:literal $tail:ident;)?
        $([$at:literal $word:ty] { $($field:ident: $ty:ty = $shift:literal + $bits:literal),* })*
    ) => {
        pub(crate) struct Plain {
            $($($field: $ty,)*)*
            $($tail: [u8; $size - $tail_at],)?
        }

        // The table has a shift and a mask for every field, even where they do nothing.
        #[allow(clippy::identity_op)]
        impl<const CHECKED: bool> Contender<$size> for ByHand<$layout, CHECKED> {
            type Owned = Plain;

            #[inline(always)]
            fn read_one(bytes: &[u8; $size]) -> u64 {
                (load!($one_word, bytes, $one_at) >> $one_shift & ((1 << $one_bits) - 1)).into()
            }

            #[inline(always)]
            fn read_all(bytes: &[u8; $size]) -> u64 {
                let plain = Self::unpack(bytes);
                sum!($($(plain.$field,)*)*)
            }

            #[inline(always)]
            fn write_one(bytes: &mut [u8; $size], value: u32) {
                let (value, mask) = (value as $one_ty, (1 << $one_bits) - 1);
                require(!CHECKED || value <= mask, value);
                let kept = load!($one_word, bytes, $one_at) & !(mask << $one_shift);
                store!($one_word, bytes, $one_at, kept | value << $one_shift);
            }

            #[inline(always)]
            fn unpack(bytes: &[u8; $size]) -> Plain {
                Plain {
                    $($($field: InWord::from_word(
                        load!($word, bytes, $at) >> $shift & <$word>::MAX >> (<$word>::BITS - $bits)
                    ),)*)*
                    $($tail: bytes[$tail_at..].try_into().unwrap(),)?
                }
            }

            #[inline(always)]
            fn build(output: &mut [u8; $size], plain: &Plain) {
                $($(
                    let value: $word = plain.$field.to_word();
                    let fits = u128::from(value) <= u128::MAX >> (128 - $bits);
                    require(!CHECKED || fits, value as u64);
                )*)*
                let mut bytes = [0; $size];
                $(store!($word, bytes, $at, 0 $(| InWord::<$word>::to_word(plain.$field) << $shift)*);)*
                $(bytes[$tail_at..].copy_from_slice(&plain.$tail);)?
                *output = bytes;
            }
        }

        impl Contender<$size> for Derived<$layout> {
            type Owned = $layout;

            #[inline(always)]
            fn read_one(bytes: &[u8; $size]) -> u64 {
                $layout::view(bytes).unwrap().$get().into()
            }

            #[inline(always)]
            fn read_all(bytes: &[u8; $size]) -> u64 {
                let wire: &$wire = $layout::view(bytes).unwrap();
                sum!($($(wire.$field(),)*)*)
            }

            #[inline(always)]
            fn write_one(bytes: &mut [u8; $size], value: u32) {
                $layout::view_mut(bytes).unwrap().$set(value as $one_ty);
            }

            fn unpack(bytes: &[u8; $size]) -> $layout {
                $layout::unpack($layout::view(bytes).unwrap())
            }

            #[inline(always)]
            fn build(bytes: &mut [u8; $size], owned: &$layout) {
                *bytes = owned.pack().unwrap().0;
            }
        }
    };
}
pub(super) use contenders;
