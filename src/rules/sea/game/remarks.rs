//! When the computer has something to say. A remark follows from the score alone, and so tells nothing that the page
//! does not show.

use super::{Seat, Table};
use crate::sea::{BySide, Level, Log, Outcome, Side};

/// Each level has this many sets of remarks, and takes the next set for each battle.
pub const REMARK_SETS: u8 = 5;
/// A side that has found this many more decks is clearly ahead.
const CLEAR_LEAD: u32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Greeting,
    Ahead,
    Behind,
    /// The battle is close, and near its end.
    Late,
    Won,
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Remark {
    pub level: Level,
    pub set: u8,
    pub mood: Mood,
}

impl Table {
    /// What the computer said last.
    pub fn remark(&self) -> Option<Remark> {
        let Seat::Computer(level) = self.seat else { return None };
        Some(Remark { level, set: self.remark_set, mood: latest_new_mood(self.log()?) })
    }
}

/// A mood that comes back in the same battle is not spoken of again.
fn latest_new_mood(log: &Log) -> Mood {
    if let Some(winner) = log.winner() {
        return if winner == Side::Second { Mood::Won } else { Mood::Lost };
    }
    let mut found = BySide::both(0);
    let mut moods = vec![Mood::Greeting];
    for shot in log.shots().iter().filter(|shot| shot.outcome != Outcome::Miss) {
        found[shot.by] += 1;
        let BySide { first: players, second: computers } = found;
        let mood = if computers >= players + CLEAR_LEAD {
            Mood::Ahead
        } else if players >= computers + CLEAR_LEAD {
            Mood::Behind
        } else if players.max(computers) + CLEAR_LEAD >= log.terms().ruleset.decks() {
            Mood::Late
        } else {
            continue;
        };
        if !moods.contains(&mood) {
            moods.push(mood);
        }
    }
    moods.pop().unwrap_or(Mood::Greeting)
}
