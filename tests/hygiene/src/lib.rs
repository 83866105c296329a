//! Generated code must compile without a warning in each of these modules.
//!
//! This is a library, since many lints look only at exported items. `forbid` also rejects any
//! `allow` in generated code.
#![no_std]
#![forbid(
    unsafe_code,
    missing_docs,
    dead_code,
    unused_imports,
    unused_qualifications
)]
#![forbid(missing_debug_implementations, unreachable_pub, trivial_numeric_casts)]
#![deny(warnings, rust_2018_idioms, clippy::pedantic)]

pub use ib_layout as layout;

/// Declares one of everything that the derives can generate. Each gets the options given.
#[macro_export]
macro_rules! declare_everything {
    ($($option:tt)*) => {
        /// A closed enum.
        #[derive($crate::layout::IbValue, ::core::clone::Clone, ::core::marker::Copy)]
        #[ib($($option)* impl(Debug, Display, FromStr))]
        pub enum Side {
            /// Zero.
            #[ib(label = "left")]
            Left,
            /// One.
            Right,
        }

        /// An open set.
        #[derive($crate::layout::IbValue, ::core::clone::Clone, ::core::marker::Copy)]
        #[ib($($option)* bits = 3, impl(Debug, Display, FromStr), values(DOWN = 1 => "Down"))]
        pub struct State(pub ::core::primitive::u8);

        /// Flags.
        #[derive($crate::layout::IbValue, ::core::clone::Clone, ::core::marker::Copy)]
        #[ib($($option)* bits = 4, impl(Debug), flags(READ = 1, WRITE = 2))]
        pub struct Access(pub ::core::primitive::u8);

        /// Bytes.
        #[derive($crate::layout::IbValue, ::core::clone::Clone, ::core::marker::Copy)]
        #[ib($($option)* hex, secret, impl(Debug))]
        pub struct Mac(pub [u8; 6]);

        /// A layout without `size`.
        #[derive($crate::layout::IbLayout, ::core::fmt::Debug)]
        #[ib($($option)*)]
        pub struct Inner {
            /// A signed value.
            #[ib(bits = 12, reserved_after = 4)]
            pub offset: i16,
        }

        /// A field of each shape.
        #[derive($crate::layout::IbLayout, ::core::fmt::Debug)]
        #[ib($($option)* size = 40, overlay(name = start, layout = Inner, at = 0))]
        #[ib(join(name = id, ty = u32, parts(high, low)))]
        pub struct Outer {
            /// An enum.
            pub side: Side,
            /// A newtype.
            pub state: State,
            /// Flags.
            pub access: Access,
            /// A bit.
            #[ib(at = 8)]
            pub ready: bool,
            /// Part of a join.
            #[ib(bits = 7, hex)]
            pub high: u8,
            /// The other part.
            pub low: u16,
            /// The widest field.
            pub wide: u128,
            /// Bytes as a value.
            pub mac: Mac,
            /// Bytes as they are.
            #[ib(text)]
            pub name: [u8; 4],
            /// An array of primitives.
            #[ib(bits = 3, gap(after = 2, bits = 4), components = each)]
            pub lanes: [u8; 4],
            /// An array of values.
            pub rights: [Access; 4],
            /// A layout.
            #[ib(nested)]
            pub inner: Inner,
            /// An array of layouts.
            #[ib(nested)]
            pub inners: [Inner; 2],
        }

        const _: () = {
            let wire = OuterWire([0; 40]).with_id(0x12_3456).with_state(State::DOWN);
            ::core::assert!(::core::matches!(wire.0, [0x10, 0x12, 0x34, 0x56, 0, ..]));
        };
    };
}

/// As [`declare_everything`], for a crate that knows only this one.
#[macro_export]
macro_rules! declare_through_dollar_crate {
    () => {
        $crate::declare_everything!(crate = $crate::layout,);
    };
}

pub mod in_macros;
pub mod lints;
pub mod names;
pub mod preludes;
pub mod spellings;
