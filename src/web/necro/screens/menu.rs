//! The start screen, and the choice of a scenario.

use kletka::{
    necro::{Action, DRAWN, Difficulty, Setup, Source},
    rng::Seed,
};
use leptos::{ev::SubmitEvent, prelude::*};

use super::rules::Rules;
use crate::{
    necro::{state::Necro, words},
    text::{Say, live, necro as t, site},
    widgets::{Button, Choice, Dialog},
};

#[component]
pub fn Menu(necro: Necro) -> impl IntoView {
    let choosing = RwSignal::new(false);
    view! {
        <div class="necro-menu">
            <svg viewBox="0 0 900 560" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
                <use href="#graveyard" />
            </svg>
            <header lang="en">"EPAM Hackathon 2012"</header>
            <h1>{site::NECRO}</h1>
            <div class="choices">
                <Button label=t::START class="main" press=move || necro.act(Action::StartAtRandom) />
                <Button label=t::LOAD why_not=move || necro.why_not_load() press=move || necro.load() />
                <Rules />
            </div>
            <p
                class="soft"
                prop:textContent=live(move || necro.why_not_load().map(|reason| reason.get()))
            ></p>
            <div class="row">
                <Button label=t::LEARN class="link" press=move || necro.act(Action::Start(Source::LESSON)) />
                <Button label=t::CHOOSE class="link" press=move || choosing.set(true) />
            </div>
        </div>
        <Dialog open=choosing title=t::CHOOSE class="wide">
            <Choice
                label=t::DIFFICULTY
                options=&[t::EASY, t::NORMAL, t::HARD]
                chosen=move || necro.session().difficulty() as usize
                choose=move |index: usize| necro.act(Action::SetDifficulty(Difficulty::ALL[index]))
            />
            <ol class="scenarios">
                {(0..DRAWN.len())
                    .map(|index| view! { <Listed necro source=Source::Drawn(index) /> })
                    .collect_view()}
            </ol>
            <Generator necro />
        </Dialog>
    }
}

#[component]
fn Listed(necro: Necro, source: Source) -> impl IntoView {
    let blurb = Memo::new(move |_| words::blurb(source, Seed(0)));
    let best = move || necro.best(Setup::fight(source, Seed(0), necro.session().difficulty()));
    view! {
        <li>
            <button type="button" on:click=move |_| necro.act(Action::Start(source))>
                <b>{move || blurb.get().title}</b>
                " "
                <small prop:textContent=live(move || {
                    best().map(|frames| t::BEST_TIME.with(&[&words::time(frames)]).get())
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
