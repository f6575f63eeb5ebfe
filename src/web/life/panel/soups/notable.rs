//! The soups that are listed for their own sake: those that lived longest, and those that were given up.

use kletka::life::search::{Strays, Tally};
use leptos::prelude::*;

use crate::{
    life::state::SoupSearch,
    text::{Phrase, Say, Text, life::discovery as t, live},
};

/// Some soups, each with a number of generations.
#[derive(Clone, Default, PartialEq)]
struct List {
    title: Phrase,
    soups: Vec<(u64, u64)>,
}

fn methuselahs(tally: &Tally) -> List {
    let soups = tally.methuselahs.iter().map(|methuselah| (methuselah.soup, methuselah.lifespan));
    List { title: t::LONGEST_LIVED.into(), soups: soups.collect() }
}

fn given_up(title: Text, strays: &Strays) -> List {
    let soups = strays.first.iter().map(|stray| (stray.soup, stray.generations));
    List { title: title.with(&[&strays.count]), soups: soups.collect() }
}

#[component]
pub fn NotableSoups(search: SoupSearch) -> impl IntoView {
    view! {
        <aside>
            <Soups search list=methuselahs figure=t::LIVED news=t::SOUP_SETTLES />
            <Soups
                search
                list=|tally| given_up(t::GROWING, &tally.growing)
                figure=t::RUN_TO
                news=t::SOUP_GROWS
            />
            <Soups
                search
                list=|tally| given_up(t::UNSETTLED, &tally.unsettled)
                figure=t::RUN_TO
                news=t::SOUP_GOES_ON
            />
        </aside>
    }
}

/// `figure` stands beside a soup and `news` is said when it is opened. Both take its number of generations.
#[component]
fn Soups(search: SoupSearch, list: fn(&Tally) -> List, figure: Text, news: Text) -> impl IntoView {
    let list = Memo::new(move |_| search.read(|search| list(search.tally())).unwrap_or_default());
    let line = move |(soup, generations): (u64, u64)| {
        view! {
            <li>
                <button
                    type="button"
                    class="find"
                    on:click=move |_| search.open_soup(soup, news.with(&[&generations]))
                >
                    <span prop:textContent=live(move || t::SOUP.with(&[&soup]).get())></span>
                    <small prop:textContent=live(move || figure.with(&[&generations]).get())></small>
                </button>
            </li>
        }
    };
    view! {
        <Show when=move || !list.read().soups.is_empty()>
            <section>
                <h3 prop:textContent=live(move || list.read().title.get())></h3>
                <ul>
                    <For each=move || list.get().soups key=|&soup| soup children=line />
                </ul>
            </section>
        </Show>
    }
}
