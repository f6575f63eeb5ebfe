//! The field: the world slides under a window of 20×15 cells, with the necromancer in its centre.

mod effects;
mod ground;
mod units;

use std::fmt::Write as _;

use kletka::necro::{Pickup, Pos};
use leptos::prelude::*;
use leptos_use::{UseRafFnOptions, use_raf_fn_with_options, utils::Pausable};

use self::{
    effects::Effects,
    ground::{CELL, Ground, Sprite, corner, view_box},
    units::{Units, place},
};
use crate::{
    browser::{css, effect},
    necro::{state::Necro, words},
    text::necro as t,
};

/// How many cells can be seen across and down.
pub const VIEW_COLUMNS: i16 = 20;
pub const VIEW_ROWS: i16 = 15;

#[component]
pub fn Field(necro: Necro) -> impl IntoView {
    let lead = RwSignal::new(0.0);
    let draw = move |_| {
        if let Some(frames) = necro.draw() {
            lead.set(frames);
        }
    };
    let Pausable { pause, resume, .. } =
        use_raf_fn_with_options(draw, UseRafFnOptions::default().immediate(false));
    effect(move || if necro.is_running() { untrack(&resume) } else { pause() });

    let scene = move || {
        necro.scene();
        let map = untrack(|| necro.world(|world| Some(world.map.clone())))?;
        let columns = map.width().to_string();
        let rows = map.height().to_string();
        let view_box = view_box(&map);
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
                    <Units
                        necro
                        lead
                        layer="aliens"
                        members=|world| world.aliens.iter().map(|alien| alien.body).collect()
                    />
                    <Units
                        necro
                        lead
                        layer="zombies"
                        members=|world| world.zombies.iter().map(|zombie| zombie.body).collect()
                    />
                    <Units necro lead layer="necromancer" members=|world| vec![world.player] />
                    <Effects necro />
                </svg>
            </div>
        })
    };
    view! {
        <div
            class="necro-field"
            class:frozen=move || necro.is_paused()
            data-testid="field"
            role="application"
            tabindex="0"
            aria-label=t::FIELD
        >
            {scene}
        </div>
    }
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
    let reach = move || necro.world(|world| cells(&mut world.bolt_path(world.player.facing).into_iter()));
    let marks =
        move || necro.world(|world| cells(&mut world.aliens.iter().flat_map(|alien| world.marked_by(alien))));
    let has_target = move || {
        necro.world(|world| {
            world.bolt_path(world.player.facing).last().is_some_and(|&at| world.alien_at(at).is_some())
        })
    };
    let bonuses = Memo::new(move |_| necro.world(|world| world.bonuses.clone()));
    // A soul fades in ten steps.
    let souls = Memo::new(move |_| {
        necro.world(|world| {
            world
                .souls
                .iter()
                .map(|soul| (soul.at, soul.left.min(world.rules.souls.time) * 10 / world.rules.souls.time))
                .collect::<Vec<_>>()
        })
    });
    view! {
        <path class="reach" class:on-target=has_target d=reach />
        <path class="marked" d=marks />
        <g>
            {move || {
                bonuses
                    .get()
                    .into_iter()
                    .map(|Pickup { at, bonus }| view! { <Sprite href=words::bonus_sprite(bonus) at /> })
                    .collect_view()
            }}
        </g>
        <g>
            {move || {
                souls
                    .get()
                    .into_iter()
                    .map(|(at, tenths)| {
                        view! {
                            <g opacity=format!("{}%", 25 + 8 * tenths)>
                                <Sprite href="#soul" at />
                            </g>
                        }
                    })
                    .collect_view()
            }}
        </g>
    }
}
