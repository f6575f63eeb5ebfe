//! The necromancer's zombies, and the charge that they may be making.

use std::ops::{Deref, DerefMut};

use super::{Activity, Body, count_down};
use crate::necro::{Kind, Pos};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Zombie {
    pub body: Body,
    pub kind: Kind,
    /// A zombie with no health crumbles at the end of the frame.
    pub health: u16,
    pub kills: u8,
}

/// The place that the horde is rushing, and for how much longer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Charge {
    pub at: Pos,
    pub left: u16,
}

/// The horde reads as a slice of its zombies, the oldest first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Horde {
    zombies: Vec<Zombie>,
    charge: Option<Charge>,
}

impl Horde {
    pub(crate) fn new(zombies: Vec<Zombie>, charge: Option<Charge>) -> Self {
        Self { zombies, charge }
    }

    pub fn charge(&self) -> Option<Charge> {
        self.charge
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.iter().map(|zombie| zombie.body.at)
    }

    pub fn index_at(&self, at: Pos) -> Option<usize> {
        self.iter().position(|zombie| zombie.body.at == at)
    }

    pub fn add(&mut self, zombie: Zombie) {
        self.zombies.push(zombie);
    }

    pub fn remove(&mut self, index: usize) -> Zombie {
        self.zombies.remove(index)
    }

    pub fn retain(&mut self, stays: impl FnMut(&Zombie) -> bool) {
        self.zombies.retain(stays);
    }

    pub(in crate::necro) fn remove_weakest(&mut self) -> Option<Zombie> {
        let index = (0..self.len()).min_by_key(|&index| self[index].health)?;
        Some(self.remove(index))
    }

    /// The zombies that stand or bite break off, so that the whole horde sets out at once.
    pub(in crate::necro) fn begin_charge(&mut self, charge: Charge) {
        self.charge = Some(charge);
        for zombie in &mut self.zombies {
            if matches!(zombie.body.activity, Activity::Stand | Activity::Bite) {
                zombie.body.begin(Activity::Stand, 1);
            }
        }
    }

    pub(in crate::necro) fn tick_charge(&mut self) {
        self.charge.take_if(|charge| !count_down(&mut charge.left));
    }
}

impl Deref for Horde {
    type Target = [Zombie];

    fn deref(&self) -> &[Zombie] {
        &self.zombies
    }
}

impl DerefMut for Horde {
    fn deref_mut(&mut self) -> &mut [Zombie] {
        &mut self.zombies
    }
}
