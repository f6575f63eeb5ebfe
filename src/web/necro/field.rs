//! The field: the world slides under a window of 20×15 cells, with the necromancer in its centre.

use std::fmt::Write as _;

use kletka::necro::{
    Activity, Body, Dir, Event, Kind, Pos, World,
    tuning::{SOUL_TIME, ZOMBIE_HEALTH},
};
use leptos::prelude::*;
use leptos_use::{UseRafFnOptions, use_raf_fn_with_options, utils::Pausable};

use super::{
    effects::Effects,
    ground::{CELL, Ground, Sprite, corner, view_box},
    state::Necro,
    words,
};
use crate::{
    browser::{clock::now_ms, css, effect},
    text::necro as t,
};

/// How many cells can be seen across and down.
pub const VIEW: (i16, i16) = (20, 15);
const HURT_FRAMES: u32 = 22;

#[component]
pub fn Field(necro: Necro) -> impl IntoView {
    let lead = RwSignal::new(0.0);
    let draw = move |_| {
        if let Some(pace) = necro.pace.try_get_value() {
            lead.try_set(pace.lead(now_ms()));
            necro.play.notify();
        }
    };
    let Pausable { pause, resume, .. } =
        use_raf_fn_with_options(draw, UseRafFnOptions::default().immediate(false));
    effect(move || if necro.running.get() { untrack(&resume) } else { pause() });

    let scene = move || {
        necro.scene.track();
        let map = untrack(|| necro.world(|world| Some(world.map.clone())))?;
        let (columns, rows, view_box) = (map.width().to_string(), map.height().to_string(), view_box(&map));
        let (width, height) = corner(Pos::new(map.width(), map.height()));
        let slide = move || {
            let (x, y) = necro.world(|world| place(&world.player, lead.get()));
            css::transform(
                [(x, width), (y, height)].map(|(at, whole)| (at + 25.0) * -100.0 / f64::from(whole)),
                "%",
                1.0,
            )
        };
        Some(view! {
            <div class="world" style=("--columns", columns) style=("--rows", rows) style:transform=slide>
                <Ground map />
                <svg class="actors" viewBox=view_box aria-hidden="true">
                    <Floor necro />
                    <Units necro lead layer="aliens" members=|world| world.aliens.iter().map(|alien| alien.body).collect() />
                    <Units necro lead layer="zombies" members=|world| world.zombies.iter().map(|zombie| zombie.body).collect() />
                    <Units necro lead layer="necromancer" members=|world| vec![world.player] />
                    <Effects necro />
                </svg>
            </div>
        })
    };
    view! {
        <div class="necro-field" class:frozen=move || necro.paused.get() data-testid="field" role="application" tabindex="0" aria-label=t::FIELD>
            {scene}
        </div>
    }
}

/// Where a unit is drawn, `lead` frames after the last step.
fn place(body: &Body, lead: f64) -> (f64, f64) {
    let (from, to) = (corner(body.behind()), corner(body.at));
    let progress = ((f64::from(body.elapsed()) + lead) / f64::from(body.length.max(1))).min(1.0);
    let along = |from: i32, to: i32| f64::from(from) + f64::from(to - from) * progress;
    (along(from.0, to.0), along(from.1, to.1))
}

fn is_in_view(world: &World, at: Pos) -> bool {
    (at.x - world.player.at.x).abs() <= VIEW.0 / 2 + 2 && (at.y - world.player.at.y).abs() <= VIEW.1 / 2 + 3
}

/// What lies under the units: the reach of a cast, marked attacks, bonuses and souls.
#[component]
fn Floor(necro: Necro) -> impl IntoView {
    let cells = |cells: &mut dyn Iterator<Item = Pos>| {
        cells.map(corner).fold(String::new(), |mut path, (x, y)| {
            let _ = write!(path, "M{} {}h{side}v{side}h-{side}z", x + 4, y + 4, side = CELL - 8);
            path
        })
    };
    let reach = move || necro.world(|world| cells(&mut world.bolt_path().into_iter()));
    let marks =
        move || necro.world(|world| cells(&mut world.aliens.iter().flat_map(|alien| world.marked_by(alien))));
    let has_target =
        move || necro.world(|world| world.bolt_path().last().is_some_and(|&at| world.alien_at(at).is_some()));
    let bonuses = Memo::new(move |_| necro.world(|world| world.bonuses.clone()));
    // A soul fades in ten steps.
    let souls = Memo::new(move |_| {
        necro.world(|world| {
            world
                .souls
                .iter()
                .map(|soul| (soul.at, soul.left.min(SOUL_TIME) * 10 / SOUL_TIME))
                .collect::<Vec<_>>()
        })
    });
    view! {
        <path class="reach" class:on-target=has_target d=reach />
        <path class="marked" d=marks />
        <g>{move || bonuses.get().into_iter().map(|(at, bonus)| view! { <Sprite href=words::bonus(bonus).0 at /> }).collect_view()}</g>
        <g>
            {move || souls.get().into_iter().map(|(at, tenths)| view! {
                <g opacity=format!("{}%", 25 + 8 * tenths)><Sprite href="#soul" at /></g>
            }).collect_view()}
        </g>
    }
}

