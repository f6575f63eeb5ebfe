//! Bolts, beams, bursts and numbers. The style sheet animates them.

use kletka::necro::{Event, Pos};
use leptos::prelude::*;

use super::{Keyed, ground::centre};
use crate::necro::{
    art,
    state::{Flash, Necro},
};

#[component]
pub fn Effects(necro: Necro) -> impl IntoView {
    let flashes = move || necro.flashes().effects();
    let item = move |number| {
        untrack(flashes).into_iter().find(|flash| flash.number == number).and_then(effect).into_any()
    };
    view! {
        <g>
            <Keyed keys=move || flashes().iter().map(|flash| flash.number).collect() item />
        </g>
    }
}

fn effect(Flash { event, player, .. }: Flash) -> Option<AnyView> {
    Some(match event {
        Event::Bolt { from, to } => ray("bolt", from, to),
        Event::Beam { from, to } => ray("beam", from, to),
        Event::Shot { from, to } | Event::Fused { from, to } => ray("shot", from, to),
        Event::Dashed { from, to } => ray("dash", from, to),
        Event::SoulTaken(at) => flight("#soul", at, player),
        Event::Eaten(at) => flight("#health", at, player),
        Event::Killed(at, kind) => puff("#splat", at, Some(art::of_kind(kind).colour)),
        Event::Swipe(at) => puff("#claws", at, None),
        Event::Shelled(at) => puff("#shell", at, None),
        Event::Flamed(at) => puff("#fire", at, None),
        Event::Raised(at) => puff("#magic", at, None),
        Event::Shielded(at) | Event::ShieldBroken(at) => puff("#sparks", at, None),
        Event::Crumbled(at) | Event::Landed(at) => puff("#dust", at, None),
        Event::Abducted(at) | Event::Fled(at) => puff("#column", at, None),
        Event::Burst(at) => puff("#blast", at, None),
        Event::Woke(at) => puff("#alert", at, None),
        Event::Took(_) | Event::Upgraded(_) => puff("#magic", player, None),
        Event::AlienHurt(at, damage) => number("hit", at, "", damage),
        Event::ZombieHurt(at, damage) | Event::CryptHurt(at, damage) => number("scratch", at, "−", damage),
        Event::PlayerHurt(damage) => number("wound", player, "−", damage),
        Event::Healed(gain) if gain > 0 => number("cure", player, "+", gain),
        Event::ManaGained(gain) => number("mana", player, "+", gain),
        _ => return None,
    })
}

fn ray(class: &'static str, from: Pos, to: Pos) -> AnyView {
    let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
    let line = format!("M{x1} {y1} {x2} {y2}");
    view! {
        <g class=["ray ", class].concat()>
            <path d=line.clone() />
            <path class="core" d=line />
        </g>
    }
    .into_any()
}

fn on_cell(at: Pos, content: AnyView) -> AnyView {
    let (x, y) = centre(at);
    view! { <g transform=format!("translate({x},{y})")>{content}</g> }.into_any()
}

fn puff(href: &'static str, at: Pos, colour: Option<&'static str>) -> AnyView {
    on_cell(at, view! { <use class="puff" href=href fill=colour /> }.into_any())
}

fn flight(href: &'static str, from: Pos, to: Pos) -> AnyView {
    let ((x1, y1), (x2, y2)) = (centre(from), centre(to));
    let start = format!("{}px {}px", x1 - x2, y1 - y2);
    on_cell(to, view! { <use class="flight" href=href x="-25" y="-25" style=("--from", start) /> }.into_any())
}

fn number(class: &'static str, at: Pos, sign: &str, amount: u16) -> AnyView {
    on_cell(
        at,
        view! { <text class=["number ", class].concat()>{format!("{sign}{amount}")}</text> }.into_any(),
    )
}
