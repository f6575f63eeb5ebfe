//! A name for some bytes that depends on those bytes alone. Its form is stored, and so is frozen.

use std::fmt::Write as _;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::Damaged;

const HASH_DIGITS: usize = 32;

/// The first half of the bytes' SHA-256 in hexadecimal, then a hyphen, and then their length.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut text = String::new();
        for byte in &Sha256::digest(bytes)[..HASH_DIGITS / 2] {
            let _ = write!(text, "{byte:02x}");
        }
        Self(format!("{text}-{}", bytes.len()))
    }

    /// Every fingerprint that a JSON text holds, whether or not its shape is known.
    pub fn all_in(json: &str) -> impl Iterator<Item = Self> {
        json.split('"').filter(|word| length_in(word).is_some()).map(|word| Self(word.to_owned()))
    }

    /// The length of the bytes that the fingerprint names.
    pub fn length(&self) -> usize {
        length_in(&self.0).unwrap_or(0) as usize
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The start of the hash.
    pub fn number(&self) -> u32 {
        u32::from_str_radix(&self.0[..8], 16).unwrap_or(0)
    }
}

/// The bytes that some fingerprints name, taken together.
pub fn total_length<'a>(pieces: impl IntoIterator<Item = &'a Fingerprint>) -> u64 {
    pieces.into_iter().map(|piece| piece.length() as u64).sum()
}

fn length_in(text: &str) -> Option<u32> {
    let (hash, rest) = text.split_at_checked(HASH_DIGITS)?;
    rest.strip_prefix('-').filter(|_| hash.bytes().all(|digit| digit.is_ascii_hexdigit()))?.parse().ok()
}

impl TryFrom<String> for Fingerprint {
    type Error = Damaged;

    fn try_from(text: String) -> Result<Self, Damaged> {
        length_in(&text).ok_or(Damaged("fingerprint"))?;
        Ok(Self(text))
    }
}
