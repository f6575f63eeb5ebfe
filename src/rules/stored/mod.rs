//! What the site keeps in a player's browser: a folder for each subject, and in it a module for each version.
//!
//! A version's types are frozen. They share nothing with the types that the games run on, so the games can change
//! and old data still opens. Reading migrates a value to the newest version, and then holds it to the rules.
//!
//! ```
//! use kletka::stored::{Envelope, Preferences, Stored};
//!
//! let text = r#"{"version":1,"data":{"lang":"ru","dark":null,"muted":true}}"#;
//! let preferences = Preferences::read(&serde_json::from_str::<Envelope>(text)?)?;
//! assert!(preferences.muted);
//! assert_eq!(serde_json::to_string(&preferences.write())?, text);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Declares a stored copy of an enum without data, with conversions both ways. A variant that is added to the
/// game's enum stops the build here, until a new version has a place for it. One that is declared with `within` is
/// older than some variants, and converts back with `try_from`.
macro_rules! frozen_enum {
    ($name:ident for $live:ty { $($variant:ident),+ }) => {
        frozen_enum!(@declare $name, $live, $($variant),+);

        impl From<$live> for $name {
            fn from(live: $live) -> Self {
                match live {
                    $(<$live>::$variant => Self::$variant),+
                }
            }
        }
    };
    ($name:ident within $live:ty { $($variant:ident),+ }) => {
        frozen_enum!(@declare $name, $live, $($variant),+);

        impl TryFrom<$live> for $name {
            type Error = ();

            fn try_from(live: $live) -> Result<Self, ()> {
                match live {
                    $(<$live>::$variant => Ok(Self::$variant),)+
                    _ => Err(()),
                }
            }
        }
    };
    (@declare $name:ident, $live:ty, $($variant:ident),+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($variant),+
        }

        impl From<$name> for $live {
            fn from(stored: $name) -> Self {
                match stored {
                    $($name::$variant => Self::$variant),+
                }
            }
        }
    };
}

/// Converts both ways between a stored struct and one of the game's, field by field. A field that is added to the
/// game's struct stops the build here.
#[cfg(feature = "all-games")]
macro_rules! same_fields {
    ($stored:ty, $live:ty { $($field:ident),+ }) => {
        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                Self { $($field: stored.$field.into()),+ }
            }
        }

        impl From<$live> for $stored {
            fn from(live: $live) -> Self {
                Self { $($field: live.$field.into()),+ }
            }
        }
    };
}

pub mod archive;
mod backup;
mod fingerprint;
mod life;
#[cfg(feature = "all-games")]
pub mod necro;
mod preferences;
#[cfg(feature = "all-games")]
mod sea;
mod slot;

use std::num::ParseIntError;

pub use backup::{Backup, BackupFault, LeftOut, MAX_BACKUP_BYTES, MAX_BACKUP_VALUES};
pub use life::{OpenBattle, SavedDuel, read_older_board, shelf::read_older_shelf};
pub use preferences::Preferences;
#[cfg(feature = "all-games")]
pub use sea::{for_backup as sea_for_backup, logbook_for_backup as sea_logbook_for_backup};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
pub use slot::{Cause, Choice, Matter, Saving, SetAside, Slot, Store, Trouble, Versions};

use crate::Damaged;

/// The start of every key that the site uses.
const KEY_PREFIX: &str = "kletka.";

/// A value that has a key of its own in storage.
pub trait Stored: Sized {
    const KEY: &'static str;

    /// Opens every version that has been released.
    fn read(envelope: &Envelope) -> Result<Self, Unreadable>;

    fn write(&self) -> Envelope;
}

/// What lies under a key. The data stays unparsed until the version has told its type.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Envelope {
    pub version: u32,
    #[serde(default)]
    pub data: Box<RawValue>,
}

impl Envelope {
    fn new(version: u32, data: &impl Serialize) -> Self {
        Self { version, data: serde_json::value::to_raw_value(data).expect("stored types are plain data") }
    }

    fn parse<T: DeserializeOwned>(&self) -> Result<T, Unreadable> {
        Ok(serde_json::from_str(self.data.get())?)
    }

    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("stored types are plain data")
    }

    /// The fault of a version that a reader has no type for.
    fn unknown_version(&self) -> Unreadable {
        self.version_outside(0)
    }

    /// The fault of a version, for a reader that lacks some of the versions up to `newest`, since they never
    /// occur where it looks.
    fn version_outside(&self, newest: u32) -> Unreadable {
        if self.version <= newest { Damaged("version").into() } else { Unreadable::Newer(self.version) }
    }
}

impl PartialEq for Envelope {
    fn eq(&self, other: &Self) -> bool {
        self.version == other.version && self.data.get() == other.data.get()
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Unreadable {
    #[error("the save has the wrong shape: {0}")]
    Misshapen(#[from] serde_json::Error),
    #[error("the save is damaged: {0}")]
    Damaged(#[from] Damaged),
    #[error("the save is of version {0}, which is newer than this program")]
    Newer(u32),
}

/// A number that is stored as a string, since JavaScript rounds past 2^53.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct LongNumber(u64);

impl TryFrom<String> for LongNumber {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl From<LongNumber> for String {
    fn from(number: LongNumber) -> Self {
        number.0.to_string()
    }
}
