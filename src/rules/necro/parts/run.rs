//! The progress of a run, and the crypt and the boss that some of its nights bring.

use crate::necro::{
    Pos, Ruleset,
    ruleset::{Night, SaucerStats},
};

/// How far a run has got.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Run {
    /// How many nights have been outlived.
    pub night: u8,
    /// Frames since the present night began.
    pub clock: u32,
    pub(crate) next_pod: u16,
    /// How many kinds of troop have landed.
    pub(crate) kinds: u8,
    /// How many of this night's beacons, its captain, or the groups of the saucer's crew have been sent.
    pub(crate) goals_sent: u8,
    /// The souls gathered towards the next choice of an upgrade.
    pub souls: u16,
    pub(crate) choices: u8,
}

impl Run {
    /// The plan of the present night. The last night goes on under the boss.
    pub(in crate::necro) fn plan(self, rules: &Ruleset) -> &'static Night {
        let nights = rules.run.nights;
        &nights[usize::from(self.night).min(nights.len() - 1)]
    }
}

/// The crypt blocks its cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Crypt {
    pub at: Pos,
    pub health: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The saucer hangs over the graveyard and sweeps it with a beam, until its pylons are broken.
    Pylons,
    /// The saucer follows the horde and lifts zombies, until enough of them have been burst.
    Abducting,
    /// The crew climbs out of the wreck.
    Wreck,
    /// The borer comes for the necromancer under the ground, and bursts up beneath him.
    Burrowing,
    /// The borer stands and spits for a while, and can be hurt.
    Surfaced,
    /// The tripod stamps after the necromancer, until its legs are broken.
    Striding,
    /// The tripod's hood lies on the ground, and sends out rings.
    Fallen,
    /// The boss is beaten, and a cast can raise its wreck.
    Silent,
    Raised,
}

/// The boss flies or burrows, and blocks no cell. Whatever part of it can be hurt is an alien.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Boss {
    pub at: Pos,
    pub phase: Phase,
    pub hull: u16,
    /// Frames since the phase began.
    pub clock: u32,
}

impl Boss {
    pub(in crate::necro) fn begin(&mut self, phase: Phase) {
        self.phase = phase;
        self.clock = 0;
    }

    /// Whether the present frame of the phase is one of those that come once in a period.
    pub(in crate::necro) fn every(self, period: u16) -> bool {
        self.clock.is_multiple_of(period.into())
    }

    /// The cells that the beam points at. It comes from above, so walls give no cover.
    pub(in crate::necro) fn beam(self, stats: &SaucerStats) -> impl Iterator<Item = Pos> + use<> {
        let half = stats.sweep_side;
        let side = 2 * half;
        let turn = (self.clock / u32::from(stats.sweep_time) % (4 * side) as u32) as i16;
        let along = turn % side - half;
        let (x, y) = match turn / side {
            0 => (along, -half),
            1 => (half, along),
            2 => (-along, half),
            _ => (-half, -along),
        };
        self.at.ray(self.at.moved(x, y), if self.phase == Phase::Pylons { stats.beam_range } else { 0 })
    }
}
