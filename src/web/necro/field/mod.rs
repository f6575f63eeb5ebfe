//! The field: the world slides under a window of 20×15 cells, with the necromancer in its centre.

mod arrows;
mod bitmap;
mod boss;
mod effects;
mod floor;
mod ground;
mod look;
mod signs;
mod stamps;
mod units;

use kletka::necro::Dangers;
use leptos::prelude::*;
use leptos_use::{UseRafFnOptions, use_raf_fn_with_options, utils::Pausable};

use self::{
    arrows::Arrows,
    boss::Boss,
    effects::{Effects, OwnEffects},
    floor::Floor,
    ground::{CELL, Ground, Margin, view_box},
    look::Side,
    signs::Signs,
    units::{Units, place},
};
use crate::{
    necro::{art, input, state::Necro},
    text::necro as t,
};

#[component]
pub fn Field(necro: Necro) -> impl IntoView {
    let Pausable { pause, resume, .. } =
        use_raf_fn_with_options(move |_| necro.draw(), UseRafFnOptions::default().immediate(false));
    Effect::new(move || if necro.is_running() { untrack(&resume) } else { pause() });
    // A change of the animation's name starts it again.
    let jolts = Memo::new(move |_| necro.world_and_aim(|_, _| necro.flashes().jolts()));
    let jolt = move || (jolts.get() > 0).then_some(if jolts.get() % 2 == 0 { "even" } else { "odd" });
    let dangers = Memo::new(move |_| necro.world_and_aim(|world, _| world.dangers()));
    let is_threatened = Memo::new(move |_| !dangers.read().threats.is_empty());
    view! {
        <div
            class="necro-field"
            data-testid="field"
            data-jolt=jolt
            role="application"
            tabindex="0"
            aria-label=t::FIELD
            on:mousemove=move |event| input::point_at(necro, &event)
            on:mouseleave=move |_| necro.steer(|controls| controls.point(None))
            on:mousedown=move |event| input::on_field_press(necro, &event)
        >
            {move || {
                necro.scene();
                view! { <Scene necro dangers /> }
            }}
            <Arrows necro is_threatened />
        </div>
    }
}

/// One world, for as long as it is on show. Its layers are in the order of the design, but only the effects that
/// are the necromancer's own lie over him.
#[component]
fn Scene(necro: Necro, dangers: Memo<Dangers>) -> impl IntoView {
    let map = necro.world(|world| Some(world.map.clone()))?;
    let (region, is_run) = necro.world(|world| (world.terms.region, world.run.is_some()));
    let columns = map.width().to_string();
    let rows = map.height().to_string();
    let view_box = view_box(&map);
    // A layer that lies between pixels is blurred, and slower to show.
    let slide = move || {
        let (x, y) = necro.animate(|world, lead| place(&world.player, lead));
        let [x, y] = [x, y].map(|at| format!("round(var(--tile) * {} / -{CELL}, 1px)", at + CELL / 2));
        format!("translate({x},{y})")
    };
    Some(view! {
        <div
            class="world"
            data-region=art::of_region(region)
            style=("--columns", columns)
            style=("--rows", rows)
            style:transform=slide
        >
            {is_run.then(|| view! { <Margin columns=map.width() rows=map.height() /> })}
            <Ground map region />
            <svg viewBox=view_box.clone() aria-hidden="true">
                <Floor necro />
            </svg>
            <svg viewBox=view_box aria-hidden="true">
                <Units necro side=Side::Aliens />
                <Units necro side=Side::Zombies />
                <g data-layer="overhead">
                    <Boss necro />
                    <Effects necro />
                    <Signs necro dangers />
                </g>
                <Units necro side=Side::Necromancer />
                <g data-layer="effects">
                    <OwnEffects necro />
                </g>
            </svg>
        </div>
    })
}
