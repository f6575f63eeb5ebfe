//! Version 2 of `kletka.sea` and `kletka.sea.logbook`. It is frozen. Fleets, cells and pairs are as in version 1.

use serde::{Deserialize, Serialize};

use super::v1::{self, Battle, Layout, Options, Side, Tally};
use crate::{sea, stored::LongNumber};

frozen_enum!(Level for sea::Level { Recruit, Cadet, Captain, Admiral });

#[derive(Deserialize)]
pub struct Game {
    #[serde(flatten)]
    pub table: Table,
    pub aside: Vec<Table>,
    pub options: Options,
    pub player: Player,
    pub seed: LongNumber,
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    pub names: [String; 2],
    pub level: Level,
    /// The notes on touching, on silent sinkings and on the list of ships.
    pub noted: [bool; 3],
    pub was_offered_marks: bool,
}

#[derive(Deserialize)]
pub struct Table {
    pub seat: Seat,
    pub stage: Stage,
    pub last_winner: Option<Side>,
    pub earlier_wins: [u32; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Computer(Level),
    /// The first person's fleet, while the second places.
    Person(Option<String>),
    Online(Option<Match>),
    Challenge {
        received: Option<Challenge>,
        score: Option<u8>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Choosing,
    Placing(Layout),
    Waiting(String),
    /// A fleet that is not on this device is empty. So are the shots of a battle online, which its transcripts hold.
    Fighting(Battle),
}

#[derive(Deserialize)]
pub struct Challenge {
    pub fleet: String,
    pub announces: bool,
    pub sender: String,
    pub score: Option<u8>,
}

/// The strings are URL-safe Base64. The transcripts are as version 1 of the protocol sends them.
#[derive(Deserialize)]
pub struct Match {
    pub secret: String,
    pub invitation: String,
    pub own: String,
    pub theirs: Option<String>,
    pub round: u16,
    pub starter: Option<Side>,
    pub is_verified: bool,
    pub breakdown: Option<Breakdown>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breakdown {
    Lie(u8),
    MovedShips,
    IllegalFleet,
    ImpossibleAnswers,
    IllegalShot,
    ChangedStory,
    RiggedToss,
    SeatTaken,
    LeftBehind,
}

#[derive(Deserialize)]
pub struct Logbook {
    /// Against the cadet, the captain and the admiral.
    pub tallies: [Tally; 3],
    pub recruit: Tally,
    pub fleets: Vec<String>,
}

impl Player {
    /// What version 1 implies: it knows no names or lessons, and only the level that is being played.
    fn implied_by(seat: &Seat) -> Self {
        let level = if let Seat::Computer(level) = seat { *level } else { Level::Captain };
        Self { names: Default::default(), level, noted: [false; 3], was_offered_marks: false }
    }
}

impl Game {
    /// Fails if a fleet waits for a second person where there is none.
    pub fn migrate(old: v1::Game) -> Option<Self> {
        let seat = match (old.opponent, old.waiting) {
            (v1::Opponent::Computer(level), None) => Seat::Computer(sea::Level::from(level).into()),
            (v1::Opponent::Computer(_), Some(_)) => return None,
            (v1::Opponent::Person, waiting) => Seat::Person(waiting),
        };
        let stage = match old.stage {
            v1::Stage::Choosing => Stage::Choosing,
            v1::Stage::Placing(layout) => Stage::Placing(layout),
            v1::Stage::Fighting(battle) => Stage::Fighting(battle),
        };
        Some(Self {
            player: Player::implied_by(&seat),
            table: Table { seat, stage, last_winner: old.last_winner, earlier_wins: [0; 2] },
            aside: Vec::new(),
            options: old.options,
            seed: old.seed,
        })
    }
}
