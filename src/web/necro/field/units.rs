//! The aliens, the zombies and the necromancer, each drawn between the cells that it moves across.

use std::fmt::Write as _;

use kletka::necro::{Activity, Alien, Body, Dir, Kind, Pos, World, Zombie};
use leptos::prelude::*;

use super::{
    ground::{corner, is_near_view},
    look::{Art, Look, Side, Sprite},
    stamps::{Stamp, Stamps},
};
use crate::necro::{art, state::Necro};

/// How long a unit flashes after a hit. The necromancer's flinch lasts longer.
const FLASH_FRAMES: u32 = 5;
const FLINCH_FRAMES: u32 = 20;
/// The length of a full bar of health, in the field's units.
const BAR: u32 = 30;
/// A bite ends in a lunge of so many frames, and of as many units.
const LUNGE: u16 = 8;

/// Where a unit is drawn, `lead` frames after the last step.
pub fn place(body: &Body, lead: f64) -> (i32, i32) {
    let (from, to) = (corner(body.behind), corner(body.at));
    let progress = ((f64::from(body.elapsed()) + lead) / f64::from(body.length.max(1))).min(1.0);
    let along = |from: i32, to: i32| from + (f64::from(to - from) * progress) as i32;
    (along(from.0, to.0), along(from.1, to.1))
}

/// A unit of any side, as the world has it.
struct Member {
    body: Body,
    sprite: Sprite,
    health: u16,
    full_health: u16,
    is_large: bool,
    is_asleep: bool,
    has_feet: bool,
}

fn members(world: &World, side: Side) -> Vec<Member> {
    let member = |body: Body, figure: art::Figure, health, full_health| Member {
        body,
        sprite: Sprite { name: figure.name, side, has_shield: false, is_machine: false },
        health,
        full_health,
        is_large: false,
        is_asleep: false,
        has_feet: figure.has_feet,
    };
    let of_alien = |alien: &Alien| {
        let mut member =
            member(alien.body, art::of_kind(alien.kind), alien.health, world.alien_health(alien.kind));
        member.sprite.has_shield = world.has_shield(alien);
        member.sprite.is_machine = alien.kind.is_machine();
        member.is_large = !world.rules.is_troop(alien.kind);
        member.is_asleep = !alien.awake && !alien.kind.is_machine();
        member
    };
    let of_zombie = |zombie: &Zombie| Member {
        is_large: matches!(
            zombie.kind,
            Kind::Giant | Kind::Juggernaut | Kind::Captain | Kind::Saucer | Kind::Borer | Kind::Tripod
        ),
        ..member(zombie.body, art::of_kind(zombie.kind), zombie.health, world.zombie_health(zombie))
    };
    let mut members: Vec<_> = match side {
        Side::Aliens => world.aliens.iter().filter(|alien| !art::is_huge(alien.kind)).map(of_alien).collect(),
        Side::Zombies => world.horde.iter().map(of_zombie).collect(),
        Side::Necromancer => {
            vec![member(
                world.player,
                art::of_hero(world.terms.hero),
                world.vitals.health,
                world.full_health(),
            )]
        }
    };
    members.retain(|member| is_near_view(world, member.body.at));
    members
}

impl Member {
    fn stamp(&self, (x, y): (i32, i32), is_flashing: bool) -> Stamp {
        let body = self.body;
        let class = match body.activity {
            _ if is_flashing && self.sprite.side == Side::Necromancer => "hurt",
            _ if self.is_asleep => "asleep",
            Activity::Stand | Activity::Walk | Activity::Cast | Activity::Heal | Activity::Bite => "",
            Activity::Rise => "rising",
            Activity::Aim => "aiming",
            Activity::Stunned => "stunned",
            Activity::Lifted => "lifted",
        };
        let size_percent = match body.activity {
            Activity::Rise => 40 + 20 * (3 * body.elapsed() / body.length.max(1)),
            _ if self.is_large => 135,
            _ => 100,
        };
        let art = Art::Unit(self.sprite, (!is_flashing).then_some(body.facing));
        let lunge = if body.activity == Activity::Bite && body.left <= LUNGE { i32::from(LUNGE) } else { 0 };
        let ahead = Pos::default().toward(body.facing);
        let bob = 2 * i32::from(self.walking_frame() % 2);
        let place = (x + lunge * i32::from(ahead.x), y + lunge * i32::from(ahead.y) - bob);
        (Look { size_percent, ..art.with_class(class) }, place)
    }

