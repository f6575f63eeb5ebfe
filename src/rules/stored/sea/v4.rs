//! Versions 3 and 4 of `kletka.sea`, and version 3 of `kletka.sea.logbook`. They are frozen. Each field that has a
//! default came with version 4.
//!
//! Fleets, cells and pairs are as in version 1, but that a ship with a name has a letter for its decks: `a` for the
//! largest, and so on. A layout of fewer than ten ships ends with ships that have no decks.

use serde::{Deserialize, Serialize};

use super::{
    v1::{self, Options, Side},
    v2::{self, Level, Player, Stage},
};
use crate::{sea, stored::LongNumber};

frozen_enum!(Ruleset for sea::Ruleset { School, Classic, Salvo });

fn school() -> Ruleset {
    Ruleset::School
}

#[derive(Serialize, Deserialize)]
pub struct Game {
    #[serde(flatten)]
    pub table: Table,
    pub aside: Vec<Table>,
    pub farewells: Vec<Farewell>,
    /// The number of each challenge or reply that the player has made, with the score that a reply holds.
    pub own_challenges: Vec<(u32, Option<u8>)>,
    pub options: Options,
    pub player: Player,
    pub seed: LongNumber,
    #[serde(default = "school")]
    pub chosen_rules: Ruleset,
    /// The next set of remarks of the recruit, the cadet, the captain and the admiral.
    #[serde(default)]
    pub remark_sets: [u8; 4],
    #[serde(default)]
    pub mutes_reactions: bool,
    #[serde(default)]
    pub daily_result: Option<Table>,
    #[serde(default)]
    pub streak: Streak,
}

/// An online match that the player has left, and whose friend does not know yet.
#[derive(Serialize, Deserialize)]
pub struct Farewell {
    pub table: Table,
    /// The day is counted from 1970.
    pub first_sent_on: Option<u32>,
}

#[derive(Serialize, Deserialize)]
pub struct Table {
    pub seat: Seat,
    pub stage: Stage,
    pub last_winner: Option<Side>,
    pub earlier_wins: [u32; 2],
    #[serde(default = "school")]
    pub rules: Ruleset,
    /// The cells that each side has chosen for its next salvo.
    #[serde(default)]
    pub aims: [Vec<u8>; 2],
    #[serde(default)]
    pub remark_set: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Computer(Level),
    /// The first person's fleet, while the second places.
    Person(Option<String>),
    Online(Option<Match>),
    Challenge(Exchange),
    /// This seat came with version 4.
    Daily(DailyAttempt),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DailyAttempt {
    /// The day is written as in 20261225.
    pub day: u32,
    pub is_first: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Streak {
    /// The day is counted from the first of March in the year 0, which is day 1.
    pub last_day: u32,
    pub length: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Exchange {
    pub received: Option<Challenge>,
    pub score: Option<u8>,
    pub number: Option<u32>,
    pub is_result_sent: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Challenge {
    pub fleet: String,
    pub announces: bool,
    pub sender: String,
    pub score: Option<u8>,
    pub number: Option<u32>,
}

/// The strings are URL-safe Base64. The transcripts are as version 1 of the protocol sends them.
#[derive(Serialize, Deserialize)]
pub struct Match {
    pub secret: String,
    pub invitation: String,
    pub own: String,
    pub theirs: Option<String>,
    pub round: u16,
    pub starter: Option<Side>,
    pub is_verified: bool,
    pub is_delivered: bool,
    pub breakdown: Option<Breakdown>,
    /// The latest round that the friend has asked for.
    #[serde(default)]
    pub friends_wish: u16,
    /// The number of each side's last reaction.
    #[serde(default)]
    pub reactions: [u32; 2],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Breakdown {
    Lie(u8),
    MovedShips,
    IllegalFleet,
    ImpossibleAnswers,
    IllegalShot,
    InventedMove,
    ChangedStory,
    RiggedToss,
    SeatTaken,
    LeftBehind,
    Disagreement,
}

#[derive(Serialize, Deserialize)]
pub struct Logbook {
    pub school: LogbookPage,
    pub classic: LogbookPage,
    pub salvo: LogbookPage,
}

#[derive(Default, Serialize, Deserialize)]
pub struct LogbookPage {
    /// Against the recruit, the cadet, the captain and the admiral.
    pub tallies: [Tally; 4],
    /// The player's fleets, the latest last.
    pub fleets: Vec<String>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub shots_in_wins: u32,
}

impl From<v2::Logbook> for Logbook {
    fn from(v2::Logbook { tallies: [cadet, captain, admiral], recruit, fleets }: v2::Logbook) -> Self {
        let tally =
            |v1::Tally { wins, losses, shots_in_wins }| Tally { wins, losses, draws: 0, shots_in_wins };
        let school = LogbookPage { tallies: [recruit, cadet, captain, admiral].map(tally), fleets };
        Self { school, classic: LogbookPage::default(), salvo: LogbookPage::default() }
    }
}

impl From<v2::Game> for Game {
    fn from(v2::Game { table, aside, options, player, seed }: v2::Game) -> Self {
        let aside = aside.into_iter().map(Table::from).collect();
        Self {
            table: table.into(),
            aside,
            farewells: Vec::new(),
            own_challenges: Vec::new(),
            options,
            player,
            seed,
            chosen_rules: school(),
            remark_sets: [0; 4],
            mutes_reactions: false,
            daily_result: None,
            streak: Streak::default(),
        }
    }
}

impl From<v2::Table> for Table {
    fn from(v2::Table { seat, stage, last_winner, earlier_wins }: v2::Table) -> Self {
        let seat = match seat {
            v2::Seat::Computer(level) => Seat::Computer(level),
            v2::Seat::Person(waiting) => Seat::Person(waiting),
            v2::Seat::Online(online) => Seat::Online(online.map(Match::from)),
            v2::Seat::Challenge { received, score } => {
                let received = received.map(Challenge::from);
                Seat::Challenge(Exchange { received, score, number: None, is_result_sent: false })
            }
        };
        Self {
            seat,
            stage,
            last_winner,
            earlier_wins,
            rules: school(),
            aims: Default::default(),
            remark_set: 0,
        }
    }
}

impl From<v2::Challenge> for Challenge {
    fn from(v2::Challenge { fleet, announces, sender, score }: v2::Challenge) -> Self {
        Self { fleet, announces, sender, score, number: None }
    }
}

impl From<v2::Match> for Match {
    fn from(old: v2::Match) -> Self {
        let v2::Match { secret, invitation, own, theirs, round, starter, is_verified, breakdown } = old;
        let breakdown = breakdown.map(Breakdown::from);
        Self {
            secret,
            invitation,
            own,
            theirs,
            round,
            starter,
            is_verified,
            is_delivered: false,
            breakdown,
            friends_wish: 0,
            reactions: [0; 2],
        }
    }
}

impl From<v2::Breakdown> for Breakdown {
    fn from(old: v2::Breakdown) -> Self {
        match old {
            v2::Breakdown::Lie(cell) => Self::Lie(cell),
            v2::Breakdown::MovedShips => Self::MovedShips,
            v2::Breakdown::IllegalFleet => Self::IllegalFleet,
            v2::Breakdown::ImpossibleAnswers => Self::ImpossibleAnswers,
            v2::Breakdown::IllegalShot => Self::IllegalShot,
            v2::Breakdown::ChangedStory => Self::ChangedStory,
            v2::Breakdown::RiggedToss => Self::RiggedToss,
            v2::Breakdown::SeatTaken => Self::SeatTaken,
            v2::Breakdown::LeftBehind => Self::LeftBehind,
        }
    }
}
