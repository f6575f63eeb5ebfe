//! The links that friends send each other. Both versions are frozen, but that they can gain kinds of content.
//!
//! A link's fragment is its name, an equals sign, and its content as [`crate::packing`] packs it. Version 1 is for the
//! School rules. Version 2 is for any other, and has their number in a byte before the same content, so that a page which
//! does not know those rules cannot mistake them for its own.
//!
//! The content of a challenge or a result may be followed by four bytes, the number of its exchange. A reader that
//! knows no numbers passes over them.

use serde::{Deserialize, Serialize};

use super::{
    Area, BySide, Challenge, Fleet, GIVEN_UP, Name, Ruleset, Score,
    online::{Invitation, Key},
};
use crate::{
    daily::Day,
    packing::{LinkError, pack, unpack},
};

const NAMES: [&str; 5] = ["join", "challenge", "result", "fleet", "puzzle"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Link {
    Invitation(Invitation),
    Challenge(Challenge),
    /// The first score is that of whoever sent the first challenge. The number is that of the exchange.
    Result(Ruleset, BySide<Score>, Option<u32>),
    Daily(Day),
    /// The link holds the puzzle itself, so it does not depend on how puzzles are made. A daily puzzle has its day.
    Puzzle {
        solution: Fleet,
        given: Area,
        day: Option<Day>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LinkFault {
    Packing(LinkError),
    UnknownRules,
}

const DAMAGED: LinkFault = LinkFault::Packing(LinkError::Damaged);

#[derive(Serialize, Deserialize)]
enum Content<'a> {
    Invitation(Key),
    /// The fleet is its [code](Fleet::code).
    Challenge {
        fleet: u128,
        announces: bool,
        sender: &'a str,
        score: Option<u8>,
    },
    Result([(&'a str, u8); 2]),
    /// The [digits](Day::digits) of the day.
    Daily(u32),
    Puzzle {
        solution: u128,
        given: u128,
        day: Option<u32>,
    },
}

impl Link {
    /// The part of the fragment before the equals sign.
    pub fn name(&self) -> &'static str {
        let [join, challenge, result, fleet, puzzle] = NAMES;
        match self {
            Self::Invitation(_) => join,
            Self::Challenge(_) => challenge,
            Self::Result(..) => result,
            Self::Daily(_) => fleet,
            Self::Puzzle { .. } => puzzle,
        }
    }

    pub fn ruleset(&self) -> Ruleset {
        match self {
            Self::Invitation(invitation) => invitation.ruleset,
            Self::Challenge(challenge) => challenge.fleet.ruleset(),
            Self::Result(ruleset, ..) => *ruleset,
            Self::Daily(_) | Self::Puzzle { .. } => Ruleset::School,
        }
    }

    /// The part of the fragment after the equals sign.
    pub fn write(&self) -> String {
        let content = match self {
            Self::Invitation(invitation) => Content::Invitation(invitation.key),
            Self::Challenge(Challenge { fleet, announces, sender, score, .. }) => Content::Challenge {
                fleet: fleet.code(),
                announces: *announces,
                sender: sender.as_str(),
                score: *score,
            },
            Self::Result(_, BySide { first, second }, _) => {
                Content::Result([first, second].map(|score| (score.name.as_str(), score.shots)))
            }
            Self::Daily(day) => Content::Daily(day.digits()),
            Self::Puzzle { solution, given, day } => {
                Content::Puzzle { solution: solution.code(), given: given.bits(), day: day.map(Day::digits) }
            }
        };
        let mut plain = postcard::to_allocvec(&content).expect("a link is plain data");
        if let Self::Challenge(Challenge { number: Some(number), .. }) | Self::Result(.., Some(number)) = self
        {
            plain.extend(number.to_le_bytes());
        }
        match self.ruleset() {
            Ruleset::School => pack(1, &plain),
            ruleset => pack(2, &[&[ruleset as u8], &plain[..]].concat()),
        }
    }

    /// Takes what follows `#` in an address. A fragment that is not even the beginning of such a link gives `None`.
    /// Whatever has stuck to the end, such as the full stop of a sentence, is ignored.
    pub fn read(fragment: &str) -> Option<Result<Self, LinkFault>> {
        let (name, value) = fragment.split_once('=').unwrap_or((fragment, ""));
        let is_ours = !name.is_empty() && NAMES.iter().any(|ours| ours.starts_with(name));
        is_ours.then(|| Self::from_value(value))
    }

    fn from_value(value: &str) -> Result<Self, LinkFault> {
        if let Ok(plain) = unpack(1, value) {
            return Self::from_content(Ruleset::School, &plain).ok_or(DAMAGED);
        }
        let content = unpack(2, value).map_err(LinkFault::Packing)?;
        let (&number, plain) = content.split_first().ok_or(DAMAGED)?;
        let &ruleset = Ruleset::ALL.get(usize::from(number)).ok_or(LinkFault::UnknownRules)?;
        Self::from_content(ruleset, plain).ok_or(DAMAGED)
    }

    fn from_content(ruleset: Ruleset, plain: &[u8]) -> Option<Self> {
        let possible = |shots: u8| (ruleset.decks() as u8..=GIVEN_UP).contains(&shots).then_some(shots);
        let score = |(name, shots)| Some(Score { name: Name::new(name), shots: possible(shots)? });
        let (content, rest) = postcard::take_from_bytes(plain).ok()?;
        let number = rest.first_chunk().copied().map(u32::from_le_bytes);
        Some(match content {
            Content::Invitation(key) => Self::Invitation(Invitation { key, ruleset }),
            Content::Challenge { fleet, announces, sender, score } => Self::Challenge(Challenge {
                fleet: Fleet::from_code(ruleset, fleet).ok()?,
                announces,
                sender: Name::new(sender),
                score: score.map_or(Some(None), |shots| possible(shots).map(Some))?,
                number,
            }),
            Content::Result([first, second]) => {
                Self::Result(ruleset, BySide { first: score(first)?, second: score(second)? }, number)
            }
            Content::Daily(digits) => Self::Daily(Day::from_digits(digits)?),
            Content::Puzzle { solution, given, day } => Self::Puzzle {
                solution: Fleet::from_code(Ruleset::School, solution).ok()?,
                given: Area::from_bits(given),
                day: day.and_then(Day::from_digits),
            },
        })
    }
}
