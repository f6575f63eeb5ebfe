//! What the player reads the fight by, above the units: marked attacks, the target and tractor beams.

use std::fmt::Write as _;

use kletka::necro::{Activity, Alien, Dangers, Pos, Spell, Upgrade, World};
use leptos::prelude::*;

use super::{
    boss::ALTITUDE,
    ground::{CELL, centre, corner},
    look::Art,
    stamps::{Stamp, Stamps},
    units::place,
};
use crate::necro::{art, state::Necro};

/// How far a pod falls in a frame.
const FALL_SPEED: f64 = 10.0;
/// The length of the crypt's and a boss's bar of health, in the field's units.
const LONG_BAR: u32 = 100;

#[component]
pub fn Signs(necro: Necro, dangers: Memo<Dangers>) -> impl IntoView {
    let path = move |class: &'static str, draw: fn(&World) -> String| {
        let outline = Memo::new(move |_| necro.world_and_aim(|world, _| draw(world)));
        view! { <path class=class d=outline /> }
    };
    let plan = Memo::new(move |_| necro.world_and_aim(targets));
    let can_cast = Memo::new(move |_| {
        necro.world(|world| world.allows(Spell::Cast).is_ok() || world.spells.cooldown(Spell::Cast) > Some(0))
    });
    let rings = move || {
        let look = Art::Whole("ring", "").with_class(if can_cast.get() { "" } else { "spent" });
        plan.read().rings.iter().map(|&at| (look, centre(at))).collect()
    };
    let aim = Memo::new(move |_| necro.world_and_aim(|world, aim| aim.map(|at| line_of_aim(world, at))));
    view! {
        <path class="aim" d=aim />
        <path class="marked" d=move || squares(&dangers.read().others) />
        <path class="threat" d=move || squares(&dangers.read().threats) />
        {path("tractor", tractor_beams)}
        <LongBar necro class="of-crypt" read=crypt_health />
        <path class="chevrons" class:spent=move || !can_cast.get() d=move || chevrons(&plan.read().rising) />
        <Stamps name="overhead" stamps=move || necro.animate(|world, lead| overhead(world, lead, rings())) />
        <LongBar necro class="of-boss" read=boss_health />
        <Orbit necro />
    }
}

/// Where a cast would strike, and all that it would raise.
#[derive(Default, PartialEq)]
struct Targets {
    rings: Vec<Pos>,
    rising: Vec<Pos>,
}

fn targets(world: &World, aim: Option<Pos>) -> Targets {
    let mut targets = Targets::default();
    for bolt in world.cast_plan(aim).into_iter().filter(|_| world.ending().is_none()) {
        targets.rings.push(bolt.at);
        targets.rising.extend(bolt.rising);
    }
    targets
}

/// The line ends in a square on the cell that is aimed at.
fn line_of_aim(world: &World, at: Pos) -> String {
    let ((x, y), (to_x, to_y)) = (centre(world.player.at), centre(at));
    format!("M{x} {y}L{to_x} {to_y}{}", squares(&[at]))
}

/// One outline, of the same shape at each cell's corner.
fn at_each(cells: &[Pos], shape: &str) -> String {
    let mut outline = String::new();
    for (index, &at) in cells.iter().enumerate() {
        if !cells[..index].contains(&at) {
            let (x, y) = corner(at);
            let _ = write!(outline, "M{x} {y}{shape}");
        }
    }
    outline
}

fn squares(cells: &[Pos]) -> String {
    at_each(cells, "m3 3h44v44h-44z")
}

fn chevrons(cells: &[Pos]) -> String {
    at_each(cells, "m25 -6l11 12h-7v8h-8v-8h-7z")
}

/// Where something large stands, its health, and its full health.
type Health = (Pos, u16, u16);

fn crypt_health(world: &World) -> Option<Health> {
    world.crypt.map(|crypt| (crypt.at, crypt.health, world.rules.run.crypt_health))
}

fn boss_health(world: &World) -> Option<Health> {
    let boss = world.aliens.iter().find(|alien| art::is_huge(alien.kind))?;
    Some((boss.body.at, boss.health, world.alien_health(boss.kind)))
}

/// The bar of health under something that is larger than a cell.
#[component]
fn LongBar(necro: Necro, class: &'static str, read: fn(&World) -> Option<Health>) -> impl IntoView {
    let health = Memo::new(move |_| necro.world(read));
    let line = move |is_whole: bool| {
        let (at, health, full) = health.get()?;
        let length = if is_whole { LONG_BAR } else { LONG_BAR * u32::from(health) / u32::from(full) };
        let (x, y) = centre(at);
        Some(format!("M{} {}h{length}", x - LONG_BAR as i32 / 2, y + 36))
    };
    view! {
        <g class=format!("long-bar {class}")>
            <path class="health-track" d=move || line(true) />
            <path class="health-left" d=move || line(false) />
        </g>
    }
}

/// A cone over each lifted zombie, from whoever holds it.
fn tractor_beams(world: &World) -> String {
    let mut outline = String::new();
    for zombie in world.horde.iter().filter(|zombie| zombie.body.activity == Activity::Lifted) {
        let abductor = world.aliens.abductor_of(zombie.body.at).map(|alien| centre(alien.body.at));
        let saucer = world.boss.map(|saucer| centre(saucer.at)).map(|(x, y)| (x, y - ALTITUDE));
        if let Some((x, y)) = abductor.or(saucer) {
            let (left, top) = corner(zombie.body.at);
            let _ = write!(outline, "M{x} {y}L{left} {}h{CELL}z", top + CELL);
        }
    }
    outline
}

/// The huge aliens, the rings of a cast, the banner of a charge, and the pods as they fall.
fn overhead(world: &World, lead: f64, rings: Vec<Stamp>) -> Vec<Stamp> {
    let huge = world.aliens.iter().filter(|alien| art::is_huge(alien.kind));
    let stamp =
        |alien: &Alien| (Art::Whole(art::of_kind(alien.kind).name, "").plain(), corner(alien.body.at));
    let mut stamps: Vec<_> = huge.map(stamp).chain(rings).collect();
    stamps.extend(world.horde.charge().map(|charge| (Art::Whole("banner", "").plain(), centre(charge.at))));
    for pod in world.aliens.pods() {
        let (x, y) = centre(pod.at);
        let height = (FALL_SPEED * (f64::from(pod.left) - lead).max(0.0)) as i32;
        stamps.push((Art::Whole("under-foot", "").with_class("large"), corner(pod.at)));
        stamps.push((Art::Whole("pod", "").plain(), (x + height / 6, y - height)));
    }
    stamps
}

#[component]
fn Orbit(necro: Necro) -> impl IntoView {
    let count = Memo::new(move |_| necro.world(|world| world.power(Upgrade::Orbit).unwrap_or(0)));
    let art =
        Memo::new(move |_| necro.world(|world| world.power(Upgrade::Comets).map_or("#soul", |_| "#comet")));
    let soul = move |number: u16| {
        let transform = move || {
            necro.animate(|world, _| {
                let (x, y) = place(&world.player, 0.0);
                let stats = &world.rules.upgrades;
                let period = stats.orbit.len() as u32 * u32::from(stats.orbit_step);
                let turn = world.frame % period * 360 / period;
                let degrees = turn + u32::from(360 * number / count.get_untracked().max(1));
                format!("translate({x},{y}) rotate({degrees} 25 25) translate(105) rotate(-{degrees} 25 25)")
            })
        };
        view! { <use href=art transform=transform /> }
    };
    move || (0..count.get()).map(soul).collect_view()
}