#[component]
fn Units(
    necro: Necro,
    lead: RwSignal<f64>,
    layer: &'static str,
    members: fn(&World) -> Vec<Body>,
) -> impl IntoView {
    let seen = Memo::new(move |_| {
        necro.world(|world| {
            members(world)
                .iter()
                .filter(|body| is_in_view(world, body.at))
                .map(|body| body.id)
                .collect::<Vec<_>>()
        })
    });
    view! {
        <g data-layer=layer>
            <For each=move || seen.get() key=|&id| id let:id>
                <Unit necro lead id />
            </For>
        </g>
    }
}

/// All that tells how a unit looks, but for its place.
#[derive(Clone, Copy, PartialEq)]
struct Pose {
    sprite: &'static str,
    facing: Dir,
    state: &'static str,
    walking_frame: u16,
    health: u16,
}

fn pose(world: &World, id: u16, hurt: bool) -> Option<Pose> {
    let body = world.bodies().find(|body| body.id == id)?;
    let (alien, zombie) = (
        world.alien_at(body.at).map(|index| world.aliens[index]),
        world.zombie_at(body.at).map(|index| world.zombies[index]),
    );
    let sprite = match alien.map(|alien| alien.kind) {
        Some(Kind::Grunt) => "grunt",
        Some(Kind::Shooter) => "shooter",
        Some(Kind::Warden) => "warden",
        None if zombie.is_some() => "zombie",
        None => "necromancer",
    };
    let state = match body.activity {
        _ if hurt => "hurt",
        _ if alien.is_some_and(|alien| !alien.awake) => "asleep",
        Activity::Stand | Activity::Walk => "",
        Activity::Cast | Activity::Bite => "lunging",
        Activity::Heal => "healing",
        Activity::Rise => "rising",
        Activity::Aim => "aiming",
    };
    let walking_frame =
        if body.activity == Activity::Walk { body.elapsed() * 4 / body.length.max(1) } else { 0 };
    Some(Pose {
        sprite,
        facing: body.facing,
        state,
        walking_frame,
        health: zombie.map_or(0, |zombie| zombie.health),
    })
}

#[component]
fn Unit(necro: Necro, lead: RwSignal<f64>, id: u16) -> impl IntoView {
    let pose = Memo::new(move |_| {
        necro.world(|world| {
            let just_hurt = |flash: &super::state::Flash| {
                matches!(flash.event, Event::PlayerHurt(_)) && flash.frame + HURT_FRAMES > world.frame
            };
            pose(world, id, id == world.player.id && necro.flashes.read().iter().any(just_hurt))
        })
    });
    let transform = move || {
        let (x, y) = necro
            .world(|world| world.bodies().find(|body| body.id == id).map(|body| place(body, lead.get())))?;
        Some(css::transform([x, y], "", 1.0))
    };
    let facing = move || pose.get().map(|pose| ["up", "right", "down", "left"][pose.facing as usize]);
    let href = move || {
        pose.get().map(|pose| {
            ["#", pose.sprite, ["-back", "-side", "-front", "-side"][pose.facing as usize]].concat()
        })
    };
    let health = move || {
        pose.get()
            .filter(|pose| pose.health > 0)
            .map(|pose| format!("M10-3h{}", 30 * pose.health.min(ZOMBIE_HEALTH) / ZOMBIE_HEALTH))
    };
    view! {
        <g
            class="unit"
            transform=transform
            data-facing=facing
            data-state=move || pose.get().map(|pose| pose.state)
            data-frame=move || pose.get().map(|pose| pose.walking_frame.to_string())
        >
            <use href="#under-foot" />
            <g class="body"><use href=href /></g>
            <path class="health-track" d=move || health().map(|_| "M10-3h30") />
            <path class="health-left" d=health />
        </g>
    }
}
