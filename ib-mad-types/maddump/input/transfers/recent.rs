//! A map that knows which of its entries was stored longest ago.

use std::collections::{BTreeMap, HashMap};

use super::Key;

/// Says how many bytes an entry counts for.
pub(super) trait Weight {
    fn weight(&self) -> usize;
}

impl Weight for () {
    fn weight(&self) -> usize {
        0
    }
}

pub(super) struct Recent<T> {
    entries: HashMap<Key, (u64, T)>,
    by_time: BTreeMap<u64, Key>,
    /// Counts insertions.
    now: u64,
    weight: usize,
}

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self {
            entries: HashMap::new(),
            by_time: BTreeMap::new(),
            now: 0,
            weight: 0,
        }
    }
}

impl<T: Weight> Recent<T> {
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    /// That of all entries together.
    pub(super) fn weight(&self) -> usize {
        self.weight
    }

    /// Adds the newest entry, under a key that the map lacks.
    pub(super) fn insert(&mut self, key: Key, value: T) {
        self.now += 1;
        self.weight += value.weight();
        self.by_time.insert(self.now, key);
        self.entries.insert(key, (self.now, value));
    }

    pub(super) fn remove(&mut self, key: Key) -> Option<T> {
        let (time, value) = self.entries.remove(&key)?;
        self.by_time.remove(&time);
        self.weight -= value.weight();
        Some(value)
    }

    pub(super) fn pop_oldest(&mut self) -> Option<(Key, T)> {
        let key = *self.by_time.first_key_value()?.1;
        Some((key, self.remove(key)?))
    }

    /// Removes the entry whose weight times its age is greatest.
    pub(super) fn pop_costliest(&mut self) -> Option<(Key, T)> {
        let (&key, _) = self.entries.iter().max_by_key(|(_, (time, value))| {
            let age = self.now - time + 1;
            (age.saturating_mul(value.weight() as u64), age)
        })?;
        Some((key, self.remove(key)?))
    }

    pub(super) fn drain(&mut self) -> impl Iterator<Item = T> {
        std::iter::from_fn(|| Some(self.pop_oldest()?.1))
    }
}
