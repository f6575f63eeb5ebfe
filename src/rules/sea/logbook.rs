//! What is kept of finished battles against the computer: the results, and the player's fleets.

use super::{Battle, Fleet, Level, Side};

const REMEMBERED_FLEETS: usize = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub(crate) shots_in_wins: u32,
}

impl Tally {
    /// Tenths of a shot that the player needs to sink a whole fleet.
    pub fn mean_shots_tenths(self) -> Option<u64> {
        let wins = u64::from(self.wins);
        (u64::from(self.shots_in_wins) * 10 + wins / 2).checked_div(wins)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Logbook {
    /// The tallies in the order of [`Level::ALL`].
    pub(crate) tallies: [Tally; 4],
    /// The latest entry comes last.
    pub(crate) fleets: Vec<Fleet>,
}

impl Logbook {
    pub fn tally(&self, level: Level) -> Tally {
        self.tallies[level as usize]
    }

    pub fn fleets(&self) -> &[Fleet] {
        &self.fleets
    }

    /// Records a battle, if it is over.
    pub fn enter(&mut self, battle: &Battle, level: Level) {
        let Some(winner) = battle.log().winner() else { return };
        let tally = &mut self.tallies[level as usize];
        if winner == Side::First {
            tally.wins = tally.wins.saturating_add(1);
            tally.shots_in_wins = tally.shots_in_wins.saturating_add(battle.log().chart(winner).shot().len());
        } else {
            tally.losses = tally.losses.saturating_add(1);
        }
        self.fleets.extend(battle.fleet(Side::First));
        while self.fleets.len() > REMEMBERED_FLEETS {
            self.fleets.remove(0);
        }
    }
}
