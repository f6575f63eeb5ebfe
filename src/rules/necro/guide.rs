//! One line at a time: a lesson's hints, and the introduction of each new spell and kind of alien.

use crate::necro::{Activity, Command, Event, Kind, SECOND, Spell, World, world::lasts};

/// How long a line stays that the fight does not wait for, and the pause after any line.
pub const LINE_TIME: u16 = 6 * SECOND;
const PAUSE_TIME: u16 = 2 * SECOND;
/// A player who gives so many commands without following a hint is not reading it, and the fight goes on.
const PATIENCE: u16 = 30;
const STEPS_TO_LEARN: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    Move,
    RaiseGraves,
    RaiseAlien,
    RaiseCorpses,
    TakeSoul,
    Spell(Spell),
    Alien(Kind),
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Guide {
    /// Those that have been shown or are not needed.
    pub(crate) given: Vec<Tip>,
    pub tip: Option<Tip>,
    /// Frames until the tip goes or the next may come. While the fight waits, it counts commands instead.
    pub(crate) left: u16,
}

impl World {
    /// In a lesson, the aliens, the horde and the night stand still until the player has done what a hint says.
    pub fn is_waiting(&self) -> bool {
        self.lesson && self.guide.tip.is_some_and(|tip| !matches!(tip, Tip::Alien(_)))
    }

    /// While the fight waits, those who are under way still reach their cells.
    pub(super) fn finish_steps(&mut self) {
        let zombies = self.zombies.iter_mut().map(|zombie| &mut zombie.body);
        for body in self.aliens.iter_mut().map(|alien| &mut alien.body).chain(zombies) {
            if matches!(body.activity, Activity::Walk | Activity::Rise) {
                body.tick();
            }
        }
    }

    pub(super) fn step_guide(&mut self, command: Option<Command>, events: &[Event]) {
        let is_counted =
            !self.is_waiting() || (command.is_some() && self.guide.tip != Some(Tip::RaiseGraves));
        let is_up = is_counted && !lasts(&mut self.guide.left);
        match self.guide.tip {
            // The first two hints follow each other with no fighting between them.
            Some(Tip::Move) if self.is_followed(Tip::Move, events) => self.begin_tip(),
            Some(tip) if is_up || self.is_followed(tip, events) => {
                self.guide.tip = None;
                self.guide.left = PAUSE_TIME;
            }
            None if is_up => self.begin_tip(),
            _ => {}
        }
    }

    fn begin_tip(&mut self) {
        let basics = [
            Tip::Move,
            Tip::RaiseGraves,
            Tip::RaiseAlien,
            Tip::RaiseCorpses,
            Tip::TakeSoul,
            Tip::Spell(Spell::Heal),
        ];
        let spells = self.spells.iter().skip(2).map(|known| Tip::Spell(known.spell));
        let aliens =
            self.aliens.iter().filter(|alien| alien.kind != Kind::Grunt && self.is_in_view(alien.body.at));
        let mut tips = (basics.into_iter().filter(|_| self.lesson))
            .chain(aliens.map(|alien| Tip::Alien(alien.kind)))
            .chain(spells);
        self.guide.tip = tips.find(|tip| !self.guide.given.contains(tip) && self.is_timely(*tip));
        self.guide.given.extend(self.guide.tip);
        self.guide.left = match self.guide.tip {
            Some(_) if self.is_waiting() => PATIENCE,
            Some(_) => LINE_TIME,
            None => self.rules.idle_time,
        };
    }

    /// Whether the player could follow it now.
    fn is_timely(&self, tip: Tip) -> bool {
        let target = || self.allows(Spell::Cast).ok().and_then(|()| self.cast_plan(None).into_iter().next());
        match tip {
            Tip::Move | Tip::Alien(_) => true,
            Tip::RaiseGraves => self.tally.raised == 0 && self.graves.iter().any(|grave| !grave.is_open),
            Tip::RaiseAlien => target()
                .is_some_and(|bolt| self.alien_at(bolt.at).is_some() && bolt.rising.contains(&bolt.at)),
            Tip::RaiseCorpses => {
                let is_corpse = |at| self.corpses.iter().any(|corpse| corpse.at == at);
                target().is_some_and(|bolt| bolt.rising.into_iter().filter(|&at| is_corpse(at)).count() > 1)
            }
            Tip::TakeSoul => self.souls.iter().any(|soul| self.is_in_view(soul.at)),
            Tip::Spell(Spell::Heal) => {
                let has_room = self.health + self.rules.spell(Spell::Heal).power <= self.rules.player.health;
                let is_new = self.tally.killed && !self.tally.healed;
                has_room && is_new && !self.zombies.is_empty() && self.allows(Spell::Heal).is_ok()
            }
            Tip::Spell(Spell::Burst) => {
                self.allows(Spell::Burst).is_ok() && !self.burst_plan(None).is_empty()
            }
            Tip::Spell(spell) => self.allows(spell).is_ok(),
        }
    }

    fn is_followed(&self, tip: Tip, events: &[Event]) -> bool {
        let has_raised = events.iter().any(|event| matches!(event, Event::Raised(_)));
        match tip {
            Tip::Move => self.tally.steps >= STEPS_TO_LEARN,
            Tip::RaiseGraves | Tip::RaiseAlien | Tip::RaiseCorpses => has_raised,
            Tip::TakeSoul => events.iter().any(|event| matches!(event, Event::SoulTaken(_))),
            Tip::Spell(spell) => self.cooldown(spell) == Some(self.rules.spell(spell).cooldown),
            Tip::Alien(_) => false,
        }
    }
}
