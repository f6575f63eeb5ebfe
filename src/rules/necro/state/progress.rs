//! How far a game has got: its objective, its ending and its score.

use super::State;
use crate::necro::{Kind, Phase, Pos, Run, SECOND, Saucer, ruleset::Goal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

/// What the player must do now, and how far it has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// The objective of a scenario's fight.
    KillAll,
    Survive {
        frames: u32,
    },
    BreakBeacons {
        broken: u8,
        of: u8,
    },
    BurstHives {
        broken: u8,
        of: u8,
    },
    LightLanterns {
        lit: u8,
        of: u8,
    },
    DefendCrypt {
        frames: u32,
    },
    AwaitCaptain {
        frames: u32,
    },
    HuntCaptain,
    BreakPylons {
        broken: u8,
        of: u8,
    },
    GroundSaucer {
        burst: u16,
        of: u16,
    },
    KillCrew,
    RaiseSaucer,
}

impl State {
    /// A tie is a loss.
    pub fn ending(&self) -> Option<Ending> {
        if self.vitals.health == 0 || self.crypt.is_some_and(|crypt| crypt.health == 0) {
            return Some(Ending::Lost);
        }
        let is_won =
            if self.run.is_some() { self.phase() == Some(Phase::Raised) } else { self.aliens.is_empty() };
        is_won.then_some(Ending::Won)
    }

    pub fn nights_outlived(&self) -> u8 {
        self.run.map_or(0, |run| run.night)
    }

    fn goal(&self, run: Run) -> Goal {
        self.course.tonight.map_or(run.plan(self.rules).goals[0], |card| card.goal)
    }

    /// Whether the night has lasted so long that it earns nothing more.
    pub fn is_overtime(&self) -> bool {
        self.run.zip(self.rules.run.overtime).is_some_and(|(run, overtime)| run.clock > overtime.into())
    }

    pub fn objective(&self) -> Objective {
        let Some(run) = self.run else { return Objective::KillAll };
        if let Some(saucer) = self.saucer {
            return self.saucer_objective(saucer);
        }
        let stats = &self.rules.run;
        let until = |time: u16| u32::from(time).saturating_sub(run.clock);
        match self.goal(run) {
            Goal::Survive => Objective::Survive { frames: until(stats.night_time) },
            Goal::BreakBeacons => Objective::BreakBeacons {
                broken: run.goals_sent.saturating_sub(self.aliens.count_of(Kind::Beacon)),
                of: stats.beacons,
            },
            Goal::BurstHives => Objective::BurstHives {
                broken: run.goals_sent.saturating_sub(self.aliens.count_of(Kind::Hive)),
                of: stats.beacons,
            },
            Goal::LightLanterns => Objective::LightLanterns {
                lit: run.goals_sent.saturating_sub(self.ground.lanterns.len() as u8),
                of: stats.lanterns,
            },
            Goal::DefendCrypt => Objective::DefendCrypt { frames: until(stats.night_time) },
            Goal::HuntCaptain if run.goals_sent == 0 => {
                Objective::AwaitCaptain { frames: until(stats.captain_time) }
            }
            Goal::HuntCaptain => Objective::HuntCaptain,
        }
    }

    fn saucer_objective(&self, saucer: Saucer) -> Objective {
        match saucer.phase {
            Phase::Pylons => {
                let of = self.rules.saucer.pylons.len() as u8;
                Objective::BreakPylons { broken: of.saturating_sub(self.aliens.count_of(Kind::Pylon)), of }
            }
            Phase::Abducting => {
                let of = self.rules.saucer.hull;
                Objective::GroundSaucer { burst: of.saturating_sub(saucer.hull), of }
            }
            Phase::Wreck => Objective::KillCrew,
            Phase::Silent | Phase::Raised => Objective::RaiseSaucer,
        }
    }

    /// The cells that the objective is about.
    pub fn goal_cells(&self) -> Vec<Pos> {
        let quarry = self.aliens.iter().filter(|alien| !self.rules.is_troop(alien.kind));
        let wreck = self.saucer.filter(|saucer| matches!(saucer.phase, Phase::Wreck | Phase::Silent));
        let places = [self.crypt.map(|crypt| crypt.at), wreck.map(|saucer| saucer.at)];
        let lanterns = self.ground.lanterns.iter().copied();
        quarry.map(|alien| alien.body.at).chain(places.into_iter().flatten()).chain(lanterns).collect()
    }

    /// The game's time, in frames. Reading a hint takes none of it.
    pub fn time(&self) -> u32 {
        self.frame.saturating_sub(self.tally.waited)
    }

    pub fn score(&self) -> u32 {
        let points = &self.rules.score;
        let aliens = u32::from(self.tally.kills) + u32::from(self.tally.raised);
        let par = if self.run.is_some() { points.run_par_seconds } else { points.fight_par_seconds };
        let spare = u32::from(self.vitals.health) + par.saturating_sub(self.time() / u32::from(SECOND));
        let win = if self.ending() == Some(Ending::Won) { spare * points.for_a_spare_unit } else { 0 };
        aliens * points.for_an_alien + u32::from(self.nights_outlived()) * points.for_a_night + win
    }
}
