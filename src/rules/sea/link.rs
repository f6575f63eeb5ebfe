//! The links that friends send each other. Version 1 is frozen.
//!
//! A link's fragment is its name, an equals sign, and its content as [`crate::packing`] packs it.
//!
//! The content of a challenge or a result may be followed by four bytes, the number of its exchange. A reader that
//! knows no numbers passes over them.

use serde::{Deserialize, Serialize};

use super::{Area, BySide, Challenge, Fleet, GIVEN_UP, Name, Ruleset, Score, online::Key};
use crate::packing::{LinkError, pack, unpack};

const VERSION: u32 = 1;
const NAMES: [&str; 3] = ["join", "challenge", "result"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Invitation(Key),
    Challenge(Challenge),
    /// The first score is that of whoever sent the first challenge. The number is that of the exchange.
    Result(BySide<Score>, Option<u32>),
}

#[derive(Serialize, Deserialize)]
enum Content<'a> {
    Invitation(Key),
    Challenge { decks: u128, announces: bool, sender: &'a str, score: Option<u8> },
    Result([(&'a str, u8); 2]),
}

impl Link {
    /// The part of the fragment before the equals sign.
    pub fn name(&self) -> &'static str {
        let [join, challenge, result] = NAMES;
        match self {
            Self::Invitation(_) => join,
            Self::Challenge(_) => challenge,
            Self::Result(..) => result,
        }
    }

    /// The part of the fragment after the equals sign.
    pub fn write(&self) -> String {
        let content = match self {
            Self::Invitation(key) => Content::Invitation(*key),
            Self::Challenge(Challenge { fleet, announces, sender, score, .. }) => Content::Challenge {
                decks: fleet.decks().bits(),
                announces: *announces,
                sender: sender.as_str(),
                score: *score,
            },
            Self::Result(BySide { first, second }, _) => {
                Content::Result([first, second].map(|score| (score.name.as_str(), score.shots)))
            }
        };
        let mut plain = postcard::to_allocvec(&content).expect("a link is plain data");
        if let Self::Challenge(Challenge { number: Some(number), .. }) | Self::Result(_, Some(number)) = self
        {
            plain.extend(number.to_le_bytes());
        }
        pack(VERSION, &plain)
    }

    /// Takes what follows `#` in an address. A fragment that is not even the beginning of such a link gives `None`.
    /// Whatever has stuck to the end, such as the full stop of a sentence, is ignored.
    pub fn read(fragment: &str) -> Option<Result<Self, LinkError>> {
        let (name, value) = fragment.split_once('=').unwrap_or((fragment, ""));
        let is_ours = !name.is_empty() && NAMES.iter().any(|ours| ours.starts_with(name));
        is_ours.then(|| Self::from_content(&unpack(VERSION, value)?).ok_or(LinkError::Damaged))
    }

    fn from_content(plain: &[u8]) -> Option<Self> {
        let possible =
            |shots: u8| (Ruleset::SCHOOL.decks() as u8..=GIVEN_UP).contains(&shots).then_some(shots);
        let score = |(name, shots)| Some(Score { name: Name::new(name), shots: possible(shots)? });
        let (content, rest) = postcard::take_from_bytes(plain).ok()?;
        let number = rest.first_chunk().copied().map(u32::from_le_bytes);
        Some(match content {
            Content::Invitation(key) => Self::Invitation(key),
            Content::Challenge { decks, announces, sender, score } => Self::Challenge(Challenge {
                fleet: Fleet::from_decks(Ruleset::SCHOOL, Area::from_bits(decks)).ok()?,
                announces,
                sender: Name::new(sender),
                score: score.map_or(Some(None), |shots| possible(shots).map(Some))?,
                number,
            }),
            Content::Result([first, second]) => {
                Self::Result(BySide { first: score(first)?, second: score(second)? }, number)
            }
        })
    }
}
