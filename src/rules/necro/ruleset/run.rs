//! The numbers of a run: its nights, their waves, and the saucer.

use super::SECOND;
use crate::necro::{Kind, Spell};

/// The saucer comes after this many.
pub const NIGHTS: u8 = 5;

#[derive(Debug)]
pub struct RunStats {
    pub nights: [Night; NIGHTS as usize],
    /// How long a night is meant to last. A wave has its last size by then, and grows on.
    pub night_time: u16,
    /// The time from one pod to the next, and how long a pod is seen falling.
    pub pod_period: u16,
    pub fall_time: u16,
    /// No pod comes while there are this many.
    pub most_aliens: usize,
    pub skitter_pack: u16,
    /// When in a night its new kinds of alien land, and when its spell is learnt.
    pub newcomer_times: [u16; 2],
    pub spell_time: u16,
    /// How many more zombies the horde can hold each night.
    pub cap_growth: u16,
    /// The quiet at the start of each night but the first, and the health that it gives.
    pub dawn_time: u16,
    pub dawn_health: u16,
    pub beacons: u8,
    pub crypt_health: u16,
    /// The captain flees each time that he has lost one of so many parts of his health.
    pub captain_stands: u16,
    pub saucer: SaucerStats,
}

#[derive(Debug)]
pub struct SaucerStats {
    /// The aliens in each pod that it sends.
    pub wave: u16,
    /// Its beam marks a line for so long, fires, and moves on to the next.
    pub sweep_time: u16,
    pub beam_range: u16,
    pub beam_damage: u16,
    /// How many abducted zombies must be burst to ground it.
    pub hull: u16,
    /// How long it takes to fly one cell.
    pub step: u16,
    /// How often it abducts, from how far, and how long the zombies hang under it.
    pub lift_period: u16,
    pub lift_radius: u16,
    pub lift_time: u16,
    /// Its crew leaves the wreck in groups, each with so many of one kind and an escort of grunts.
    pub crew: &'static [(Kind, u16)],
    pub crew_period: u16,
    pub crew_escort: u16,
}

#[derive(Debug)]
pub struct Night {
    pub goal: Goal,
    pub spell: Option<Spell>,
    /// How many of `Kind::TROOPS` have landed by its end.
    pub kinds: u8,
    /// The aliens in a pod, at its start and at its end.
    pub first_wave: u16,
    pub last_wave: u16,
    /// While fewer aliens than this are in view or on their way down, the next pod does not wait.
    pub least_crowd: u16,
    /// The aliens' health and damage, as shares of their kinds' own.
    pub health_percent: u16,
    pub damage_percent: u16,
}

/// What ends a night.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Survive,
    BreakBeacons,
    DefendCrypt,
    HuntCaptain,
}

pub(super) const NUMBERS: RunStats = RunStats {
    nights: [
        Night {
            goal: Goal::Survive,
            spell: Some(Spell::Charge),
            kinds: 2,
            first_wave: 2,
            last_wave: 4,
            least_crowd: 3,
            health_percent: 100,
            damage_percent: 50,
        },
        Night {
            goal: Goal::BreakBeacons,
            spell: Some(Spell::Burst),
            kinds: 3,
            first_wave: 4,
            last_wave: 8,
            least_crowd: 7,
            health_percent: 110,
            damage_percent: 70,
        },
        Night {
            goal: Goal::DefendCrypt,
            spell: Some(Spell::GraveStep),
            kinds: 5,
            first_wave: 6,
            last_wave: 9,
            least_crowd: 11,
            health_percent: 130,
            damage_percent: 110,
        },
        Night {
            goal: Goal::HuntCaptain,
            spell: None,
            kinds: 6,
            first_wave: 8,
            last_wave: 12,
            least_crowd: 16,
            health_percent: 165,
            damage_percent: 165,
        },
        Night {
            goal: Goal::Survive,
            spell: None,
            kinds: 7,
            first_wave: 10,
            last_wave: 15,
            least_crowd: 22,
            health_percent: 220,
            damage_percent: 220,
        },
    ],
    night_time: 100 * SECOND,
    pod_period: 4 * SECOND,
    fall_time: 45,
    most_aliens: 55,
    skitter_pack: 6,
    newcomer_times: [18 * SECOND, 60 * SECOND],
    spell_time: 38 * SECOND,
    cap_growth: 6,
    dawn_time: 2 * SECOND,
    dawn_health: 25,
    beacons: 3,
    crypt_health: 2000,
    captain_stands: 3,
    saucer: SaucerStats {
        wave: 10,
        sweep_time: 36,
        beam_range: 9,
        beam_damage: 20,
        hull: 18,
        step: 24,
        lift_period: 7 * SECOND,
        lift_radius: 4,
        lift_time: 4 * SECOND,
        crew: &[
            (Kind::Warden, 4),
            (Kind::Captain, 1),
            (Kind::Shooter, 5),
            (Kind::Mortar, 3),
            (Kind::Captain, 2),
        ],
        crew_period: 5 * SECOND,
        crew_escort: 8,
    },
};
