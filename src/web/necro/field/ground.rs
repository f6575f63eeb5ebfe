//! The ground, which never changes during a game and so is drawn once.

use std::fmt::Write as _;

use kletka::{
    necro::{Dir, Map, Pos, Region, VIEW_COLUMNS, VIEW_ROWS, World},
    rng::Seed,
};
use leptos::prelude::*;

use super::{look::Art, stamps::Stamps};

/// The side of a cell, in the field's units.
pub const CELL: i32 = 50;

/// The drawings of a region: what blocks a cell, what lies on a free one, and what grows on walls.
struct Scenery {
    stones: &'static [&'static str],
    litter: &'static [&'static str],
    growth: &'static str,
}

fn scenery(region: Region) -> Scenery {
    match region {
        Region::Graveyard => Scenery {
            stones: &["headstone", "tomb", "dead-tree", "obelisk", "headstone"],
            litter: &["grass", "grass", "tuft", "tuft", "pebbles", "bones", "toadstools", "puddle"],
            growth: "moss",
        },
        Region::Marsh => Scenery {
            stones: &["stump", "willow", "sunken-cross", "boat", "willow"],
            litter: &["reeds", "reeds", "sedge", "sedge", "lily", "fireflies", "snail"],
            growth: "vines",
        },
        Region::Abbey => Scenery {
            stones: &["pillar", "pillar", "pillar", "fir", "angel", "bell"],
            litter: &["drift", "drift", "cracks", "cracks", "candles", "shards", "tracks"],
            growth: "snowcap",
        },
    }
}

pub fn corner(at: Pos) -> (i32, i32) {
    (i32::from(at.x) * CELL, i32::from(at.y) * CELL)
}

pub fn centre(at: Pos) -> (i32, i32) {
    let (x, y) = corner(at);
    (x + CELL / 2, y + CELL / 2)
}

pub fn view_box(map: &Map) -> String {
    let (width, height) = corner(Pos::new(map.width(), map.height()));
    format!("0 0 {width} {height}")
}

/// Whether something on a cell may reach into the view before it is drawn again.
pub fn is_near_view(world: &World, at: Pos) -> bool {
    let here = world.player.at;
    at.x.abs_diff(here.x) <= VIEW_COLUMNS / 2 + 2 && at.y.abs_diff(here.y) <= VIEW_ROWS / 2 + 2
}

/// The scenery round a run's map, as far as can be seen from it. It comes in six strips, since Firefox paints a layer
/// that is larger than the window again and again as it slides.
#[component]
pub fn Margin(columns: i16, rows: i16) -> impl IntoView {
    let [across, down] = [VIEW_COLUMNS, VIEW_ROWS].map(|cells| cells as i16 / 2 + 1);
    let half = columns / 2;
    let ends =
        [-down, rows].map(|y| [[-across, y, across + half, down], [half, y, columns - half + across, down]]);
    let sides = [-across, columns].map(|x| [x, 0, across, rows]);
    let strip = |cells: [i16; 4]| {
        let [left, top, width, height] = cells.map(|cells| format!("calc({cells} * var(--tile))"));
        let units = cells.map(|cells| (i32::from(cells) * CELL).to_string());
        let [x, y, ..] = units.clone();
        view! {
            <svg
                class="margin"
                viewBox=units.join(" ")
                preserveAspectRatio="none"
                style:left=left
                style:top=top
                style:width=width
                style:height=height
                aria-hidden="true"
            >
                <rect x=x y=y width="100%" height="100%" />
            </svg>
        }
    };
    ends.into_iter().flatten().chain(sides).map(strip).collect_view()
}

/// A blocked cell that stands alone is a stone or a tree; the others join up into walls.
#[component]
pub fn Ground(map: Map, region: Region) -> impl IntoView {
    let Scenery { stones, litter, growth } = scenery(region);
    // Decoration has a generator of its own, and is the same for the same map.
    let mut rng = Seed(map.cells().filter(|&at| map.is_free(at)).count() as u64).rng();
    let is_blocked = |at: Pos| map.contains(at) && !map.is_free(at);
    let [mut earth, mut tops, mut faces, mut shadows] = <[String; 4]>::default();
    let mut sprites = Vec::new();
    for at in map.cells() {
        let (x, y) = corner(at);
        if map.is_free(at) {
            if rng.percent(13) {
                sprites.push((rng.pick(litter), at));
            }
            if rng.percent(5) {
                let (across, down) = (rng.between(35, 80), rng.between(20, 45));
                let _ = write!(earth, "M{x} {y}a{across} {down} 0 1 0 1 0z");
            }
        } else if !Dir::ALL.iter().any(|&dir| is_blocked(at.toward(dir))) {
            sprites.push((rng.pick(stones), at));
        } else {
            let _ = write!(tops, "M{x} {y}h50v50h-50z");
            if !is_blocked(at.toward(Dir::Down)) {
                let _ = write!(faces, "M{x} {}h50v20h-50z", y + 30);
                let _ = write!(shadows, "M{x} {}h50v9h-50z", y + 50);
            }
            if rng.percent(9) {
                sprites.push((Some(growth), at));
            }
        }
    }
    let stamp =
        |&(name, at): &(Option<_>, Pos)| (Art::Whole(name.unwrap_or_default(), "").plain(), corner(at));
    let stamps = move || sprites.iter().map(stamp).collect();
    view! {
        <svg class="ground" viewBox=view_box(&map) aria-hidden="true">
            <rect class="turf" width="100%" height="100%" />
            <path class="earth" d=earth />
            <path class="shadows" d=shadows />
            <path class="wall-tops" d=tops />
            <path class="wall-faces" d=faces />
            <Stamps name="ground" stamps />
        </svg>
    }
}
