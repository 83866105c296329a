//! A layout whose 32-bit words are in the host's byte order.

use core::fmt;
use core::ops::{Deref, DerefMut};

use bytemuck::{TransparentWrapper, Zeroable};

use crate::bits::Span;
use crate::field_type::{self, Shape};
use crate::layout::require;
use crate::place::{Place, Storage};
use crate::schema::ByteOrder;
use crate::{FieldError, FieldType, IbLayout, Key, ShortBuffer};

type Word = [u8; 4];

/// A layout whose 32-bit words have each been swapped to host order.
///
/// Some programs swap a packet once on receipt and once before sending, and work in host order
/// between. This is that form. Keys read and write it with no further swaps and, unlike C bitfields
/// over swapped words, keep 64-bit fields, addresses and byte arrays right. Each word is a number in the layout's
/// own byte order, so on a host of that order the conversion is no code at all.
///
/// A layout that is not whole words is padded to them with zeros. A nested layout is read through
/// its parent's words, with [`Key::then`].
///
/// ```
/// use ib_layout::{HostOverlay, IbLayout};
///
/// #[derive(IbLayout)]
/// struct Peer {
///     lid: u16,
///     guid: u64,
/// }
///
/// let mut wire = PeerWire::default().with_guid(0x0002_c903_00a1_b200);
/// {
///     let mut host = HostOverlay::<Peer>::guard(&mut wire);
///     assert_eq!(host.get(Peer::GUID), 0x0002_c903_00a1_b200);
///     host.set(Peer::LID, 4);
/// }
/// assert_eq!(wire.lid(), 4);
///
/// let words = [0x0004_0002, 0xc903_00a1, 0xb200_0000];
/// assert_eq!(HostOverlay::<Peer>::view(&words)?.to_wire(), wire);
/// # Ok::<(), ib_layout::ShortBuffer>(())
/// ```
#[repr(transparent)]
pub struct HostOverlay<L: IbLayout>(L::__Words);

// SAFETY: the struct is `repr(transparent)` over its only field, and any words are a valid overlay.
unsafe impl<L: IbLayout> TransparentWrapper<L::__Words> for HostOverlay<L> {}

impl<L: IbLayout> HostOverlay<L> {
    /// The size in 32-bit words.
    pub const WORDS: usize = L::SIZE.div_ceil(size_of::<Word>());

    const IS_BIG: bool = matches!(L::SCHEMA.order, ByteOrder::Big);

    /// Whether the host's byte order is the layout's.
    const IS_NATIVE: bool = Self::IS_BIG == cfg!(target_endian = "big");

    /// Whether the wire type's bytes already are an overlay.
    const SAME_AS_WIRE: bool = Self::IS_NATIVE && L::SIZE % size_of::<Word>() == 0;

    /// Whether fields are reached as on the wire. Word by word, a little-endian host would swap the
    /// byte arrays of a little-endian layout.
    const READS_AS_WIRE: bool = Self::IS_NATIVE && !Self::IS_BIG;

    /// Swaps a wire value to host order.
    #[inline]
    pub fn from_wire(wire: L::Wire) -> Self {
        let mut host = Self(Zeroable::zeroed());
        // With debug assertions, `copy_from_slice` would keep both values in memory to test for overlap.
        *bytemuck::from_bytes_mut(&mut bytemuck::bytes_of_mut(&mut host.0)[..L::SIZE]) = wire;
        host.swap();
        host
    }

    /// Swaps back to wire order.
    #[inline]
    pub fn to_wire(mut self) -> L::Wire {
        self.swap();
        *bytemuck::from_bytes(&bytemuck::bytes_of(&self.0)[..L::SIZE])
    }

    /// Gives `wire` in host order until the guard is dropped, which swaps it back.
    #[inline]
    pub fn guard(wire: &mut L::Wire) -> HostGuard<'_, L> {
        let copy = (!Self::SAME_AS_WIRE).then(|| Self::from_wire(*wire));
        HostGuard { wire, copy }
    }

    /// Views words that are already in host order, without copying.
    ///
    /// # Errors
    ///
    /// If there are fewer than [`WORDS`](Self::WORDS). More are fine.
    #[inline]
    pub fn view(words: &[u32]) -> Result<&Self, ShortBuffer> {
        require::<L>(size_of::<Self>(), size_of_val(words))?;
        Ok(Self::wrap_ref(bytemuck::from_bytes(bytemuck::cast_slice(
            &words[..Self::WORDS],
        ))))
    }

    /// Views words that are already in host order, for changing in place.
    ///
    /// # Errors
    ///
    /// If there are fewer than [`WORDS`](Self::WORDS). More are fine.
    #[inline]
    pub fn view_mut(words: &mut [u32]) -> Result<&mut Self, ShortBuffer> {
        require::<L>(size_of::<Self>(), size_of_val(words))?;
        let bytes = bytemuck::cast_slice_mut(&mut words[..Self::WORDS]);
        Ok(Self::wrap_mut(bytemuck::from_bytes_mut(bytes)))
    }

    /// The words, in host order.
    #[inline]
    pub fn words(&self) -> impl ExactSizeIterator<Item = u32> + '_ {
        self.storage().iter().map(|word| u32::from_ne_bytes(*word))
    }

    /// Reads a field.
    #[inline(always)]
    pub fn get<T: FieldType>(&self, key: Key<L, T>) -> T {
        T::__Shape::read(&key.place, self)
    }

    /// Writes a field, and leaves every other bit alone.
    ///
    /// # Panics
    ///
    /// If the value does not fit.
    #[inline(always)]
    #[track_caller]
    pub fn set<T: FieldType>(&mut self, key: Key<L, T>, value: T) {
        if let Err(error) = self.try_set(key, value) {
            error.panic()
        }
    }

    /// Writes a field, and leaves every other bit alone.
    ///
    /// # Errors
    ///
    /// If the value does not fit. Nothing is written then.
    #[inline(always)]
    pub fn try_set<T: FieldType>(&mut self, key: Key<L, T>, value: T) -> Result<(), FieldError> {
        field_type::try_write(&key.place, self, &value)
    }

    #[inline(always)]
    fn storage(&self) -> &[Word] {
        bytemuck::cast_slice(bytemuck::bytes_of(&self.0))
    }

    #[inline(always)]
    fn storage_mut(&mut self) -> &mut [Word] {
        bytemuck::cast_slice_mut(bytemuck::bytes_of_mut(&mut self.0))
    }

    #[inline(always)]
    fn swap(&mut self) {
        if !Self::IS_NATIVE {
            for word in self.storage_mut() {
                *word = u32::from_ne_bytes(*word).swap_bytes().to_ne_bytes();
            }
        }
    }

    /// Turns a word between the layout's byte order and that of `span`.
    #[inline(always)]
    fn turn(word: u32, span: Span) -> u32 {
        if matches!(span.order, ByteOrder::Big) == Self::IS_BIG {
            word
        } else {
            word.swap_bytes()
        }
    }
}