    /// The four frames are standing, one foot forward, standing again, and the other foot forward.
    fn walking_frame(&self) -> u16 {
        if self.body.activity == Activity::Walk {
            self.body.elapsed() * 4 / self.body.length.max(1)
        } else {
            0
        }
    }

    /// The legs are two strokes, from the hip.
    fn legs(&self) -> Option<&'static str> {
        let is_standing = self.has_feet && !matches!(self.body.activity, Activity::Rise | Activity::Lifted);
        is_standing.then(|| {
            match (self.walking_frame(), matches!(self.body.facing, Dir::Left | Dir::Right)) {
                (1, false) => "m-5 0v6m10-6v10",
                (3, false) => "m-5 0v10m10-10v6",
                (_, false) => "m-5 0v10m10-10v10",
                (1, true) => "m-4 0-5 10m14-10 5 10",
                (3, true) => "m-2 0-2 8m7-8 3 10",
                (_, true) => "m-3 0v10m7-10v10",
            }
        })
    }
}

/// Remembers each unit's health, and takes a fall in it for a hit.
#[derive(Default)]
struct Wounds(Vec<Wound>);

#[derive(Clone, Copy)]
struct Wound {
    id: u16,
    health: u16,
    flashes_until: u32,
}

impl Wounds {
    /// Says of each member whether it is flashing.
    fn follow(&mut self, members: &[Member], frame: u32) -> impl Iterator<Item = bool> {
        let wound = |member: &Member| {
            let length = if member.sprite.side == Side::Necromancer { FLINCH_FRAMES } else { FLASH_FRAMES };
            let before = self.0.iter().find(|wound| wound.id == member.body.id);
            let until = |before: &Wound| {
                if member.health < before.health { frame + length } else { before.flashes_until }
            };
            Wound { id: member.body.id, health: member.health, flashes_until: before.map_or(0, until) }
        };
        self.0 = members.iter().map(wound).collect();
        self.0.iter().map(move |wound| frame < wound.flashes_until)
    }
}

#[component]
pub fn Units(necro: Necro, side: Side) -> impl IntoView {
    let outlines @ [legs, tracks, bars] = [(); 3].map(|()| RwSignal::new(String::new()));
    let mut wounds = Wounds::default();
    let mut draw = move |world: &World, lead: f64| {
        let members = members(world, side);
        let [mut legs, mut tracks, mut bars] = <[String; 3]>::default();
        let mut stamps = Vec::new();
        for (member, is_flashing) in members.iter().zip(wounds.follow(&members, world.frame)) {
            let (x, y) = place(&member.body, lead);
            stamps.push(member.stamp((x, y), is_flashing));
            if let Some(strokes) = member.legs() {
                let _ = write!(legs, "M{} {}{strokes}", x + 25, y + 37);
            }
            if member.health < member.full_health {
                let start = format!("M{} {}h", x + 10, y + 51);
                let _ = write!(tracks, "{start}{BAR}");
                let _ =
                    write!(bars, "{start}{}", BAR * u32::from(member.health) / u32::from(member.full_health));
            }
        }
        for (signal, outline) in outlines.into_iter().zip([legs, tracks, bars]) {
            if *signal.read_untracked() != outline {
                signal.set(outline);
            }
        }
        stamps
    };
    let layer = match side {
        Side::Aliens => "aliens",
        Side::Zombies => "zombies",
        Side::Necromancer => "necromancer",
    };
    view! {
        <g data-layer=layer>
            <path class="legs" d=legs />
            <Stamps name=layer stamps=move || necro.animate(&mut draw) />
            <path class="health-track" d=tracks />
            <path class="health-left" d=bars />
        </g>
    }
}
