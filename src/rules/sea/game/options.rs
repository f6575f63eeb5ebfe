//! What the player chooses apart from the moves.

use crate::sea::Level;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// A friend at this device.
    Person,
    Online,
    Challenge,
    /// Nobody: the player sinks a day's fleet.
    Daily,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    /// Mark the cells that the player's own hits rule out.
    pub auto_mark: bool,
    /// Tell both sides when a ship has sunk. A battle keeps the choice that it began with.
    pub announce: bool,
    pub pace: Pace,
    /// Show no reactions of a friend online.
    pub mutes_reactions: bool,
}

/// How long the computer pauses before each shot.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Instant,
    Brisk,
    Unhurried,
}

impl Pace {
    pub fn milliseconds(self) -> u32 {
        match self {
            Self::Instant => 60,
            Self::Brisk => 450,
            Self::Unhurried => 1200,
        }
    }
}
