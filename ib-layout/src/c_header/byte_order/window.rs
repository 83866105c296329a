//! Choosing the loads and stores through which C reaches a number of up to 64 bits.
//!
//! A *window* is the 1, 2, 4 or 8 bytes of one load or store, and never reaches outside its struct.
//! The choice is made here, and not left to the C compiler, so that a getter is the expression that
//! a person would write.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::form::{Form, Storage};
use crate::bits::ones;
use crate::c_header::names::Names;
use crate::c_header::syntax::{indexed, operand, sum};
use crate::schema::cursor::Spot;
use crate::schema::{ByteOrder, Field, Gap};

const WINDOW_SIZES: [usize; 4] = [1, 2, 4, 8];

/// The expression that reads the number at `spot`, and the statements that write `value`
/// there. `layout_size` is in bytes on the wire.
pub(crate) fn read_and_write(
    storage: Storage,
    layout_size: usize,
    spot: Spot,
    value: &str,
    names: &Names,
) -> (String, Vec<String>) {
    let (mut reads, mut writes) = (Vec::new(), Vec::new());
    let mut below = spot.field.bits();
    for chunk in spot
        .runs()
        .flat_map(|run| chunks(storage, layout_size, run))
    {
        below -= chunk.bits;
        let read = chunk.read(names);
        if below == 0 {
            reads.push(read);
            writes.push(chunk.write(names, value));
        } else {
            reads.push(format!("(uint64_t){} << {below}", operand(&read)));
            writes.push(chunk.write(names, &format!("{value} >> {below}")));
        }
    }
    if reads.len() > 1 {
        reads = reads.iter().map(|read| operand(read)).collect();
    }
    (reads.join(" | "), writes)
}

/// The C for a value that is known when the header is made.
pub(crate) struct Known {
    /// Conditions, of which one holds if the field has another value.
    pub(crate) differences: Vec<String>,
    pub(crate) writes: Vec<String>,
}

/// Compares one field or element, of any width, with `raw`, and writes that to it.
pub(crate) fn known(
    storage: Storage,
    layout_size: usize,
    spot: Spot,
    raw: u128,
    names: &Names,
) -> Known {
    let single = Strided {
        storage,
        order: spot.field.byte_order(),
        stride: 0,
        limit: storage.form.size(layout_size),
    };
    let (mut differences, mut writes) = (Vec::new(), Vec::new());
    let mut below = spot.bits();
    for chunk in single.chunks(spot.offset(), spot.bits()) {
        below -= chunk.bits;
        let value = format!("{:#x}", raw >> below & ones(chunk.bits));
        differences.push(format!("{} != {value}", operand(&chunk.read(names))));
        writes.push(chunk.write(names, &value));
    }
    Known {
        differences,
        writes,
    }
}

/// The bit offset of a field or of its element `index`, counted from byte `base`.
pub(crate) fn bit_offset(field: &Field, base: usize) -> String {
    let stride = field.count().map_or(0, |_| field.bits());
    let offset = indexed(field.offset() - 8 * base, stride);
    match field.gap {
        Gap { bits: 0, .. } => offset,
        Gap { after, bits } => format!("{offset} + (index < {after} ? 0u : {bits}u)"),
    }
}

/// Some adjacent bits of a number, and the way to them.
struct Chunk {
    bits: usize,
    storage: Storage,
    order: ByteOrder,
    route: Route,
}

enum Route {
    /// Through a number of `size` bytes at `byte`.
    Window {
        size: usize,
        byte: String,
        /// The right shift that brings the bits to the bottom, if they need one.
        shift: Option<String>,
        /// Whether no bits lie above them.
        is_top: bool,
    },
    /// To an element of 1 or 2 bytes in a host overlay, whose array starts at the word at byte `start`.
    /// The XOR that undoes the word swap goes on the index, so the load instruction can scale it.
    SwappedIndex { start: usize },
    /// A byte at a time, from this bit offset.
    Bytewise(String),
}

impl Chunk {
    /// What the names of the helpers for its order end in.
    fn suffix(&self) -> &'static str {
        match self.order {
            ByteOrder::Big => "",
            ByteOrder::Little => "_le",
        }
    }

    fn read(&self, names: &Names) -> String {
        let (prefix, suffix, bits) = (&names.prefix, self.suffix(), self.bits);
        let form = format!("{}{suffix}", self.storage.name());
        match &self.route {
            Route::Window {
                size,
                byte,
                shift,
                is_top,
            } => {
                let mut read = format!("{prefix}load_{form}{}_(p, {byte})", 8 * size);
                if let Some(shift) = shift {
                    read = format!("{read} >> {}", operand(shift));
                }
                if !is_top {
                    read = format!("{} & {:#x}", operand(&read), ones(bits));
                }
                read
            }
            Route::SwappedIndex { start } => {
                let byte = self.swapped(*start, names);
                format!("{prefix}load_native{bits}_(p, {byte})")
            }
            Route::Bytewise(at) => {
                let from = self.storage.address("p", at, names);
                format!("{prefix}gather{suffix}_({from}, {bits})")
            }
        }
    }

    fn swapped(&self, start: usize, names: &Names) -> String {
        let (order, size) = (self.storage.order(names), self.bits / 8);
        sum(start, &format!("{size} * (index ^ {order} / {size})"))
    }

    /// The statement that writes the low bits of `value`.
    fn write(&self, names: &Names, value: &str) -> String {
        let (prefix, suffix, bits) = (&names.prefix, self.suffix(), self.bits);
        let form = format!("{}{suffix}", self.storage.name());
        match &self.route {
            Route::Window { size, byte, .. } if 8 * size == bits => {
                format!("{prefix}store_{form}{bits}_(p, {byte}, {value});")
            }
            Route::Window {
                size, byte, shift, ..
            } => format!(
                "{prefix}merge_{form}{}_(p, {byte}, {}, {:#x}, {value});",
                8 * size,
                shift.as_deref().unwrap_or("0"),
                ones(bits)
            ),
            Route::SwappedIndex { start } => {
                let byte = self.swapped(*start, names);
                format!("{prefix}store_native{bits}_(p, {byte}, {value});")
            }
            Route::Bytewise(at) => {
                let to = self.storage.address("p", at, names);
                format!("{prefix}scatter{suffix}_({to}, {bits}, {value});")
            }
        }
    }
}

