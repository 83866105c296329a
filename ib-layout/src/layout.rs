//! The traits of a layout and of its wire type.

use core::fmt::Debug;
use core::hash::Hash;

use bytemuck::{Pod, Zeroable};

use crate::pack::{self, Sink};
use crate::preset::Presets;
use crate::schema::Schema;
use crate::{FieldError, FieldType, ShortBuffer};

/// A declared layout. The implementing struct is the owned value, in host order.
///
/// Implement it with [the derive](derive@crate::IbLayout), and in no other way.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a layout",
    label = "not an `IbLayout`",
    note = "`nested` and `overlay` take a struct with `#[derive(IbLayout)]`",
    note = "a field whose type is an `IbValue` needs no `nested`"
)]
pub trait IbLayout: FieldType + 'static {
    /// The layout as bytes, with an accessor for each field.
    type Wire: IbWire<Layout = Self>;

    /// The size on the wire, in bytes.
    const SIZE: usize;

    /// The layout's description.
    const SCHEMA: &'static Schema;

    /// Views the start of `bytes` without copying.
    ///
    /// # Errors
    ///
    /// If there are fewer than [`SIZE`](Self::SIZE) bytes. More are fine.
    #[inline]
    fn view(bytes: &[u8]) -> Result<&Self::Wire, ShortBuffer> {
        Ok(Self::view_with_rest(bytes)?.0)
    }

    /// Views the start of `bytes` for changing in place.
    ///
    /// # Errors
    ///
    /// If there are fewer than [`SIZE`](Self::SIZE) bytes. More are fine.
    #[inline]
    fn view_mut(bytes: &mut [u8]) -> Result<&mut Self::Wire, ShortBuffer> {
        Ok(Self::view_mut_with_rest(bytes)?.0)
    }

    /// Like [`view`](Self::view), and also returns the bytes that follow: a header's payload.
    ///
    /// # Errors
    ///
    /// If there are fewer than [`SIZE`](Self::SIZE) bytes.
    #[inline]
    fn view_with_rest(bytes: &[u8]) -> Result<(&Self::Wire, &[u8]), ShortBuffer> {
        require::<Self>(Self::SIZE, bytes.len())?;
        let (head, rest) = bytes.split_at(Self::SIZE);
        Ok((bytemuck::from_bytes(head), rest))
    }

    /// Like [`view_mut`](Self::view_mut), and also returns the bytes that follow.
    ///
    /// # Errors
    ///
    /// If there are fewer than [`SIZE`](Self::SIZE) bytes.
    #[inline]
    fn view_mut_with_rest(bytes: &mut [u8]) -> Result<(&mut Self::Wire, &mut [u8]), ShortBuffer> {
        require::<Self>(Self::SIZE, bytes.len())?;
        let (head, rest) = bytes.split_at_mut(Self::SIZE);
        Ok((bytemuck::from_bytes_mut(head), rest))
    }

    /// Views `count` layouts in a row, and also returns the bytes that follow: a counted list. It does
    /// not compile for a layout of no bytes.
    ///
    /// # Errors
    ///
    /// If the bytes are too few. No `count` makes it panic.
    #[inline]
    fn view_slice(bytes: &[u8], count: usize) -> Result<(&[Self::Wire], &[u8]), ShortBuffer> {
        let (list, rest) = bytes.split_at(list_len::<Self>(count, bytes.len())?);
        Ok((bytemuck::cast_slice(list), rest))
    }

    /// Like [`view_slice`](Self::view_slice), for changing in place.
    ///
    /// # Errors
    ///
    /// If the bytes are too few. No `count` makes it panic.
    #[inline]
    fn view_slice_mut(
        bytes: &mut [u8],
        count: usize,
    ) -> Result<(&mut [Self::Wire], &mut [u8]), ShortBuffer> {
        let (list, rest) = bytes.split_at_mut(list_len::<Self>(count, bytes.len())?);
        Ok((bytemuck::cast_slice_mut(list), rest))
    }

    /// Checks every `fixed` field: its own, those of nested layouts, and those of the tagged overlays
    /// that apply. For a layout with none it compiles to nothing.
    ///
    /// # Errors
    ///
    /// Names the first that has another value.
    #[inline]
    fn validate(wire: &Self::Wire) -> Result<(), FieldError> {
        Presets::check_all(wire)
    }

    /// Reads every field.
    fn unpack(wire: &Self::Wire) -> Self;

    /// Writes every field to new bytes, whose reserved bits are zero.
    ///
    /// # Errors
    ///
    /// Names the first field whose value is too wide, or else the first that is not its `fixed` value.
    // Only inlined can it drop the checks of values that visibly fit, and the copy of its result.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    fn pack(&self) -> Result<Self::Wire, FieldError> {
        if let Err(error) = pack::check(self) {
            // The error shares memory with the wire value. If the optimiser saw its words, it would
            // fit the fields to them on the path of success too.
            return Err(core::hint::black_box(error));
        }
        let mut wire = Zeroable::zeroed();
        pack::store(self, bytemuck::bytes_of_mut(&mut wire));
        if Presets::<Self::Wire>::ANY_FIXED {
            Presets::check_fields(&wire)?;
        }
        Ok(wire)
    }

    /// Writes every field to `wire`, and keeps its reserved bits.
    ///
    /// # Errors
    ///
    /// As for [`pack`](Self::pack). Nothing is written then.
    #[cfg_attr(unoptimised, inline)]
    #[cfg_attr(not(unoptimised), inline(always))]
    fn pack_into(&self, wire: &mut Self::Wire) -> Result<(), FieldError> {
        if Presets::<Self::Wire>::ANY_FIXED {
            self.pack()?;
        }
        pack::check(self)?;
        pack::store(self, bytemuck::bytes_of_mut(wire));
        Ok(())
    }

    /// The value whose bits are all zero. It is how you start on a `#[non_exhaustive]` struct.
    /// To start from a layout's defaults, as one with a `fixed` field must, unpack the wire type's `default()`.
    #[inline]
    #[must_use]
    fn zeroed() -> Self {
        Self::unpack(&Zeroable::zeroed())
    }

    /// The layout's bytes as whole 32-bit words.
    #[doc(hidden)]
    type __Words: Pod;

    /// Gives each field to `sink` in order, until it returns `false`.
    #[doc(hidden)]
    fn __visit<S: Sink>(&self, sink: &mut S) -> bool;
}

