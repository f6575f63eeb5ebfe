//! The boss, while it is no unit: overhead, under the ground, or rising from its wreck.

use std::fmt::Write as _;

use kletka::necro::{Kind, Phase, Pos, World};
use leptos::prelude::*;

use super::{ground::centre, units::place};
use crate::necro::{art, state::Necro};

/// How far above its cell a boss that flies or strides is drawn, in the field's units.
pub const ALTITUDE: i32 = 150;
/// Where the tripod's legs leave its body, from left to right.
const HIPS: [(i32, i32); 3] = [(-61, 49), (0, 55), (61, 49)];

/// The style sheet makes the boss glide from cell to cell, and lets the fight show through it.
#[component]
pub fn Boss(necro: Necro) -> impl IntoView {
    let boss = Memo::new(move |_| {
        necro.world(|world| world.boss.map(|boss| (boss.phase, boss.at, art::of_boss(&world.region().boss))))
    });
    let href = move || {
        let (phase, _, [fighting, _, raised]) = boss.get()?;
        match phase {
            Phase::Pylons | Phase::Abducting | Phase::Burrowing | Phase::Striding => {
                Some(format!("#{fighting}"))
            }
            Phase::Raised => Some(format!("#{raised}")),
            Phase::Wreck | Phase::Surfaced | Phase::Fallen | Phase::Silent => None,
        }
    };
    let phase_is = move |phase| boss.get().is_some_and(|(present, ..)| present == phase);
    let transform = move || {
        let (phase, at, _) = boss.get()?;
        let (x, y) = centre(at);
        Some(format!("translate({x}px,{}px)", if phase == Phase::Burrowing { y } else { y - ALTITUDE }))
    };
    let struts = Memo::new(move |_| {
        let (_, at, _) = boss.get().filter(|_| phase_is(Phase::Striding))?;
        Some(necro.animate(|world, lead| struts(world, at, lead)))
    });
    view! {
        <path class="struts" d=struts />
        <path class="struts" d=struts />
        <g
            class="boss"
            class:striding=move || phase_is(Phase::Striding)
            class:raised=move || phase_is(Phase::Raised)
            style:transform=transform
        >
            <use href=href />
        </g>
    }
}

/// A jointed line from the tripod's body to each of its legs.
fn struts(world: &World, body: Pos, lead: f64) -> String {
    let legs = world.aliens.iter().filter(|alien| alien.kind == Kind::Leg);
    let mut feet: Vec<_> = legs.map(|leg| place(&leg.body, lead)).collect();
    feet.sort_unstable();
    let (x, y) = centre(body);
    let mut outline = String::new();
    for ((foot_x, foot_y), (right, down)) in feet.into_iter().zip(HIPS) {
        let (hip_x, hip_y) = (x + right, y - ALTITUDE + down);
        let knee_y = hip_y.min(foot_y - 60) - 20;
        let _ = write!(outline, "M{hip_x} {hip_y}L{} {knee_y}V{}", foot_x + 25, foot_y - 20);
    }
    outline
}
