//! The game's drawings, and which drawing shows what.

use kletka::necro::{Bonus, Hero, Kind, Region, ruleset::BossPlan};
use leptos::prelude::*;

const DRAWINGS: &str = concat!(
    include_str!("../../../art/necro/units.svg"),
    include_str!("../../../art/necro/things.svg"),
    include_str!("../../../art/necro/graveyard.svg"),
    include_str!("../../../art/necro/effects.svg"),
    include_str!("../../../art/necro/upgrades.svg"),
    include_str!("../../../art/necro/cards.svg"),
    include_str!("../../../art/necro/heroes.svg"),
    include_str!("../../../art/necro/evolved.svg"),
    include_str!("../../../art/necro/nights.svg"),
    include_str!("../../../art/necro/marsh.svg"),
    include_str!("../../../art/necro/abbey.svg"),
    include_str!("../../../art/necro/margins.svg"),
);

#[component]
pub fn Drawings() -> impl IntoView {
    view! { <div class="art" aria-hidden="true" inner_html=DRAWINGS></div> }
}

/// A drawing with room around it, outside the field.
#[component]
pub fn Picture(#[prop(into)] href: String) -> impl IntoView {
    let (class, frame) = match href.split('-').next() {
        Some("#up") => ("picture", "0 0 60 60"),
        Some("#i") => ("picture icon", "0 0 24 24"),
        _ => ("picture", "-7 -14 64 64"),
    };
    view! {
        <svg class=class viewBox=frame aria-hidden="true">
            <use href=href />
        </svg>
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Figure {
    pub name: &'static str,
    /// The colour of the unit's corpse and stain.
    pub colour: &'static str,
    /// Whether the field draws legs under the drawing.
    pub has_feet: bool,
}

pub fn of_kind(kind: Kind) -> Figure {
    let (name, colour, has_feet) = match kind {
        Kind::Grunt => ("grunt", "#f24d88", true),
        Kind::Skitter => ("skitter", "#ff5a36", false),
        Kind::Shooter => ("shooter", "#ff9d2e", true),
        Kind::Warden => ("warden", "#d9622b", true),
        Kind::Mortar => ("mortar", "#ff8a75", true),
        Kind::Cleaner => ("cleaner", "#ffd23f", true),
        Kind::Abductor => ("abductor", "#f55ad8", false),
        Kind::Leaper => ("leaper", "#ff4d5e", false),
        Kind::Bloater => ("bloater", "#f79ab0", true),
        Kind::Mender => ("mender", "#ff6b9d", true),
        Kind::Lancer => ("lancer", "#f2a93b", true),
        Kind::Captain => ("captain", "#e8283c", true),
        Kind::Beacon => ("beacon", "#9aa5c4", false),
        Kind::Pylon => ("pylon", "#9aa5c4", false),
        Kind::Hive => ("hive", "#f24d88", false),
        Kind::Borer => ("borer", "#f07a2e", false),
        Kind::Leg => ("leg", "#c9384f", false),
        Kind::Hood => ("hood", "#c9384f", false),
        Kind::Saucer => ("saucer", "#9aa5c4", false),
        Kind::Tripod => ("tripod", "#c9384f", false),
        Kind::Searchlight => ("searchlight", "", false),
        Kind::Lightning => ("lightning", "", false),
        Kind::Bog => ("mire", "", false),
        Kind::Blizzard => ("gust", "", false),
        Kind::Villager => ("villager", ZOMBIE_COLOUR, true),
        Kind::Crawler => ("crawler", ZOMBIE_COLOUR, false),
        Kind::Giant => ("giant", ZOMBIE_COLOUR, true),
        Kind::Sapper => ("sapper", ZOMBIE_COLOUR, false),
        Kind::Juggernaut => ("juggernaut", ZOMBIE_COLOUR, true),
        Kind::Archer => ("archer", ZOMBIE_COLOUR, true),
    };
    Figure { name, colour, has_feet }
}

/// A huge alien fits no tile, and is drawn over the horde that surrounds it.
pub fn is_huge(kind: Kind) -> bool {
    matches!(kind, Kind::Borer | Kind::Hood)
}

pub const ZOMBIE_COLOUR: &str = "#8fd06c";

pub fn of_hero(hero: Hero) -> Figure {
    let name = match hero {
        Hero::Necromancer => "necromancer",
        Hero::Alchemist => "alchemist",
        Hero::Witch => "witch",
        Hero::Drummer => "drummer",
        Hero::Countess => "countess",
        Hero::Reaper => "reaper",
    };
    Figure { name, colour: "#9a6bff", has_feet: true }
}

/// A boss's drawings as it fights overhead or under the ground, as a wreck, and as it is raised.
pub fn of_boss(boss: &BossPlan) -> [&'static str; 3] {
    match boss {
        BossPlan::Saucer => ["boss", "boss-wreck", "boss-raised"],
        BossPlan::Borer(_) => ["mound", "borer-wreck", "borer-raised"],
        BossPlan::Tripod(_) => ["tripod", "tripod-wreck", "tripod-raised"],
    }
}

pub fn of_region(region: Region) -> &'static str {
    match region {
        Region::Graveyard => "graveyard",
        Region::Marsh => "marsh",
        Region::Abbey => "abbey",
    }
}

pub fn of_bonus(bonus: Bonus) -> &'static str {
    match bonus {
        Bonus::Health => "health",
        Bonus::Mana => "mana",
        Bonus::Haste => "haste",
        Bonus::Frost => "frost",
        Bonus::Harvest => "harvest",
    }
}
