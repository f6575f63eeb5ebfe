//! Bolts, beams, bursts and numbers. Each is drawn for its age, so that they stop when the game does.

use std::fmt::Write as _;

use kletka::necro::{Event, Kind, Pos};
use leptos::prelude::*;
use leptos_use::use_media_query;

use super::{
    ground::centre,
    look::{Art, Look},
    stamps::{Stamp, Stamps},
};
use crate::necro::{
    art,
    state::{Flash, Necro},
};

/// How long each kind of effect lasts, in frames. A number stays for as long as its event is on show.
const RAY_FRAMES: u32 = 12;
const FLIGHT_FRAMES: u32 = 18;
/// A puff grows and fades in stages of so many frames: its size and its opacity in each, in percent.
const STAGE_FRAMES: u32 = 5;
const STAGES: [(u16, u16); 4] = [(60, 100), (90, 100), (108, 75), (120, 35)];
/// With reduced motion, every effect is drawn as it is at this age.
const STILL_AGE: u32 = 8;

#[component]
pub fn Effects(necro: Necro) -> impl IntoView {
    let rays = move |class: &'static str| {
        let outline = Memo::new(move |_| {
            let frame = necro.world_and_aim(|world, _| world.frame);
            let mut outline = String::new();
            necro.flashes().with_effects(|effects| {
                let fresh = effects.iter().filter(|flash| flash.frame + RAY_FRAMES > frame);
                for (_, from, to) in fresh.filter_map(|flash| ray(flash.event)).filter(|ray| ray.0 == class) {
                    let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
                    let _ = write!(outline, "M{x1} {y1} {x2} {y2}");
                }
            });
            outline
        });
        view! {
            <g class=format!("ray {class}")>
                <path d=outline />
                <path class="core" d=outline />
            </g>
        }
    };
    view! {
        {["dash", "shot", "beam", "bolt"].map(rays)}
        <Stamps name="effects" stamps=stamps(necro, false) />
    }
}

/// The numbers of the necromancer's health and mana.
#[component]
pub fn OwnEffects(necro: Necro) -> impl IntoView {
    view! { <Stamps name="own-effects" stamps=stamps(necro, true) /> }
}

fn stamps(necro: Necro, are_own: bool) -> impl Fn() -> Vec<Stamp> {
    let is_still = use_media_query("(prefers-reduced-motion: reduce)");
    let is_wanted = move |flash: &Flash| {
        matches!(flash.event, Event::PlayerHurt(_) | Event::Bled(_) | Event::Healed(_) | Event::ManaGained(_))
            == are_own
    };
    move || {
        let frame = necro.animate(|world, _| world.frame);
        let is_still = is_still.get();
        let stamp = |flash: Flash| {
            let age = frame.saturating_sub(flash.frame);
            stamp(flash, age).and_then(|moving| if is_still { stamp(flash, STILL_AGE) } else { Some(moving) })
        };
        necro.flashes().with_effects(|all| all.iter().copied().filter(is_wanted).filter_map(stamp).collect())
    }
}

fn ray(event: Event) -> Option<(&'static str, Pos, Pos)> {
    match event {
        Event::Bolt { from, to } => Some(("bolt", from, to)),
        Event::Beam { from, to } => Some(("beam", from, to)),
        Event::Shot { from, to } | Event::Fused { from, to } => Some(("shot", from, to)),
        Event::Dashed { from, to } => Some(("dash", from, to)),
        _ => None,
    }
}

/// An effect that is over has no stamp.
fn stamp(Flash { event, player, .. }: Flash, age: u32) -> Option<Stamp> {
    let coloured = |name, at, colour| {
        let &(size_percent, opacity_percent) = STAGES.get((age / STAGE_FRAMES) as usize)?;
        Some((Look { size_percent, opacity_percent, ..Art::Whole(name, colour).plain() }, centre(at)))
    };
    let puff = |name, at| coloured(name, at, "");
    let flight = |name, from| {
        let ((x1, y1), (x2, y2)) = (centre(from), centre(player));
        let along =
            |from: i32, to: i32| from - 25 + (to - from) * age.pow(2) as i32 / FLIGHT_FRAMES.pow(2) as i32;
        (age < FLIGHT_FRAMES).then(|| (Art::Whole(name, "").plain(), (along(x1, x2), along(y1, y2))))
    };
    let number = |class, at, sign, amount| {
        let (x, y) = centre(at);
        let lift = if at == player { 34 } else { 12 };
        Some((Art::Number(sign, amount).with_class(class), (x, y - lift - 2 * age.min(12) as i32)))
    };
    match event {
        Event::SoulTaken(at) => flight("soul", at),
        Event::Eaten(at) => flight("health", at),
        Event::Drained(at) => flight("blood", at),
        Event::Struck(at, Kind::Searchlight) => puff("searchlight", at),
        Event::Struck(at, Kind::Blizzard) => puff("gust", at),
        Event::Struck(at, Kind::Tripod) => puff("fire", at),
        Event::Struck(at, Kind::Lightning) => puff("lightning", at),
        Event::Struck(at, _) => puff("quake", at),
        Event::Mended(at) => puff("mend", at),
        Event::Killed(at, kind) => coloured("splat", at, art::of_kind(kind).colour),
        Event::Swipe(at) => puff("claws", at),
        Event::Shelled(at) => puff("shell", at),
        Event::Flamed(at) | Event::Lit(at) => puff("fire", at),
        Event::Raised(at) => puff("magic", at),
        Event::Shielded(at) | Event::ShieldBroken(at) => puff("sparks", at),
        Event::Crumbled(at) | Event::Landed(at) | Event::Trampled(at) => puff("dust", at),
        Event::Abducted(at) | Event::Fled(at) => puff("column", at),
        Event::Burst(at) => puff("blast", at),
        Event::Woke(at) => puff("alert", at),
        Event::Took(_) | Event::Upgraded(_) => puff("magic", player),
        Event::AlienHurt(at, damage) => number("number hit", at, "", damage),
        Event::ZombieHurt(at, damage) | Event::CryptHurt(at, damage) => {
            number("number scratch", at, "−", damage)
        }
        Event::PlayerHurt(damage) => number("number wound", player, "−", damage),
        Event::Bled(price) => number("number hit", player, "−", price),
        Event::Healed(gain) if gain > 0 => number("number cure", player, "+", gain),
        Event::ManaGained(gain) => number("number mana", player, "+", gain),
        _ => None,
    }
}
