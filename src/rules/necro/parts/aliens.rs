//! The landing force: the aliens on the map, and the pods that are still falling.

use std::ops::{Deref, DerefMut};

use super::{Activity, Body, count_down};
use crate::necro::{Kind, Pos};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Alien {
    pub body: Body,
    pub kind: Kind,
    pub health: u16,
    /// The cell that the alien's latest attack was aimed at.
    pub aim: Pos,
    pub squad: u16,
    pub awake: bool,
}

/// A pod holds some aliens of one kind, and grunts who escort them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pod {
    pub at: Pos,
    /// Frames until the pod lands.
    pub left: u16,
    pub kind: Kind,
    pub count: u16,
    pub grunts: u16,
}

/// The landing force reads as a slice of the aliens on the map.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Aliens {
    landed: Vec<Alien>,
    pods: Vec<Pod>,
    /// The frames until the next alarm, and the frames of frost that are left.
    pub(crate) alarm: u16,
    pub frost: u16,
}

impl Aliens {
    pub(crate) fn new(landed: Vec<Alien>, pods: Vec<Pod>, alarm: u16, frost: u16) -> Self {
        Self { landed, pods, alarm, frost }
    }

    pub fn pods(&self) -> &[Pod] {
        &self.pods
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.iter().map(|alien| alien.body.at)
    }

    pub fn index_at(&self, at: Pos) -> Option<usize> {
        self.iter().position(|alien| alien.body.at == at)
    }

    pub(in crate::necro) fn index_of(&self, id: u16) -> Option<usize> {
        self.iter().position(|alien| alien.body.id == id)
    }

    /// The abductor who is lifting the zombie on a cell.
    pub fn abductor_of(&self, at: Pos) -> Option<&Alien> {
        let lifts = |alien: &Alien| alien.kind == Kind::Abductor && alien.body.activity == Activity::Aim;
        self.iter().find(|alien| alien.aim == at && lifts(alien))
    }

    /// How many aliens of a kind are on the map. A falling pod of that kind counts as one.
    pub(in crate::necro) fn count_of(&self, kind: Kind) -> u8 {
        let kinds = self.iter().map(|alien| alien.kind).chain(self.pods.iter().map(|pod| pod.kind));
        kinds.filter(|&other| other == kind).count().try_into().unwrap_or(u8::MAX)
    }

    /// How long something takes an alien, which is twice as long in a frost.
    pub(in crate::necro) fn slowed(&self, time: u16) -> u16 {
        if self.frost > 0 { 2 * time } else { time }
    }

    pub(in crate::necro) fn add(&mut self, alien: Alien) {
        self.landed.push(alien);
    }

    pub(in crate::necro) fn remove(&mut self, index: usize) -> Alien {
        self.landed.remove(index)
    }

    pub fn retain(&mut self, stays: impl FnMut(&Alien) -> bool) {
        self.landed.retain(stays);
    }

    pub(in crate::necro) fn add_pod(&mut self, pod: Pod) {
        self.pods.push(pod);
    }

    pub(in crate::necro) fn clear_pods(&mut self) {
        self.pods.clear();
    }

    /// Lets the pods fall for a frame, and takes out those that have reached the ground.
    pub(in crate::necro) fn tick_pods(&mut self) -> Vec<Pod> {
        self.pods.extract_if(.., |pod| !count_down(&mut pod.left)).collect()
    }

    /// Counts a frame down for each alien that is awake. Gives the id of each that is now free, and what it did.
    pub(in crate::necro) fn tick_bodies(&mut self) -> Vec<(u16, Activity)> {
        let awake = self.iter_mut().filter(|alien| alien.awake);
        awake.filter_map(|alien| Some((alien.body.id, alien.body.tick()?))).collect()
    }
}

impl Deref for Aliens {
    type Target = [Alien];

    fn deref(&self) -> &[Alien] {
        &self.landed
    }
}

impl DerefMut for Aliens {
    fn deref_mut(&mut self) -> &mut [Alien] {
        &mut self.landed
    }
}
