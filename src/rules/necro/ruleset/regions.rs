//! The places where runs are played, and their bosses.

use crate::necro::{Kind, Region, Shape};

#[derive(Debug)]
pub struct RegionStats {
    pub region: Region,
    /// The names of the drawn maps among which a run's seed picks.
    pub maps: &'static [&'static str],
    /// The kinds of alien that come in waves, in the order in which they first land.
    pub troops: &'static [Kind],
    pub hazard: Option<HazardStats>,
    /// What the boss's night adds to the last night's percentages of the aliens' health and damage.
    pub boss_growth: u16,
    pub boss: BossPlan,
}

/// A strike that falls near the necromancer again and again.
#[derive(Debug)]
pub struct HazardStats {
    pub by: Kind,
    pub shape: Shape,
    /// How many nights pass without the hazard.
    pub quiet_nights: u8,
    pub period: u16,
    /// How far from the necromancer its centre may be, and how long it is marked.
    pub spread: u16,
    pub warning: u16,
    pub damage: u16,
    /// How long it holds still the aliens that outlive it, if it does.
    pub freeze_time: Option<u16>,
}

#[derive(Debug)]
pub enum BossPlan {
    Saucer,
    Borer(BorerStats),
    Tripod(TripodStats),
}

impl BossPlan {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Saucer => Kind::Saucer,
            Self::Borer(_) => Kind::Borer,
            Self::Tripod(_) => Kind::Tripod,
        }
    }
}

#[derive(Debug)]
pub struct BorerStats {
    /// How long it takes to dig one cell, how long it digs, and how long it then stays up.
    pub step: u16,
    pub dig_time: u16,
    pub surface_time: u16,
    /// How long each of its attacks is marked.
    pub warning: u16,
    pub eruption_radius: u8,
    pub eruption_damage: u16,
    /// It spits at the necromancer once in this time. With half its health gone, it cracks the ground along his row
    /// or his column instead.
    pub spit_period: u16,
    pub spit_damage: u16,
    /// How far a crack reaches to each side.
    pub crack_reach: u8,
}

#[derive(Debug)]
pub struct TripodStats {
    /// Where the legs land, from the middle of the map.
    pub legs: &'static [(i16, i16)],
    /// How long each of its attacks is marked.
    pub warning: u16,
    pub stride_period: u16,
    /// How long a leg takes to reach the place that it has stamped on.
    pub swing_time: u16,
    pub stamp_damage: u16,
    /// Its heat ray burns the necromancer's row or his column, so far to each side.
    pub ray_reach: u8,
    pub ray_period: u16,
    pub ray_damage: u16,
    /// The radii of the rings that the hood sends out in turn.
    pub rings: &'static [u8],
    pub ring_period: u16,
    pub ring_damage: u16,
}
