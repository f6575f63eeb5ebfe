//! The choice of one short fight: a drawn scenario, or a generated one.

use kletka::{
    necro::{Action, DRAWN, Difficulty, Ruleset, Setup, Source},
    rng::Seed,
};
use leptos::{ev::SubmitEvent, prelude::*};

use crate::{
    necro::{state::Necro, words},
    text::{Say, live, necro as t},
    widgets::Choice,
};

#[component]
pub fn Scenarios(necro: Necro) -> impl IntoView {
    view! {
        <Difficulties necro />
        <ol class="scenarios">
            {(0..DRAWN.len())
                .map(|index| view! { <Listed necro source=Source::Drawn(index) /> })
                .collect_view()}
        </ol>
        <Generator necro />
    }
}

#[component]
pub fn Difficulties(necro: Necro) -> impl IntoView {
    view! {
        <Choice
            label=t::DIFFICULTY
            options=&[t::EASY, t::NORMAL, t::HARD]
            chosen=move || necro.profile().difficulty as usize
            choose=move |index: usize| {
                necro.change_profile(|profile| profile.difficulty = Difficulty::ALL[index])
            }
        />
    }
}

#[component]
fn Listed(necro: Necro, source: Source) -> impl IntoView {
    let blurb = Memo::new(move |_| words::blurb(source, Seed(0)));
    let best = move || {
        let profile = necro.profile();
        profile
            .best(Setup::fight(source, Seed(0), profile.difficulty), Ruleset::CURRENT.number)
            .filter(|best| best.is_won)
    };
    view! {
        <li>
            <button type="button" on:click=move |_| necro.act(Action::Start(source))>
                <b>{move || blurb.get().title}</b>
                " "
                <small prop:textContent=live(move || {
                    best().map(|best| t::BEST_SCORE.with(&[&best.score]).get())
                })></small>
                " "
                <span>{move || blurb.get().description}</span>
            </button>
        </li>
    }
}

#[component]
fn Generator(necro: Necro) -> impl IntoView {
    let text = RwSignal::new(necro.next_short_seed().to_string());
    let seed = move || text.read().parse::<Seed>().ok();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(seed) = seed() {
            necro.act(Action::StartGenerated(seed));
        }
    };
    view! {
        <form class="row entry" on:submit=submit>
            <label>
                {t::SEED}
                <input
                    inputmode="numeric"
                    aria-invalid=move || seed().is_none().then_some("true")
                    prop:value=text
                    on:input=move |event| text.set(event_target_value(&event))
                />
            </label>
            <button class="button">{t::GENERATE}</button>
        </form>
        <p
            class="soft"
            role="alert"
            prop:textContent=live(move || {
                if seed().is_none() { t::BAD_SEED } else { t::ABOUT_GENERATED }.get()
            })
        ></p>
    }
}
