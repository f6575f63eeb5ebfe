//! The aliens, the zombies and the necromancer, each drawn between the cells that it moves across.

use kletka::necro::{Activity, Body, Dir, Event, Kind, Pos, RELEASE_1, World};
use leptos::prelude::*;

use super::{VIEW_COLUMNS, VIEW_ROWS, ground::corner};
use crate::{
    browser::css,
    necro::state::{Flash, Necro},
};

const HURT_FRAMES: u32 = 22;

/// Where a unit is drawn, `lead` frames after the last step.
pub fn place(body: &Body, lead: f64) -> (f64, f64) {
    let (from, to) = (corner(body.behind), corner(body.at));
    let progress = ((f64::from(body.elapsed()) + lead) / f64::from(body.length.max(1))).min(1.0);
    let along = |from: i32, to: i32| f64::from(from) + f64::from(to - from) * progress;
    (along(from.0, to.0), along(from.1, to.1))
}

fn is_in_view(world: &World, at: Pos) -> bool {
    (at.x - world.player.at.x).abs() <= VIEW_COLUMNS / 2 + 2
        && (at.y - world.player.at.y).abs() <= VIEW_ROWS / 2 + 3
}

#[component]
pub fn Units(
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
    let alien = world.alien_at(body.at).map(|index| world.aliens[index]);
    let zombie = world.zombie_at(body.at).map(|index| world.zombies[index]);
    let sprite = match alien.map(|alien| alien.kind) {
        Some(Kind::Shooter) => "shooter",
        Some(Kind::Warden) => "warden",
        Some(_) => "grunt",
        None if zombie.is_some() => "zombie",
        None => "necromancer",
    };
    let state = match body.activity {
        _ if hurt => "hurt",
        _ if alien.is_some_and(|alien| !alien.awake) => "asleep",
        Activity::Stand | Activity::Walk | Activity::Stunned | Activity::Lifted => "",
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

fn facing_name(facing: Dir) -> &'static str {
    match facing {
        Dir::Up => "up",
        Dir::Right => "right",
        Dir::Down => "down",
        Dir::Left => "left",
    }
}

/// Which drawing of a unit is used. The style sheet mirrors the one from the side.
fn aspect(facing: Dir) -> &'static str {
    match facing {
        Dir::Up => "back",
        Dir::Down => "front",
        Dir::Left | Dir::Right => "side",
    }
}

#[component]
fn Unit(necro: Necro, lead: RwSignal<f64>, id: u16) -> impl IntoView {
    let pose = Memo::new(move |_| {
        necro.world(|world| {
            let just_hurt = |flash: &Flash| {
                matches!(flash.event, Event::PlayerHurt(_)) && flash.frame + HURT_FRAMES > world.frame
            };
            pose(world, id, id == world.player.id && necro.flashes().effects().iter().any(just_hurt))
        })
    });
    let transform = move || {
        let (x, y) = necro
            .world(|world| world.bodies().find(|body| body.id == id).map(|body| place(body, lead.get())))?;
        Some(css::transform([x, y], "", 1.0))
    };
    let facing = move || pose.get().map(|pose| facing_name(pose.facing));
    let href = move || pose.get().map(|pose| format!("#{}-{}", pose.sprite, aspect(pose.facing)));
    let health = move || {
        pose.get().filter(|pose| pose.health > 0).map(|pose| {
            format!("M10-3h{}", (30 * pose.health / RELEASE_1.zombie(Kind::Grunt).health).min(30))
        })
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
            <g class="body">
                <use href=href />
            </g>
            <path class="health-track" d=move || health().map(|_| "M10-3h30") />
            <path class="health-left" d=health />
        </g>
    }
}
