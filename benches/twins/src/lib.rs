//! Derived accessors, each beside the code that one would write by hand.
//!
//! `check-assembly` compares what each pair compiles to, and the tests here show that each pair
//! gives the same answers.
#![cfg_attr(not(test), no_std)]
#![allow(missing_docs)]

/// Declares pairs of functions. `+ N` allows the derived one N more instructions, and
/// `+ N, on MACHINE` does so on that machine alone.
macro_rules! twins {
    ($(
        $name:ident($wire:ident: $wire_ty:ty $(, $argument:ident: $ty:ty)*) $(-> $result:ty)?
        $derived:block == $by_hand:block $(+ $allowance:literal $(, on $machine:ident)?)?
    )*) => {$(
        pub mod $name {
            use super::*;

            #[unsafe(export_name = concat!(
                "derived.", stringify!($name) $(, ".", $allowance $(, ".", stringify!($machine))?)?
            ))]
            pub fn derived($wire: &mut $wire_ty $(, $argument: $ty)*) $(-> $result)? $derived

            #[unsafe(export_name = concat!("by_hand.", stringify!($name)))]
            pub fn by_hand($wire: &mut $wire_ty $(, $argument: $ty)*) $(-> $result)? $by_hand

            #[test]
            fn agree() {
                crate::agreement::check(stringify!($name), |_random, wire, is_derived| {
                    let twin = if is_derived { derived } else { by_hand };
                    twin(wire $(, <$ty as crate::agreement::Random>::random(_random))*)
                });
            }
        }
    )*};
}

/// `from_be_bytes` of the `$ty` at byte `$at`.
#[macro_export]
macro_rules! load {
    ($ty:ty, $bytes:expr, $at:expr) => {
        <$ty>::from_be_bytes($bytes[$at..$at + size_of::<$ty>()].try_into().unwrap())
    };
}

/// Assigns `to_be_bytes` of a `$ty` to byte `$at`. Debug assertions would slow `copy_from_slice`.
#[macro_export]
macro_rules! store {
    ($ty:ty, $bytes:expr, $at:expr, $value:expr) => {{
        let value: $ty = $value;
        *$bytes[$at..].first_chunk_mut().unwrap() = value.to_be_bytes();
    }};
}

/// Like `load`, with `from_le_bytes`.
macro_rules! load_le {
    ($ty:ty, $bytes:expr, $at:expr) => {
        <$ty>::from_le_bytes($bytes[$at..$at + size_of::<$ty>()].try_into().unwrap())
    };
}

/// Like `store`, with `to_le_bytes`.
macro_rules! store_le {
    ($ty:ty, $bytes:expr, $at:expr, $value:expr) => {{
        let value: $ty = $value;
        *$bytes[$at..].first_chunk_mut().unwrap() = value.to_le_bytes();
    }};
}

#[cfg(test)]
mod agreement;
pub mod exact_widths;
pub mod faults;
pub mod fields;
pub mod little_endian;
pub mod odd_widths;
pub mod path_record;
pub mod records;

/// A hand-written range check.
#[inline(always)]
#[track_caller]
pub fn require(fits: bool, value: impl Into<u64>) {
    #[cold]
    #[inline(never)]
    #[track_caller]
    fn too_wide(value: u64) -> ! {
        panic!("{value} does not fit")
    }

    if !fits {
        too_wide(value.into())
    }
}
