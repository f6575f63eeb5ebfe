//! Version 1 of `kletka.sea` and `kletka.sea.logbook`. It is frozen.
//!
//! A fleet is 100 characters, row by row: `#` for a deck and `.` for water. A cell is a number from 0 to 99, in the
//! same order. Of a pair, the first belongs to the first side.

use serde::{Deserialize, Serialize};

use crate::{sea, stored::LongNumber};

frozen_enum!(Level within sea::Level { Cadet, Captain, Admiral });
frozen_enum!(Side for sea::Side { First, Second });

/// The values of [`Options::pace_ms`].
pub const INSTANT: u16 = 60;
pub const BRISK: u16 = 450;
pub const UNHURRIED: u16 = 1200;

#[derive(Deserialize)]
pub struct Game {
    pub opponent: Opponent,
    pub options: Options,
    pub stage: Stage,
    /// The first person's fleet, while the second places.
    pub waiting: Option<String>,
    pub last_winner: Option<Side>,
    pub seed: LongNumber,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Computer(Level),
    Person,
}

#[derive(Serialize, Deserialize)]
pub struct Options {
    pub auto_mark: bool,
    pub announce: bool,
    pub pace_ms: u16,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Choosing,
    Placing(Layout),
    Fighting(Battle),
}

/// Both lists have the largest ship first.
#[derive(Serialize, Deserialize)]
pub struct Layout {
    pub ships: [Ship; 10],
    pub placed: [bool; 10],
}

#[derive(Serialize, Deserialize)]
pub struct Ship {
    pub decks: u8,
    pub row: i8,
    pub column: i8,
    pub vertical: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Battle {
    pub fleets: [String; 2],
    pub starter: Side,
    pub announces: bool,
    /// The shots of both sides, in order. The rules tell whose each was.
    pub shots: Vec<u8>,
    pub marks: [Vec<u8>; 2],
    /// A bit for each enemy ship that is ticked off. The lowest is the largest ship.
    pub ticks: [u16; 2],
    pub resigned: Option<Side>,
}

#[derive(Deserialize)]
pub struct Logbook {
    /// Against the cadet, the captain and the admiral.
    pub tallies: [Tally; 3],
    /// The player's fleets, the latest last.
    pub fleets: Vec<String>,
}

#[derive(Default, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub shots_in_wins: u32,
}
