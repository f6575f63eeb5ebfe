//! The numbers of a run: its necromancers, its nights, their pods, and the saucer.

use std::ops::RangeInclusive;

use crate::necro::{Hero, Kind, Quirk, Spell, Upgrade};

#[derive(Debug)]
pub struct HeroStats {
    pub hero: Hero,
    /// The spell and the upgrade that a run starts with.
    pub gifts: Option<(Spell, Upgrade)>,
    pub quirks: &'static [(Quirk, u16)],
}

#[derive(Debug)]
pub struct RunStats {
    /// The boss comes after the last night.
    pub nights: &'static [Night],
    /// How long a night is meant to last. A wave has its last size by then, and grows on.
    pub night_time: u16,
    /// When in a night its spell is learnt.
    pub spell_time: u16,
    /// How many more zombies the horde can hold each night.
    pub cap_growth: u16,
    /// The quiet at the start of each night but the first, and the health that dawn gives.
    pub dawn_time: u16,
    pub dawn_health: u16,
    /// How far from the player, by path, a beacon, the captain and the bonuses of dawn come down.
    pub goal_path: RangeInclusive<u16>,
    /// How many beacons or hives a night has, and the time from each to the next.
    pub beacons: u8,
    pub beacon_period: u16,
    /// The same for lanterns, and how near the necromancer must come to light one.
    pub lanterns: u8,
    pub lantern_period: u16,
    pub lantern_reach: u16,
    /// Once a night has lasted this long, it gives no more score, and its souls buy nothing.
    pub overtime: Option<u16>,
    /// How many nights the player chooses between.
    pub nights_offered: usize,
    /// The share of a chosen night's pods that bring the kinds on its card.
    pub featured_percent: u32,
    pub reward_rerolls: u8,
    /// The health that a reward adds, and the most that the rewards of endless nights add in all.
    pub reward_health: u16,
    pub most_reward_health: u16,
    /// When more bonuses than this lie about at dawn, the oldest go.
    pub most_bonuses: u16,
    /// How long a pool of mire stays. A step into it takes twice as long.
    pub mire_time: u16,
    /// What each endless night adds to the percentages of the aliens' health and damage, if there are such nights.
    pub endless_growth: Option<u16>,
    pub crypt_health: u16,
    /// When in his night the captain lands.
    pub captain_time: u16,
    /// The captain flees each time that he has lost one of so many parts of his health, and hides this far away.
    pub captain_stands: u16,
    pub hiding_path: RangeInclusive<u16>,
    pub searchlight: Option<SearchlightStats>,
}

/// From the second night on, a searchlight strikes a necromancer who stays within a cell of one place.
#[derive(Debug)]
pub struct SearchlightStats {
    /// How long he can stay.
    pub patience: u16,
    /// His time on a night whose only goal is to survive.
    pub hunting_patience: u16,
    /// The time from each strike to the next, and how long each is marked.
    pub period: u16,
    pub warning: u16,
    /// Each strike deals this much more than the last.
    pub damage: u16,
}

#[derive(Debug)]
pub struct PodStats {
    /// When in a night its new kinds land.
    pub newcomer_times: &'static [u16],
    /// The time from one pod to the next, how long a pod is seen falling, and how long aliens take to climb out.
    pub period: u16,
    pub fall_time: u16,
    pub unloading_time: u16,
    /// A wave lands this far from its target by path, and near enough to be seen on a narrow screen.
    pub landing_path: RangeInclusive<u16>,
    pub landing_radius: u16,
    /// No pod comes while there are this many aliens.
    pub most_aliens: usize,
    pub skitter_pack: u16,
    /// One in so many aliens of a wave is of the wave's kind, and the rest are grunts.
    pub specialist_ratio: u16,
}

#[derive(Debug)]
pub struct SaucerStats {
    /// The aliens in each pod that comes under any boss, and how many more come after the time of a night.
    pub wave: u16,
    pub wave_growth: u16,
    /// Where the pylons land, from the saucer.
    pub pylons: &'static [(i16, i16)],
    /// The beam points at each cell on the edge of a square of this half side, in turn.
    pub sweep_side: i16,
    /// The saucer hangs this many rows above the player, so that it does not hide him.
    pub hover_rows: i16,
    /// The beam marks a line for so long, fires, and moves on to the next.
    pub sweep_time: u16,
    pub beam_range: u16,
    pub beam_damage: u16,
    /// How many abducted zombies must be burst to ground the saucer.
    pub hull: u16,
    /// How long the saucer takes to fly one cell.
    pub step: u16,
    /// How often the saucer abducts, from how far, and how long the zombies hang under it.
    pub lift_period: u16,
    pub lift_radius: u16,
    pub lift_time: u16,
    /// The crew leaves the wreck in groups, each with so many of one kind and an escort of grunts.
    pub crew: &'static [(Kind, u16)],
    pub crew_period: u16,
    pub crew_escort: u16,
}

#[derive(Debug)]
pub struct Night {
    /// Where there are several goals, the player chooses between two of them at the dawn before.
    pub goals: &'static [Goal],
    pub spell: Option<Spell>,
    /// How many kinds of troop have landed by the night's end.
    pub kinds: u8,
    /// The aliens in a pod, at the night's start and at its end.
    pub waves: (u16, u16),
    /// While fewer aliens than this are in view or on their way down, the next pod does not wait.
    pub crowd: u16,
    /// The aliens' health and damage, as percentages of their kinds' own.
    pub health: u16,
    pub damage: u16,
}

/// What ends a night.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Survive,
    BreakBeacons,
    DefendCrypt,
    HuntCaptain,
    BurstHives,
    LightLanterns,
}

impl Goal {
    /// The spell that the night asks for. Any other night asks the player to keep on the move.
    pub fn asks_for(self) -> Option<Spell> {
        match self {
            Self::BreakBeacons | Self::DefendCrypt => Some(Spell::Charge),
            Self::BurstHives => Some(Spell::Burst),
            Self::Survive | Self::HuntCaptain | Self::LightLanterns => None,
        }
    }
}

/// What the end of a chosen night gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    /// A choice of an upgrade, for no souls.
    Upgrade,
    Rerolls,
    /// Full health, and more of it from then on.
    Health,
    /// A raised captain.
    Champion,
}

impl Reward {
    pub const ALL: [Self; 4] = [Self::Upgrade, Self::Rerolls, Self::Health, Self::Champion];
}
