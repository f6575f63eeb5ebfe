//! Version 1 of `kletka.necro` and `kletka.necro.records`. It is frozen, with its maps and its limits.

pub(super) mod world;

use serde::{Deserialize, Serialize};

use crate::{necro, stored::LongNumber};

frozen_enum!(Difficulty for necro::Difficulty { Easy, Normal, Hard });
frozen_enum!(Dir for necro::Dir { Up, Right, Down, Left });
frozen_enum!(Deed within necro::Activity { Stand, Walk, Cast, Heal, Rise, Bite, Aim });
frozen_enum!(Kind within necro::Kind { Grunt, Shooter, Warden });
frozen_enum!(Bonus for necro::Bonus { Health, Mana, Haste, Frost, Harvest });

/// The map that a drawn scenario's name stood for. A save of this version holds only the name.
pub(super) fn map(name: &str) -> Option<&'static str> {
    Some(match name {
        "first-night" => include_str!("maps/first-night.txt"),
        "old-rows" => include_str!("maps/old-rows.txt"),
        "firing-range" => include_str!("maps/firing-range.txt"),
        "shield-wall" => include_str!("maps/shield-wall.txt"),
        "catacombs" => include_str!("maps/catacombs.txt"),
        "ring" => include_str!("maps/ring.txt"),
        "crossroads" => include_str!("maps/crossroads.txt"),
        "mothership" => include_str!("maps/mothership.txt"),
        _ => return None,
    })
}

/// The one scenario that was a lesson, and the name of every generated one.
pub(super) const LESSON: &str = "first-night";
pub(super) const GENERATED: &str = "generated";

#[derive(Deserialize)]
pub(super) struct Run {
    pub setup: Setup,
    /// Each command, after the number of frames played before it.
    pub inputs: Vec<(u32, Command)>,
    pub world: World,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub setup: Setup,
    pub frames: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Setup {
    pub source: String,
    pub seed: LongNumber,
    pub difficulty: Difficulty,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Command {
    Move(Dir),
    Turn(Dir),
    Cast,
    Heal,
}

/// `cargo lab replay` also prints a world in this form.
#[derive(Serialize, Deserialize)]
pub struct World {
    /// Rows of `0` for free and `X` for blocked.
    pub(super) map: Vec<String>,
    pub(super) difficulty: Difficulty,
    pub(super) seed: LongNumber,
    pub(super) frame: u32,
    pub(super) player: Body,
    pub(super) health: u16,
    pub(super) mana: u16,
    pub(super) zombies: Vec<Zombie>,
    pub(super) aliens: Vec<Alien>,
    pub(super) souls: Vec<Soul>,
    pub(super) bonuses: Vec<(Pos, Bonus)>,
    pub(super) alarm: u16,
    pub(super) haste: u16,
    pub(super) frost: u16,
    pub(super) lesson: bool,
    pub(super) tally: Tally,
}

impl World {
    /// Whether a game of this version could have reached these numbers.
    pub(super) fn is_within_limits(&self) -> bool {
        let zombies = self.zombies.iter().map(|zombie| &zombie.body);
        let mut bodies = self.aliens.iter().map(|alien| &alien.body).chain(zombies).chain([&self.player]);
        self.health <= 100
            && self.mana <= 100
            && self.zombies.iter().all(|zombie| zombie.health <= 40)
            && bodies.all(|body| body.length <= 600)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pos {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Body {
    pub id: u16,
    pub at: Pos,
    pub facing: Dir,
    pub deed: Deed,
    pub left: u16,
    pub length: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Zombie {
    pub body: Body,
    pub health: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Alien {
    pub body: Body,
    pub kind: Kind,
    pub squad: u16,
    pub awake: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Soul {
    pub at: Pos,
    pub left: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub steps: u16,
    pub raised: u16,
    pub killed: bool,
    pub gathered: bool,
    pub healed: bool,
}
