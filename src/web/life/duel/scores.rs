//! Both sides' cells, now and in the next generation, and the result of a finished duel.

use kletka::life::{
    battle::Colour,
    duel::{Action, Duel},
};
use leptos::prelude::*;

use super::{controls::ActionButton, state::DuelSession, words};
use crate::{
    life::words::colour,
    text::{
        Phrase, Say,
        life::{duel as t, workbench},
        live,
    },
    widgets::Icon,
};

#[component]
pub fn Scores(duel: DuelSession) -> impl IntoView {
    let white_share = move || {
        let counts = duel.preview().next_counts();
        format!("{}%", (100 * counts.white).checked_div(counts.white + counts.black).unwrap_or(50))
    };
    view! {
        <div class="duel-scores">
            <Score duel side=Colour::White />
            <p
                class="progress"
                data-testid="progress"
                prop:textContent=live(move || words::progress(duel.screen(), &duel.preview()).get())
            ></p>
            <Score duel side=Colour::Black />
            <div class="balance">
                <div style:width=white_share></div>
            </div>
        </div>
    }
}

#[component]
fn Score(duel: DuelSession, side: Colour) -> impl IntoView {
    let name = words::class(side);
    let is_over = move || duel.preview().position.outcome().is_some();
    view! {
        <div class="side" class:to-move=move || !is_over() && duel.preview().position.side_to_move() == side>
            <Icon name />
            <small prop:textContent=live(move || words::player(&duel.table(), side).get())></small>
            <p>
                <span class="unseen">{colour(side)} " "</span>
                <b
                    data-testid=format!("count-{name}")
                    prop:textContent=live(move || duel.preview().position.field.counts().of(side).get())
                ></b>
                <span class="next" hidden=is_over>
                    <Icon name="right" />
                    <span class="unseen">" " {t::NEXT_GENERATION} " "</span>
                    <span
                        data-testid=format!("next-{name}")
                        prop:textContent=live(move || duel.preview().next_counts().of(side).get())
                    ></span>
                </span>
            </p>
        </div>
    }
}

#[component]
pub fn DuelResult(duel: DuelSession) -> impl IntoView {
    let told = move |tell: fn(&Duel) -> Phrase| live(move || tell(duel.table().duel()).get());
    view! {
        <section class="battle-result" aria-label=workbench::RESULT>
            <h2 prop:textContent=told(words::headline)></h2>
            <p prop:textContent=told(words::ending)></p>
            <ActionButton
                duel
                label=workbench::REMATCH
                icon="duel"
                class="once"
                action=Action::Rematch
                class:main=move || !duel.is_setting_up.get()
            />
            <small class="soft">{workbench::COLOURS_CHANGE}</small>
        </section>
    }
}
