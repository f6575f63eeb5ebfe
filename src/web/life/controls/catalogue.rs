//! The search of the catalogue, and the entries that it finds.

use std::sync::Arc;

use kletka::life::catalogue::{Catalogue, Entry, Kind, Query};
use leptos::{ev::KeyboardEvent, prelude::*};

use crate::{
    browser::keys::focus_soon,
    life::{drawing::Thumbnail, state::Library, words::catalogue as words},
    text::{Phrase, Say, Text, life::catalogue as t, live, site},
    widgets::{Button, ShowMore},
};

/// How many entries are listed at first, and how many more at each press.
const PAGE: usize = 24;
const KINDS: [Kind; 7] =
    [Kind::Still, Kind::Oscillator, Kind::Spaceship, Kind::Gun, Kind::Settles, Kind::Dies, Kind::Unknown];
const SIDES: [i64; 5] = [5, 10, 20, 40, 80];

/// What the player is looking for. Without a query, the ready figures are on show.
#[derive(Clone, Copy)]
pub struct Search {
    library: Library,
    query: RwSignal<Option<Query>>,
    found: Memo<Vec<usize>>,
    /// Whether Enter has been pressed for the best answer, which may have yet to load.
    wants_the_first: RwSignal<bool>,
    pick: Callback<(Arc<Catalogue>, usize)>,
}

impl Search {
    pub fn new(library: Library, pick: impl Fn(&Entry) + Send + Sync + 'static) -> Self {
        let query = RwSignal::new(None::<Query>);
        let found = Memo::new(move |_| {
            library.catalogue().zip(query.get()).map(|(all, query)| all.search(&query)).unwrap_or_default()
        });
        let pick = Callback::new(move |(all, place): (Arc<Catalogue>, usize)| pick(&all.entries()[place]));
        let wants_the_first = RwSignal::new(false);
        Effect::new(move || {
            if let Some(all) = library.catalogue().filter(|_| wants_the_first.get()) {
                wants_the_first.set(false);
                untrack(|| found.get().first().map(|&place| pick.run((all, place))));
            }
        });
        Self { library, query, found, wants_the_first, pick }
    }

    pub fn is_on(self) -> bool {
        self.query.read().is_some()
    }

    /// The places of the entries that answer the query.
    pub fn found(self) -> Memo<Vec<usize>> {
        self.found
    }

    fn change(self, change: impl FnOnce(&mut Query)) {
        let mut query = self.query.get_untracked().unwrap_or_default();
        change(&mut query);
        self.wants_the_first.set(false);
        self.query.set(Some(query).filter(|query| *query != Query::default()));
    }

    /// The distinct values that the entries have, in order.
    fn values<T: Ord>(self, value: impl Fn(&Entry) -> Option<T>) -> Vec<T> {
        let mut values: Vec<_> = self
            .library
            .catalogue()
            .map(|all| all.entries().iter().filter_map(value).collect())
            .unwrap_or_default();
        values.sort_unstable();
        values.dedup();
        values
    }
}

#[component]
pub fn SearchBar(search: Search) -> impl IntoView {
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && search.is_on() {
            event.prevent_default();
            search.wants_the_first.set(true);
        }
    };
    let periods = Memo::new(move |_| search.values(|entry| entry.period.filter(|&period| period > 1)));
    let speeds = Memo::new(move |_| {
        let mut speeds = search.values(Entry::speed);
        speeds.sort_by(|a, b| (b.0 * a.1).cmp(&(a.0 * b.1)));
        speeds
    });
    let kind = |kind| words::kind(kind).into();
    let period = |period| t::OF_PERIOD.with(&[&period]);
    let speed = |speed| t::AS_NAMED.with(&[&words::speed(speed)]);
    let side = |side| t::UP_TO.with(&[&side]);
    view! {
        <div class="search-bar" role="search">
            <input
                type="search"
                maxlength="100"
                aria-label=t::SEARCH
                placeholder=t::SEARCH_HINT
                spellcheck="false"
                autocapitalize="off"
                on:input=move |event| {
                    search.change(|query| query.text = event_target_value(&event).trim().to_owned())
                }
                on:keydown=on_key
            />
            {filter(search, t::KIND, KINDS.to_vec().into(), kind, |query| &mut query.kind)}
            {filter(search, t::PERIOD, periods.into(), period, |query| &mut query.period)}
            {filter(search, t::SPEED, speeds.into(), speed, |query| &mut query.speed)}
            {filter(search, t::LARGEST_SIDE, SIDES.to_vec().into(), side, |query| &mut query.side)}
        </div>
    }
}

