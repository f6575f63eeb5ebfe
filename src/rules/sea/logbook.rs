//! What is kept of finished battles against the computer: the results, and the player's fleets.

use serde::{Deserialize, Serialize};

use super::{Battle, Fleet, Level, Side};
use crate::Damaged;

const REMEMBERED_FLEETS: usize = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    shots_in_wins: u32,
}

impl Tally {
    /// Tenths of a shot that the player needs to sink a whole fleet.
    pub fn mean_shots_tenths(self) -> Option<u64> {
        let wins = u64::from(self.wins);
        (u64::from(self.shots_in_wins) * 10 + wins / 2).checked_div(wins)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logbook {
    tallies: [Tally; 3],
    /// The latest last.
    fleets: Vec<Fleet>,
}

impl Logbook {
    pub fn tally(&self, level: Level) -> Tally {
        self.tallies[level as usize]
    }

    pub fn fleets(&self) -> &[Fleet] {
        &self.fleets
    }

    /// Does nothing until the battle is over.
    pub fn enter(&mut self, battle: &Battle, level: Level) {
        let (Some(winner), tally) = (battle.winner(), &mut self.tallies[level as usize]) else { return };
        if winner == Side::First {
            tally.wins = tally.wins.saturating_add(1);
            tally.shots_in_wins = tally.shots_in_wins.saturating_add(battle.chart(winner).shot().len());
        } else {
            tally.losses = tally.losses.saturating_add(1);
        }
        self.fleets.push(battle.fleet(Side::First));
        if self.fleets.len() > REMEMBERED_FLEETS {
            self.fleets.remove(0);
        }
    }

    pub fn check(&self) -> Result<(), Damaged> {
        Damaged::unless(self.fleets.len() <= REMEMBERED_FLEETS, "fleets")
    }
}
