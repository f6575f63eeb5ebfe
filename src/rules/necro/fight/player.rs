//! What the necromancer can do, and what he picks up.

use crate::necro::{Activity, Bonus, Dir, Event, World, world::Frame};

/// How long he takes to turn on the spot.
const TURN_TIME: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spell {
    Cast,
    Heal,
}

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
            Command::Cast if self.mana < self.rules.spell(Spell::Cast).cost => Err(Refusal::NoMana),
            Command::Heal if self.health >= self.rules.player.health => Err(Refusal::Unhurt),
            Command::Heal if self.mana < self.rules.spell(Spell::Heal).cost => Err(Refusal::NoMana),
            _ => Ok(()),
        }
    }

    pub(in crate::necro) fn step_player(&mut self, command: Option<Command>, frame: &mut Frame) {
        let Some(done) = self.player.tick() else { return };
        if done == Activity::Heal {
            self.tally.healed = true;
            self.gain_health(self.rules.spell(Spell::Heal).power, frame);
        }
        let Some(command) = command else { return };
        match (self.allows(command), command) {
            (Err(refusal), _) => frame.events.push(Event::Refused(refusal)),
            (_, Command::Move(dir)) => self.walk(dir, frame),
            (_, Command::Turn(dir)) => self.turn(dir),
            (_, Command::Cast) => {
                self.mana -= self.rules.spell(Spell::Cast).cost;
                self.cast_ahead(frame);
            }
            (_, Command::Heal) => {
                self.mana -= self.rules.spell(Spell::Heal).cost;
                self.player.begin(Activity::Heal, self.rules.spell(Spell::Heal).cooldown);
            }
        }
    }

    fn turn(&mut self, dir: Dir) {
        self.player.facing = dir;
        self.player.begin(Activity::Stand, TURN_TIME);
    }

    fn walk(&mut self, dir: Dir, frame: &mut Frame) {
        let to = self.player.at.toward(dir);
        let length = if self.haste > 0 { self.rules.bonuses.hasty_step } else { self.rules.player.step };
        self.turn(dir);
        if self.alien_at(to).is_some() {
            self.player.begin(Activity::Stand, length);
            self.hurt_player(self.rules.player.bump_damage, frame);
        } else if self.map.is_free(to) {
            if let Some(zombie) = self.zombie_at(to) {
                self.zombies[zombie].body.walk(dir.turned(2), length);
            }
            self.player.walk(dir, length);
            self.tally.steps = self.tally.steps.saturating_add(1);
            self.pick_up(frame);
        }
    }

    fn pick_up(&mut self, frame: &mut Frame) {
        let here = self.player.at;
        let souls = self.souls.extract_if(.., |soul| soul.at == here).count() as u16;
        if souls > 0 {
            self.tally.gathered = true;
            self.gain_mana(self.rules.souls.mana.saturating_mul(souls), frame);
        }
        let Some(index) = self.bonuses.iter().position(|pickup| pickup.at == here) else { return };
        let bonus = self.bonuses.remove(index).bonus;
        frame.events.push(Event::Took(bonus));
        match bonus {
            Bonus::Health => self.gain_health(self.rules.bonuses.health, frame),
            Bonus::Mana => self.gain_mana(self.rules.bonuses.mana, frame),
            Bonus::Haste => self.haste = self.rules.bonuses.time,
            Bonus::Frost => self.frost = self.rules.bonuses.time,
            Bonus::Harvest => self.harvest(frame),
        }
    }

    fn harvest(&mut self, frame: &mut Frame) {
        for _ in 0..self.zombies.len().div_ceil(2) {
            let weakest = (0..self.zombies.len()).min_by_key(|&index| self.zombies[index].health);
            let at = self.zombies.remove(weakest.unwrap_or_default()).body.at;
            self.kill_around(at, frame);
            self.gain_mana(self.rules.bonuses.harvest_mana, frame);
        }
    }

    /// A save that was made under other tuning may hold more than today's most.
    fn gain_health(&mut self, most: u16, frame: &mut Frame) {
        let gain = most.min(self.rules.player.health.saturating_sub(self.health));
        self.health += gain;
        frame.events.push(Event::Healed(gain));
    }

    fn gain_mana(&mut self, most: u16, frame: &mut Frame) {
        let gain = most.min(self.rules.player.mana.saturating_sub(self.mana));
        self.mana += gain;
        frame.events.push(Event::ManaGained(gain));
    }
}
