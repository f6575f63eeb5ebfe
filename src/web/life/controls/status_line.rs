//! The line above the board: the counters, the graph, and what the page has to say.

use std::fmt::Write as _;

use kletka::life::{Action, Edit, Mode, Populations, Turn, battle::Battle};
use leptos::prelude::*;

use super::battle::{self, BattleControls, Length};
use crate::{
    life::{
        board::scene::READABLE,
        state::{Life, Offer},
        words,
    },
    text::{Say, life as t, live, site},
    widgets::Button,
};

/// From here on, a narrow screen sets the counters in smaller type.
const LONG_COUNT: u128 = 1_000_000_000;

#[component]
pub fn StatusLine(life: Life) -> impl IntoView {
    let status = life.status();
    let generation = move || life.game().generation().get();
    let population = move || life.game().population().get();
    let is_long = move || life.game().population().max(life.game().generation().into()) >= LONG_COUNT;
    let holds = Memo::new(move |_| life.editor().hand().is_some() && !life.editor().is_asking());
    let counts_are_hidden = Memo::new(move |_| {
        life.game().settings().neighbours && !life.in_battle() && life.viewport().camera().scale() < READABLE
    });
    let zoom_to_read = move || {
        life.viewport().look(|camera| camera.zoom((READABLE + 4.0) / camera.scale(), camera.middle()))
    };
    let is_quiet = move || status.message().is_none() && !holds.get();
    let is_blank = Memo::new(move |_| life.game().generation() == 0 && life.game().population() == 0);
    let news = Memo::new(move |_| {
        let game = life.game();
        let standing = match game.mode() {
            Mode::Battle(battle, _) => battle::news(battle),
            Mode::Sandbox(_) if status.is_too_large_to_store() => t::TOO_LARGE_TO_STORE.into(),
            Mode::Sandbox(_) if holds.get() && !game.is_running() => t::STILL_IN_HAND.into(),
            Mode::Sandbox(_) if counts_are_hidden.get() => t::COUNTS_TOO_SMALL.into(),
            Mode::Sandbox(_) if is_blank.get() => t::WELCOME.into(),
            Mode::Sandbox(sandbox) => sandbox.verdict().map(words::verdict).unwrap_or_default(),
        };
        match status.message() {
            None => standing,
            Some(message) if game.battle().is_some() || status.is_too_large_to_store() => {
                site::SENTENCES.with(&[&message, &standing])
            }
            Some(message) => message,
        }
    });
    let graph = move || {
        view! {
            <svg class="graph" viewBox="0 0 240 40" preserveAspectRatio="none" role="img" aria-label=t::GRAPH>
                <path d=move || curve(life.game().populations()) />
            </svg>
        }
    };
    let offered = move |Offer { label, accept }| view! { <Button label press=move || accept(life) /> };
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
            <Show when=move || life.game().battle().and_then(Battle::turn).is_some() fallback=graph>
                <Length life />
            </Show>
            <div class="news">
                <p role="status" data-testid="message" prop:textContent=live(move || news.read().get())></p>
                <Jumping life />
                {move || status.offers().into_iter().map(offered).collect_view()}
                <Show when=move || counts_are_hidden.get() && is_quiet()>
                    <Button label=t::ZOOM_TO_READ press=zoom_to_read />
                </Show>
                <Show when=move || {
                    is_blank.get() && is_quiet() && !counts_are_hidden.get() && !life.is_away()
                }>
                    <Button
                        label=t::SHOW_ME
                        icon="play"
                        class="show-me"
                        press=move || life.begin_the_tour()
                    />
                </Show>
                <Show when=move || life.editor().is_asking()>
                    <Button
                        label=site::CANCEL
                        icon="close"
                        class="bare"
                        press=move || life.edit(Edit::Answer(None))
                    />
                </Show>
                <Show when=move || holds.get()>
                    <Button
                        label=t::TURN_IT
                        icon="turn"
                        class="bare"
                        press=move || life.edit(Edit::Turn(Turn::Clockwise))
                    />
                    <Button
                        label=t::MIRROR
                        icon="mirror"
                        class="bare"
                        press=move || life.edit(Edit::Turn(Turn::Mirror))
                    />
                    <Button
                        label=t::ADVANCE
                        icon="step"
                        class="bare"
                        press=move || life.edit(Edit::Advance)
                    />
                    <Button
                        label=t::PUT_AWAY
                        icon="close"
                        class="bare"
                        press=move || life.edit(Edit::PutAway)
                    />
                </Show>
                <Show when=move || life.in_battle()>
                    <BattleControls life />
                </Show>
            </div>
        </div>
    }
}

/// The progress of a jump, and the way out of it.
#[component]
fn Jumping(life: Life) -> impl IntoView {
    let goal = Memo::new(move |_| {
        let game = life.game();
        game.sandbox()?.jump().filter(|_| !game.is_running()).map(|jump| jump.generations)
    });
    let done = move || life.jump_progress();
    let percent = move || (u128::from(done()) * 100 / u128::from(goal.get().unwrap_or(1))).to_string();
    view! {
        <Show when=move || goal.get().is_some()>
            <span class="leaping">
                <progress max="100" value=percent aria-label=t::PROGRESS></progress>
                <small prop:textContent=live(move || t::MADE.with(&[&done()]).get())></small>
                <Button label=site::CANCEL press=move || life.act(Action::Stop) />
            </span>
        </Show>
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
