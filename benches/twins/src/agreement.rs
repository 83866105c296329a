//! Runs both twins of a pair on the same random input.

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;
use ib_layout::{HostOverlay, IbLayout};

use crate::exact_widths;
use crate::fields::{Gid, Mac, Qpn, Selector, Shapes, ShapesWire};
use crate::little_endian::{Descriptor, DescriptorWire, LittleWire};
use crate::odd_widths::OddWidthsWire;
use crate::path_record::{self, PathRecord, PathRecordWire};

const ROUNDS: u64 = 300;

pub(crate) fn check<W: Random + PartialEq, R: Answer>(
    name: &str,
    twin: impl Fn(&mut Rng, &mut W, bool) -> R,
) {
    let mut completed = 0;
    for seed in 0..ROUNDS {
        let [derived, by_hand] = [true, false].map(|is_derived| {
            let mut random = Rng::with_seed(seed);
            let mut wire = W::random(&mut random);
            let call = AssertUnwindSafe(|| twin(&mut random, &mut wire, is_derived).text());
            (catch_unwind(call).ok(), wire)
        });
        completed += u64::from(derived.0.is_some());
        let is_refused_alone = derived.0.is_none() && name.ends_with("beside_unchecked");
        assert!(derived == by_hand || is_refused_alone, "seed {seed}");
    }
    assert!(completed > ROUNDS / 20);
}

/// What a twin returns, in a form that can be compared.
pub(crate) trait Answer {
    fn text(self) -> String;
}

macro_rules! answers {
    ($($ty:ty),*) => {$(
        impl Answer for $ty {
            fn text(self) -> String {
                format!("{self:?}")
            }
        }
    )*};
}

answers! { (), bool, u8, u16, i16, u32, i32, u64, i64, u128, Option<u8>, Option<u32>, Vec<u32> }
answers! { Qpn, Gid, Mac, Descriptor }

impl Answer for PathRecord {
    fn text(self) -> String {
        format!("{:?}", path_record::pack(&self))
    }
}

impl Answer for HostOverlay<PathRecord> {
    fn text(self) -> String {
        self.words().collect::<Vec<_>>().text()
    }
}

pub(crate) trait Random {
    fn random(random: &mut Rng) -> Self;
}

macro_rules! random {
    ($random:ident; $($ty:ty = $value:expr;)*) => {$(
        impl Random for $ty {
            fn random($random: &mut Rng) -> Self {
                $value
            }
        }
    )*};
}

// Numbers have a random width, so that some fit a narrow field and some do not.
random! { random;
    bool = random.bool();
    u8 = random.u8(..) >> random.u32(..8);
    u16 = random.u16(..) >> random.u32(..16);
    i16 = random.i16(..) >> random.u32(..16);
    u32 = random.u32(..) >> random.u32(..32);
    u64 = random.u64(..) >> random.u32(..64);
    i64 = random.i64(..) >> random.u32(..64);
    usize = random.usize(..18);
    Gid = Gid(bytes(random));
    Mac = Mac(bytes(random));
    ShapesWire = ShapesWire(bytes(random));
    OddWidthsWire = OddWidthsWire(bytes(random));
    PathRecordWire = PathRecordWire(bytes(random));
    LittleWire = LittleWire(bytes(random));
    DescriptorWire = DescriptorWire(bytes(random));
    Descriptor = Descriptor {
        key: u32::random(random),
        queue: u16::random(random),
        ..Descriptor::unpack(&DescriptorWire::random(random))
    };
    exact_widths::PathRecordWire = exact_widths::PathRecordWire(bytes(random));
    exact_widths::PathRecord = exact_widths::PathRecord::unpack(&Random::random(random));
    Selector = Shapes::unpack(&ShapesWire::random(random)).selector;
    PathRecord = PathRecord { mtu: u8::random(random), ..path_record::unpack(&bytes(random)) };
}

impl<T: Random> Random for &T {
    fn random(random: &mut Rng) -> Self {
        Box::leak(Box::new(T::random(random)))
    }
}

fn bytes<const N: usize>(random: &mut Rng) -> [u8; N] {
    std::array::from_fn(|_| random.u8(..))
}
