//! The five spells: when each can be used, and what all but Cast do.

use crate::necro::{
    Activity, Event, Grave, Kind, Poison, Pos, SECOND, Upgrade, World,
    world::{Blast, Frame},
};

/// A spell takes a target that is this near to where the player aims. If there is none, it finds its own.
const AIM_SLACK: u16 = 2;
/// How long a grave step takes.
const DASH_TIME: u16 = 8;
/// In a crowd, a beacon or a captain counts as this many aliens.
const QUARRY_WORTH: i32 = 8;
/// With no alien to rush at, a charge goes this far ahead.
const BLIND_CHARGE: u16 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spell {
    Cast,
    Heal,
    Charge,
    Burst,
    GraveStep,
}

impl Spell {
    /// In the order in which they are learnt.
    pub const ALL: [Self; 5] = [Self::Cast, Self::Heal, Self::Charge, Self::Burst, Self::GraveStep];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KnownSpell {
    pub spell: Spell,
    /// Frames until it can be used again.
    pub cooldown: u16,
}

/// The place that the horde is rushing, and for how much longer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Charge {
    pub at: Pos,
    pub left: u16,
}

/// A spell that is refused costs nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    NotLearnt,
    NotReady,
    NoMana,
    Unhurt,
    NoZombies,
    NoTarget,
    /// There is no living alien to cast at, and no room for the dead.
    HordeIsFull,
    /// No zombie is near enough to an alien for a burst to hurt it.
    NobodyToBurst,
    NoRoom,
}

impl World {
    /// Frames until a spell can be used again, if it is known at all.
    pub fn cooldown(&self, spell: Spell) -> Option<u16> {
        self.spells.iter().find(|known| known.spell == spell).map(|known| known.cooldown)
    }

    /// Passes if the necromancer can afford a spell and has a use for it. It may still find no target.
    pub fn allows(&self, spell: Spell) -> Result<(), Refusal> {
        let cooldown = self.cooldown(spell).ok_or(Refusal::NotLearnt)?;
        match spell {
            Spell::Heal if self.health >= self.rules.player.health => Err(Refusal::Unhurt),
            Spell::Charge | Spell::Burst if self.zombies.is_empty() => Err(Refusal::NoZombies),
            _ if self.mana < self.rules.spell(spell).cost && self.blood_price(spell).is_none() => {
                Err(Refusal::NoMana)
            }
            _ if cooldown > 0 => Err(Refusal::NotReady),
            _ => Ok(()),
        }
    }

    pub(super) fn use_spell(&mut self, spell: Spell, aim: Option<Pos>, frame: &mut Frame) {
        let aim = aim.map(|at| self.map.nearest_cell(at));
        let outcome = self.allows(spell).and_then(|()| match spell {
            Spell::Cast => self.cast(aim, frame),
            Spell::Heal => {
                self.heal(frame);
                Ok(())
            }
            Spell::Charge => self.order_charge(aim, frame),
            Spell::Burst => self.burst(aim, frame),
            Spell::GraveStep => self.grave_step(aim, frame),
        });
        match outcome {
            Ok(()) => self.pay_for(spell, frame),
            Err(refusal) => frame.events.push(Event::Refused(refusal)),
        }
    }

    /// The health that would pay for a spell in place of mana. It never takes the last.
    pub fn blood_price(&self, spell: Spell) -> Option<u16> {
        let is_dry = spell == Spell::Cast && self.mana < self.rules.spell(spell).cost;
        self.power(Upgrade::BloodMagic).filter(|&price| is_dry && price < self.health)
    }

    fn pay_for(&mut self, spell: Spell, frame: &mut Frame) {
        let stats = self.rules.spell(spell);
        match self.blood_price(spell) {
            Some(price) => {
                self.health -= price;
                frame.events.push(Event::PlayerHurt(price));
            }
            None => self.mana -= stats.cost,
        }
        if let Some(known) = self.spells.iter_mut().find(|known| known.spell == spell) {
            known.cooldown = stats.cooldown;
        }
    }

    /// Of some cells, the one that is nearest to the aim, or else the one of most worth.
    pub(super) fn pick_target(
        &self,
        aim: Option<Pos>,
        cells: &[Pos],
        worth: &dyn Fn(Pos) -> i32,
    ) -> Option<Pos> {
        let miss =
            |at: Pos| aim.filter(|aim| aim.is_within(AIM_SLACK, at)).map_or(u16::MAX, |aim| aim.apart(at));
        cells.iter().copied().min_by_key(|&at| (miss(at), -worth(at), at.apart(self.player.at)))
    }

    fn heal(&mut self, frame: &mut Frame) {
        let full = self.rules.spell(Spell::Heal).power;
        let eaten = self.weakest_zombie().map(|index| self.zombies.remove(index));
        frame.events.extend(eaten.map(|zombie| Event::Eaten(zombie.body.at)));
        self.tally.healed = true;
        self.gain_health(if eaten.is_some() { full } else { full / 2 }, frame);
    }

    fn aliens_within(&self, radius: u16, at: Pos) -> impl Iterator<Item = Pos> {
        self.aliens.iter().map(|alien| alien.body.at).filter(move |&alien| at.is_within(radius, alien))
    }

