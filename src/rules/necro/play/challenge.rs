//! A game that one player sends to another.

use crate::necro::{Game, Marks, Mode, Outcome, Ruleset, Setup, ruleset::Ranking};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Challenge {
    pub setup: Setup,
    pub rules: &'static Ruleset,
    pub to_beat: Option<u32>,
}

impl Challenge {
    /// The friend is spared the sender's lesson. A game that was ranked by time is sent as its scenario alone.
    pub fn of(outcome: Outcome) -> Self {
        let mode = if outcome.setup.mode == Mode::FirstRun { Mode::Run } else { outcome.setup.mode };
        let rules =
            Ruleset::numbered(outcome.ruleset).filter(|rules| rules.score.ranking == Ranking::ByScore);
        Self {
            setup: Setup { mode, ..outcome.setup },
            rules: rules.unwrap_or(Ruleset::CURRENT),
            to_beat: rules.map(|_| outcome.score),
        }
    }

    /// The same run with the hints of a first run, for a friend who has not played yet. A fight has none to give.
    pub fn with_hints(self) -> Option<Self> {
        let setup = Setup { mode: Mode::FirstRun, ..self.setup };
        (self.setup.mode != Mode::Fight).then_some(Self { setup, ..self })
    }

    pub fn game(self) -> Game {
        let marks = Marks { to_beat: self.to_beat, ..Marks::default() };
        Game { marks, ..Game::with_opening(self.setup, self.setup.world_by(self.rules)) }
    }
}
