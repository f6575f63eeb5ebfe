//! The game's drawings, which come with its download, and which of them shows what.

use kletka::necro::{Bonus, Hero, Kind};
use leptos::prelude::*;

const DRAWINGS: &str = concat!(
    include_str!("../../../art/necro/units.svg"),
    include_str!("../../../art/necro/things.svg"),
    include_str!("../../../art/necro/graveyard.svg"),
    include_str!("../../../art/necro/effects.svg"),
);

#[component]
pub fn Drawings() -> impl IntoView {
    view! { <div class="art" aria-hidden="true" inner_html=DRAWINGS></div> }
}

#[component]
pub fn LaterDrawings() -> impl IntoView {
    view! {
        <div class="art" aria-hidden="true" inner_html=include_str!("../../../art/necro/upgrades.svg")></div>
    }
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
    /// That of its corpse and its stain.
    pub colour: &'static str,
    /// The colour of the feet that the field draws under it. It is empty for one that has none.
    pub feet: &'static str,
}

pub fn of_kind(kind: Kind) -> Figure {
    let (name, colour, feet) = match kind {
        Kind::Grunt => ("grunt", "#f24d88", "#b82b62"),
        Kind::Skitter => ("skitter", "#ff5a36", ""),
        Kind::Shooter => ("shooter", "#ff9d2e", "#b5621a"),
        Kind::Warden => ("warden", "#d9622b", "#8f3a17"),
        Kind::Mortar => ("mortar", "#ff8a75", "#b8503f"),
        Kind::Cleaner => ("cleaner", "#ffd23f", "#b08a14"),
        Kind::Abductor => ("abductor", "#f55ad8", ""),
        Kind::Captain => ("captain", "#e8283c", "#a87a14"),
        Kind::Beacon => ("beacon", "#9aa5c4", ""),
        Kind::Pylon => ("pylon", "#9aa5c4", ""),
        Kind::Saucer => ("boss", "#9aa5c4", ""),
        Kind::Villager => ("villager", ZOMBIE_COLOUR, ZOMBIE_FEET),
        Kind::Crawler => ("crawler", ZOMBIE_COLOUR, ""),
        Kind::Giant => ("giant", ZOMBIE_COLOUR, ZOMBIE_FEET),
    };
    Figure { name, colour, feet }
}

pub const ZOMBIE_COLOUR: &str = "#8fd06c";
pub const ZOMBIE_FEET: &str = "#5c9447";

pub fn of_hero(hero: Hero) -> Figure {
    let name = match hero {
        Hero::Necromancer => "necromancer",
        Hero::Alchemist => "alchemist",
        Hero::Witch => "witch",
    };
    Figure { name, colour: "#9a6bff", feet: "#4a2f8f" }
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
