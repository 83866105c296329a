//! Transactions by key and by age. Every step takes logarithmic time.

use std::collections::BTreeMap;

use super::limits;
use super::message::Key;

/// How much of a key must agree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    Id,
    Requester,
    Ends,
    Agent,
}

pub(super) struct Table<T> {
    entries: BTreeMap<Key, (u64, T)>,
    by_age: BTreeMap<u64, Key>,
    insertions: u64,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self {
            entries: BTreeMap::new(),
            by_age: BTreeMap::new(),
            insertions: 0,
        }
    }
}

impl<T> Table<T> {
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn get(&self, key: Key) -> Option<&T> {
        self.entries.get(&key).map(|(_, value)| value)
    }

    /// Makes this the newest entry, in place of any that has the key.
    pub(super) fn insert(&mut self, key: Key, value: T) {
        self.insertions += 1;
        self.by_age.insert(self.insertions, key);
        if let Some((age, _)) = self.entries.insert(key, (self.insertions, value)) {
            self.by_age.remove(&age);
        }
    }

    pub(super) fn remove(&mut self, key: Key) -> Option<T> {
        let (age, value) = self.entries.remove(&key)?;
        self.by_age.remove(&age);
        Some(value)
    }

    pub(super) fn oldest(&self) -> Option<Key> {
        self.by_age.first_key_value().map(|(_, &key)| key)
    }

    pub(super) fn remove_oldest(&mut self) {
        if let Some((_, key)) = self.by_age.pop_first() {
            self.entries.remove(&key);
        }
    }

    pub(super) fn newest_first(&self) -> impl Iterator<Item = (Key, &T)> {
        let keys = self.by_age.values().rev();
        keys.filter_map(|&key| Some((key, self.get(key)?)))
    }

    /// Some entries that agree with `key`, each after a number that is greater if it is newer.
    pub(super) fn near(&self, key: Key, scope: Scope) -> impl Iterator<Item = (u64, Key, &T)> {
        let bound = |rest: u64| {
            let part = |from, value| if scope >= from { value } else { rest };
            Key {
                id: key.id,
                requester: part(Scope::Requester, key.requester),
                responder: part(Scope::Ends, key.responder),
                agent: part(Scope::Agent, key.agent.into()) as u32,
                content: rest,
            }
        };
        (self.entries.range(bound(0)..=bound(u64::MAX)))
            .take(limits::CANDIDATES)
            .map(|(&key, (age, value))| (*age, key, value))
    }
}
