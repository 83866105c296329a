//! Choosing the loads and stores through which C reaches a number of up to 64 bits.
//!
//! The choice is made here, and not left to the C compiler, so that a getter is the expression that
//! a person would write. No window reaches outside its struct.

use alloc::format;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use super::names::Names;
use super::syntax::{indexed, operand, sum};
use crate::bits::ones;
use crate::schema::Field;

const WINDOW_SIZES: [usize; 4] = [1, 2, 4, 8];

/// The two forms that hold data.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Wire,
    Host,
}

impl Form {
    /// The size of this form of a layout that has `size` bytes on the wire.
    pub(super) fn size(self, size: usize) -> usize {
        match self {
            Self::Wire => size,
            Self::Host => size.next_multiple_of(4),
        }
    }

    /// What follows the layout's name in the names of this form.
    pub(super) fn suffix(self) -> &'static str {
        match self {
            Self::Wire => "",
            Self::Host => "_host",
        }
    }

    /// The macro that stands for its byte order.
    pub(super) fn order(self, names: &Names) -> String {
        format!("{}{}_", names.macro_prefix, self.name().to_uppercase())
    }

    fn name(self) -> &'static str {
        match self {
            Self::Wire => "wire",
            Self::Host => "host",
        }
    }

    /// Where a window may start. Swapping keeps bytes together only within aligned ones.
    fn alignment(self, window: usize) -> usize {
        match self {
            Self::Wire => 1,
            Self::Host => window.min(4),
        }
    }
}

/// The number of elements before an array's gap and the gap's width, if it has one.
pub(super) fn gap(field: &Field) -> Option<(usize, usize)> {
    offsets(field).enumerate().find_map(|(index, offset)| {
        let skipped = offset - field.offset() - index * field.bits();
        (skipped != 0).then_some((index, skipped))
    })
}

fn offsets(field: &Field) -> impl Iterator<Item = usize> {
    (0..).map_while(|index| field.element_offset(index))
}

/// The bit offset of a field or of its element `index`, counted from byte `base`.
pub(super) fn bit_offset(field: &Field, base: usize) -> String {
    let stride = field.count().map_or(0, |_| field.bits());
    let offset = indexed(field.offset() - 8 * base, stride);
    match gap(field) {
        Some((after, bits)) => format!("{offset} + (index < {after} ? 0u : {bits}u)"),
        None => offset,
    }
}

/// Some adjacent bits of a number, and the way to them.
pub(super) struct Piece {
    pub(super) bits: usize,
    form: Form,
    route: Route,
}

enum Route {
    /// Through a number of `size` bytes at `byte`.
    Window {
        size: usize,
        byte: String,
        /// How far the bits are above the bottom, unless that is nothing.
        shift: Option<String>,
        /// Whether no bits lie above them.
        is_top: bool,
    },
    /// To an element of 1 or 2 bytes in a host overlay, whose array starts the word at byte `start`.
    /// Swapping the index and not the offset leaves the scaling to the load.
    SwappedIndex { start: usize },
    /// A byte at a time, from this bit offset.
    Bytewise(String),
}

impl Piece {
    pub(super) fn read(&self, names: &Names) -> String {
        let (prefix, form, bits) = (&names.prefix, self.form.name(), self.bits);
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
                format!(
                    "{prefix}load_native{bits}_(p, {})",
                    self.swapped(*start, names)
                )
            }
            Route::Bytewise(at) => {
                format!(
                    "{prefix}gather_(p, {}, {at}, {bits})",
                    self.form.order(names)
                )
            }
        }
    }

    fn swapped(&self, start: usize, names: &Names) -> String {
        let (order, size) = (self.form.order(names), self.bits / 8);
        sum(start, &format!("{size} * (index ^ {order} / {size})"))
    }

    /// The statement that writes the low bits of `value`.
    pub(super) fn write(&self, names: &Names, value: &str) -> String {
        let (prefix, form, bits) = (&names.prefix, self.form.name(), self.bits);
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
                format!(
                    "{prefix}store_native{bits}_(p, {}, {value});",
                    self.swapped(*start, names)
                )
            }
            Route::Bytewise(at) => {
                let order = self.form.order(names);
                format!("{prefix}scatter_(p, {order}, {at}, {bits}, {value});")
            }
        }
    }
}

