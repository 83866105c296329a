//! Turning an owned value into bytes: one pass checks every field, and a second stores them.

mod check;

pub(crate) use check::check;

use crate::IbLayout;
use crate::bits::{Span, WIDEST_LOAD, Window, chunk_mut};
use crate::place::Place;
use crate::schema::ByteOrder;

/// Receives the fields of an owned value in wire order. Each method returns whether to go on.
///
/// The provided methods suit a sink that looks at each value and not at where it goes.
pub trait Sink: Sized {
    /// Takes one value.
    fn value(&mut self, place: &Place, raw: u128) -> bool;

    /// Takes a byte array.
    #[inline(always)]
    fn bytes<const N: usize>(&mut self, _: &Place, _: &[u8; N]) -> bool {
        true
    }

    /// Takes an array of values.
    #[inline(always)]
    fn values<T, const N: usize>(
        &mut self,
        place: &Place,
        values: &[T; N],
        encode: impl Fn(&T) -> u128,
    ) -> bool {
        for value in values {
            if !self.value(place, encode(value)) {
                return false;
            }
        }
        true
    }

    /// Takes a nested layout, or an array of them.
    #[inline(always)]
    fn layouts<T>(
        &mut self,
        _: &Place,
        values: &[T],
        visit: impl Fn(&T, &mut Self) -> bool,
    ) -> bool {
        for value in values {
            if !visit(value, self) {
                return false;
            }
        }
        true
    }
}

/// Writes the fields of `value`, which passed [`check()`], and keeps the reserved bits of `bytes`.
#[inline(always)]
pub(crate) fn store<L: IbLayout>(value: &L, bytes: &mut [u8]) {
    let mut store = Store {
        bytes,
        base: 0,
        size: L::SIZE,
        run: Run::EMPTY,
    };
    value.__visit(&mut store);
    store.flush();
}

/// Neighbouring fields that have been combined in a register, to be stored at once.
#[derive(Clone, Copy)]
struct Run {
    span: Span,
    value: u64,
    /// The bits of `value` that belong to fields. The others are reserved.
    mask: u64,
}

impl Run {
    const EMPTY: Self = Self {
        span: Span {
            offset: 0,
            bits: 0,
            order: ByteOrder::Big,
        },
        value: 0,
        mask: 0,
    };
}

struct Store<'a> {
    bytes: &'a mut [u8],
    /// The offset in bytes of the layout being visited, which may be a nested one.
    base: usize,
    /// The size in bytes of that layout.
    size: usize,
    run: Run,
}

impl Store<'_> {
    #[inline(always)]
    fn layout_bytes(&mut self) -> &mut [u8] {
        &mut self.bytes[self.base..][..self.size]
    }

    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    fn put(&mut self, place: &Place, raw: u128) {
        let widest = 1 << self.size.min(WIDEST_LOAD).ilog2();
        let (run, span) = (self.run, place.span);
        let value = place.narrow(raw);
        let joined = Span {
            bits: span.end() - run.span.offset,
            ..run.span
        };
        let shares_a_byte = span.offset / 8 < run.span.end().div_ceil(8);
        let completes_a_word = run.span.bytes() == 3 && joined.bytes() == 4;
        let continues = run.span.bits != 0 && run.span.order as u8 == span.order as u8;
        if continues && (shares_a_byte || completes_a_word) && joined.bytes() <= widest {
            let (run_shift, shift) = match span.order {
                ByteOrder::Big => (joined.bits - run.span.bits, 0),
                ByteOrder::Little => (0, joined.bits - span.bits),
            };
            self.run = Run {
                span: joined,
                value: run.value << run_shift | (value as u64) << shift,
                mask: run.mask << run_shift | u64::MAX >> (64 - span.bits) << shift,
            };
            return;
        }
        self.flush();
        if span.bytes() <= widest {
            self.run = Run {
                span,
                value: value as u64,
                mask: u64::MAX >> (64 - span.bits),
            };
        } else {
            place.write_bits(self.layout_bytes(), value);
        }
    }

    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    fn flush(&mut self) {
        let Run { span, value, mask } = core::mem::replace(&mut self.run, Run::EMPTY);
        if let Some(window) = Window::covering(span, self.size) {
            window.masked(mask).write(self.layout_bytes(), value.into());
        }
    }
}

impl Sink for Store<'_> {
    #[inline(always)]
    fn value(&mut self, place: &Place, raw: u128) -> bool {
        self.put(place, raw);
        true
    }

    #[inline(always)]
    fn bytes<const N: usize>(&mut self, place: &Place, bytes: &[u8; N]) -> bool {
        // With debug assertions, `copy_from_slice` would keep both values in memory to test for overlap.
        *chunk_mut(self.layout_bytes(), place.span.offset / 8) = *bytes;
        true
    }

    #[inline(always)]
    fn values<T, const N: usize>(
        &mut self,
        place: &Place,
        values: &[T; N],
        encode: impl Fn(&T) -> u128,
    ) -> bool {
        place.write_elements(self.layout_bytes(), values, encode);
        true
    }

    #[inline(always)]
    fn layouts<T>(
        &mut self,
        place: &Place,
        values: &[T],
        visit: impl Fn(&T, &mut Self) -> bool,
    ) -> bool {
        self.flush();
        let (base, size) = (self.base, self.size);
        self.size = place.span.bits / 8;
        for (index, value) in values.iter().enumerate() {
            self.base = base + place.span.offset / 8 + index * self.size;
            visit(value, self);
            self.flush();
        }
        (self.base, self.size) = (base, size);
        true
    }
}
