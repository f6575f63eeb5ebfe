//! The choices that belong to no one game.

mod v1;

use super::{Envelope, Stored, Unreadable};

/// What the player has not chosen follows the browser.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Preferences {
    /// A language's code, such as `ru`.
    pub lang: Option<String>,
    pub dark: Option<bool>,
    pub muted: bool,
}

impl Preferences {
    /// These choices, with those of `other` wherever none was made.
    pub(super) fn or(self, other: Self) -> Self {
        Self { lang: self.lang.or(other.lang), dark: self.dark.or(other.dark), muted: self.muted }
    }
}

impl Stored for Preferences {
    const KEY: &'static str = "kletka.preferences";

    fn read(envelope: &Envelope) -> Result<Self, Unreadable> {
        let v1::Preferences { lang, dark, muted } = match envelope.version {
            1 => envelope.parse()?,
            _ => return Err(envelope.unknown_version()),
        };
        Ok(Self { lang, dark, muted })
    }

    fn write(&self) -> Envelope {
        let Self { lang, dark, muted } = self.clone();
        Envelope::new(1, &v1::Preferences { lang, dark, muted })
    }
}
