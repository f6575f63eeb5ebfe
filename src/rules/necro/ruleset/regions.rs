//! The places where runs are played.

use crate::necro::{Kind, Region, Shape};

#[derive(Debug)]
pub struct RegionStats {
    pub region: Region,
    /// The names of the drawn maps among which a run's seed picks.
    pub maps: &'static [&'static str],
    /// The kinds of alien that come in waves, in the order in which they first land.
    pub troops: &'static [Kind],
    pub hazard: Option<HazardStats>,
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
}
