//! Tagged overlays: which of them apply, and what a printer shows of a layout that has some.

use core::ops::Range;

use super::cursor::{Piece, Scope, Spot};

/// What comes next in a layout, given the overlays that apply.
pub(crate) enum Shown {
    Piece(Piece),
    /// A tagged overlay that applies.
    Overlay(Spot),
    /// Bits of a byte array that such an overlay leaves over, counted from the start of the layout.
    Unused(Range<usize>),
}

impl Spot {
    /// For a tagged overlay, its tag and the raw value of that for which it applies.
    pub(super) fn tag(&self) -> Option<(Self, u128)> {
        let tag = self.field.tag?;
        Some((self.sibling(tag.field), tag.raw))
    }
}

impl Scope<'_> {
    /// Whether [`for_each_shown`](Self::for_each_shown) can differ from [`pieces`](Self::pieces).
    #[inline]
    pub(crate) fn has_tagged_overlays(&self) -> bool {
        self.schema.overlay_count != 0
            && self
                .schema
                .overlays()
                .iter()
                .any(|overlay| overlay.tag.is_some())
    }

    /// The tagged overlays that apply. Showing one would give its tag away, so a hidden tag picks none.
    pub(crate) fn applying(
        self,
        message: &[u8],
        shows_secrets: bool,
    ) -> impl Iterator<Item = Spot> {
        let applies = move |overlay: &Spot| {
            overlay.tag().is_some_and(|(tag, raw)| {
                tag.read(message) == Some(raw) && (shows_secrets || !tag.is_secret())
            })
        };
        let is_payload = self.schema.secret_payload;
        let overlays = self.spots(self.schema.overlays()).filter(applies);
        overlays.map(move |overlay| overlay.secret_if(is_payload))
    }

    /// Goes through the pieces in wire order, with each tagged overlay that applies in place of the
    /// byte arrays and reserved bits that it covers.
    pub(crate) fn for_each_shown(
        self,
        message: &[u8],
        shows_secrets: bool,
        visit: &mut dyn FnMut(Shown),
    ) {
        let overlays = || self.applying(message, shows_secrets);
        let starts = || overlays().map(|overlay| overlay.field.offset);
        let mut reached = 0;
        // Shows what is at bit `at`, after the overlays that start before it.
        let mut show = |at: usize, shown: Option<Shown>| {
            while let Some(start) = starts().filter(|start| (reached..at).contains(start)).min() {
                let here = overlays().filter(|overlay| overlay.field.offset == start);
                here.map(Shown::Overlay).for_each(&mut *visit);
                reached = start + 1;
            }
            shown.into_iter().for_each(&mut *visit);
        };
        // The first range of covered bits among these.
        let first_covered = |bits: Range<usize>| {
            let covered = overlays()
                .map(|Spot { field, .. }| field.offset.max(bits.start)..field.end().min(bits.end));
            covered
                .filter(|bits| !bits.is_empty())
                .min_by_key(|bits| bits.start)
        };
        for piece in self.pieces() {
            let (mut rest, leftover): (_, fn(_) -> _) = match piece {
                Piece::Reserved(bits) => (bits, |bits| Shown::Piece(Piece::Reserved(bits))),
                Piece::Field(spot) => {
                    let bits = spot.field.offset..spot.field.end();
                    if !spot.is_byte_array() || first_covered(bits.clone()).is_none() {
                        show(bits.start, Some(Shown::Piece(piece)));
                        continue;
                    }
                    (bits, Shown::Unused)
                }
            };
            while !rest.is_empty() {
                let covered = first_covered(rest.clone()).unwrap_or(rest.end..rest.end);
                if rest.start < covered.start {
                    show(rest.start, Some(leftover(rest.start..covered.start)));
                }
                rest.start = covered.end;
            }
        }
        show(usize::MAX, None);
    }
}
