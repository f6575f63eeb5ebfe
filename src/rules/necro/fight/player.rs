//! What the necromancer can do, and what he picks up.

use super::world::Frame;
use crate::necro::{Activity, Bonus, Dir, Event, Pos, World, Zombie, tuning::*};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(Dir),
    Turn(Dir),
    Cast,
    Heal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NoMana,
    Unhurt,
}

impl World {
    /// Passes if the necromancer can afford `command` and has a use for it.
    pub fn allows(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Cast if self.mana < CAST_COST => Err(Refusal::NoMana),
            Command::Heal if self.health >= MAX_HEALTH => Err(Refusal::Unhurt),
            Command::Heal if self.mana < HEAL_COST => Err(Refusal::NoMana),
            _ => Ok(()),
        }
    }

    /// The cells that a cast would reach: as far as a wall, or the first alien.
    pub fn bolt_path(&self) -> Vec<Pos> {
        let mut path: Vec<_> = self.map.line(self.player.at, self.player.facing, BOLT_RANGE).collect();
        path.truncate(
            path.iter().position(|&at| self.alien_at(at).is_some()).map_or(BOLT_RANGE, |last| last + 1),
        );
        path
    }

    pub(super) fn step_player(&mut self, command: Option<Command>, frame: &mut Frame) {
        let Some(done) = self.player.tick() else { return };
        if done == Activity::Heal {
            self.tally.healed = true;
            self.gain_health(HEAL_GAIN, frame);
        }
        let Some(command) = command else { return };
        match (self.allows(command), command) {
            (Err(refusal), _) => frame.events.push(Event::Refused(refusal)),
            (_, Command::Move(dir)) => self.walk(dir, frame),
            (_, Command::Turn(dir)) => self.turn(dir),
            (_, Command::Cast) => self.cast(frame),
            (_, Command::Heal) => {
                self.mana -= HEAL_COST;
                self.player.begin(Activity::Heal, HEAL_TIME);
            }
        }
    }

    fn turn(&mut self, dir: Dir) {
        self.player.facing = dir;
        self.player.begin(Activity::Stand, TURN);
    }

    fn walk(&mut self, dir: Dir, frame: &mut Frame) {
        let to = self.player.at.toward(dir);
        let length = if self.haste > 0 { HASTY_STEP } else { STEP };
        self.turn(dir);
        if self.alien_at(to).is_some() {
            self.player.begin(Activity::Stand, length);
            self.hurt_player(BUMP_DAMAGE, frame);
        } else if self.map.is_free(to) {
            if let Some(zombie) = self.zombie_at(to) {
                self.zombies[zombie].body.walk(dir.turned(2), length);
            }
            self.player.walk(dir, length);
            self.tally.steps = self.tally.steps.saturating_add(1);
            self.pick_up(frame);
        }
    }

    fn cast(&mut self, frame: &mut Frame) {
        self.mana -= CAST_COST;
        self.player.begin(Activity::Cast, CAST_TIME);
        let to = self.bolt_path().pop().unwrap_or(self.player.at);
        frame.events.push(Event::Bolt { from: self.player.at, to });
        let Some(index) = self.alien_at(to) else { return };
        let mut alien = self.aliens[index];
        if alien.stops_a_bolt_going(self.player.facing) {
            frame.events.push(Event::Shielded(to));
        } else {
            self.aliens.remove(index);
            alien.body.begin(Activity::Rise, RISE_TIME);
            self.zombies.push(Zombie { body: alien.body, health: ZOMBIE_HEALTH });
            self.tally.raised = self.tally.raised.saturating_add(1);
            frame.events.push(Event::Raised(to));
        }
        self.wake(alien.squad, frame);
    }

    fn pick_up(&mut self, frame: &mut Frame) {
        let here = self.player.at;
        let souls = self.souls.extract_if(.., |soul| soul.at == here).count() as u16;
        if souls > 0 {
            self.tally.gathered = true;
            self.gain_mana(SOUL_MANA.saturating_mul(souls), frame);
        }
        let Some(index) = self.bonuses.iter().position(|pickup| pickup.at == here) else { return };
        let bonus = self.bonuses.remove(index).bonus;
        frame.events.push(Event::Took(bonus));
        match bonus {
            Bonus::Health => self.gain_health(BONUS_HEALTH, frame),
            Bonus::Mana => self.gain_mana(BONUS_MANA, frame),
            Bonus::Haste => self.haste = BONUS_TIME,
            Bonus::Frost => self.frost = BONUS_TIME,
            Bonus::Harvest => self.harvest(frame),
        }
    }

    fn harvest(&mut self, frame: &mut Frame) {
        for _ in 0..self.zombies.len().div_ceil(2) {
            let weakest = (0..self.zombies.len()).min_by_key(|&index| self.zombies[index].health);
            let at = self.zombies.remove(weakest.unwrap_or_default()).body.at;
            frame.events.push(Event::Burst(at));
            let blast = self.map.distances(&[at], BURST_RADIUS);
            while let Some(index) =
                self.aliens.iter().position(|alien| blast.to(alien.body.at) <= BURST_RADIUS)
            {
                self.kill(index, frame);
            }
            self.gain_mana(BURST_MANA, frame);
        }
    }

    /// A save that was made under other tuning may hold more than today's most.
    fn gain_health(&mut self, most: u16, frame: &mut Frame) {
        let gain = most.min(MAX_HEALTH.saturating_sub(self.health));
        self.health += gain;
        frame.events.push(Event::Healed(gain));
    }

    fn gain_mana(&mut self, most: u16, frame: &mut Frame) {
        let gain = most.min(MAX_MANA.saturating_sub(self.mana));
        self.mana += gain;
        frame.events.push(Event::ManaGained(gain));
    }
}
