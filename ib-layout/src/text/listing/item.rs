//! What a walk reports, and to whom.

use core::fmt::{self, Display};
use core::ops::Range;

use super::placed::{Placed, is_zero};
use crate::schema::{Field, Schema};
use crate::text::HIDDEN;
use crate::{IbValue, Text, ValueText};

/// What stands in place of bytes that are all zero.
pub(super) const ALL_ZERO: &str = "all zero";

/// Takes what a walk finds, in wire order. One that can fail keeps its error for the end.
pub trait Sink {
    /// What follows belongs to `group`, up to the matching [`close`](Self::close).
    fn open(&mut self, group: &Group<'_>);

    fn close(&mut self);

    fn value(&mut self, value: &Value<'_>);

    /// An array of values.
    fn elements(&mut self, elements: &Elements<'_>) {
        (0..elements.count).for_each(|index| self.value(&elements.value(index)));
    }

    /// Offers to sum up fields that are all zero. They are not reported if it returns `true`.
    fn fold_zeros(&mut self, _name: &str, _indexes: Option<Range<usize>>) -> bool {
        false
    }

    /// A second reading of bits that have been reported already.
    fn derived(&mut self, name: &str, text: &dyn Display);

    /// Bytes that are in no field, and are not all zero.
    fn unnamed(&mut self, bytes: &Unnamed<'_>);

    /// Something that the reader should know, as a sentence.
    fn note(&mut self, text: &dyn Display);
}

/// The name of a field or of one of its elements.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub base: &'a str,
    pub index: Option<usize>,
}

impl<'a> Name<'a> {
    pub const fn element(base: &'a str, index: usize) -> Self {
        Self {
            base,
            index: Some(index),
        }
    }
}

impl<'a> From<&'a str> for Name<'a> {
    fn from(base: &'a str) -> Self {
        Self { base, index: None }
    }
}

/// Values that belong together.
pub struct Group<'a> {
    /// Its step in the path of each value. An empty one adds no step.
    pub name: Name<'a>,
    pub shape: Shape<'a>,
    /// The layout that its values come from, for aligning them.
    pub schema: Option<&'static Schema>,
}

#[derive(Clone, Copy)]
pub enum Shape<'a> {
    /// A part of a message, under this title.
    Section(&'a str),
    /// A nested layout.
    Nested,
    /// Bytes that turned out to hold the layout with this title.
    Reading(&'a str),
    /// An element that is small enough for one line.
    Row,
}

/// A value or a byte array.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub name: Name<'a>,
    /// In bits, from the start of the message.
    pub offset: usize,
    pub bits: usize,
    pub content: Content<'a>,
    pub form: Form<'a>,
}

impl<'a> Value<'a> {
    #[inline(always)]
    pub(super) fn unsigned(name: Name<'a>, offset: usize, text: ValueText) -> Self {
        Self {
            name,
            offset,
            bits: text.bits,
            content: Content::Unsigned(text.raw),
            form: Form::Declared(text),
        }
    }

    /// The value, if its type is `T`.
    #[inline]
    pub fn get<T: IbValue>(&self) -> Option<T> {
        match self.form {
            Form::Declared(text) if text.schema == T::SCHEMA => Some(T::__decode(text.raw)),
            _ => None,
        }
    }

    /// The same, read as `words` where it was a number.
    #[inline]
    pub fn named(&self, words: &'a dyn Display) -> Self {
        let form = match self.form {
            Form::Declared(number) => Form::Named(words, number),
            _ => Form::Words(words),
        };
        Self { form, ..*self }
    }

    /// The same, with a remark after it.
    #[inline]
    pub fn remarked(&self, remark: &'a dyn Display) -> Self {
        let form = match self.form {
            Form::Declared(number) => Form::Remarked(number, remark),
            other => other,
        };
        Self { form, ..*self }
    }
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    Unsigned(u128),
    Signed(i128),
    Bytes(&'a [u8]),
}

/// How a value reads. `Display` gives the reading alone, with nothing in parentheses.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Declared(ValueText),
    /// Words for a value that its declaration has only as a number.
    Named(&'a dyn Display, ValueText),
    /// A value, and a remark to follow it.
    Remarked(ValueText, &'a dyn Display),
    Words(&'a dyn Display),
    Text(Text<'a>),
    Hex(&'a [u8]),
    Hidden,
}

impl Display for Form<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Declared(value) | Self::Remarked(value, _) => value.fmt(f),
            Self::Named(words, _) | Self::Words(words) => words.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Hex(bytes) if is_zero(bytes) => f.write_str(ALL_ZERO),
            Self::Hex(bytes) => super::rows::write_words(f, bytes),
            Self::Hidden => f.write_str(HIDDEN),
        }
    }
}

/// Bytes that are in no field.
pub struct Unnamed<'a> {
    /// Why not: "reserved", "unused" or "partial".
    pub kind: &'static str,
    /// In bytes, from the start of the message.
    pub offset: usize,
    /// Bits that are in a field have been cleared.
    pub bytes: &'a [u8],
    pub hidden: bool,
}

/// Those elements of a field of values that are all there. A single value has one.
pub struct Elements<'a> {
    pub(super) layout: &'a Placed<'a>,
    pub(super) field: &'static Field,
    /// The form of any element, but for its raw value.
    pub(super) text: ValueText,
    pub(super) count: usize,
}

impl Elements<'_> {
    #[inline]
    pub(super) fn raw(&self, index: usize) -> u128 {
        let span = self.field.element(index);
        match self.layout.read_word(span.offset, span.bits) {
            Some(word) if !self.field.signed => word.into(),
            _ => self.read_any(index),
        }
    }

    #[inline(never)]
    fn read_any(&self, index: usize) -> u128 {
        self.field.read(self.layout.bytes, index).unwrap_or(0)
    }

    #[inline]
    pub(super) fn text(&self, index: usize) -> ValueText {
        ValueText {
            raw: self.raw(index),
            ..self.text
        }
    }

    pub(super) fn value(&self, index: usize) -> Value<'static> {
        let (field, text) = (self.field, self.text(index));
        let name = Name {
            base: field.name,
            index: field.count.map(|_| index),
        };
        let offset = self.layout.offset * 8 + field.element(index).offset;
        let mut value = Value::unsigned(name, offset, text);
        if field.signed {
            value.content = Content::Signed(text.raw as i128);
        }
        if text.hidden && text.raw != 0 {
            value.form = Form::Hidden;
        }
        value
    }
}
