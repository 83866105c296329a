//! A layout whose 32-bit words are in the host's byte order.

use core::fmt;
use core::ops::{Deref, DerefMut};

use bytemuck::{TransparentWrapper, Zeroable};

use crate::field_type::{self, Shape};
use crate::layout::require;
use crate::place::{Place, Storage};
use crate::{FieldError, FieldType, IbLayout, Key, ShortBuffer};

type Word = [u8; 4];

/// A layout whose 32-bit words have each been swapped to host order.
///
/// Some programs swap a packet once on receipt and once before sending, and work in host order
/// between. This is that form. Keys read and write it with no further swaps and, unlike C bitfields
/// over swapped words, keep 64-bit fields, addresses and byte arrays right. On a big-endian host the
/// conversion is no code at all.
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

    /// Whether the wire type's bytes already are an overlay.
    const SAME_AS_WIRE: bool = cfg!(target_endian = "big") && L::SIZE % size_of::<Word>() == 0;

    /// Swaps a wire value to host order.
    #[inline]
    pub fn from_wire(wire: L::Wire) -> Self {
        let mut host = Self::default();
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
        T::__Shape::read(&key.place, self.storage())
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
        field_type::try_write(&key.place, self.storage_mut(), &value)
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
        for word in self.storage_mut() {
            *word = u32::from_be_bytes(*word).to_ne_bytes();
        }
    }
}

/// The piece of a field that lies in one word.
struct Piece {
    word: usize,
    /// How far the piece is above the bottom of its word.
    shift: usize,
    mask: u32,
    /// How many of the field's bits come after the piece.
    bits_after: usize,
}

#[inline(always)]
fn pieces(place: &Place) -> impl Iterator<Item = Piece> {
    let span = place.span;
    (span.offset / 32..span.end().div_ceil(32)).map(move |word| {
        let (start, end) = (span.offset.max(word * 32), span.end().min(word * 32 + 32));
        Piece {
            word,
            shift: word * 32 + 32 - end,
            mask: u32::MAX >> (32 - (end - start)),
            bits_after: span.end() - end,
        }
    })
}

impl Storage for [Word] {
    #[inline(always)]
    fn read_bits(&self, place: &Place) -> u128 {
        let mut value = 0;
        for Piece {
            word,
            shift,
            mask,
            bits_after,
        } in pieces(place)
        {
            value |= u128::from(u32::from_ne_bytes(self[word]) >> shift & mask) << bits_after;
        }
        value
    }

    #[inline(always)]
    fn write_bits(&mut self, place: &Place, value: u128) {
        for Piece {
            word,
            shift,
            mask,
            bits_after,
        } in pieces(place)
        {
            let kept = u32::from_ne_bytes(self[word]) & !(mask << shift);
            self[word] = (kept | ((value >> bits_after) as u32 & mask) << shift).to_ne_bytes();
        }
    }
}

impl<L: IbLayout> Default for HostOverlay<L> {
    #[inline]
    fn default() -> Self {
        Self(Zeroable::zeroed())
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