/// The pieces of a field, or of its element `index`, the most significant first. `layout_size` is
/// in bytes on the wire.
pub(super) fn pieces(form: Form, layout_size: usize, field: &Field) -> Vec<Piece> {
    let (limit, bits) = (form.size(layout_size), field.bits());
    let stride = match field.count() {
        None => 0,
        Some(_) if bits % 8 == 0 && gap(field).is_none() => bits / 8,
        Some(_) => {
            let route =
                packed(limit, field).unwrap_or_else(|| Route::Bytewise(bit_offset(field, 0)));
            return vec![Piece { bits, form, route }];
        }
    };
    if form == Form::Host && matches!(stride, 1 | 2) && field.offset() % 32 == 0 {
        let route = Route::SwappedIndex {
            start: field.offset() / 8,
        };
        return vec![Piece { bits, form, route }];
    }
    let strided = Strided {
        form,
        stride,
        limit: limit - stride * (field.count().unwrap_or(1) - 1),
    };
    let (mut start, end) = (field.offset(), field.offset() + bits);
    let mut pieces = Vec::new();
    while start < end {
        let piece = strided.piece(start, end);
        start += piece.bits;
        pieces.push(piece);
    }
    pieces
}

/// The route to elements whose place in a byte varies, if each lies inside an aligned window.
fn packed(limit: usize, field: &Field) -> Option<Route> {
    let bits = field.bits();
    let size = WINDOW_SIZES.into_iter().find(|size| {
        offsets(field).all(|offset| {
            let end = (offset / 8 / size + 1) * size;
            offset + bits <= 8 * end && end <= limit
        })
    })?;
    let (width, base) = (8 * size, field.offset() / 8 / size * size);
    let at = operand(&bit_offset(field, base));
    let byte = match size {
        1 if field.offset() % 8 == 0 && 8 % bits == 0 && gap(field).is_none() => {
            format!("index / {}", 8 / bits)
        }
        1 => format!("{at} / 8"),
        _ => format!("{at} / {width} * {size}"),
    };
    Some(Route::Window {
        size,
        byte: sum(base, &byte),
        shift: Some(format!("{} - {at} % {width}", width - bits)),
        is_top: false,
    })
}

/// A single field, or elements that are whole bytes apart.
struct Strided {
    form: Form,
    stride: usize,
    /// Where the first element's window must end, for the last one's to be inside the struct.
    limit: usize,
}

impl Strided {
    /// As many of the bits from `start` to `end` as one window holds, in the narrowest that does.
    fn piece(&self, start: usize, end: usize) -> Piece {
        let first = start / 8;
        let windows = WINDOW_SIZES
            .into_iter()
            .flat_map(|size| (first.saturating_sub(size - 1)..=first).map(move |byte| (byte, size)))
            .filter(|&(byte, size)| {
                let alignment = self.form.alignment(size);
                byte % alignment == 0 && self.stride % alignment == 0 && byte + size <= self.limit
            });
        let bits_left = |byte: usize, size: usize| end.saturating_sub(8 * (byte + size));
        let (byte, size) = windows
            .min_by_key(|&(byte, size)| {
                (
                    bits_left(byte, size),
                    size,
                    byte % size.min(4) != 0,
                    first - byte,
                )
            })
            .expect("the first byte is a window");
        let end = end - bits_left(byte, size);
        let shift = 8 * (byte + size) - end;
        Piece {
            bits: end - start,
            form: self.form,
            route: Route::Window {
                size,
                byte: indexed(byte, self.stride),
                shift: (shift != 0).then(|| format!("{shift}")),
                is_top: start == 8 * byte,
            },
        }
    }
}
