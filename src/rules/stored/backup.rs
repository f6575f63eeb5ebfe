//! Everything that is stored, as one file.

use serde::{Deserialize, Serialize};

use super::{
    Envelope, Preferences, Slot, Store, Stored, Trouble,
    slot::{IMPORTED, own_key, spare_key, versions_of},
};

const VERSION: u32 = 1;
const KEY_PREFIX: &str = "kletka.";

/// Browsers store about 5 million characters for a site.
pub const MAX_BACKUP_BYTES: usize = 20 << 20;
const MAX_VALUES: usize = 100;

/// Version 1 of the file. It is frozen.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backup {
    /// The file's version, under a name that tells whose file it is.
    kletka: u32,
    /// Of several versions of a value, the first is the one to show.
    values: Vec<Value>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Value {
    key: String,
    value: Envelope,
}

#[derive(Deserialize)]
struct Heading {
    kletka: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BackupFault {
    NotABackup,
    Damaged { line: usize },
    Newer,
    TooLarge,
}

impl Backup {
    /// Of all that is stored as JSON.
    pub fn of(store: &dyn Store) -> Self {
        let mut backup = Self { kletka: VERSION, values: Vec::new() };
        for key in store.keys().into_iter().filter(|key| key.starts_with(KEY_PREFIX)) {
            if let Ok(Some(value)) = store.get(&key) {
                let place = backup.values.partition_point(|earlier| earlier.key < key);
                backup.values.insert(place, Value { key, value });
            }
        }
        backup
    }

    /// Adds what a tab has not been able to store, ahead of the stored version.
    pub fn add_unsaved(&mut self, key: &str, value: Envelope) {
        self.values.insert(0, Value { key: key.to_owned(), value });
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn write(&self) -> String {
        serde_json::to_string_pretty(self).expect("a backup is plain data")
    }

    /// The values themselves are held to the rules when their games open them.
    pub fn read(text: &str) -> Result<Self, BackupFault> {
        if text.len() > MAX_BACKUP_BYTES {
            return Err(BackupFault::TooLarge);
        }
        let fault = |fault: serde_json::Error| {
            let names_the_site = text.contains("\"kletka\"");
            if names_the_site { BackupFault::Damaged { line: fault.line() } } else { BackupFault::NotABackup }
        };
        if serde_json::from_str::<Heading>(text).map_err(fault)?.kletka > VERSION {
            return Err(BackupFault::Newer);
        }
        let backup: Self = serde_json::from_str(text).map_err(fault)?;
        if backup.values.len() > MAX_VALUES {
            Err(BackupFault::TooLarge)
        } else if backup.values.iter().all(|value| value.key.starts_with(KEY_PREFIX)) {
            Ok(backup)
        } else {
            Err(BackupFault::NotABackup)
        }
    }

    /// Preferences are replaced. Where anything else is stored already, the file's value becomes a further version
    /// for the player to choose. So a hasty answer loses nothing, since the file is still there.
    pub fn restore(&self, store: &dyn Store) -> Result<(), Trouble> {
        self.values.iter().try_for_each(|Value { key, value }| restore(own_key(key), value, store))
    }
}

fn restore(key: &str, value: &Envelope, store: &dyn Store) -> Result<(), Trouble> {
    let versions = versions_of(key, store);
    if versions.iter().any(|version| store.get(version).is_ok_and(|found| found.as_ref() == Some(value))) {
        Ok(())
    } else if versions.is_empty()
        || (key == Preferences::KEY && Slot::of::<Preferences>().load::<Preferences>(store).is_some())
    {
        store.set(key, value)
    } else {
        store.set(&spare_key(key, IMPORTED, store), value)
    }
}
