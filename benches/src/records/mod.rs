//! Four jobs on records of one layout: read one field, read all, write one and build.

use ib_layout::{IbLayout, IbValue};

use crate::work::{Group, ITEMS, Work, random_arrays, random_numbers, shared, sum_of};

/// The wrapping sum of some values, in which one of 128 bits counts as two.
macro_rules! sum {
    ($($value:expr),* $(,)?) => {
        0_u64 $(.wrapping_add($crate::records::digest($value)))*
    };
}
#[cfg(feature = "peers")]
pub(crate) use sum;

#[inline(always)]
pub(crate) fn digest(value: impl IbValue) -> u64 {
    let raw = value.__encode();
    (raw as u64).wrapping_add((raw >> 64) as u64)
}

pub(crate) mod little_endian;
pub(crate) mod path_record;
pub(crate) mod port_info;
pub(crate) mod req;
pub(crate) mod short_path;
mod words;

/// One way to handle a record of `N` bytes. The loops here inline it.
pub(crate) trait Contender<const N: usize> {
    /// The values of a record, in the form that suits this contender.
    type Owned: 'static;

    fn read_one(bytes: &[u8; N]) -> u64;
    /// The [`sum`] of all the fields.
    fn read_all(bytes: &[u8; N]) -> u64;
    fn write_one(bytes: &mut [u8; N], value: u32);
    /// It is not measured.
    fn unpack(bytes: &[u8; N]) -> Self::Owned;
    fn build(bytes: &mut [u8; N], owned: &Self::Owned);
}

/// The four works, to which contenders are added.
pub(crate) struct Contest<const N: usize> {
    pub(crate) records: &'static [[u8; N]],
    /// For writing one field. They all fit, but the compiler cannot see that.
    pub(crate) values: &'static [u32],
    works: [Work; 4],
}

impl<const N: usize> Contest<N> {
    /// `clear` zeroes what is not to be compared, and `bits` is the width of the one field.
    pub(crate) fn new<L: IbLayout>(bits: usize, clear: impl Fn(&mut L::Wire)) -> Self {
        let records = shared(random_arrays::<N>().map(|mut bytes| {
            clear(L::view_mut(&mut bytes).unwrap());
            bytes
        }));
        Self {
            records,
            values: shared(random_numbers(1 << bits).map(|value| value as u32)),
            works: [
                Work::summing("read one", ITEMS),
                Work::summing("read all", ITEMS),
                Work::new("write one", ITEMS, records.as_flattened().into()),
                Work::new("build", ITEMS, vec![0xff; ITEMS * N]),
            ],
        }
    }

    pub(crate) fn add<C: Contender<N>>(self, name: &'static str) -> Self {
        let Self {
            records, values, ..
        } = self;
        let owned = shared(records.iter().map(C::unpack));
        self.add_loops(
            name,
            move || sum_of(records, C::read_one),
            move || sum_of(records, C::read_all),
            move |output| write_each(output, values, |bytes, &value| C::write_one(bytes, value)),
            move |output| write_each(output, owned, C::build),
        )
    }

    pub(crate) fn add_loops(
        self,
        name: &'static str,
        read_one: impl Fn() -> u64 + 'static,
        read_all: impl Fn() -> u64 + 'static,
        write_one: impl Fn(&mut [[u8; N]]) + 'static,
        build: impl Fn(&mut [[u8; N]]) + 'static,
    ) -> Self {
        let [one, all, write, whole] = self.works;
        let works = [
            one.sum(name, read_one),
            all.sum(name, read_all),
            write.run(name, move |output| write_one(output.as_chunks_mut().0)),
            whole.run(name, move |output| build(output.as_chunks_mut().0)),
        ];
        Self { works, ..self }
    }

    pub(crate) fn group(self, title: &'static str) -> Group {
        Group {
            title,
            works: self.works.into(),
        }
    }
}

/// A function of its own, so that the compiler knows that the slices are apart, as `restrict` tells C.
#[inline(never)]
fn write_each<B, T>(output: &mut [B], values: &[T], write: impl Fn(&mut B, &T)) {
    for (bytes, value) in output.iter_mut().zip(values) {
        write(bytes, value);
    }
}

/// Hand-written code, which makes the range checks of ib-layout if `CHECKED`.
pub(crate) struct ByHand<L, const CHECKED: bool>(L);

/// The catalogue's layout.
pub(crate) struct Derived<L>(L);

pub(crate) const UNCHECKED: &str = "by hand, unchecked";
pub(crate) const CHECKED: &str = "by hand, checked";
