//! From an attribute id to the few entries that may have it, worked out at compile time.

use core::fmt;

use super::Entry;
use crate::common::AttributeId;

/// Ends a chain. No table has an entry there.
const END: u16 = u16::MAX;

/// A hash table of the places of a table's attributes. Each chain is in the table's order.
pub(super) struct Index<Links: ?Sized = [u16]> {
    first: [u16; 256],
    /// For each entry, the next in its chain.
    next: Links,
}

const fn bucket(id: AttributeId) -> usize {
    let [high, low] = id.0.to_be_bytes();
    (high ^ low) as usize
}

impl<const N: usize> Index<[u16; N]> {
    pub(super) const fn new(entries: &[Entry]) -> Self {
        assert!(entries.len() == N && N < END as usize);
        let (mut first, mut next) = ([END; 256], [END; N]);
        let mut place = N;
        while place > 0 {
            place -= 1;
            if let Some(id) = entries[place].attribute_id() {
                next[place] = first[bucket(id)];
                first[bucket(id)] = place as u16;
            }
        }
        Self { first, next }
    }
}

impl Index {
    /// The first place that may have `id`. It is past the table's end if there is none.
    pub(super) fn first(&self, id: AttributeId) -> usize {
        self.first[bucket(id)].into()
    }

    /// The place to try after this one.
    pub(super) fn after(&self, place: usize) -> usize {
        self.next[place].into()
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").finish_non_exhaustive()
    }
}
