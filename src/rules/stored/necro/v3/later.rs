//! The parts of a game that version 5 adds. They are frozen.

use serde::{Deserialize, Serialize};

use super::{
    Hero, Upgrade,
    world::{Kind, each},
};
use crate::{necro, stored::necro::v1::Pos};

frozen_enum!(Region for necro::Region { Graveyard, Marsh, Abbey });
frozen_enum!(Goal for necro::ruleset::Goal { Survive, BreakBeacons, DefendCrypt, HuntCaptain, BurstHives, LightLanterns });
frozen_enum!(Reward for necro::ruleset::Reward { Upgrade, Rerolls, Health, Champion });

frozen_struct!(NightCard { goal: Goal, first_kind: Kind, second_kind: Kind, reward: Reward });
frozen_struct!(Strike { by: Kind, shape: Shape, at: Pos, left: u16, damage: u16 });
frozen_struct!(Marks { has_load: bool, is_first_attempt: bool, to_beat: Option<u32> });
frozen_struct!(Mire { at: Pos, left: u16 });
frozen_struct!(Stillness { at: Pos, frames: u16 });

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Shape {
    Disc(u8),
    Ring(u8),
    Row(u8),
    Column(u8),
}

same_variants!(Shape, necro::Shape { Disc(radius), Ring(radius), Row(reach), Column(reach) });

#[derive(Default, Serialize, Deserialize)]
pub struct Course {
    tonight: Option<NightCard>,
    offer: Vec<NightCard>,
    extra_health: u16,
    has_free_choice: bool,
    win_points: Option<u32>,
}

impl From<Course> for necro::Course {
    fn from(stored: Course) -> Self {
        Self {
            tonight: stored.tonight.map(Into::into),
            offer: each(&stored.offer),
            extra_health: stored.extra_health,
            has_free_choice: stored.has_free_choice,
            win_points: stored.win_points,
        }
    }
}

impl From<&necro::Course> for Course {
    fn from(course: &necro::Course) -> Self {
        Self {
            tonight: course.tonight.map(Into::into),
            offer: each(&course.offer),
            extra_health: course.extra_health,
            has_free_choice: course.has_free_choice,
            win_points: course.win_points,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Terms {
    hero: Hero,
    region: Region,
    curse: u8,
    twist: Option<u8>,
    locked: UpgradeSet,
}

same_fields!(Terms, necro::Terms { hero, region, curse, twist, locked });

#[derive(Default, Serialize, Deserialize)]
pub struct UpgradeSet(Vec<Upgrade>);

impl From<UpgradeSet> for necro::UpgradeSet {
    fn from(stored: UpgradeSet) -> Self {
        stored.0.into_iter().map(Into::into).collect()
    }
}

impl From<necro::UpgradeSet> for UpgradeSet {
    fn from(set: necro::UpgradeSet) -> Self {
        let known = necro::Ruleset::CURRENT.upgrades.everything();
        Self(known.filter(|&upgrade| set.contains(upgrade)).map(Into::into).collect())
    }
}
