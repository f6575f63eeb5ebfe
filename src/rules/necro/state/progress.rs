//! How far a game has got: its objective, its ending and its score.

use super::State;
use crate::necro::{
    Boss, Kind, Phase, Pos, Run, SECOND,
    ruleset::{BossPlan, Goal},
};

/// An alien this near to the crypt is taken to be after it.
const RAID_RADIUS: u16 = 6;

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
    DodgeBorer,
    /// These two give the percentage of its health that the boss has left.
    BreakBorer {
        left: u16,
    },
    BurstHood {
        left: u16,
    },
    BreakLegs {
        broken: u8,
        of: u8,
    },
    RaiseWreck,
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

    pub fn is_boss_night(&self) -> bool {
        usize::from(self.nights_outlived()) == self.rules.run.nights.len()
    }

    pub fn is_endless(&self) -> bool {
        self.course.win_points.is_some()
    }

    /// How many endless nights have begun.
    pub fn endless_nights(&self) -> u8 {
        self.nights_outlived().saturating_sub(self.rules.run.nights.len() as u8)
    }

    /// Whether the game has been won, even if the player has fought on since.
    pub fn is_won(&self) -> bool {
        self.is_endless() || self.ending() == Some(Ending::Won)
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
        if let Some(boss) = self.boss {
            return self.boss_objective(boss);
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

    fn boss_objective(&self, boss: Boss) -> Objective {
        match boss.phase {
            Phase::Pylons => {
                let of = self.rules.saucer.pylons.len() as u8;
                Objective::BreakPylons { broken: of.saturating_sub(self.aliens.count_of(Kind::Pylon)), of }
            }
            Phase::Abducting => {
                let of = self.rules.saucer.hull;
                Objective::GroundSaucer { burst: of.saturating_sub(boss.hull), of }
            }
            Phase::Wreck => Objective::KillCrew,
            Phase::Burrowing => Objective::DodgeBorer,
            Phase::Surfaced => Objective::BreakBorer { left: self.percent_left(Kind::Borer) },
            Phase::Striding => {
                let of = if let BossPlan::Tripod(stats) = &self.region().boss {
                    stats.legs.len() as u8
                } else {
                    0
                };
                Objective::BreakLegs { broken: of.saturating_sub(self.aliens.count_of(Kind::Leg)), of }
            }
            Phase::Fallen => Objective::BurstHood { left: self.percent_left(Kind::Hood) },
            Phase::Silent | Phase::Raised => Objective::RaiseWreck,
        }
    }

    fn percent_left(&self, kind: Kind) -> u16 {
        let health = self.aliens.iter().find(|alien| alien.kind == kind).map_or(0, |alien| alien.health);
        (100 * u32::from(health)).div_ceil(self.alien_health(kind).into()) as u16
    }

    /// The cells that the objective is about.
    pub fn goal_cells(&self) -> Vec<Pos> {
        let quarry = self.aliens.iter().filter(|alien| !self.rules.is_troop(alien.kind));
        let wreck = self.boss.filter(|boss| matches!(boss.phase, Phase::Wreck | Phase::Silent));
        let places = self.ground.lanterns.iter().copied().chain(wreck.map(|boss| boss.at));
        quarry.map(|alien| alien.body.at).chain(places).chain(self.crypt_or_raiders()).collect()
    }

    /// The aliens that are about the crypt, or else the crypt itself.
    fn crypt_or_raiders(&self) -> Vec<Pos> {
        let Some(crypt) = self.crypt else { return Vec::new() };
        let raiders: Vec<_> = self.aliens.cells().filter(|&at| crypt.at.is_within(RAID_RADIUS, at)).collect();
        if raiders.is_empty() { vec![crypt.at] } else { raiders }
    }

    /// The game's time, in frames. Reading a hint takes none of it.
    pub fn time(&self) -> u32 {
        self.frame.saturating_sub(self.tally.waited)
    }

    pub fn score(&self) -> u32 {
        let points = &self.rules.score;
        let aliens = u32::from(self.tally.kills) + u32::from(self.tally.raised);
        let for_nights = u32::from(self.nights_outlived()) * points.for_a_night;
        (aliens * points.for_an_alien + for_nights).saturating_add(self.win_points())
    }

    pub(in crate::necro) fn win_points(&self) -> u32 {
        let points = &self.rules.score;
        let par = if self.run.is_some() { points.run_par_seconds } else { points.fight_par_seconds };
        let spare = u32::from(self.vitals.health) + par.saturating_sub(self.time() / u32::from(SECOND));
        self.course.win_points.unwrap_or(if self.is_won() { spare * points.for_a_spare_unit } else { 0 })
    }
}
