//! The Search soups button, and the dialog in which the search is watched.

mod census;
mod new_search;
mod notable;

use kletka::life::search::Search;
use leptos::prelude::*;

use self::{census::CensusTable, new_search::NewSearch, notable::NotableSoups};
use crate::{
    life::state::{Library, SoupSearch},
    text::{
        Phrase, Say,
        life::{self, discovery as t},
        live,
    },
    widgets::{Button, Dialog},
};

#[component]
pub fn SearchSoups(search: SoupSearch) -> impl IntoView {
    let why_not = move || {
        (search.read(|_| ()).is_none() && search.rule_for_a_new_search().is_none()).then_some(t::NO_CENSUS)
    };
    let note = move || search.progress().unwrap_or(t::WHAT_SOUPS_ARE.into()).get();
    view! {
        <Button label=t::SEARCH_SOUPS icon="soup" why_not press=move || search.show() />
        <p class="soft" prop:textContent=live(note)></p>
    }
}

/// What stands in the way of the search.
fn warning(search: &Search) -> Option<Phrase> {
    let (rule, tally) = (search.soups().rule().to_string(), search.tally());
    let explosive = || t::EXPLOSIVE.with(&[&rule, &tally.growing.count, &tally.soups]);
    search.is_full().then(|| t::FULL.into()).or(tally.is_explosive().then(explosive))
}

#[component]
pub fn SearchDialog(search: SoupSearch, library: Library) -> impl IntoView {
    view! {
        <Dialog open=search.is_shown title=t::SEARCH_SOUPS class="wide soup-search">
            <Controls search />
            <div class="soup-results">
                <CensusTable search library />
                <NotableSoups search />
            </div>
        </Dialog>
    }
}

#[component]
fn Controls(search: SoupSearch) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    let label = Signal::derive(move || if search.is_running() { life::PAUSE } else { t::GO_ON }.get());
    let icon = Signal::derive(move || if search.is_running() { "pause" } else { "play" });
    let toggle = move || if search.is_running() { search.pause() } else { search.go_on() };
    let is_full = move || search.read(Search::is_full)?.then_some(t::FULL);
    let no_census = move || search.rule_for_a_new_search().is_none().then_some(t::NO_CENSUS);
    let other_rule = move || {
        let rule = search.rule_for_a_new_search()?;
        search
            .read(|search| *search.soups().rule() != rule)?
            .then(|| t::OTHER_RULE.with(&[&rule.to_string()]).get())
    };
    view! {
        <div class="row">
            <Button label icon class="pause-search once" why_not=is_full press=toggle />
            <Button label=t::EXPORT_CSV icon="save" press=move || search.export() />
            <Button
                label=t::NEW_SEARCH
                icon="dice"
                why_not=no_census
                expanded=move || is_asking.get()
                press=move || is_asking.set(!is_asking.get())
            />
        </div>
        <Show when=move || is_asking.get()>
            <NewSearch search done=move || is_asking.set(false) />
        </Show>
        <div>
            <p
                data-testid="searched"
                prop:textContent=live(move || search.progress().map(|words| words.get()))
            ></p>
            <p
                class="warning"
                role="status"
                prop:textContent=live(move || Some(search.read(warning)??.get()))
            ></p>
            <p class="warning" prop:textContent=live(other_rule)></p>
        </div>
    }
}
