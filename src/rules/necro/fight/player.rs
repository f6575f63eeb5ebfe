//! The necromancer's steps, and what he picks up.

use crate::necro::{
    Activity, Bonus, Dir, Event, Pos, Spell, Upgrade, World,
    world::{Blast, Frame},
};

/// How long he takes to turn on the spot.
const TURN_TIME: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Move(Dir),
    Turn(Dir),
    /// A spell, and the cell that the player aims it at. Without one, it finds the best target.
    Use(Spell, Option<Pos>),
    /// One of the upgrades on offer.
    Choose(Upgrade),
}

impl World {
    /// Whether the next frame would carry a command out. He casts while he walks.
    pub fn takes(&self, command: Command) -> bool {
        match command {
            Command::Choose(upgrade) => self.offer.contains(&upgrade),
            _ if !self.offer.is_empty() => false,
            Command::Use(..) if !self.is_of_release_1() => true,
            // Release 1 had no aim and no other spell, so its saves could not hold one.
            Command::Use(spell, aim) if aim.is_some() || self.cooldown(spell).is_none() => false,
            _ => self.player.left <= 1,
        }
    }

    pub(in crate::necro) fn step_player(&mut self, command: Option<Command>, frame: &mut Frame) {
        self.player.tick();
        match command {
            Some(Command::Move(dir)) => self.walk(dir, frame),
            Some(Command::Turn(dir)) => self.turn(dir),
            Some(Command::Use(spell, aim)) => self.use_spell(spell, aim, frame),
            Some(Command::Choose(upgrade)) => self.choose(upgrade, frame),
            None => {}
        }
        self.gather_souls(frame);
    }

    pub(super) fn turn(&mut self, dir: Dir) {
        self.player.facing = dir;
        self.player.begin(Activity::Stand, TURN_TIME);
    }

    pub(super) fn walk(&mut self, dir: Dir, frame: &mut Frame) {
        let to = self.player.at.toward(dir);
        let length = if self.haste > 0 { self.rules.bonuses.hasty_step } else { self.rules.player.step };
        self.turn(dir);
        if self.is_passable(to) {
            self.move_player(to, length, frame);
        } else if let Some(index) = self.alien_at(to).filter(|_| self.rules.player.bump_damage > 0) {
            self.player.begin(Activity::Stand, length);
            self.hurt_player(self.rules.player.bump_damage, self.aliens[index].kind, frame);
        }
    }

    /// A zombie that is in the way swaps places with him.
    pub(super) fn move_player(&mut self, to: Pos, length: u16, frame: &mut Frame) {
        if let Some(zombie) = self.zombie_at(to) {
            self.zombies[zombie].body.glide(self.player.at, length);
        }
        self.player.glide(to, length);
        self.tally.steps = self.tally.steps.saturating_add(1);
        self.gather_souls(frame);
        self.take_bonus(frame);
    }

    fn gather_souls(&mut self, frame: &mut Frame) {
        let reach = self.rules.souls.reach;
        while let Some(index) = self.souls.iter().position(|soul| soul.at.is_within(reach, self.player.at)) {
            self.take_soul(index, frame);
        }
    }

    pub(in crate::necro) fn take_soul(&mut self, index: usize, frame: &mut Frame) {
        frame.events.push(Event::SoulTaken(self.souls.remove(index).at));
        self.tally.gathered = true;
        if let Some(run) = &mut self.run {
            run.souls = run.souls.saturating_add(1);
        }
        self.gain_mana(self.rules.souls.mana);
    }

    fn take_bonus(&mut self, frame: &mut Frame) {
        let Some(index) = self.bonuses.iter().position(|pickup| pickup.at == self.player.at) else { return };
        let bonus = self.bonuses.remove(index).bonus;
        let stats = &self.rules.bonuses;
        frame.events.push(Event::Took(bonus));
        match bonus {
            Bonus::Health => self.gain_health(stats.health, frame),
            Bonus::Mana => frame.events.push(Event::ManaGained(self.gain_mana(stats.mana))),
            Bonus::Haste => self.haste = stats.time,
            Bonus::Frost => self.frost = stats.time,
            Bonus::Harvest => self.harvest(frame),
        }
    }

    fn harvest(&mut self, frame: &mut Frame) {
        for _ in 0..self.zombies.len().div_ceil(2) {
            let Some(weakest) = self.weakest_zombie() else { return };
            let at = self.zombies.remove(weakest).body.at;
            if self.is_of_release_1() {
                self.kill_around(at, frame);
            } else {
                frame.blasts.push(Blast { at, damage: self.rules.spell(Spell::Burst).power });
            }
            self.gain_mana(self.rules.bonuses.harvest_mana);
        }
    }

    /// A save may hold more than the most.
    pub(in crate::necro) fn gain_health(&mut self, most: u16, frame: &mut Frame) {
        let gain = most.min(self.rules.player.health.saturating_sub(self.health));
        self.health += gain;
        frame.events.push(Event::Healed(gain));
    }

    /// Says how much there was room for.
    pub(in crate::necro) fn gain_mana(&mut self, most: u16) -> u16 {
        let gain = most.min(self.rules.player.mana.saturating_sub(self.mana));
        self.mana += gain;
        gain
    }
}
