//! One tab's access to one stored value. A slot never writes over what its tab has not seen.
//!
//! A tab that has nothing to write follows what other tabs store. Where both have changed, the tab that comes second
//! writes to a key of its own. The value then has several versions, until the player keeps one and the rest are set aside.

use serde::{Deserialize, Serialize};

use super::{Envelope, KEY_PREFIX, Stored, Unreadable};

/// Why a value cannot be read or written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trouble {
    Blocked,
    Full,
    Damaged,
    Newer,
    /// The worker that reads the value could not be loaded, or has stopped.
    NoWorker,
}

/// What the player must be told about a stored value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Matter {
    Trouble(Trouble),
    /// The player must choose among several versions.
    Versions(Versions),
}

/// The player's answer to a [`Matter`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Discard,
    ShowTheNext,
    KeepThisOne,
}

/// Why a page is asked to take what is stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// Another tab may have written. A page that is in the middle of something can decline.
    AnotherTab,
    /// The player has asked to see the stored value.
    Choice,
}

impl From<Unreadable> for Trouble {
    fn from(fault: Unreadable) -> Self {
        match fault {
            Unreadable::Newer(_) => Self::Newer,
            Unreadable::Misshapen(_) | Unreadable::Damaged(_) => Self::Damaged,
        }
    }
}

/// The storage that all tabs share.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Result<Option<Envelope>, Trouble>;
    fn set(&self, key: &str, value: &Envelope) -> Result<(), Trouble>;
    fn remove(&self, key: &str);
}

/// What became of a value that was to be stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    Written,
    /// Another tab had stored the very same value.
    AlreadyThere,
    /// The value is stored as a further version.
    KeptApart,
    /// The slot holds the value for the next try.
    Failed,
}

/// A further version's key is the value's own key, this infix and a number.
pub(super) const OTHER: &str = ".other.";
/// The infix of a version that has come from a backup.
pub(super) const IMPORTED: &str = ".other.imported.";
/// The infix of a version that the player did not keep. No page reads such a version until it is brought back.
pub(super) const ASIDE: &str = ".aside.";

/// The value's own key, from the key of any of its versions.
pub(super) fn own_key(key: &str) -> &str {
    key.split_once(OTHER).map_or(key, |(own, _)| own)
}

/// The key without the ending that marks a version as set aside.
pub(super) fn key_without_aside(key: &str) -> &str {
    key.split_once(ASIDE).map_or(key, |(own, _)| own)
}

/// The first of the keys `{key}{kind}1`, `{key}{kind}2` and so on that is not in use.
pub(super) fn spare_key(key: &str, kind: &str, taken: &[String]) -> String {
    (1..)
        .map(|number: u32| format!("{key}{kind}{number}"))
        .find(|key| !taken.contains(key))
        .unwrap_or_default()
}

/// Moves a value to another key. If there is no room for the copy, the value stays where it is.
fn rename(store: &dyn Store, from: &str, to: &str) -> Result<(), Trouble> {
    if let Some(value) = store.get(from)? {
        store.set(to, &value)?;
        store.remove(from);
    }
    Ok(())
}

/// A version that the player did not keep.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SetAside(String);

impl SetAside {
    pub fn all(store: &dyn Store) -> Vec<Self> {
        let mut keys = store.keys();
        keys.retain(|key| key.starts_with(KEY_PREFIX) && key.contains(ASIDE));
        keys.sort();
        keys.into_iter().map(Self).collect()
    }

    /// The key of the value of which this was a version.
    pub fn key(&self) -> &str {
        key_without_aside(&self.0)
    }

    /// Makes this one of the value's versions again, so that the player is asked anew.
    pub fn bring_back(&self, store: &dyn Store) -> Result<(), Trouble> {
        rename(store, &self.0, &spare_key(self.key(), OTHER, &store.keys()))
    }

    pub fn delete(&self, store: &dyn Store) {
        store.remove(&self.0);
    }
}

/// The keys of a value's versions: its own first, if that is in use.
pub(super) fn versions_of(key: &str, store: &dyn Store) -> Vec<String> {
    let mut versions: Vec<String> = Vec::new();
    for found in store.keys() {
        if own_key(&found) == key {
            versions.insert(versions.partition_point(|earlier| *earlier < found), found);
        }
    }
    versions
}

#[derive(Debug, Clone)]
pub struct Slot {
    key: &'static str,
    check: fn(&Envelope) -> Result<(), Trouble>,
    /// The key of the version that this tab works on.
    version_key: String,
    /// The last value that this tab read from storage or wrote to it.
    seen: Option<Envelope>,
    unsaved: Option<Envelope>,
    trouble: Option<Trouble>,
}

impl Slot {
    pub fn of<T: Stored>() -> Self {
        let check = |envelope: &Envelope| Ok(T::read(envelope).map(drop)?);
        Self { key: T::KEY, check, version_key: T::KEY.to_owned(), seen: None, unsaved: None, trouble: None }
    }

