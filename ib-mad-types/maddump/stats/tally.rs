//! Counts of the most frequent keys, in bounded memory.

use std::collections::HashMap;
use std::hash::Hash;

/// Counts up to `LIMIT` keys. One more folds the rarer half into a single count, so a frequent key
/// is found however late it comes.
pub(crate) struct Tally<K, const LIMIT: usize> {
    counts: HashMap<K, u64>,
    folded: u64,
    undercount: u64,
}

impl<K, const LIMIT: usize> Default for Tally<K, LIMIT> {
    fn default() -> Self {
        Self {
            counts: HashMap::new(),
            folded: 0,
            undercount: 0,
        }
    }
}

impl<K: Copy + Eq + Hash, const LIMIT: usize> Tally<K, LIMIT> {
    pub(super) fn add(&mut self, key: K) {
        if self.counts.len() == LIMIT && !self.counts.contains_key(&key) {
            self.fold();
        }
        *self.counts.entry(key).or_default() += 1;
    }

    #[cold]
    fn fold(&mut self) {
        // Removing in place would leave markers that make the map grow.
        let mut entries = Vec::from_iter(self.counts.drain());
        let (_, &mut (_, median), _) = entries.select_nth_unstable_by_key(LIMIT / 2, |e| e.1);
        self.undercount += median;
        for (key, count) in entries {
            if count > median {
                self.counts.insert(key, count);
            } else {
                self.folded += count;
            }
        }
    }

    /// The `most` highest counts. `order` settles ties.
    pub(crate) fn top<O: Ord>(&self, most: usize, order: impl Fn(K) -> O) -> Top<K> {
        let mut entries = Vec::from_iter(self.counts.iter().map(|(&key, &count)| (key, count)));
        entries.sort_by_cached_key(|&(key, count)| (std::cmp::Reverse(count), order(key)));
        let rest = entries.split_off(most.min(entries.len()));
        Top {
            entries,
            others: self.folded + rest.iter().map(|(_, count)| count).sum::<u64>(),
            undercount: self.undercount,
        }
    }
}

/// The head of a tally.
pub(crate) struct Top<K> {
    pub(crate) entries: Vec<(K, u64)>,
    /// The sum of all that is not in `entries`.
    pub(crate) others: u64,
    /// How much too low a count may be. It is 0 unless keys were folded.
    pub(crate) undercount: u64,
}
