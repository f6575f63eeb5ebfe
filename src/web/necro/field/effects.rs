//! The top layer of the field: bolts, beams, bursts and numbers. The style sheet animates them.

use kletka::necro::{Event, Pos};
use leptos::prelude::*;

use super::ground::corner;
use crate::necro::state::{Flash, Necro};

#[component]
pub fn Effects(necro: Necro) -> impl IntoView {
    view! {
        <g data-layer="effects">
            <For
                each=move || necro.flashes().effects()
                key=|flash| (flash.frame, flash.number)
                children=effect
            />
        </g>
    }
}

fn effect(Flash { event, player, .. }: Flash) -> Option<AnyView> {
    Some(match event {
        Event::Bolt { from, to } => ray("bolt", from, to),
        Event::Beam { from, to } => ray("beam", from, to),
        Event::Swipe(at) => puff("#claws", at, None),
        Event::Raised(at) => puff("#magic", at, None),
        Event::Shielded(at) => puff("#sparks", at, None),
        Event::Killed(at, _) => puff("#splat", at, None),
        Event::Crumbled(at) => puff("#dust", at, None),
        Event::Burst(at) => puff("#blast", at, None),
        Event::Woke(at) => puff("#alert", at, None),
        Event::ZombieHurt(at, damage) => puff("#impact", at, Some(("scratch", format!("−{damage}")))),
        Event::PlayerHurt(damage) => puff("#impact", player, Some(("wound", format!("−{damage}")))),
        Event::Healed(gain) => puff("#magic", player, Some(("cure", format!("+{gain}")))),
        Event::ManaGained(gain) => puff("#sparks", player, Some(("charge", format!("+{gain}")))),
        Event::Took(_) => puff("#magic", player, None),
        _ => return None,
    })
}

fn ray(class: &'static str, from: Pos, to: Pos) -> AnyView {
    let (x1, y1) = corner(from);
    let (x2, y2) = corner(to);
    let line = format!("M{} {} {} {}", x1 + 25, y1 + 24, x2 + 25, y2 + 24);
    view! {
        <g class=["ray ", class].concat()>
            <path d=line.clone() />
            <path class="core" d=line />
        </g>
    }
    .into_any()
}

fn puff(href: &'static str, at: Pos, number: Option<(&'static str, String)>) -> AnyView {
    let (x, y) = corner(at);
    view! {
        <g transform=format!("translate({} {})", x + 25, y + 25)>
            <use class="puff" href=href />
            {number.map(|(class, text)| view! { <text class=["number ", class].concat()>{text}</text> })}
        </g>
    }
    .into_any()
}
