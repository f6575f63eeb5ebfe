//! What lies under the units: stains, graves, corpses, souls, bonuses, the crypt and the wreck.

use std::collections::BTreeSet;

use kletka::necro::{Phase, Pos, World};
use leptos::prelude::*;

use super::{
    ground::{centre, corner},
    look::{Art, Look},
    stamps::{Stamp, Stamps},
};
use crate::necro::{
    art,
    state::{Necro, STAIN_FRAMES, Stain},
};

#[component]
pub fn Floor(necro: Necro) -> impl IntoView {
    let stain = move |Stain { at, colour, frame }| {
        // A stain's place decides how it lies, so that stains differ.
        let class = if (at.x + at.y) % 2 == 0 { "stain" } else { "stain turned" };
        let is_old = necro.world(|world| world.frame) > frame + STAIN_FRAMES / 2;
        let opacity_percent = if is_old { 10 } else { 20 };
        (Look { opacity_percent, ..Art::Whole("stain", colour).with_class(class) }, centre(at))
    };
    view! {
        <Stamps name="stains" stamps=move || necro.flashes().stains().into_iter().map(stain).collect() />
        <Stamps name="graves" stamps=move || necro.world(in_the_ground) />
        <Stamps name="things" stamps=move || necro.world(lying_about) />
    }
}

/// The free cells that lie on or next to any of some centres, each once.
fn covered(world: &World, centres: impl Iterator<Item = Pos>) -> impl Iterator<Item = Pos> {
    let cells: BTreeSet<_> = centres.flat_map(|at| at.around(1)).collect();
    cells.into_iter().filter(|&at| world.map.is_free(at))
}

fn in_the_ground(world: &World) -> Vec<Stamp> {
    let mire = covered(world, world.ground.mire.iter().map(|pool| pool.at));
    let mut stamps: Vec<_> = mire.map(|at| (Art::Tile("mire", "").plain(), corner(at))).collect();
    for grave in &world.ground.graves {
        let (name, opacity_percent) = if grave.is_open { ("grave-open", 45) } else { ("grave", 100) };
        stamps.push((Look { opacity_percent, ..Art::Tile(name, "").plain() }, corner(grave.at)));
    }
    for at in covered(world, world.ground.poison.iter().map(|poison| poison.at)) {
        stamps.push((Look { opacity_percent: 60, ..Art::Tile("poison", "").plain() }, corner(at)));
    }
    stamps
}

fn lying_about(world: &World) -> Vec<Stamp> {
    let fading = |art: Art, at: Pos, left: u16, whole: u16| {
        let opacity_percent = match 10 * u32::from(left) / u32::from(whole.max(1)) {
            0..2 => 30,
            2..5 => 55,
            _ => 80,
        };
        (Look { opacity_percent, ..art.plain() }, corner(at))
    };
    let mut stamps = Vec::new();
    for corpse in &world.ground.corpses {
        let art = Art::Tile("corpse", art::of_kind(corpse.kind).colour);
        stamps.push(fading(art, corpse.at, corpse.left, world.corpse_time()));
    }
    for (soul, count) in world.ground.merged_souls() {
        let (look, place) = fading(Art::Tile("small-soul", ""), soul.at, soul.left, world.rules.souls.time);
        stamps.push((Look { size_percent: [100, 135, 170][count.ilog(3).min(2) as usize], ..look }, place));
    }
    for pickup in &world.ground.bonuses {
        stamps.push((Art::Tile(art::of_bonus(pickup.bonus), "").plain(), corner(pickup.at)));
    }
    stamps.extend(
        world.ground.lanterns.iter().map(|&at| (Art::Whole("lantern", "").with_class("large"), corner(at))),
    );
    stamps.extend(world.crypt.map(|crypt| (Art::Whole("crypt", "").with_class("large"), corner(crypt.at))));
    let [_, wreck, _] = art::of_boss(&world.region().boss);
    match world.boss.map(|boss| (boss.phase, boss.at)) {
        Some((Phase::Wreck | Phase::Silent, at)) => {
            stamps.push((Look { size_percent: 140, ..Art::Whole(wreck, "").plain() }, centre(at)));
        }
        Some((Phase::Pylons | Phase::Abducting, at)) => {
            stamps.push((Art::Whole("under-foot", "").with_class("saucer-shadow"), corner(at)));
        }
        _ => {}
    }
    stamps
}
