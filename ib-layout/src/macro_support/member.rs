//! How generated code names a field, an overlay or a join: by its index in the schema.
//!
//! The index is part of a type, so a member's place is worked out only if a program uses it. An
//! accessor that named its key would make `cargo check` evaluate every key of every layout.

use crate::bits::Span;
use crate::place::Place;
use crate::{IbLayout, Key};

/// The member at index `I` of some layout.
#[derive(Clone, Copy, Debug)]
pub struct Member<const I: usize>;

/// Constants for the first members, since the compiler checks each `Member::<7>` as a body of its own.
macro_rules! members {
    ($($name:ident = $index:literal)*) => {
        $(pub const $name: Member<$index> = Member;)*
    };
}

members! {
    M0=0 M1=1 M2=2 M3=3 M4=4 M5=5 M6=6 M7=7 M8=8 M9=9 M10=10 M11=11 M12=12 M13=13 M14=14
    M15=15 M16=16 M17=17 M18=18 M19=19 M20=20 M21=21 M22=22 M23=23 M24=24 M25=25 M26=26
    M27=27 M28=28 M29=29 M30=30 M31=31 M32=32 M33=33 M34=34 M35=35 M36=36 M37=37 M38=38
    M39=39 M40=40 M41=41 M42=42 M43=43 M44=44 M45=45 M46=46 M47=47 M48=48 M49=49 M50=50
    M51=51 M52=52 M53=53 M54=54 M55=55 M56=56 M57=57 M58=58 M59=59 M60=60 M61=61 M62=62
    M63=63
}

/// The place of a member, as a constant that refers to its own copy of the member's description.
///
/// The compiler walks all the memory that a constant points into, each time it is used. Pointing
/// into the schema would make a build take time by the square of the number of fields.
macro_rules! constant_place {
    ($layout:ty, $index:expr) => {
        const {
            &$crate::place::Place::new(
                const { &{ <$layout as $crate::IbLayout>::SCHEMA.members[$index] } },
                <$layout as $crate::IbLayout>::SIZE,
            )
        }
    };
}
pub(super) use constant_place;

pub(super) const fn place_of<L: IbLayout>(index: usize) -> Place {
    Place::new(&L::SCHEMA.members[index], L::SIZE)
}

pub const fn key<L: IbLayout, T>(index: usize) -> Key<L, T> {
    Key::new(place_of::<L>(index))
}

pub const fn join_key<L: IbLayout, T>(index: usize, parts: &'static [Span]) -> Key<L, T> {
    Key::new(Place {
        parts,
        ..place_of::<L>(index)
    })
}

pub const fn part<L, T>(key: Key<L, T>) -> Span {
    key.place.span
}
