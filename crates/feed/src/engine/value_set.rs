use std::{
    collections::HashSet,
    hash::{BuildHasher, Hash},
};

/// Remembers values by a keyed 64-bit hash, so that long ones cost no more than short ones.
#[derive(Default)]
pub struct ValueSet(HashSet<u64>);

impl ValueSet {
    /// Remembers the value, and says whether it is new.
    pub fn insert(&mut self, value: impl Hash) -> bool {
        self.0.insert(self.key(value))
    }

    /// What stands for a value, to ask about it later.
    pub fn key(&self, value: impl Hash) -> u64 {
        self.0.hasher().hash_one(value)
    }

    pub fn contains_key(&self, key: u64) -> bool {
        self.0.contains(&key)
    }
}