/// The first option is the filter's own name, and lets everything through.
fn filter<T: Copy + Send + Sync + 'static>(
    search: Search,
    label: Text,
    values: Signal<Vec<T>>,
    name: fn(T) -> Phrase,
    field: fn(&mut Query) -> &mut Option<T>,
) -> impl IntoView {
    let option = move |(place, value): (usize, T)| {
        let name = name(value);
        view! { <option value=place.to_string() prop:textContent=live(move || name.get())></option> }
    };
    let choose = move |event| {
        let chosen = event_target_value(&event).parse().ok().map(|place: usize| values.read()[place]);
        search.change(|query| *field(query) = chosen);
    };
    view! {
        <select aria-label=label on:change=choose>
            <option value="">{label}</option>
            {move || values.get().into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

#[component]
pub fn Results(search: Search) -> impl IntoView {
    let Search { library, found, .. } = search;
    let shown = RwSignal::new(PAGE);
    Effect::new(move || found.with(|_| shown.maybe_update(|shown| std::mem::replace(shown, PAGE) != PAGE)));
    let listed = move || found.read().iter().copied().take(shown.get()).collect::<Vec<_>>();
    let news = move || match found.read().len() {
        _ if library.has_failed() => t::NOT_LOADED.get(),
        _ if library.catalogue().is_none() => t::LOADING.get(),
        0 => t::NONE_FOUND.get(),
        count => t::FOUND.with(&[&count]).get(),
    };
    let button = move |place: usize| {
        let all = untrack(|| library.catalogue())?;
        let entry = &all.entries()[place];
        let (name, sentence, credit, cells) =
            (words::name(entry), words::entry(entry), entry.credit(), entry.cells());
        let other_names = entry.other_names.join(", ");
        Some(view! {
            <button type="button" class="figure" on:click=move |_| search.pick.run((all.clone(), place))>
                <Thumbnail cells />
                <span>
                    <b prop:textContent=live(move || name.get())></b>
                    " "
                    <small lang="en">{credit}</small>
                    " "
                    <i lang="en">{other_names}</i>
                    " "
                    <span class="sentence" prop:textContent=live(move || sentence.get())></span>
                </span>
            </button>
        })
    };
    view! {
        <section class="found" data-testid="found">
            <p class="soft" role="status" prop:textContent=live(news)></p>
            <div>
                <For each=listed key=|&place| place children=button />
            </div>
            <ShowMore shown page=PAGE count=move || found.read().len() />
            <Show when=move || library.has_failed()>
                <Button label=site::TRY_AGAIN press=move || library.want() />
            </Show>
        </section>
    }
}

/// The way to the whole catalogue, and the credit for its facts.
#[component]
pub fn Credit(search: Search) -> impl IntoView {
    move || {
        let all = search.library.catalogue()?;
        let label = t::BROWSE.with(&[&all.entries().len()]);
        Some(view! {
            <Button
                label=live(move || label.get())
                attr:hidden=move || search.is_on()
                press=move || {
                    search.query.set(Some(Query::default()));
                    focus_soon(".found .figure");
                }
            />
            <p class="soft credit">
                {t::FACTS_FROM} " " <a href=all.address.clone() lang="en" target="_blank" rel="noreferrer">
                    {all.source.clone()}
                </a> ", " <a href=all.licence_address.clone() target="_blank" rel="noreferrer">
                    {all.licence.clone()}
                </a> "."
            </p>
        })
    }
}
