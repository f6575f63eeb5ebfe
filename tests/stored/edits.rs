//! A value that tells which edits have gone into it.

use kletka::stored::{Envelope, Stored, Unreadable};

use crate::memory::Memory;

impl Memory {
    /// Every version that can be read, in the order of the keys, and those that are set aside among them.
    pub fn versions(&self) -> Vec<Vec<u32>> {
        self.texts.borrow().values().filter_map(|text| Some(crate::read::<Edits>(text).ok()?.0)).collect()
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
