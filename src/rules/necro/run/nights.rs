//! What each night asks of the player, and the dawn that ends it.

use super::Run;
use crate::necro::{
    Bonus, Event, Kind, KnownSpell, Phase, Pickup, Pos, Spell, World,
    ruleset::{Goal, NIGHTS},
    world::Frame,
};

/// How far from the player, by path, a beacon lands and the captain hides.
const BEACON_PATH: std::ops::RangeInclusive<u16> = 8..=12;
const HIDING_PATH: std::ops::RangeInclusive<u16> = 14..=19;
/// The captain is a squad of his own, so that he can sleep while the others fight.
const CAPTAINS_SQUAD: u16 = 1;

/// It blocks its cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Crypt {
    pub at: Pos,
    pub health: u16,
}

/// What the player must do now, and how far it has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// Of a fight that is no run.
    KillAll,
    Survive {
        frames: u32,
    },
    BreakBeacons {
        broken: u8,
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

impl World {
    pub fn objective(&self) -> Objective {
        let (Some(run), Some(night)) = (self.run, self.night()) else { return Objective::KillAll };
        if let Some(saucer) = self.saucer {
            return self.saucer_objective(saucer);
        }
        let stats = &self.rules.run;
        let until = |time: u16| u32::from(time).saturating_sub(run.clock);
        match night.goal {
            Goal::Survive => Objective::Survive { frames: until(stats.night_time) },
            Goal::BreakBeacons => Objective::BreakBeacons {
                broken: run.goals_sent.saturating_sub(self.count_of(Kind::Beacon)),
                of: stats.beacons,
            },
            Goal::DefendCrypt => Objective::DefendCrypt { frames: until(stats.night_time) },
            Goal::HuntCaptain if run.goals_sent == 0 => {
                Objective::AwaitCaptain { frames: until(stats.night_time / 2) }
            }
            Goal::HuntCaptain => Objective::HuntCaptain,
        }
    }

    /// The cells that the objective is about.
    pub fn goal_cells(&self) -> Vec<Pos> {
        let quarry = self.aliens.iter().filter(|alien| !Kind::TROOPS.contains(&alien.kind));
        let wreck = self.saucer.filter(|saucer| matches!(saucer.phase, Phase::Wreck | Phase::Silent));
        let places = [self.crypt.map(|crypt| crypt.at), wreck.map(|saucer| saucer.at)];
        quarry.map(|alien| alien.body.at).chain(places.into_iter().flatten()).collect()
    }

    /// Those in falling pods count too.
    pub(super) fn count_of(&self, kind: Kind) -> u8 {
        let kinds = self.aliens.iter().map(|alien| alien.kind).chain(self.pods.iter().map(|pod| pod.kind));
        kinds.filter(|&other| other == kind).count().try_into().unwrap_or(u8::MAX)
    }

    pub(in crate::necro) fn step_run(&mut self, frame: &mut Frame) {
        self.step_powers(frame);
        self.land_pods(frame);
        let Some(mut run) = self.run else { return };
        run.clock += 1;
        self.send_goals(&mut run, frame);
        self.step_saucer(&mut run, frame);
        self.send_wave(&mut run, frame);
        let is_due = run.clock >= self.rules.run.spell_time.into();
        if let Some(spell) = self.night().and_then(|night| night.spell).filter(|_| is_due) {
            self.learn(spell);
        }
        self.run = Some(run);
        if self.is_night_over() {
            self.dawn(run, frame);
        }
        self.offer_if_affordable(frame);
    }

    pub(in crate::necro) fn learn(&mut self, spell: Spell) {
        if self.cooldown(spell).is_none() {
            self.spells.push(KnownSpell { spell, cooldown: 0 });
        }
    }

    /// The beacons land one by one through the night, and the captain halfway.
    fn send_goals(&mut self, run: &mut Run, frame: &mut Frame) {
        let stats = &self.rules.run;
        let next_beacon =
            u32::from(stats.dawn_time) + u32::from(run.goals_sent) * u32::from(stats.night_time) * 3 / 8;
        let kind = match self.objective() {
            Objective::BreakBeacons { of, .. } if run.goals_sent < of && run.clock >= next_beacon => {
                Kind::Beacon
            }
            Objective::AwaitCaptain { frames: 0 } => Kind::Captain,
            _ => return,
        };
        let at = self.open_cell_at(BEACON_PATH, &mut frame.rng);
        self.send_pod(at, kind, 1, 0);
        run.goals_sent += 1;
    }

    /// Each time that the captain has lost enough, he is beamed to another part of the map, and lies low there.
    pub(in crate::necro) fn let_captain_flee(&mut self, index: usize, health_before: u16, frame: &mut Frame) {
        let stand = |health: u16| {
            (health - 1) / self.full_health(Kind::Captain).div_ceil(self.rules.run.captain_stands)
        };
        let captain = self.aliens[index];
        if self.objective() == Objective::HuntCaptain && stand(captain.health) < stand(health_before) {
            let to = self.open_cell_at(HIDING_PATH, &mut frame.rng);
            let Some(body) = self.body_near(to) else { return };
            frame.events.push(Event::Fled(captain.body.at));
            let captain = &mut self.aliens[index];
            captain.body = body;
            captain.squad = CAPTAINS_SQUAD;
            captain.awake = false;
        }
    }

    fn is_night_over(&self) -> bool {
        let is_done = match self.objective() {
            Objective::Survive { frames } | Objective::DefendCrypt { frames } => frames == 0,
            Objective::BreakBeacons { broken, of } => broken == of,
            Objective::HuntCaptain => self.count_of(Kind::Captain) == 0,
            _ => false,
        };
        is_done && self.ending().is_none()
    }

    /// The light kills every alien, their souls come to the player, and the graves close. The horde carries over.
    fn dawn(&mut self, run: Run, frame: &mut Frame) {
        while !self.aliens.is_empty() {
            self.kill(0, frame);
        }
        while !self.souls.is_empty() {
            self.take_soul(0, frame);
        }
        self.pods.clear();
        self.graves.retain(|grave| !grave.is_fresh);
        for grave in &mut self.graves {
            grave.is_open = false;
        }
        self.gain_health(self.rules.run.dawn_health, frame);
        for bonus in [Some(Bonus::Health), frame.rng.pick(&Bonus::ALL)].into_iter().flatten() {
            let at = self.open_cell_at(BEACON_PATH, &mut frame.rng);
            self.bonuses.push(Pickup { at, bonus });
        }
        let run = Run {
            night: run.night + 1,
            clock: 0,
            next_pod: self.rules.run.dawn_time,
            goals_sent: 0,
            ..self.run.unwrap_or(run)
        };
        self.run = Some(run);
        self.crypt = matches!(self.objective(), Objective::DefendCrypt { .. }).then(|| Crypt {
            at: self.open_cell_near(self.map.centre()),
            health: self.rules.run.crypt_health,
        });
        if run.night == NIGHTS {
            self.bring_saucer();
        }
        frame.events.push(Event::Dawn);
    }
}
