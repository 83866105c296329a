//! Short stand-ins for addresses and bytes, and collections of them.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};

use crate::input::Address;

pub(super) type DigestMap<T> = HashMap<u64, T, BuildHasherDefault<AsItIs>>;
pub(super) type DigestSet = HashSet<u64, BuildHasherDefault<AsItIs>>;

pub(super) fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

pub(super) fn address_digest(address: Address) -> u64 {
    /// It is odd, so no two LIDs give one product.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    match address {
        Address::Lid(lid) => (u64::from(lid.0) + 1).wrapping_mul(SPREAD),
        _ => digest(address),
    }
}

/// A digest needs no more hashing.
#[derive(Default)]
pub(super) struct AsItIs(u64);

impl Hasher for AsItIs {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = digest((self.0, bytes));
    }

    fn write_u64(&mut self, digest: u64) {
        self.0 = digest;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
