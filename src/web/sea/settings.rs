//! The dialog with the options and the logbook.

use kletka::sea::{Action, Level, Options, Pace, Ruleset, Tally, Turn};
use leptos::prelude::*;

use super::{state::Sea, words};
use crate::{
    text::{
        Say, Tenths, Text, live,
        sea::{self as t, rulesets},
    },
    widgets::{Button, Choice, Dialog},
};

const PACES: [Pace; 3] = [Pace::Instant, Pace::Brisk, Pace::Unhurried];

#[component]
pub fn Settings(sea: Sea) -> impl IntoView {
    let open = RwSignal::new(false);
    let options = move || sea.game().options();
    let switch = move |label: Text, flag: fn(&mut Options) -> &mut bool| {
        let toggle = move |_| {
            let mut options = untrack(options);
            let chosen = flag(&mut options);
            *chosen = !*chosen;
            sea.act(Action::SetOptions(options));
        };
        view! {
            <label class="switch">
                <input type="checkbox" prop:checked=move || *flag(&mut options()) on:change=toggle />
                {label}
            </label>
        }
    };
    let pace = move || PACES.iter().position(|&pace| pace == options().pace).unwrap_or_default();
    let set_pace =
        move |index: usize| sea.act(Action::SetOptions(Options { pace: PACES[index], ..untrack(options) }));
    view! {
        <Button label=t::OPTIONS icon="gear" class="link" press=move || open.set(true) />
        <Dialog open title=t::OPTIONS>
            {switch(t::AUTO_MARK, |options| &mut options.auto_mark)}
            {switch(t::ANNOUNCE, |options| &mut options.announce)}
            <Choice label=t::PACE options=&[t::INSTANT, t::BRISK, t::UNHURRIED] chosen=pace choose=set_pace />
            <Logbook sea />
        </Dialog>
    }
}

/// The results under one ruleset, which is at first the present one.
#[component]
fn Logbook(sea: Sea) -> impl IntoView {
    let page = RwSignal::new(untrack(|| sea.game().ruleset()));
    let can_draw = move || page.get().turn() == Turn::Salvo;
    let line = move |level: Level| {
        let tally = move || sea.logbook().tally(page.get(), level);
        let count = move |of: fn(Tally) -> u32| view! { <td prop:textContent=live(move || of(tally()).to_string())></td> };
        let mean =
            move || tally().mean_shots_tenths().map_or("–".to_owned(), |tenths| Tenths(tenths).get());
        view! {
            <tr>
                <th scope="row">{words::level(level)}</th>
                {count(|tally| tally.wins)}
                {count(|tally| tally.losses)}
                {move || can_draw().then(|| count(|tally| tally.draws))}
                <td prop:textContent=live(mean)></td>
            </tr>
        }
    };
    let heading = |text: Text| view! { <th scope="col">{text}</th> };
    view! {
        <Choice
            label=t::LOGBOOK
            options=&[rulesets::SCHOOL, rulesets::CLASSIC, rulesets::SALVO]
            chosen=move || page.get() as usize
            choose=move |index: usize| page.set(Ruleset::ALL[index])
        />
        <table class="logbook">
            <thead>
                <tr>
                    {[t::OPPONENT, t::WON, t::LOST].map(heading).collect_view()}
                    {move || can_draw().then(|| heading(rulesets::DRAWN))} {heading(t::MEAN_SHOTS)}
                </tr>
            </thead>
            <tbody>{Level::ALL.map(line).collect_view()}</tbody>
        </table>
    }
}
