//! The aliens, the zombies and the necromancer, each drawn between the cells that it moves across.

use kletka::necro::{Activity, Body, Dir, Hero, Kind, VIEW_COLUMNS, VIEW_ROWS, World};
use leptos::prelude::*;

use super::{
    Keyed,
    ground::corner,
    sprites::{Sprite, Wardrobe, facing_name},
};
use crate::{
    browser::effect,
    necro::{art, state::Necro},
};

/// How long a unit flashes after a hit. The necromancer's flinch lasts longer.
const FLASH_FRAMES: u32 = 5;
const FLINCH_FRAMES: u32 = 20;
/// The length of a full bar of health, in the field's units.
const BAR: u16 = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Aliens,
    Zombies,
    Necromancer,
}

/// Where a unit is drawn, `lead` frames after the last step.
pub fn place(body: &Body, lead: f64) -> [i32; 2] {
    let (from, to) = (corner(body.behind), corner(body.at));
    let progress = ((f64::from(body.elapsed()) + lead) / f64::from(body.length.max(1))).min(1.0);
    let along = |from: i32, to: i32| from + (f64::from(to - from) * progress) as i32;
    [along(from.0, to.0), along(from.1, to.1)]
}

/// A unit of any side, as the world has it.
struct Member {
    body: Body,
    sprite: Sprite,
    health: u16,
    full_health: u16,
    is_large: bool,
    is_asleep: bool,
}

fn members(world: &World, side: Side, hero: Hero) -> Vec<Member> {
    let member = |body: Body, figure, health, full_health| Member {
        body,
        sprite: Sprite { figure, side, has_shield: false, is_machine: false },
        health,
        full_health,
        is_large: false,
        is_asleep: false,
    };
    let mut members = Vec::new();
    match side {
        Side::Aliens => {
            for alien in &world.aliens {
                let mut member =
                    member(alien.body, art::of_kind(alien.kind), alien.health, world.full_health(alien.kind));
                member.sprite.has_shield = world.has_shield(alien);
                member.sprite.is_machine = alien.kind.is_machine();
                members.push(Member {
                    is_large: !Kind::TROOPS.contains(&alien.kind),
                    is_asleep: !alien.awake && !alien.kind.is_machine(),
                    ..member
                });
            }
        }
        Side::Zombies => {
            for zombie in &world.zombies {
                let member = member(
                    zombie.body,
                    art::of_kind(zombie.kind),
                    zombie.health,
                    world.full_health_raised(zombie),
                );
                members
                    .push(Member { is_large: matches!(zombie.kind, Kind::Giant | Kind::Captain), ..member });
            }
        }
        Side::Necromancer => {
            members.push(member(world.player, art::of_hero(hero), world.health, world.rules.player.health))
        }
    }
    let here = world.player.at;
    members.retain(|Member { body, .. }| {
        body.at.x.abs_diff(here.x) <= VIEW_COLUMNS / 2 + 2 && body.at.y.abs_diff(here.y) <= VIEW_ROWS / 2 + 2
    });
    members
}

/// All that tells how a unit looks, but for its place and its feet.
#[derive(Clone, Copy, PartialEq)]
struct Pose {
    sprite: Sprite,
    facing: Dir,
    state: &'static str,
    is_flashing: bool,
    /// There is none for one that is unhurt.
    bar: Option<u16>,
}

/// A unit on show. Each of its signals is set only when it changes, so that a frame wakes no more than it must.
#[derive(Clone)]
struct Actor {
    id: u16,
    is_large: bool,
    health: u16,
    flashes_until: u32,
    place: ArcRwSignal<[i32; 2]>,
    /// Which of the four walking frames it is in, and whether it is seen from the side.
    stride: ArcRwSignal<(u16, bool)>,
    pose: ArcRwSignal<Pose>,
}

impl Member {
    fn pose(&self, is_flashing: bool) -> Pose {
        let state = match self.body.activity {
            _ if is_flashing && self.sprite.side == Side::Necromancer => "hurt",
            _ if self.is_asleep => "asleep",
            Activity::Stand | Activity::Walk | Activity::Cast | Activity::Heal => "",
            Activity::Bite if self.body.left > 8 => "",
            Activity::Bite => "lunging",
            Activity::Rise => "rising",
            Activity::Aim => "aiming",
            Activity::Stunned => "stunned",
            Activity::Lifted => "lifted",
        };
        let share = u32::from(BAR) * u32::from(self.health) / u32::from(self.full_health.max(1));
        let bar = (self.health < self.full_health).then_some(share as u16);
        Pose { sprite: self.sprite, facing: self.body.facing, state, is_flashing, bar }
    }