    pub fn key(&self) -> &'static str {
        self.key
    }

    /// The trouble that the last read or write met.
    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// The value that could not be written yet.
    pub fn unsaved(&self) -> Option<&Envelope> {
        self.unsaved.as_ref()
    }

    /// The tab's own value, as it stands.
    pub fn value(&self) -> Option<&Envelope> {
        self.unsaved.as_ref().or(self.seen.as_ref())
    }

    /// The tab's own value, brought up to date, for a page that is opening.
    pub fn load<T: Stored>(&mut self, store: &dyn Store) -> Option<T> {
        self.follow(store).or_else(|| T::read(self.value()?).ok())
    }

    /// The value that another tab has stored since this tab last looked. The caller must have saved its own changes
    /// first, and must show the value, which now counts as seen.
    pub fn follow<T: Stored>(&mut self, store: &dyn Store) -> Option<T> {
        let found = self.look(store)?;
        let value = T::read(&found).map_err(Trouble::from);
        self.trouble = value.as_ref().err().copied();
        self.seen = value.is_ok().then_some(found);
        value.ok()
    }

    pub fn save(&mut self, store: &dyn Store, value: Envelope) -> Saving {
        let outcome = self.write(store, &value);
        self.trouble = outcome.err();
        if outcome.is_ok() {
            self.seen = Some(value);
            self.unsaved = None;
        } else {
            self.unsaved = Some(value);
        }
        outcome.unwrap_or(Saving::Failed)
    }

    pub fn try_again(&mut self, store: &dyn Store) {
        if let Some(value) = self.unsaved.take() {
            self.save(store, value);
        }
    }

    /// Removes the stored value, if it still cannot be read.
    pub fn discard(&mut self, store: &dyn Store) {
        if store.get(&self.version_key).and_then(|found| found.as_ref().map_or(Ok(()), self.check)).is_err() {
            store.remove(&self.version_key);
        }
        self.trouble = None;
        self.try_again(store);
    }

    /// How many versions are stored, and which of them is this tab's, counted from 1.
    pub fn versions(&self, store: &dyn Store) -> Versions {
        let versions = versions_of(self.key, store);
        let index = versions.iter().position(|key| *key == self.version_key).unwrap_or(0);
        Versions {
            number: index + 1,
            count: versions.len(),
            is_imported: self.version_key.contains(IMPORTED),
        }
    }

    /// Turns to the next version, which [`Self::follow`] then gives. Nothing is written.
    pub fn turn_to_next(&mut self, store: &dyn Store) {
        let Versions { number, count, .. } = self.versions(store);
        if let Some(next) = versions_of(self.key, store).into_iter().nth(number % count.max(1)) {
            self.version_key = next;
        }
    }

    /// Sets every version aside but this tab's. A version that there is no room to move stays among the versions.
    pub fn keep(&mut self, store: &dyn Store) {
        let Ok(Some(_)) = self.find(store) else { return };
        for key in versions_of(self.key, store).iter().filter(|&key| *key != self.version_key) {
            match rename(store, key, &spare_key(self.key, ASIDE, &store.keys())) {
                Ok(()) => {}
                // What is not even JSON is of no use to anybody.
                Err(Trouble::Damaged) => store.remove(key),
                Err(trouble) => return self.trouble = Some(trouble),
            }
        }
        // A version that there is no room to move to the value's own key is found where it is.
        if self.version_key != self.key && rename(store, &self.version_key, self.key).is_ok() {
            self.key.clone_into(&mut self.version_key);
        }
    }

    /// Reads the tab's version. If that has gone, the first that is left takes over.
    fn find(&mut self, store: &dyn Store) -> Result<Option<Envelope>, Trouble> {
        if let Some(found) = store.get(&self.version_key)? {
            return Ok(Some(found));
        }
        self.version_key =
            versions_of(self.key, store).into_iter().next().unwrap_or_else(|| self.key.to_owned());
        store.get(&self.version_key)
    }

    /// The stored value, if it is new to a tab that has nothing left to write.
    fn look(&mut self, store: &dyn Store) -> Option<Envelope> {
        self.try_again(store);
        if self.unsaved.is_some() {
            return None;
        }
        let found = self.find(store);
        self.trouble = found.as_ref().err().copied();
        if self.trouble == Some(Trouble::Damaged) {
            self.seen = None;
        }
        found.ok()?.filter(|found| Some(found) != self.seen.as_ref())
    }

    fn write(&mut self, store: &dyn Store, value: &Envelope) -> Result<Saving, Trouble> {
        match self.find(store)?.filter(|found| Some(found) != self.seen.as_ref()) {
            None => store.set(&self.version_key, value).map(|()| Saving::Written),
            Some(unseen) if unseen == *value => Ok(Saving::AlreadyThere),
            Some(unseen) => {
                (self.check)(&unseen)?;
                let spare = spare_key(self.key, OTHER, &store.keys());
                store.set(&spare, value)?;
                self.version_key = spare;
                Ok(Saving::KeptApart)
            }
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Versions {
    pub number: usize,
    pub count: usize,
    pub is_imported: bool,
}
