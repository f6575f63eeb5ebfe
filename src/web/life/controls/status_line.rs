//! The line above the board: the counters, the graph, and what the page has to say.

use std::fmt::Write as _;

use kletka::life::{Populations, battle::Battle};
use leptos::prelude::*;

use super::{battle::Length, message::Message};
use crate::{
    life::state::Life,
    text::{Say, life as t, live},
};

/// From here on, a narrow screen sets the counters in smaller type.
const LONG_COUNT: u128 = 1_000_000_000;

#[component]
pub fn StatusLine(life: Life) -> impl IntoView {
    let session = life.session;
    let generation = move || session.game().generation().get();
    let population = move || session.game().population().get();
    let is_long = move || session.game().population().max(session.game().generation().into()) >= LONG_COUNT;
    let graph = move || {
        view! {
            <svg class="graph" viewBox="0 0 240 40" preserveAspectRatio="none" role="img" aria-label=t::GRAPH>
                <path d=move || curve(session.game().populations()) />
            </svg>
        }
    };
    view! {
        <div class="life-status">
            <dl class="counters" class:long=is_long>
                <div>
                    <dt>{t::GENERATION}</dt>
                    <dd data-testid="generation" prop:textContent=live(generation)></dd>
                </div>
                <div>
                    <dt>{t::POPULATION}</dt>
                    <dd data-testid="population" prop:textContent=live(population)></dd>
                </div>
            </dl>
            <Show when=move || session.game().battle().and_then(Battle::turn).is_some() fallback=graph>
                <Length session />
            </Show>
            <Message life />
        </div>
    }
}

/// The latest populations, from the least of them to the most.
fn curve(populations: &Populations) -> String {
    let least = populations.iter().min().unwrap_or(0);
    let most = populations.iter().max().unwrap_or(0);
    let mut path = String::from("M0 40");
    let steps = populations.iter().len().max(24) - 1;
    for (index, population) in populations.iter().enumerate() {
        let height = 4.0 + 34.0 * (population - least) as f64 / (most - least).max(1) as f64;
        let _ = write!(path, " {} {}", index * 240 / steps, 40 - height as i32);
    }
    path + "V40z"
}
