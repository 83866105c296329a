//! What goes wrong at run time: a short buffer, or a value that a field cannot hold.

use core::error::Error;
use core::fmt;

use crate::message::Message;
use crate::schema::Field;

/// A buffer is shorter than the layout that was to be read from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortBuffer {
    pub(crate) layout: &'static str,
    pub(crate) needed: usize,
    pub(crate) available: usize,
}

impl ShortBuffer {
    /// The layout's name.
    pub const fn layout(&self) -> &'static str {
        self.layout
    }

    /// How many bytes the layout needs.
    pub const fn needed(&self) -> usize {
        self.needed
    }

    /// How many bytes the buffer has.
    pub const fn available(&self) -> usize {
        self.available
    }
}

impl fmt::Display for ShortBuffer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            layout,
            needed,
            available,
        } = self;
        write!(
            f,
            "`{layout}` needs {needed} bytes, but the buffer has {available}"
        )
    }
}

impl Error for ShortBuffer {}

/// A value is too wide for its field or is not its `fixed` one, or an index is past the end of an array.
/// Nothing was written.
#[derive(Clone, Copy)]
pub struct FieldError {
    field: &'static Field,
    cause: Cause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// The value, in halves so as not to raise the alignment of every `Result`.
    TooWide {
        high: u64,
        low: u64,
    },
    Index(usize),
    /// With the element, and the low bits of what it holds.
    NotFixed(usize, u64),
}

impl FieldError {
    #[inline(always)]
    pub(crate) const fn too_wide(field: &'static Field, value: u128) -> Self {
        cold_path();
        Self {
            field,
            cause: Cause::TooWide {
                high: (value >> 64) as u64,
                low: value as u64,
            },
        }
    }

    #[inline(always)]
    pub(crate) const fn index(field: &'static Field, index: usize) -> Self {
        cold_path();
        Self {
            field,
            cause: Cause::Index(index),
        }
    }

    pub(crate) const fn not_fixed(field: &'static Field, index: usize, found: u128) -> Self {
        let cause = Cause::NotFixed(index, found as u64);
        Self { field, cause }
    }

    /// The name of the layout that declares the field. For a nested field it is the inner one.
    pub const fn layout(&self) -> &'static str {
        self.field.layout
    }

    /// The field's name.
    pub const fn field(&self) -> &'static str {
        self.field.name
    }

    /// Panics with this error's message. The parts travel in registers, so that the caller's path
    /// of success needs no stack frame.
    #[inline(always)]
    #[track_caller]
    pub(crate) const fn panic(self) -> ! {
        #[cold]
        #[inline(never)]
        #[track_caller]
        const fn too_wide(high: u64, low: u64, field: &'static Field) -> ! {
            FieldError {
                field,
                cause: Cause::TooWide { high, low },
            }
            .message()
            .panic()
        }

        #[cold]
        #[inline(never)]
        #[track_caller]
        const fn out_of_range(field: &'static Field, index: usize) -> ! {
            FieldError::index(field, index).message().panic()
        }

        match self.cause {
            Cause::TooWide { high, low } => too_wide(high, low, self.field),
            Cause::Index(index) => out_of_range(self.field, index),
            Cause::NotFixed(..) => panic!("no setter checks a fixed value"),
        }
    }

    const fn message(&self) -> Message {
        let field = self.field;
        let name = Message::new()
            .text("`")
            .text(field.layout)
            .text(".")
            .text(field.name)
            .text("`");
        match self.cause {
            Cause::TooWide { high, low } => {
                let raw = (high as u128) << 64 | low as u128;
                name.too_wide(field, if field.is_secret() { None } else { Some(raw) })
            }
            Cause::NotFixed(..) if field.is_secret() => name.text(" does not have its fixed value"),
            Cause::NotFixed(index, found) => {
                let name = match field.count {
                    Some(_) => name.text(", element ").number(index).text(","),
                    None => name,
                };
                let name = name.in_base(if field.is_hex() || field.is_bytes() {
                    16
                } else {
                    10
                });
                let message = name
                    .text(" must be ")
                    .value(field.preset[index], field.signed);
                match field.bits {
                    0..=64 => message
                        .text(", not ")
                        .value(field.extend(found as u128), field.signed),
                    _ => message,
                }
            }
            Cause::Index(index) => name
                .text(" has ")
                .number(field.elements())
                .text(" elements, so there is no index ")
                .number(index),
        }
    }
}

impl Message {
    /// Follows the name of `field` with why `raw` does not fit. `None` is a secret.
    pub(crate) const fn too_wide(self, field: &Field, raw: Option<u128>) -> Self {
        let message = self
            .text(" is ")
            .bits(field.bits)
            .text(" wide and cannot hold ");
        match raw {
            Some(raw) => message.value(raw, field.signed),
            None => message.text("the secret given"),
        }
    }
}

/// Tells the optimiser that the calling path is rare.
#[cold]
#[inline]
pub(crate) const fn cold_path() {}

impl PartialEq for FieldError {
    fn eq(&self, other: &Self) -> bool {
        (self.layout(), self.field(), self.cause) == (other.layout(), other.field(), other.cause)
    }
}

impl Eq for FieldError {}

impl fmt::Debug for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FieldError")
            .field(&self.message().as_str())
            .finish()
    }
}

impl fmt::Display for FieldError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().as_str())
    }
}

impl Error for FieldError {}