/// The chunks of a field, or of its element `index`, the most significant first.
fn chunks(storage: Storage, layout_size: usize, spot: Spot) -> Vec<Chunk> {
    let (field, form) = (spot.field, storage.form);
    let (limit, bits, order) = (form.size(layout_size), field.bits(), field.byte_order());
    let whole = |route| {
        vec![Chunk {
            bits,
            storage,
            order,
            route,
        }]
    };
    let stride = match field.count() {
        None => 0,
        Some(_) if bits % 8 == 0 && field.gap.bits == 0 => bits / 8,
        Some(_) => {
            let route =
                packed(limit, spot).unwrap_or_else(|| Route::Bytewise(bit_offset(field, 0)));
            return whole(route);
        }
    };
    let is_native = stride == 1 || (stride == 2 && order == storage.layout_order);
    if form == Form::Host && is_native && field.offset() % 32 == 0 {
        let route = Route::SwappedIndex {
            start: field.offset() / 8,
        };
        return whole(route);
    }
    let strided = Strided {
        storage,
        order,
        stride,
        limit: limit - stride * (field.count().unwrap_or(1) - 1),
    };
    strided.chunks(field.offset(), bits)
}

/// The route to elements whose place in a byte varies, if each lies inside an aligned window.
fn packed(limit: usize, array: Spot) -> Option<Route> {
    let (field, bits) = (array.field, array.field.bits());
    let size = WINDOW_SIZES.into_iter().find(|size| {
        array.elements().map(|it| it.offset()).all(|offset| {
            let end = (offset / 8 / size + 1) * size;
            offset + bits <= 8 * end && end <= limit
        })
    })?;
    let (width, base) = (8 * size, field.offset() / 8 / size * size);
    let at = operand(&bit_offset(field, base));
    let byte = match size {
        1 if field.offset() % 8 == 0 && 8 % bits == 0 && field.gap.bits == 0 => {
            format!("index / {}", 8 / bits)
        }
        1 => format!("{at} / 8"),
        _ => format!("{at} / {width} * {size}"),
    };
    let shift = match field.byte_order() {
        ByteOrder::Big => format!("{} - {at} % {width}", width - bits),
        ByteOrder::Little => format!("{at} % {width}"),
    };
    Some(Route::Window {
        size,
        byte: sum(base, &byte),
        shift: Some(shift),
        is_top: false,
    })
}

/// A single field, or elements that are whole bytes apart.
struct Strided {
    storage: Storage,
    order: ByteOrder,
    stride: usize,
    /// Where the first element's window must end, for the last one's to be inside the struct.
    limit: usize,
}

impl Strided {
    /// The chunks of `bits` bits from `start`, the most significant first.
    fn chunks(&self, mut start: usize, bits: usize) -> Vec<Chunk> {
        let (end, mut chunks) = (start + bits, Vec::new());
        while start < end {
            let chunk = self.chunk(start, end);
            start += chunk.bits;
            chunks.push(chunk);
        }
        if self.order == ByteOrder::Little {
            chunks.reverse();
        }
        chunks
    }

    /// As many of the bits from `start` to `end` as one window holds, in the narrowest that does.
    fn chunk(&self, start: usize, end: usize) -> Chunk {
        let first = start / 8;
        let windows = WINDOW_SIZES
            .into_iter()
            .flat_map(|size| (first.saturating_sub(size - 1)..=first).map(move |byte| (byte, size)))
            .filter(|&(byte, size)| {
                let alignment = self.storage.form.alignment(size);
                byte % alignment == 0 && self.stride % alignment == 0 && byte + size <= self.limit
            });
        let bits_left = |byte: usize, size: usize| end.saturating_sub(8 * (byte + size));
        let (byte, size) = windows
            .min_by_key(|&(byte, size)| {
                let is_misaligned = byte % size.min(4) != 0;
                (bits_left(byte, size), size, is_misaligned, first - byte)
            })
            .expect("the first byte is a window");
        let end = end - bits_left(byte, size);
        let (before, after) = (start - 8 * byte, 8 * (byte + size) - end);
        let (shift, above) = match self.order {
            ByteOrder::Big => (after, before),
            ByteOrder::Little => (before, after),
        };
        Chunk {
            bits: end - start,
            storage: self.storage,
            order: self.order,
            route: Route::Window {
                size,
                byte: indexed(byte, self.stride),
                shift: (shift != 0).then(|| format!("{shift}")),
                is_top: above == 0,
            },
        }
    }
}
