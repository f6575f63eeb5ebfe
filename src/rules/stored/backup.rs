//! Everything that is stored, as one file. [`super::archive`] adds Life's boards to it, and takes them out again.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{
    Envelope, KEY_PREFIX, Preferences, Slot, Store, Stored, Trouble,
    slot::{ASIDE, IMPORTED, own_key, spare_key, versions_of},
};

const VERSION: u32 = 2;

/// An export that would come near this size is written as several files.
pub const MAX_BACKUP_BYTES: usize = 1 << 30;
pub const MAX_BACKUP_VALUES: usize = 1000;

/// Versions 1 and 2 of the file, which are frozen. Version 1 has no pieces.
#[derive(Deserialize)]
struct File<'a> {
    values: Vec<Value>,
    /// The pieces are in Base64. Life's boards name them by their fingerprints.
    #[serde(borrow, default)]
    pieces: Vec<Piece<'a>>,
}

#[derive(Deserialize)]
struct Piece<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Deserialize)]
struct Heading {
    /// The file's version, under a name that tells whose file it is.
    kletka: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Value {
    pub key: String,
    pub value: Envelope,
}

/// The values of a backup. Of several versions of one, the first is the one to show.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Backup {
    pub(super) values: Vec<Value>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BackupFault {
    NotABackup,
    Damaged { line: usize },
    Newer,
    TooLarge,
}

/// What a backup goes without.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LeftOut {
    /// An online battle. The friend's name may be empty.
    Battle { friend: String },
    /// A Battleship game that cannot be read, and so cannot be told to hold no online battle.
    Unreadable,
}

impl Backup {
    /// A backup of every value that is stored as JSON.
    pub fn of(store: &dyn Store) -> Self {
        let mut keys = store.keys();
        keys.retain(|key| key.starts_with(KEY_PREFIX));
        keys.sort();
        let value = |key: String| Some(Value { value: store.get(&key).ok()??, key });
        Self { values: keys.into_iter().filter_map(value).collect() }
    }

    /// Adds what a tab has not been able to store, ahead of the stored version.
    pub fn add_unsaved(&mut self, key: &str, value: Envelope) {
        self.values.insert(0, Value { key: key.to_owned(), value });
    }

    /// Takes out whatever would let the file's reader see a live fleet, or play as its owner.
    #[cfg(feature = "all-games")]
    pub fn leave_out_live_battles(&mut self) -> Vec<LeftOut> {
        use crate::sea::{Game, Logbook};

        let is_of = |key: &str, wanted: &str| own_key(super::slot::key_without_aside(key)) == wanted;
        let games = self.values.iter().filter(|stored| is_of(&stored.key, Game::KEY));
        let games: Vec<Envelope> = games.map(|stored| stored.value.clone()).collect();
        let mut left_out = Vec::new();
        self.values.retain_mut(|Value { key, value }| {
            if is_of(key, Logbook::KEY)
                && let Ok(rest) = super::sea_logbook_for_backup(value, &games)
            {
                *value = rest;
            }
            if !is_of(key, Game::KEY) {
                return true;
            }
            let Ok((rest, friends)) = super::sea_for_backup(value) else {
                left_out.push(LeftOut::Unreadable);
                return false;
            };
            left_out.extend(friends.into_iter().map(|friend| LeftOut::Battle { friend }));
            *value = rest;
            true
        });
        left_out
    }

    /// The file up to its first piece. The pieces follow, each in quotes, and then [`Self::END`].
    pub(super) fn beginning(&self) -> String {
        let values = serde_json::to_string_pretty(&self.values).expect("a backup is plain data");
        format!("{{\n\"kletka\": {VERSION},\n\"values\": {values},\n\"pieces\": [")
    }

    pub(super) const END: &str = "\n]\n}\n";

    /// Gives the values and the pieces. The values are held to the rules when their games open them.
    pub(super) fn read(text: &str) -> Result<(Self, Vec<Cow<'_, str>>), BackupFault> {
        let fault = |fault: serde_json::Error| {
            let names_the_site = text.contains("\"kletka\"");
            if names_the_site { BackupFault::Damaged { line: fault.line() } } else { BackupFault::NotABackup }
        };
        if serde_json::from_str::<Heading>(text).map_err(fault)?.kletka > VERSION {
            return Err(BackupFault::Newer);
        }
        let File { values, pieces } = serde_json::from_str(text).map_err(fault)?;
        if values.len() > MAX_BACKUP_VALUES {
            Err(BackupFault::TooLarge)
        } else if values.iter().all(|value| value.key.starts_with(KEY_PREFIX)) {
            Ok((Self { values }, pieces.into_iter().map(|piece| piece.0).collect()))
        } else {
            Err(BackupFault::NotABackup)
        }
    }

    /// The file's preferences are taken. Where anything else is stored already, the file's value becomes a further
    /// version for the player to choose.
    pub fn restore(&self, store: &dyn Store) -> Result<(), Trouble> {
        self.values.iter().try_for_each(|Value { key, value }| match key.split_once(ASIDE) {
            Some((key, _)) => restore_aside(key, value, store),
            None => restore(own_key(key), value, store),
        })
    }
}

/// Whether the value is stored already, as a version or set aside.
fn is_there(key: &str, value: &Envelope, store: &dyn Store) -> bool {
    let is_of_the_value = |found: &str| own_key(found) == key || found.starts_with(&[key, ASIDE].concat());
    let holds_it = |found: &str| store.get(found).is_ok_and(|found| found.as_ref() == Some(value));
    store.keys().iter().any(|found| is_of_the_value(found) && holds_it(found))
}

fn restore_aside(key: &str, value: &Envelope, store: &dyn Store) -> Result<(), Trouble> {
    if is_there(key, value, store) { Ok(()) } else { store.set(&spare_key(key, ASIDE, &store.keys()), value) }
}

fn restore(key: &str, value: &Envelope, store: &dyn Store) -> Result<(), Trouble> {
    let versions = versions_of(key, store);
    if versions.iter().any(|version| store.get(version).is_ok_and(|found| found.as_ref() == Some(value))) {
        Ok(())
    } else if versions.is_empty() {
        store.set(key, value)
    } else if key == Preferences::KEY
        && let Some(own) = Slot::of::<Preferences>().load::<Preferences>(store)
        && let Ok(imported) = Preferences::read(value)
    {
        store.set(key, &imported.or(own).write())
    } else {
        store.set(&spare_key(key, IMPORTED, &versions), value)
    }
}
