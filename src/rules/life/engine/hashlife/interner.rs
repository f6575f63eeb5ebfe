//! Gives each distinct key a number, counting up from 0.
//!
//! HashLife spends most of its time here, waiting for memory. A general hash table reads three places to find a key.
//! This table reads two: a slot of four bytes, and the entry.

use crate::life::memory;

/// The low bits of a slot hold a key's number. The high bits hold part of the key's hash, and are never all zero.
const NUMBER: u32 = (1 << 24) - 1;

const FIRST_SLOTS: usize = 1024;

pub trait Key: Copy + Default + Eq {
    fn hash(&self) -> u64;
}

/// The odd numbers are arbitrary. Only the high half of the hash is well mixed.
fn mixed(a: u64, b: u64) -> u64 {
    let sum = a.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(b.wrapping_mul(0xd6e8_feb8_6659_fd93));
    (sum ^ sum >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl Key for [u32; 4] {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = self.map(u64::from);
        mixed(a | b << 32, c | d << 32)
    }
}

impl Key for [u64; 4] {
    #[inline(always)]
    fn hash(&self) -> u64 {
        let [a, b, c, d] = *self;
        mixed(mixed(a, b.swap_bytes()).swap_bytes(), mixed(c, d.swap_bytes()).swap_bytes())
    }
}

pub struct Interner<K, V> {
    pub entries: Vec<(K, V)>,
    /// The count of slots is a power of two, and at most half are in use. Collisions are resolved by linear probing.
    slots: Vec<u32>,
    /// How many entries and slots the table's memory has room for.
    most: usize,
    most_slots: usize,
}

impl<K: Key, V: Default> Interner<K, V> {
    /// The default key has number 0.
    pub fn within(bytes: usize) -> Self {
        let most_slots = (1 << (bytes / 12).max(FIRST_SLOTS).ilog2()).min(NUMBER as usize + 1);
        let most = (bytes.saturating_sub(4 * most_slots) / size_of::<(K, V)>()).min(most_slots / 2);
        let mut interner = Self { entries: Vec::new(), slots: Vec::new(), most, most_slots };
        interner.clear();
        interner
    }

    /// Empties the table, but keeps its memory.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.slots.clear();
        self.slots.resize(FIRST_SLOTS, 0);
        self.number(K::default());
    }

    /// Whether the table holds less than 1/`parts` of its capacity. A reserve is left out, for finishing a jump.
    #[inline(always)]
    pub fn is_below(&self, parts: usize) -> bool {
        self.entries.len() * parts < self.most - self.most / 64
    }

    /// The first slot to try for a key, and the high bits that its slot has.
    #[inline(always)]
    fn place(&self, key: &K) -> (usize, u32) {
        let hash = key.hash();
        ((hash >> 32) as usize & (self.slots.len() - 1), ((hash >> 32) as u32 & !NUMBER).max(NUMBER + 1))
    }

    #[inline(always)]
    pub fn number(&mut self, key: K) -> u32 {
        let (mut at, tag) = self.place(&key);
        loop {
            let slot = self.slots[at];
            let number = slot ^ tag;
            if number <= NUMBER && self.entries[number as usize].0 == key {
                return number;
            } else if slot == 0 {
                return self.add(key, at, tag);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
    }

    #[inline(always)]
    fn add(&mut self, key: K, at: usize, tag: u32) -> u32 {
        let number = self.entries.len() as u32;
        self.slots[at] = tag | number;
        self.entries.push((key, V::default()));
        if 2 * self.entries.len() > self.slots.len() {
            self.grow();
        }
        number
    }

    #[inline(never)]
    fn grow(&mut self) {
        let count = 2 * self.slots.len();
        self.slots.clear();
        memory::reserve(&mut self.slots, count, self.most_slots);
        memory::reserve(&mut self.entries, count / 2 + 1, self.most + 1);
        self.slots.resize(count, 0);
        for (number, (key, _)) in self.entries.iter().enumerate() {
            let (mut at, tag) = self.place(key);
            while self.slots[at] != 0 {
                at = (at + 1) & (count - 1);
            }
            self.slots[at] = tag | number as u32;
        }
    }
}
