//! The types that a field can have.

use core::marker::PhantomData;
use core::net::{Ipv4Addr, Ipv6Addr};

use crate::schema::{ValueKind, ValueSchema};

/// A type of 1 to 128 bits for which every bit pattern is valid.
///
/// Integers, `f32`, `f64`, `bool`, `Ipv4Addr` and `Ipv6Addr` are values. With the feature
/// `arbitrary-int`, so are that crate's `u20`, `i12` and their kin, which need no `bits` and cost no
/// range check. Implement it for your own types with
/// [the derive](derive@crate::IbValue), and in no other way.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be the type of a plain field",
    label = "not an `IbValue`",
    note = "if it is a layout, mark the field `#[ib(nested)]`",
    note = "if it is a newtype or an enum of yours, add `#[derive(IbValue)]` to it",
    note = "for a `bitflags!` type, derive `IbValue` on a newtype with `#[ib(flags(READ = 1 << 0, ...))]`",
    note = "for zerocopy's `U16` and its kin, write `u16`: fields are big-endian, unless they or the layout have `#[ib(little_endian)]`",
    note = "an array must be spelled `[T; N]`, with no alias and one dimension"
)]
pub trait IbValue: Copy + 'static {
    /// The type's width, names and way of printing.
    const SCHEMA: &'static ValueSchema;

    /// Has `const fn`s `decode` and `encode`, which the methods of a trait cannot be. They convert
    /// from and to the value as a number, sign-extended to 128 bits.
    #[doc(hidden)]
    type __Codec;
    #[doc(hidden)]
    const __CODEC: Self::__Codec;
    #[doc(hidden)]
    fn __decode(raw: u128) -> Self;
    #[doc(hidden)]
    fn __encode(&self) -> u128;
}

/// The codec of a type from `core`.
#[derive(Debug)]
pub struct Builtin<T>(PhantomData<T>);

/// The hidden items of `IbValue`, for a type whose codec is [`Builtin`].
macro_rules! codec_items {
    () => {
        type __Codec = Builtin<Self>;
        const __CODEC: Builtin<Self> = Builtin(core::marker::PhantomData);

        #[inline(always)]
        fn __decode(raw: u128) -> Self {
            Self::__CODEC.decode(raw)
        }

        #[inline(always)]
        fn __encode(&self) -> u128 {
            Self::__CODEC.encode(*self)
        }
    };
}

macro_rules! builtin_value {
    ($ty:ident, $bits:expr, $kind:ident, |$raw:ident| $decode:expr, |$value:ident| $encode:expr) => {
        builtin_value!(
            $ty,
            schema = ValueSchema::new(stringify!($ty), $bits as usize, ValueKind::$kind),
            |$raw| $decode,
            |$value| $encode
        );
    };
    ($ty:ident, schema = $schema:expr, |$raw:ident| $decode:expr, |$value:ident| $encode:expr) => {
        impl Builtin<$ty> {
            #[inline(always)]
            pub const fn decode(self, $raw: u128) -> $ty {
                $decode
            }

            #[inline(always)]
            pub const fn encode(self, $value: $ty) -> u128 {
                $encode
            }
        }

        impl IbValue for $ty {
            const SCHEMA: &'static ValueSchema = {
                static SCHEMA: ValueSchema = $schema;
                &SCHEMA
            };

            codec_items!();
        }
    };
}

// These use the macros above.
#[cfg(feature = "arbitrary-int")]
mod arbitrary;
mod float;

macro_rules! integer_values {
    ($kind:ident: $($ty:ident)*) => {
        $(builtin_value!($ty, $ty::BITS, $kind, |raw| raw as $ty, |value| value as u128);)*
    };
}

integer_values!(Unsigned: u8 u16 u32 u64 u128);
integer_values!(Signed: i8 i16 i32 i64 i128);
builtin_value!(bool, 1, Bool, |raw| raw != 0, |value| value as u128);
builtin_value!(
    Ipv4Addr,
    Ipv4Addr::BITS,
    Ipv4,
    |raw| Ipv4Addr::from_bits(raw as u32),
    |value| value.to_bits() as u128
);
builtin_value!(
    Ipv6Addr,
    Ipv6Addr::BITS,
    Ipv6,
    |raw| Ipv6Addr::from_bits(raw),
    |value| value.to_bits()
);