    fn stride(&self) -> (u16, bool) {
        let frame = if self.body.activity == Activity::Walk {
            self.body.elapsed() * 4 / self.body.length.max(1)
        } else {
            0
        };
        (frame, matches!(self.body.facing, Dir::Left | Dir::Right))
    }
}

impl Actor {
    fn new(member: &Member) -> Self {
        Self {
            id: member.body.id,
            is_large: member.is_large,
            health: member.health,
            flashes_until: 0,
            place: ArcRwSignal::new([0, 0]),
            stride: ArcRwSignal::new(member.stride()),
            pose: ArcRwSignal::new(member.pose(false)),
        }
    }

    fn follow(&mut self, member: &Member, frame: u32, lead: f64) {
        if member.health < self.health {
            self.flashes_until =
                frame + if member.sprite.side == Side::Necromancer { FLINCH_FRAMES } else { FLASH_FRAMES };
        }
        self.health = member.health;
        change(&self.place, place(&member.body, lead));
        change(&self.stride, member.stride());
        change(&self.pose, member.pose(frame < self.flashes_until));
    }
}

fn change<T: PartialEq + 'static>(signal: &ArcRwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}

#[component]
pub fn Units(necro: Necro, side: Side, wardrobe: Wardrobe) -> impl IntoView {
    let hero = necro.session().game().map(|game| game.setup().hero()).unwrap_or_default();
    let actors = RwSignal::new(Vec::<Actor>::new());
    let follow = move |world: &World, lead: f64| {
        let members = members(world, side, hero);
        actors.maybe_update(|actors| {
            let before = actors.len();
            actors.retain(|actor| members.iter().any(|member| member.body.id == actor.id));
            let kept = actors.len();
            for member in &members {
                wardrobe.need(member.sprite);
                let index = actors.iter().position(|actor| actor.id == member.body.id).unwrap_or_else(|| {
                    actors.push(Actor::new(member));
                    actors.len() - 1
                });
                actors[index].follow(member, world.frame, lead);
            }
            kept != before || kept != actors.len()
        });
    };
    effect(move || necro.animate(follow));
    let unit = move |id: u32| {
        let actor = actors.read_untracked().iter().find(|actor| u32::from(actor.id) == id).cloned();
        actor.map(unit).into_any()
    };
    let layer = match side {
        Side::Aliens => "aliens",
        Side::Zombies => "zombies",
        Side::Necromancer => "necromancer",
    };
    view! {
        <g data-layer=layer>
            <Keyed keys=move || actors.read().iter().map(|actor| actor.id.into()).collect() item=unit />
        </g>
    }
}

/// Standing, with one foot forward, standing again, and with the other.
fn feet((frame, is_from_the_side): (u16, bool)) -> &'static str {
    match (frame, is_from_the_side) {
        (1, false) => "M16 33h7v10h-7zM27 37h7v10h-7z",
        (3, false) => "M16 37h7v10h-7zM27 33h7v10h-7z",
        (_, false) => "M16 37h7v10h-7zM27 37h7v10h-7z",
        (1, true) => "M18 36h6l-5 11h-7zM27 36h6l5 11h-7z",
        (3, true) => "M20 36h6l-2 9h-7zM25 36h6l3 11h-7z",
        (_, true) => "M19 37h6v10h-6zM26 37h6v10h-6z",
    }
}

fn unit(actor: Actor) -> impl IntoView {
    let place = RwSignal::from(actor.place);
    let stride = RwSignal::from(actor.stride);
    let pose = RwSignal::from(actor.pose);
    let Sprite { figure, side, .. } = pose.get_untracked().sprite;
    let transform = move || {
        let [x, y] = place.get();
        // A large one grows about the point that it stands on.
        format!("translate({x},{y}){}", if actor.is_large { " matrix(1.35 0 0 1.35 -9 -16)" } else { "" })
    };
    let fill = move || {
        let Pose { sprite, facing, is_flashing, .. } = pose.get();
        format!("url(#{})", sprite.pattern((!is_flashing).then_some(facing)))
    };
    let bar =
        move |length: fn(u16) -> u16| move || pose.get().bar.map(|left| format!("M10 51h{}", length(left)));
    view! {
        <g
            class="unit"
            transform=transform
            data-facing=move || facing_name(pose.get().facing)
            data-state=move || pose.get().state
        >
            <path
                class="feet"
                fill=if side == Side::Zombies { art::ZOMBIE_FEET } else { figure.feet }
                d=move || (!figure.feet.is_empty()).then(|| feet(stride.get()))
            />
            <rect
                x="-10"
                y=move || if stride.get().0 % 2 == 0 { "-18" } else { "-20" }
                width="70"
                height="70"
                fill=fill
            />
            <path class="health-track" d=bar(|_| BAR) />
            <path class="health-left" d=bar(|left| left) />
        </g>
    }
}
