//! The start screen.

use kletka::necro::{Action, Hero, Ruleset};
use leptos::prelude::*;

use super::{
    earlier::EarlierGamesButton,
    results::Results,
    rules::Rules,
    scenarios::{Difficulties, Scenarios},
};
use crate::{
    browser::{clock, sound},
    necro::{
        art::Picture,
        state::Necro,
        words::{self, Entry},
    },
    text::{Phrase, Say, live, necro as t, site},
    widgets::{Button, Dialog, RulesButton},
};

#[component]
pub fn Menu(necro: Necro) -> impl IntoView {
    let choosing = RwSignal::new(false);
    let comparing = RwSignal::new(false);
    // One line has what was last said of a necromancer, or else the news of one, or else why Load is closed.
    let remark = RwSignal::new(None::<Phrase>);
    let line = move || {
        (remark.get().map(|phrase| phrase.get()))
            .or_else(|| words::newly_earned(necro.profile().unannounced()))
            .or_else(|| necro.why_not_load().map(|reason| reason.get()))
    };
    let start_daily = move || {
        let [year, month, day] = clock::utc_date();
        necro.act(Action::StartDaily { year, month, day });
    };
    view! {
        <div class="necro-menu">
            <svg viewBox="0 0 900 560" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
                <use href="#graveyard" />
            </svg>
            <header lang="en">"EPAM Hackathon 2012"</header>
            <h1>{site::NECRO}</h1>
            <div class="choices">
                <Button label=t::START class="main" press=move || necro.act(Action::StartRun) />
                <Button label=t::LOAD why_not=move || necro.why_not_load() press=move || necro.load() />
                <RulesButton>
                    <Rules />
                </RulesButton>
            </div>
            <p class="soft" role="status" prop:textContent=live(line)></p>
            <div class="options">
                <Heroes necro remark />
                <Difficulties necro />
            </div>
            <div class="row">
                <Button label=t::TODAY class="link" press=start_daily />
                <Button label=t::CHOOSE class="link" press=move || choosing.set(true) />
                <EarlierGamesButton necro class="link" />
                <Button label=t::RESULTS class="link" press=move || comparing.set(true) />
            </div>
            <Dialog open=choosing title=t::CHOOSE class="wide">
                <Scenarios necro />
            </Dialog>
            <Dialog open=comparing title=t::RESULTS class="wide">
                <Results necro />
            </Dialog>
        </div>
    }
}

/// A necromancer who has not been earned answers a press by saying how to earn him.
#[component]
fn Heroes(necro: Necro, remark: RwSignal<Option<Phrase>>) -> impl IntoView {
    let portrait = move |hero: Hero| {
        let Entry { art, name, about } = words::hero(hero);
        let is_earned = move || necro.profile().has(hero);
        let press = move |_| {
            sound::play(if is_earned() { sound::TAP } else { sound::REFUSAL });
            remark.set(if is_earned() {
                Some(t::NAMED.with(&[&name, &about]))
            } else {
                words::how_to_earn(hero)
            });
            necro.change_profile(|profile| _ = profile.choose(hero));
        };
        view! {
            <button
                type="button"
                class="button hero"
                class:locked=move || !is_earned()
                aria-label=name
                title=name
                aria-pressed=move || if necro.profile().hero() == hero { "true" } else { "false" }
                on:click=press
            >
                <Picture href=format!("#{art}-front") />
            </button>
        }
    };
    view! {
        <fieldset class="choice">
            <legend>{t::WHO_PLAYS}</legend>
            <div>{Ruleset::CURRENT.heroes.iter().map(|row| portrait(row.hero)).collect_view()}</div>
        </fieldset>
    }
}
