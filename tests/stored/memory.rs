//! Storage in memory, and a value that tells which edits have gone into it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use kletka::stored::{Envelope, Store, Stored, Trouble, Unreadable};

#[derive(Default)]
pub struct Memory {
    pub texts: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Memory {
    pub fn put(&self, key: &str, text: &str) {
        self.texts.borrow_mut().insert(key.to_owned(), text.to_owned());
    }

    /// Every version that can be read, in the order of the keys.
    pub fn versions(&self) -> Vec<Vec<u32>> {
        self.texts.borrow().values().filter_map(|text| Some(crate::read::<Edits>(text).ok()?.0)).collect()
    }
}

impl Store for Memory {
    /// A browser lists its keys in any order.
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().rev().cloned().collect()
    }

    fn get(&self, key: &str) -> Result<Option<Envelope>, Trouble> {
        self.texts
            .borrow()
            .get(key)
            .map(|text| serde_json::from_str(text).map_err(|_| Trouble::Damaged))
            .transpose()
    }

    fn set(&self, key: &str, value: &Envelope) -> Result<(), Trouble> {
        if self.is_full.get() {
            return Err(Trouble::Full);
        }
        self.put(key, &serde_json::to_string(value).unwrap());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Edits(pub Vec<u32>);

impl Stored for Edits {
    const KEY: &'static str = "kletka.edits";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        match envelope.version {
            1 => Ok(Self(serde_json::from_str(envelope.data.get())?)),
            newer => Err(Unreadable::Newer(newer)),
        }
    }

    fn write(&self) -> Envelope {
        Envelope { version: 1, data: serde_json::value::to_raw_value(&self.0).unwrap() }
    }
}
