//! The two dialogs: options with the logbook, and the rules.

use kletka::sea::{Action, Level, Options, Pace};
use leptos::prelude::*;

use super::{state::Sea, words};
use crate::{
    text::{Say, Tenths, Text, live, sea as t},
    widgets::{Button, Choice, Dialog, KeyTable, RulesButton, Section},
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
    let line = move |level: Level| {
        let tally = move || sea.logbook().tally(level);
        view! {
            <tr>
                <th scope="row">{words::level(level)}</th>
                <td prop:textContent=live(move || tally().wins.to_string())></td>
                <td prop:textContent=live(move || tally().losses.to_string())></td>
                <td prop:textContent=live(move || {
                    tally().mean_shots_tenths().map_or("–".to_owned(), |tenths| Tenths(tenths).get())
                })></td>
            </tr>
        }
    };
    let heading = |text: Text| view! { <th scope="col">{text}</th> };
    view! {
        <Button label=t::OPTIONS icon="gear" class="link" press=move || open.set(true) />
        <Dialog open title=t::OPTIONS>
            {switch(t::AUTO_MARK, |options| &mut options.auto_mark)}
            {switch(t::ANNOUNCE, |options| &mut options.announce)}
            <Choice label=t::PACE options=&[t::INSTANT, t::BRISK, t::UNHURRIED] chosen=pace choose=set_pace />
            <h3>{t::LOGBOOK}</h3>
            <table>
                <thead>
                    <tr>{[t::OPPONENT, t::WON, t::LOST, t::MEAN_SHOTS].map(heading).collect_view()}</tr>
                </thead>
                <tbody>{Level::ALL.map(line).collect_view()}</tbody>
            </table>
        </Dialog>
    }
}

const KEYS: [(&str, Text); 7] = [
    ("← ↑ ↓ →", t::KEY_AIM),
    ("Enter", t::KEY_ENTER),
    ("R", t::KEY_TURN),
    ("Delete", t::KEY_DOCK),
    ("Esc", t::KEY_LET_GO),
    ("Ctrl+Z", t::KEY_UNDO),
    ("M", t::KEY_MARK),
];

#[component]
pub fn Rules() -> impl IntoView {
    view! {
        <RulesButton class="link">
            <svg class="illustration" viewBox="0 0 420 100" aria-hidden="true">
                <use href="#sea-lesson" />
            </svg>
            <Section title=t::THE_FLEET paragraphs=&[t::RULES_FLEET, t::RULES_PLACING] />
            <Section title=t::THE_BATTLE paragraphs=&[t::RULES_BATTLE, t::RULES_MARKS, t::RULES_COMPUTER] />
            <Section
                title=t::friends::WITH_A_FRIEND
                paragraphs=&[t::friends::RULES_HERE, t::friends::RULES_ONLINE, t::friends::RULES_CHALLENGE]
            />
            <KeyTable keys=&KEYS />
        </RulesButton>
    }
}
