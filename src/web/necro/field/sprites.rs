//! Each look of a unit is an SVG pattern, and a unit is one rectangle that is filled with it.
//!
//! A `<use>` for each unit is built anew whenever the unit turns, which halves the frame rate of a crowd on a phone.

use kletka::necro::Dir;
use leptos::prelude::*;

use super::units::Side;
use crate::necro::art::Figure;

/// Who a unit is, as far as its drawings go.
#[derive(Clone, Copy, PartialEq)]
pub struct Sprite {
    pub figure: Figure,
    pub side: Side,
    pub has_shield: bool,
    /// A machine looks the same from every side.
    pub is_machine: bool,
}

impl Sprite {
    fn name(self) -> String {
        [if self.side == Side::Zombies { "raised-" } else { "" }, self.figure.name].concat()
    }

    /// The id of the pattern for one who faces this way, or who is flashing from a hit.
    pub fn pattern(self, facing: Option<Dir>) -> String {
        let shield = if self.has_shield { "-shielded" } else { "" };
        format!("{}{shield}-facing-{}", self.name(), facing.map_or("hit", facing_name))
    }
}

pub fn facing_name(facing: Dir) -> &'static str {
    match facing {
        Dir::Up => "up",
        Dir::Right => "right",
        Dir::Down => "down",
        Dir::Left => "left",
    }
}

/// The sprites that have been seen in one scene.
#[derive(Clone, Copy)]
pub struct Wardrobe(RwSignal<Vec<Sprite>>);

impl Wardrobe {
    pub fn new() -> Self {
        Self(RwSignal::default())
    }

    pub fn need(self, sprite: Sprite) {
        if !self.0.read_untracked().contains(&sprite) {
            self.0.write().push(sprite);
        }
    }
}

#[component]
pub fn Patterns(wardrobe: Wardrobe) -> impl IntoView {
    let patterns = move |number: u32| {
        let sprite = wardrobe.0.read_untracked()[number as usize];
        Dir::ALL
            .map(Some)
            .into_iter()
            .chain([None])
            .map(|facing| pattern(sprite, facing))
            .collect_view()
            .into_any()
    };
    view! { <super::Keyed keys=move || (0..wardrobe.0.read().len() as u32).collect() item=patterns /> }
}

fn pattern(sprite: Sprite, facing: Option<Dir>) -> impl IntoView {
    let aspect = match facing {
        _ if sprite.is_machine => "",
        Some(Dir::Up) => "-back",
        Some(Dir::Down) | None => "-front",
        Some(Dir::Left | Dir::Right) => "-side",
    };
    let ground = match sprite.side {
        Side::Aliens => "#under-foot",
        Side::Zombies => "#under-zombie",
        Side::Necromancer => "#under-necromancer",
    };
    let flash = if sprite.side == Side::Necromancer { "url(#hurt-tint)" } else { "url(#flash)" };
    view! {
        <pattern id=sprite.pattern(facing) width="1" height="1" viewBox="-10 -18 70 70">
            <use href=ground />
            <g
                transform=(facing == Some(Dir::Left)).then_some("matrix(-1 0 0 1 50 0)")
                filter=facing.is_none().then_some(flash)
            >
                <use href=["#", &sprite.name(), aspect].concat() />
                <use href=sprite.has_shield.then(|| ["#shield", aspect].concat()) />
            </g>
        </pattern>
    }
}