    fn crowd_at(&self, at: Pos) -> i32 {
        let near =
            self.aliens.iter().filter(|alien| at.is_within(self.rules.horde.blast_radius, alien.body.at));
        near.map(|alien| if Kind::TROOPS.contains(&alien.kind) { 1 } else { QUARRY_WORTH }).sum()
    }

    /// Where a charge would go: to the aim, or at the thickest crowd, or ahead.
    pub fn charge_target(&self, aim: Option<Pos>) -> Option<Pos> {
        let here = self.player.at;
        let range = self.rules.spell(Spell::Charge).range;
        if let Some(aim) = aim {
            return here.around(range).filter(|&at| self.map.is_free(at)).min_by_key(|at| at.apart(aim));
        }
        let aliens: Vec<_> = self.aliens_within(range, here).collect();
        let ahead = || self.map.line(here, self.player.facing, BLIND_CHARGE).last();
        self.pick_target(None, &aliens, &|at| self.crowd_at(at)).or_else(ahead)
    }

    fn order_charge(&mut self, aim: Option<Pos>, frame: &mut Frame) -> Result<(), Refusal> {
        let at = self.charge_target(aim).ok_or(Refusal::NoTarget)?;
        self.charge = Some(Charge { at, left: self.rules.spell(Spell::Charge).power });
        frame.events.push(Event::Charged(at));
        if let Some(seconds) = self.power(Upgrade::Stun) {
            for index in 0..self.aliens.len() {
                if at.is_within(self.rules.upgrades.stun_radius, self.aliens[index].body.at) {
                    self.stun(index, seconds * SECOND);
                }
            }
        }
        // Those who stand or bite break off, so that the whole horde sets out at once.
        for zombie in &mut self.zombies {
            if matches!(zombie.body.activity, Activity::Stand | Activity::Bite) {
                zombie.body.begin(Activity::Stand, 1);
            }
        }
        Ok(())
    }

    /// The cells of the zombies that a burst would explode: those under the saucer, or else those nearest to its target.
    pub fn burst_plan(&self, aim: Option<Pos>) -> Vec<Pos> {
        let horde = &self.rules.horde;
        let abducted = self.in_tractor_beam();
        if !abducted.is_empty() {
            return abducted;
        }
        let mut zombies: Vec<_> = self.zombies.iter().map(|zombie| zombie.body.at).collect();
        let exposed: Vec<_> = (self.aliens_within(self.rules.spell(Spell::Burst).range, self.player.at))
            .filter(|alien| zombies.iter().any(|&zombie| alien.is_within(horde.blast_radius, zombie)))
            .collect();
        let Some(target) = self.pick_target(aim, &exposed, &|at| self.crowd_at(at)) else {
            return Vec::new();
        };
        // One whose blast would hurt nobody is spared.
        zombies.retain(|&at| self.crowd_at(at) > 0);
        nearest(zombies, target, horde.burst_count)
    }

    fn burst(&mut self, aim: Option<Pos>, frame: &mut Frame) -> Result<(), Refusal> {
        let plan = self.burst_plan(aim);
        if plan.is_empty() {
            return Err(Refusal::NobodyToBurst);
        }
        for _ in self.in_tractor_beam() {
            self.hurt_saucer(frame);
        }
        self.zombies.retain(|zombie| !plan.contains(&zombie.body.at));
        for at in plan {
            frame.blasts.push(Blast { at, damage: self.rules.spell(Spell::Burst).power });
            if self.power(Upgrade::Miasma).is_some() {
                self.poison.push(Poison { at, left: self.rules.upgrades.poison_time });
            }
            if self.chances(Upgrade::FreshGraves, &mut frame.rng)
                && self.graves.iter().all(|grave| grave.at != at)
            {
                self.graves.push(Grave { at, is_open: false, is_fresh: true });
            }
        }
        Ok(())
    }

    /// It passes through units, but not through walls, and ends on the last cell that no alien holds.
    fn grave_step(&mut self, aim: Option<Pos>, frame: &mut Frame) -> Result<(), Refusal> {
        let stats = self.rules.spell(Spell::GraveStep);
        let from = self.player.at;
        let dir = aim.filter(|&aim| aim != from).map_or(self.player.facing, |aim| from.dir_to(aim));
        let to = self
            .map
            .line(from, dir, stats.range)
            .filter(|&at| self.is_passable(at))
            .last()
            .ok_or(Refusal::NoRoom)?;
        frame.events.push(Event::Dashed { from, to });
        self.unhurt = stats.power;
        self.move_player(to, DASH_TIME, frame);
        if let Some(radius) = self.power(Upgrade::Furrow) {
            for at in from.ray(to, from.apart(to)) {
                self.land_bolt(self.bolt_at(at, radius), frame);
            }
        }
        Ok(())
    }
}

/// So many of the cells as are nearest to a target, the nearest first.
pub(in crate::necro) fn nearest(mut cells: Vec<Pos>, target: Pos, count: u16) -> Vec<Pos> {
    let take_nearest = |_| {
        let index = (0..cells.len()).min_by_key(|&index| cells[index].apart(target))?;
        Some(cells.remove(index))
    };
    (0..count).map_while(take_nearest).collect()
}
