//! What is kept of finished battles against the computer, for each ruleset: the results, and the player's fleets.

use super::{Battle, Ending, Fleet, Level, Ruleset, Side};

const REMEMBERED_FLEETS: usize = 8;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    pub(crate) shots_in_wins: u32,
}

impl Tally {
    /// Tenths of a shot that the player needs to sink a whole fleet.
    pub fn mean_shots_tenths(self) -> Option<u64> {
        let wins = u64::from(self.wins);
        (u64::from(self.shots_in_wins) * 10 + wins / 2).checked_div(wins)
    }
}

/// The battles under one ruleset.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct LogbookPage {
    /// The tallies in the order of [`Level::ALL`].
    pub tallies: [Tally; 4],
    /// The latest entry comes last.
    pub fleets: Vec<Fleet>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Logbook {
    /// The pages in the order of [`Ruleset::ALL`].
    pub(crate) pages: [LogbookPage; 3],
}

impl Logbook {
    pub fn tally(&self, ruleset: Ruleset, level: Level) -> Tally {
        self.pages[ruleset as usize].tallies[level as usize]
    }

    pub fn fleets(&self, ruleset: Ruleset) -> &[Fleet] {
        &self.pages[ruleset as usize].fleets
    }

    pub fn battles(&self) -> u64 {
        let tallies = self.pages.iter().flat_map(|page| page.tallies);
        tallies.flat_map(|tally| [tally.wins, tally.losses, tally.draws]).map(u64::from).sum()
    }

    /// Records a battle, if it is over.
    pub fn enter(&mut self, battle: &Battle, level: Level) {
        let log = battle.log();
        let Some(ending) = log.ending() else { return };
        let LogbookPage { tallies, fleets } = &mut self.pages[log.terms().ruleset as usize];
        let tally = &mut tallies[level as usize];
        match ending {
            Ending::Won(Side::First) => {
                tally.wins = tally.wins.saturating_add(1);
                tally.shots_in_wins = tally.shots_in_wins.saturating_add(log.chart(Side::First).shot().len());
            }
            Ending::Won(Side::Second) => tally.losses = tally.losses.saturating_add(1),
            Ending::Draw => tally.draws = tally.draws.saturating_add(1),
        }
        fleets.extend(battle.fleet(Side::First));
        fleets.drain(..fleets.len().saturating_sub(REMEMBERED_FLEETS));
    }
}
