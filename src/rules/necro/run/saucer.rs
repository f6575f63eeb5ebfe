//! The boss: its pylons and its beam, its abductions, and its wreck.

use super::Run;
use crate::necro::{Activity, Event, Kind, Objective, Pos, World, fight::nearest, world::Frame};

/// Where the pylons land, from the saucer.
const PYLONS: [(i16, i16); 4] = [(-4, -3), (4, -3), (4, 3), (-4, 3)];
/// The beam points at each cell on the edge of a square of this half side, in turn.
const SWEEP_SIDE: i16 = 3;
/// The saucer hangs this many rows above the player, so that it does not hide him.
const HOVER_ROWS: i16 = 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// It hangs over the graveyard and sweeps it with a beam, until its pylons are broken.
    Pylons,
    /// It follows the horde and lifts zombies, until enough of them have been burst.
    Abducting,
    /// Its crew climbs out.
    Wreck,
    /// The crew is dead, and a cast can raise it.
    Silent,
    Raised,
}

/// It flies over the cell that it is at, and blocks none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Saucer {
    pub at: Pos,
    pub phase: Phase,
    pub hull: u16,
    /// Frames since the phase began.
    pub clock: u32,
}

impl World {
    pub fn phase(&self) -> Option<Phase> {
        self.saucer.map(|saucer| saucer.phase)
    }

    pub(super) fn saucer_objective(&self, saucer: Saucer) -> Objective {
        match saucer.phase {
            Phase::Pylons => {
                let of = PYLONS.len() as u8;
                Objective::BreakPylons { broken: of.saturating_sub(self.count_of(Kind::Pylon)), of }
            }
            Phase::Abducting => {
                let of = self.rules.run.saucer.hull;
                Objective::GroundSaucer { burst: of.saturating_sub(saucer.hull), of }
            }
            Phase::Wreck => Objective::KillCrew,
            Phase::Silent | Phase::Raised => Objective::RaiseSaucer,
        }
    }

    pub(super) fn bring_saucer(&mut self) {
        let at = self.open_cell_near(self.map.centre());
        self.saucer = Some(Saucer { at, phase: Phase::Pylons, hull: self.rules.run.saucer.hull, clock: 0 });
        for (x, y) in PYLONS {
            self.send_pod(self.open_cell_near(at.moved(x, y)), Kind::Pylon, 1, 0);
        }
    }

    /// The cells that the beam will burn next. It comes from above, so walls give no cover.
    pub fn swept_by(&self, saucer: Saucer) -> Vec<Pos> {
        let stats = &self.rules.run.saucer;
        let side = 2 * SWEEP_SIDE;
        let turn = (saucer.clock / u32::from(stats.sweep_time) % (4 * side) as u32) as i16;
        let along = turn % side - SWEEP_SIDE;
        let (x, y) = match turn / side {
            0 => (along, -SWEEP_SIDE),
            1 => (SWEEP_SIDE, along),
            2 => (-along, SWEEP_SIDE),
            _ => (-SWEEP_SIDE, -along),
        };
        let range = if saucer.phase == Phase::Pylons { stats.beam_range } else { 0 };
        saucer.at.ray(saucer.at.moved(x, y), range).filter(|&at| self.map.is_free(at)).collect()
    }

    /// The cells of the zombies that hang under the saucer.
    pub fn in_tractor_beam(&self) -> Vec<Pos> {
        let lifted = self.zombies.iter().filter(|zombie| zombie.body.activity == Activity::Lifted);
        let is_the_saucers =
            |&at: &Pos| self.phase() == Some(Phase::Abducting) && self.abductor_of(at).is_none();
        lifted.map(|zombie| zombie.body.at).filter(is_the_saucers).collect()
    }

    pub(in crate::necro) fn hurt_saucer(&mut self, frame: &mut Frame) {
        if let Some(saucer) = &mut self.saucer {
            saucer.hull = saucer.hull.saturating_sub(1);
            frame.events.push(Event::SaucerHurt);
        }
    }

    pub(in crate::necro) fn begin_phase(&mut self, phase: Phase, frame: &mut Frame) {
        self.saucer = self.saucer.map(|saucer| Saucer { phase, clock: 0, ..saucer });
        frame.events.push(Event::Saucer(phase));
    }

    pub(super) fn step_saucer(&mut self, run: &mut Run, frame: &mut Frame) {
        let Some(before) = self.saucer else { return };
        let mut saucer = Saucer { clock: before.clock + 1, ..before };
        let stats = &self.rules.run.saucer;
        let crew = stats.crew.get(usize::from(run.goals_sent));
        let is_time = |period: u16| (before.clock + 1).is_multiple_of(period.into());
        let next = match saucer.phase {
            Phase::Pylons if self.count_of(Kind::Pylon) == 0 => Some(Phase::Abducting),
            Phase::Abducting if saucer.hull == 0 => Some(Phase::Wreck),
            Phase::Wreck if crew.is_none() && self.aliens.is_empty() && self.pods.is_empty() => {
                Some(Phase::Silent)
            }
            _ => None,
        };
        match (saucer.phase, crew) {
            (Phase::Abducting, _) if next.is_some() => saucer.at = self.open_cell_near(saucer.at),
            (Phase::Pylons, _) if is_time(stats.sweep_time) => self.fire_beam(before, frame),
            (Phase::Abducting, _) => self.hunt_zombies(&mut saucer, frame),
            (Phase::Wreck, Some(&(kind, count))) if before.clock.is_multiple_of(stats.crew_period.into()) => {
                self.send_pod(saucer.at, kind, count, stats.crew_escort);
                run.goals_sent += 1;
            }
            _ => {}
        }
        self.saucer = Some(saucer);
        if let Some(phase) = next {
            self.begin_phase(phase, frame);
        }
    }

    fn fire_beam(&mut self, saucer: Saucer, frame: &mut Frame) {
        let cells = self.swept_by(saucer);
        frame.events.extend(cells.last().map(|&to| Event::Beam { from: saucer.at, to }));
        for at in cells {
            self.hurt_defender(at, self.rules.run.saucer.beam_damage, Kind::Saucer, frame);
        }
    }

    fn hunt_zombies(&mut self, saucer: &mut Saucer, frame: &mut Frame) {
        let stats = &self.rules.run.saucer;
        if !self.in_tractor_beam().is_empty() {
            return;
        }
        let goal = self.map.nearest_cell(self.player.at.moved(0, -HOVER_ROWS));
        if saucer.clock.is_multiple_of(stats.step.into()) {
            saucer.at = saucer.at.ray(goal, 1).next().unwrap_or(saucer.at);
        }
        if saucer.clock.is_multiple_of(stats.lift_period.into()) {
            let below = self.zombies.iter().map(|zombie| zombie.body.at);
            let near = below.filter(|&at| saucer.at.is_within(stats.lift_radius, at)).collect();
            for at in nearest(near, saucer.at, self.rules.horde.burst_count) {
                if let Some(index) = self.zombie_at(at) {
                    self.zombies[index].body.begin(Activity::Lifted, stats.lift_time);
                    frame.events.push(Event::Lifted(at));
                }
            }
        }
    }
}
