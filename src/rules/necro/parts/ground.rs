//! The things that lie on the map. None of them blocks a cell.

use super::count_down;
use crate::necro::{Kind, Pickup, Pos};

/// A soul is shown as one with any older soul that lies this near.
const MERGING_RADIUS: u16 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Soul {
    pub at: Pos,
    pub left: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Corpse {
    pub at: Pos,
    pub kind: Kind,
    pub left: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Grave {
    pub at: Pos,
    /// An open grave has given its zombie.
    pub is_open: bool,
    /// A fresh grave was left by a burst, and goes when it has been used.
    pub is_fresh: bool,
}

/// Poison hurts the aliens on its cell and next to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Poison {
    pub at: Pos,
    pub left: u16,
}

/// Mire lies on its cell and next to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Mire {
    pub at: Pos,
    pub left: u16,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ground {
    pub corpses: Vec<Corpse>,
    pub graves: Vec<Grave>,
    pub souls: Vec<Soul>,
    pub bonuses: Vec<Pickup>,
    pub poison: Vec<Poison>,
    pub mire: Vec<Mire>,
    /// The lanterns that have yet to be lit.
    pub lanterns: Vec<Pos>,
}

impl Ground {
    /// The cell of each corpse and closed grave.
    pub fn raisable(&self) -> impl Iterator<Item = Pos> {
        let graves = self.graves.iter().filter(|grave| !grave.is_open).map(|grave| grave.at);
        self.corpses.iter().map(|corpse| corpse.at).chain(graves)
    }

    pub fn is_mire(&self, at: Pos) -> bool {
        self.mire.iter().any(|pool| pool.at.is_within(1, at))
    }

    /// How long a step onto a cell takes.
    pub(in crate::necro) fn step_time(&self, to: Pos, on_firm_ground: u16) -> u16 {
        if self.is_mire(to) { 2 * on_firm_ground } else { on_firm_ground }
    }

    /// The souls as they are shown, each with the number that it stands for.
    pub fn merged_souls(&self) -> Vec<(Soul, usize)> {
        let mut merged: Vec<(Soul, usize)> = Vec::new();
        for &soul in &self.souls {
            match merged.iter_mut().find(|(older, _)| older.at.is_within(MERGING_RADIUS, soul.at)) {
                Some((_, count)) => *count += 1,
                None => merged.push((soul, 1)),
            }
        }
        merged
    }

    pub(in crate::necro) fn close_graves(&mut self) {
        for grave in &mut self.graves {
            grave.is_open = false;
        }
    }

    /// Leaves a fresh grave. If there are then more than `most`, the oldest goes.
    pub(in crate::necro) fn dig_grave(&mut self, at: Pos, most: u16) {
        self.graves.push(Grave { at, is_open: false, is_fresh: true });
        let fresh: Vec<_> = (0..self.graves.len()).filter(|&index| self.graves[index].is_fresh).collect();
        if fresh.len() > most.into() {
            self.graves.remove(fresh[0]);
        }
    }

    /// Ages the souls, the corpses and the mire by a frame.
    pub(in crate::necro) fn tick(&mut self) {
        self.souls.retain_mut(|soul| count_down(&mut soul.left));
        self.corpses.retain_mut(|corpse| count_down(&mut corpse.left));
        self.mire.retain_mut(|pool| count_down(&mut pool.left));
    }
}