/// The piece of a field that lies in one word, taken as a number in the field's byte order.
struct Piece {
    word: usize,
    /// How far the piece is above the bottom of its word.
    shift: usize,
    mask: u32,
    /// How many of the field's bits are less significant than the piece.
    bits_below: usize,
}

#[inline(always)]
fn pieces(span: Span) -> impl Iterator<Item = Piece> {
    (span.offset / 32..span.end().div_ceil(32)).map(move |word| {
        let (start, end) = (span.offset.max(word * 32), span.end().min(word * 32 + 32));
        let (shift, bits_below) = match span.order {
            ByteOrder::Big => (word * 32 + 32 - end, span.end() - end),
            ByteOrder::Little => (start - word * 32, start - span.offset),
        };
        Piece {
            word,
            shift,
            mask: u32::MAX >> (32 - (end - start)),
            bits_below,
        }
    })
}

impl<L: IbLayout> Storage for HostOverlay<L> {
    #[inline(always)]
    fn read_bits(&self, place: &Place) -> u128 {
        if Self::READS_AS_WIRE {
            return place.read_bits(bytemuck::bytes_of(&self.0));
        }
        let (words, mut value) = (self.storage(), 0);
        for piece in pieces(place.span) {
            let word = Self::turn(u32::from_ne_bytes(words[piece.word]), place.span);
            value |= u128::from(word >> piece.shift & piece.mask) << piece.bits_below;
        }
        value
    }

    #[inline(always)]
    fn write_bits(&mut self, place: &Place, value: u128) {
        if Self::READS_AS_WIRE {
            return place.write_bits(bytemuck::bytes_of_mut(&mut self.0), value);
        }
        let words = self.storage_mut();
        for piece in pieces(place.span) {
            let word = &mut words[piece.word];
            let kept =
                u32::from_ne_bytes(*word) & !Self::turn(piece.mask << piece.shift, place.span);
            let bits = (value >> piece.bits_below) as u32 & piece.mask;
            *word = (kept | Self::turn(bits << piece.shift, place.span)).to_ne_bytes();
        }
    }
}

impl<L: IbLayout> Default for HostOverlay<L> {
    #[inline]
    fn default() -> Self {
        Self::from_wire(L::Wire::default())
    }
}

impl<L: IbLayout> Clone for HostOverlay<L> {
    #[inline]
    fn clone(&self) -> Self {
        *self
    }
}

impl<L: IbLayout> Copy for HostOverlay<L> {}

impl<L: IbLayout> PartialEq for HostOverlay<L> {
    fn eq(&self, other: &Self) -> bool {
        self.to_wire() == other.to_wire()
    }
}

impl<L: IbLayout> Eq for HostOverlay<L> {}

impl<L: IbLayout> fmt::Debug for HostOverlay<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("HostOverlay").field(&self.to_wire()).finish()
    }
}

/// A borrowed wire value, in host order until this is dropped. [`HostOverlay::guard`] makes one.
///
/// The swapped words are kept apart from the wire value. If you leak the guard you may lose your
/// changes, but the wire value never holds swapped bytes.
#[must_use = "dropping the guard swaps the words back at once"]
pub struct HostGuard<'a, L: IbLayout> {
    wire: &'a mut L::Wire,
    /// `None` where there is nothing to swap.
    copy: Option<HostOverlay<L>>,
}

impl<L: IbLayout> Deref for HostGuard<'_, L> {
    type Target = HostOverlay<L>;

    #[inline]
    fn deref(&self) -> &HostOverlay<L> {
        match &self.copy {
            Some(copy) => copy,
            None => HostOverlay::wrap_ref(bytemuck::cast_ref(self.wire)),
        }
    }
}

impl<L: IbLayout> DerefMut for HostGuard<'_, L> {
    #[inline]
    fn deref_mut(&mut self) -> &mut HostOverlay<L> {
        match &mut self.copy {
            Some(copy) => copy,
            None => HostOverlay::wrap_mut(bytemuck::cast_mut(self.wire)),
        }
    }
}

impl<L: IbLayout> Drop for HostGuard<'_, L> {
    #[inline]
    fn drop(&mut self) {
        if let Some(copy) = self.copy {
            *self.wire = copy.to_wire();
        }
    }
}

impl<L: IbLayout> fmt::Debug for HostGuard<'_, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}
