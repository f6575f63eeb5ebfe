//! The database's values as one transaction has read them, and the changes that a tab may make to them.

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use super::shelf::{Entry, List, Shelf};
use crate::stored::{
    Envelope, Trouble, Unreadable,
    fingerprint::Fingerprint,
    life::{
        self,
        journal::{BesideOthers, BoardWrite},
        shelf::{self, v3},
        v4,
    },
    slot::{IMPORTED, OTHER, own_key, spare_key},
};

/// A clone is cheap.
#[derive(Debug, Clone, Default)]
pub struct Records {
    /// The text of each value, by its key.
    texts: BTreeMap<String, Rc<str>>,
    /// The shelf's text, parsed when it is first needed. A long shelf would otherwise slow down every save of the board.
    shelf: Rc<OnceCell<Result<Shelf, Trouble>>>,
    /// The boards that have the right shape, but whose pieces have proved to be damaged.
    pub damaged: BTreeSet<Fingerprint>,
}

impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        self.texts == other.texts
    }
}

/// One of the stored boards. There are several only until the player keeps one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Version {
    pub key: String,
    pub saved: v4::Saved,
}

pub fn envelope(saved: &v4::Saved) -> Envelope {
    Envelope::new(life::VERSION, saved)
}

pub fn fingerprint(saved: &v4::Saved) -> Fingerprint {
    Fingerprint::of(envelope(saved).to_json().as_bytes())
}

fn parse<T: serde::de::DeserializeOwned>(text: &str, version: u32) -> Result<T, Unreadable> {
    let envelope: Envelope = serde_json::from_str(text)?;
    if envelope.version == version { envelope.parse() } else { Err(envelope.version_outside(version)) }
}

impl Records {
    pub fn texts(&self) -> &BTreeMap<String, Rc<str>> {
        &self.texts
    }

    /// Takes the texts that a transaction has read, or has changed.
    pub fn set_texts(&mut self, texts: BTreeMap<String, Rc<str>>) {
        if texts.get(shelf::KEY) != self.texts.get(shelf::KEY) {
            self.shelf = Rc::default();
        }
        self.texts = texts;
    }

    /// Removes those versions of a value that cannot be read.
    pub fn discard(&mut self, key: &str) {
        let mut texts = self.texts.clone();
        for (key, _) in self.unreadable(key) {
            texts.remove(&key);
        }
        self.set_texts(texts);
    }

    fn boards(&self) -> impl Iterator<Item = (&String, Result<v4::Saved, Trouble>)> {
        self.texts.iter().filter(|(key, _)| own_key(key) == life::KEY).map(|(key, text)| {
            let is_sound =
                |saved: &v4::Saved| self.damaged.is_empty() || !self.damaged.contains(&fingerprint(saved));
            let saved = parse(text, life::VERSION).map_err(Trouble::from);
            (key, saved.and_then(|saved| Some(saved).filter(is_sound).ok_or(Trouble::Damaged)))
        })
    }

    /// The boards that can be read. The one under the value's own key comes first.
    pub fn versions(&self) -> Vec<Version> {
        self.boards()
            .filter_map(|(key, saved)| Some(Version { key: key.clone(), saved: saved.ok()? }))
            .collect()
    }

    /// The board under this key. If that has gone, the first that is left takes over.
    pub fn version_at(&self, key: &str) -> Option<Version> {
        let versions = self.versions();
        versions.iter().find(|version| version.key == key).or(versions.first()).cloned()
    }

    /// The keys of a value's versions that cannot be read, each with the cause.
    pub fn unreadable(&self, key: &str) -> Vec<(String, Trouble)> {
        if key == shelf::KEY {
            Vec::from_iter(self.shelf().err().map(|trouble| (key.to_owned(), trouble)))
        } else {
            self.boards().filter_map(|(key, saved)| Some((key.clone(), saved.err()?))).collect()
        }
    }

    /// Writes over nothing but a version that the writer has seen. Gives the board's key, unless the board gave way.
    pub fn write_board(&mut self, write: &BoardWrite) -> Option<String> {
        let versions = self.versions();
        let seen = || versions.iter().find(|version| write.replaces.contains(&fingerprint(&version.saved)));
        let taken = Vec::from_iter(self.boards().map(|(key, _)| key.clone()));
        let key = match versions.iter().find(|version| version.saved == write.saved).or_else(seen) {
            Some(version) => version.key.clone(),
            None if taken.is_empty() => life::KEY.to_owned(),
            None => match write.beside_others {
                BesideOthers::KeptApart => spare_key(life::KEY, OTHER, &taken),
                BesideOthers::KeptAsImported => spare_key(life::KEY, IMPORTED, &taken),
                BesideOthers::GivesWay => return None,
            },
        };
        self.texts.insert(key.clone(), envelope(&write.saved).to_json().into());
        Some(key)
    }

    /// Leaves only this board, and lists every other among the replaced ones.
    pub fn keep(&mut self, kept: &v4::Saved) -> Result<(), Trouble> {
        let (own, others): (Vec<_>, Vec<_>) =
            self.versions().into_iter().partition(|version| version.saved == *kept);
        let Some(own) = own.first() else { return Ok(()) };
        self.change_shelf(|shelf| {
            for Version { saved, .. } in &others {
                let has_content =
                    |board: &&v4::Board| !board.cells.is_empty() || saved.caption != Default::default();
                for board in saved.start.iter().chain([&saved.board]).filter(has_content) {
                    shelf.add(Entry::new(List::Replaced, true, board.clone(), saved.caption.clone()));
                }
            }
        })?;
        for version in &others {
            self.texts.remove(&version.key);
        }
        if !self.texts.contains_key(life::KEY)
            && let Some(text) = self.texts.remove(&own.key)
        {
            self.texts.insert(life::KEY.to_owned(), text);
        }
        Ok(())
    }

    pub fn shelf(&self) -> Result<&Shelf, Trouble> {
        let read = || match self.texts.get(shelf::KEY) {
            Some(text) => Ok(parse::<v3::Shelf>(text, shelf::VERSION)?.into()),
            None => Ok(Shelf::default()),
        };
        self.shelf.get_or_init(read).as_ref().map_err(|trouble| *trouble)
    }

    /// Nothing is written over a shelf that cannot be read.
    pub fn change_shelf(&mut self, change: impl FnOnce(&mut Shelf)) -> Result<(), Trouble> {
        let mut shelf = self.shelf()?.clone();
        change(&mut shelf);
        if shelf != *self.shelf()? {
            self.texts.insert(shelf::KEY.to_owned(), shelf.envelope().to_json().into());
            self.shelf = Rc::new(Ok(shelf).into());
        }
        Ok(())
    }

    /// Every piece that some value names.
    pub fn pieces(&self) -> BTreeSet<Fingerprint> {
        self.texts.values().flat_map(|text| Fingerprint::all_in(text)).collect()
    }

    /// Whether [`Self::pieces`] is sure to be complete. A newer release may name pieces in ways that this one cannot see.
    pub fn is_understood(&self) -> bool {
        let is_known = |key: &String| matches!(own_key(key), life::KEY | shelf::KEY);
        self.texts.keys().all(is_known)
            && self.boards().all(|(_, saved)| saved.is_ok())
            && self.shelf().is_ok()
    }
}
