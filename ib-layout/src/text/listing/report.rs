//! What a walk reports, and to whom.

use core::fmt::{self, Display};
use core::ops::Range;

use super::rows::{BYTES_IN_A_ROW, hex_words};
use super::view::LayoutView;
use crate::schema::cursor::Spot;
use crate::schema::{Schema, ValueKind};
use crate::text::HIDDEN;
use crate::text::value::{Members, write_members};
use crate::{IbLayout, IbValue, Key, Text, ValueText};

/// What stands in place of bytes that are all zero.
pub(super) const ALL_ZERO: &str = "all zero";

#[inline]
pub fn is_zero(bytes: &[u8]) -> bool {
    // With no early exit this takes many bytes at a time.
    bytes.iter().fold(0, |all, byte| all | byte) == 0
}

/// Takes what a walk finds, in wire order. One that can fail keeps its error for the end.
pub trait Report {
    /// Starts a group, which lasts until [`close`](Self::close). Its name, unless that is empty, is a
    /// step in the path of each of its values.
    fn open(&mut self, name: Name<'_>, group: Group<'_>);

    fn close(&mut self);

    fn value(&mut self, value: &Value<'_>);

    /// An array of values.
    fn elements(&mut self, elements: &Elements<'_>) {
        for index in 0..elements.count {
            let spot = elements.spot.element(index);
            self.value(&Value::at(elements.layout, &spot, elements.text(index)));
        }
    }

    /// Offers to sum up fields that are all zero. They are not reported if it returns `true`.
    fn fold_zeros(&mut self, _name: &str, _indexes: Option<Range<usize>>) -> bool {
        false
    }

    /// A second reading of bits that have been reported already.
    fn derived(&mut self, name: &str, form: &Form<'_>);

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

    pub(super) fn indexes(&self) -> Option<Range<usize>> {
        self.index.map(|index| index..index + 1)
    }
}

impl<'a> From<&'a str> for Name<'a> {
    fn from(base: &'a str) -> Self {
        Self { base, index: None }
    }
}

/// Values that belong together.
#[derive(Clone, Copy)]
pub enum Group<'a> {
    /// A part of a message: its title, and the layout whose names its values are aligned after.
    Section(&'a str, Option<&'static Schema>),
    /// A nested layout.
    Nested,
    /// Bytes that turned out to hold this layout.
    Reading(&'static Schema),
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
    pub(super) fn at(layout: &LayoutView<'_>, spot: &Spot, text: ValueText) -> Self {
        Self {
            name: Name {
                base: spot.field.name,
                index: spot.index,
            },
            offset: layout.offset * 8 + spot.offset(),
            bits: text.bits,
            content: Content::Raw(text.raw, text.schema.kind),
            form: match text.is_hidden() {
                true => Form::Hidden,
                false => Form::Declared(text),
            },
        }
    }

    /// A byte array that starts `offset` bytes into the message.
    pub fn bytes(name: Name<'a>, offset: usize, bytes: &'a [u8], form: Form<'a>) -> Self {
        let (offset, bits, content) = (offset * 8, bytes.len() * 8, Content::Bytes(bytes));
        Self {
            name,
            offset,
            bits,
            content,
            form,
        }
    }

    /// The value, if its type is `T`.
    pub fn get<T: IbValue>(&self) -> Option<T> {
        match self.form {
            Form::Declared(text) if text.schema == T::SCHEMA => Some(T::__decode(text.raw)),
            _ => None,
        }
    }

    /// Whether it is the field that `key` names, given the layout that it was found in.
    pub fn is<L: IbLayout, T>(&self, layout: &LayoutView<'_>, key: Key<L, T>) -> bool {
        layout.schema == L::SCHEMA && self.offset == layout.offset * 8 + key.offset()
    }

    /// The same value in another form, which `form` makes from its declared one if it has one.
    pub fn reworded(&self, form: impl FnOnce(ValueText) -> Form<'a>) -> Self {
        match self.form {
            Form::Declared(text) => Self {
                form: form(text),
                ..*self
            },
            _ => *self,
        }
    }

    /// The same bits, read as a `T`.
    pub fn retyped<T: IbValue>(&self) -> Self {
        let schema = T::SCHEMA;
        self.reworded(|text| Form::Declared(ValueText { schema, ..text }))
    }
}

#[derive(Clone, Copy)]
pub enum Content<'a> {
    /// A raw value, and what its bits are.
    Raw(u128, ValueKind),
    Bytes(&'a [u8]),
}

/// How a value reads. `Display` gives the reading alone, with nothing in parentheses.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Declared(ValueText),
    /// Words for a value that its declaration has only as a number.
    Named(&'a dyn Display, ValueText),
    /// The same, where the words are a set that may take several lines.
    Set(&'a Members<'a>, ValueText),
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
            Self::Set(members, _) => write_members(f, *members),
            Self::Text(text) => text.fmt(f),
            Self::Hex(bytes) if is_zero(bytes) => f.write_str(ALL_ZERO),
            Self::Hex(bytes) => {
                bytes
                    .chunks(BYTES_IN_A_ROW)
                    .enumerate()
                    .try_for_each(|(at, row)| {
                        let (text, len) = hex_words(row);
                        f.write_str(if at == 0 { "" } else { " " })?;
                        f.write_str(core::str::from_utf8(&text[..len]).map_err(|_| fmt::Error)?)
                    })
            }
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

/// The first `count` elements of an array of values, which are those that the message has.
pub struct Elements<'a> {
    pub(super) layout: &'a LayoutView<'a>,
    pub(super) spot: Spot,
    /// The text of an element that is zero.
    pub(super) text: ValueText,
    pub(super) count: usize,
}

impl Elements<'_> {
    /// How many elements start before the bytes of all zeros or all ones that end most tables. The
    /// others are equal, and need not be read.
    pub(super) fn before_filler(&self) -> usize {
        let Some(bytes @ [.., filler @ (0 | 0xff)]) = self.spot.bytes(self.layout.bytes) else {
            return self.count;
        };
        let used = bytes.iter().rposition(|byte| byte != filler);
        self.count
            .min(used.map_or(0, |last| (last * 8 + 8).div_ceil(self.text.bits)))
    }

    #[inline]
    pub(super) fn raw(&self, index: usize) -> u128 {
        let element = self.spot.element(index);
        element.read_value(self.layout.bytes).unwrap_or(0)
    }

    #[inline(always)]
    pub(super) fn text(&self, index: usize) -> ValueText {
        let raw = self.raw(index);
        ValueText { raw, ..self.text }
    }
}
