//! The spells that the necromancer knows, and their cooldowns.

use crate::necro::Spell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KnownSpell {
    pub spell: Spell,
    /// Frames until the spell can be used again.
    pub cooldown: u16,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spells(Vec<KnownSpell>);

impl Spells {
    pub(crate) fn new(known: Vec<KnownSpell>) -> Self {
        Self(known)
    }

    pub(in crate::necro) fn ready(spells: impl IntoIterator<Item = Spell>) -> Self {
        Self(spells.into_iter().map(|spell| KnownSpell { spell, cooldown: 0 }).collect())
    }

    /// The spells in the order in which they were learnt.
    pub fn known(&self) -> &[KnownSpell] {
        &self.0
    }

    /// Frames until a spell can be used again, if it is known at all.
    pub fn cooldown(&self, spell: Spell) -> Option<u16> {
        self.0.iter().find(|known| known.spell == spell).map(|known| known.cooldown)
    }

    pub fn knows(&self, spell: Spell) -> bool {
        self.cooldown(spell).is_some()
    }

    pub(in crate::necro) fn learn(&mut self, spell: Spell) {
        if !self.knows(spell) {
            self.0.push(KnownSpell { spell, cooldown: 0 });
        }
    }

    pub(in crate::necro) fn start_cooldown(&mut self, spell: Spell, cooldown: u16) {
        if let Some(known) = self.0.iter_mut().find(|known| known.spell == spell) {
            known.cooldown = cooldown;
        }
    }

    pub(in crate::necro) fn tick(&mut self) {
        for known in &mut self.0 {
            known.cooldown = known.cooldown.saturating_sub(1);
        }
    }
}