/// The bytes of a layout. [`derive(IbLayout)`](derive@crate::IbLayout) declares one such type for
/// each layout, and nothing else should implement this trait.
pub trait IbWire: Pod + Default + Debug + Eq + Hash + AsRef<[u8]> + Send + Sync {
    /// The owned form.
    type Layout: IbLayout<Wire = Self>;

    /// What `default()` gives, for `const` code: zeros, but for the fields that have a `default` or are
    /// `fixed`, nested ones included.
    const DEFAULT: Self = Presets::<Self>::DEFAULT;

    /// The bytes, for generic code to fill. `as_ref` reads them.
    #[inline]
    fn as_bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::bytes_of_mut(self)
    }
}

/// The bytes that `count` layouts take, if that many are available.
#[inline]
fn list_len<L: IbLayout>(count: usize, available: usize) -> Result<usize, ShortBuffer> {
    const {
        assert!(
            L::SIZE != 0,
            "a layout of no bytes cannot be the entry of a list"
        )
    };
    let needed = count.saturating_mul(L::SIZE);
    require::<L>(needed, available).map(|()| needed)
}

#[inline]
pub(crate) fn require<L: IbLayout>(needed: usize, available: usize) -> Result<(), ShortBuffer> {
    if available < needed {
        return Err(ShortBuffer {
            layout: const { L::SCHEMA.name },
            needed,
            available,
        });
    }
    Ok(())
}
