//! Version 1 of the link `#run`. It is frozen.

use serde::{Deserialize, Serialize};

use super::v3::Setup;
use crate::{
    necro::{Challenge, Ruleset, ruleset::Ranking},
    packing::{LinkError, pack, unpack},
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Content {
    setup: Setup,
    to_beat: Option<u32>,
}

impl Challenge {
    /// The part of the fragment before the equals sign.
    pub const LINK_NAME: &str = "run";

    /// The part of the fragment after the equals sign. The ruleset's number comes first, so that a link with things
    /// of a later ruleset is known to be newer.
    pub fn write_link(self) -> String {
        let content = Content { setup: self.setup.into(), to_beat: self.to_beat };
        pack(VERSION, &postcard::to_allocvec(&(self.rules.number, content)).expect("a link is plain data"))
    }

    pub fn read_link(text: &str) -> Result<Self, LinkError> {
        let bytes = unpack(VERSION, text)?;
        let (&number, rest) = bytes.split_first().ok_or(LinkError::Damaged)?;
        if number > Ruleset::CURRENT.number {
            return Err(LinkError::Newer);
        }
        let read = || {
            let rules = Ruleset::numbered(number).filter(|rules| rules.score.ranking == Ranking::ByScore)?;
            let Content { setup, to_beat } = postcard::from_bytes(rest).ok()?;
            Some(Self { setup: setup.try_into().ok()?, rules, to_beat })
        };
        read().ok_or(LinkError::Damaged)
    }
}
