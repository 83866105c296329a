//! Keys of fields that one access reaches.

use core::fmt;
use core::marker::PhantomData;
use core::sync::atomic::AtomicU32;

use super::Word;
use crate::bits::Span;
use crate::message::Message;
use crate::{IbLayout, IbValue, Key};

/// The [`Key`] of a value that lies in one aligned word `W`. [`Key::in_word`] makes one.
///
/// Make it in a `const`, and a field that crosses words is a compile error:
///
/// ```compile_fail,E0080
/// # use ib_layout::{IbLayout, device::WordKey};
/// #[derive(IbLayout)]
/// struct Completion {
///     timestamp: u64,
/// }
///
/// // `Completion.timestamp` does not lie in one aligned 4-byte word, …
/// const TIMESTAMP: WordKey<Completion, u64> = Completion::TIMESTAMP.in_word();
/// ```
///
/// For an element of an array or a field of a nested layout, use [`Key::at`] or [`Key::then`] first.
pub struct WordKey<L, T, W = AtomicU32> {
    key: Key<L, T>,
    word: PhantomData<fn() -> W>,
}

impl<L: IbLayout, T: IbValue> Key<L, T> {
    /// This key, for a [`DeviceView`](super::DeviceView) over words `W`.
    ///
    /// # Panics
    ///
    /// If the field does not lie in one aligned word. In a `const` that is a compile error.
    #[inline(always)]
    #[track_caller]
    pub const fn in_word<W: Word>(self) -> WordKey<L, T, W> {
        match self.try_in_word() {
            Some(key) => key,
            None => crosses_words(self.place.field.layout, self.name(), size_of::<W>()),
        }
    }

    /// Like [`in_word`](Self::in_word), but `None` if the field does not lie in one aligned word.
    #[inline(always)]
    pub const fn try_in_word<W: Word>(self) -> Option<WordKey<L, T, W>> {
        let key = WordKey {
            key: self,
            word: PhantomData,
        };
        // A join's own span has its width, but its parts can be anywhere.
        let mut fits = !self.place.parts.is_empty() || key.covers(self.place.span);
        let mut part = 0;
        while part < self.place.parts.len() {
            fits &= key.covers(self.place.part(part, L::SIZE).span);
            part += 1;
        }
        if fits { Some(key) } else { None }
    }
}

#[cold]
#[track_caller]
const fn crosses_words(layout: &str, field: &str, word_size: usize) -> ! {
    Message::new()
        .text("`")
        .text(layout)
        .text(".")
        .text(field)
        .text("` does not lie in one aligned ")
        .number(word_size)
        .text("-byte word, so no single access reaches it: use `snapshot` and `publish`")
        .panic()
}

impl<L, T, W> WordKey<L, T, W> {
    /// The plain key.
    #[inline(always)]
    pub const fn key(self) -> Key<L, T> {
        self.key
    }

    /// The index of the field's word in the layout.
    #[inline(always)]
    pub const fn word_index(self) -> usize {
        self.key.byte_offset() / size_of::<W>()
    }

    /// Whether all of `span` is in this word. Bit N is in byte N / 8 in either byte order.
    #[inline(always)]
    const fn covers(self, span: Span) -> bool {
        let bits = 8 * size_of::<W>();
        span.offset / bits == self.word_index() && (span.end() - 1) / bits == self.word_index()
    }
}

impl<L, T, W> Clone for WordKey<L, T, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<L, T, W> Copy for WordKey<L, T, W> {}

impl<L, T, W> fmt::Debug for WordKey<L, T, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordKey")
            .field("key", &self.key)
            .field("word_index", &self.word_index())
            .finish()
    }
}
