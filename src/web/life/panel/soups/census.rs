//! The table of the objects that the search has found.

use kletka::life::{Rule, search::Search};
use leptos::prelude::*;

use crate::{
    browser::clock::now_ms,
    life::{
        drawing::MovingPicture,
        state::{Library, SoupSearch},
    },
    text::{Phrase, Say, Tenths, life::discovery as t, live},
    widgets::{Button, ShowMore},
};

/// The rows that are shown at first, and that each press of Show more adds.
const PAGE: usize = 40;
/// The rows keep their places for so long after the player has moved among them, so that the right one is pressed.
const HOLD_MS: f64 = 2500.0;

/// A share of under 1% is told as one in so many.
fn share(count: u64, of_all: u64) -> Phrase {
    if 100 * count >= of_all {
        t::PERCENT.with(&[&Tenths((1000 * count + of_all / 2) / of_all.max(1))])
    } else {
        t::ONE_IN.with(&[&((of_all + count / 2) / count.max(1))])
    }
}

/// The rows of the table, each an apgcode with its rule, and the settings that they were listed for.
#[derive(Clone, Default, PartialEq)]
struct Listing {
    shown: usize,
    is_reversed: bool,
    rows: Vec<(String, Rule)>,
}

impl Listing {
    fn new(search: &Search, shown: usize, is_reversed: bool) -> Self {
        let mut kinds = search.tally().rarest_first();
        if is_reversed {
            kinds.reverse();
        }
        let rule = search.soups().rule();
        let rows = kinds.into_iter().take(shown).map(|(apgcode, _)| (apgcode.to_owned(), rule.clone()));
        Self { shown, is_reversed, rows: rows.collect() }
    }
}

#[component]
pub fn CensusTable(search: SoupSearch, library: Library) -> impl IntoView {
    let (shown, is_reversed) = (RwSignal::new(PAGE), RwSignal::new(false));
    let objects = Memo::new(move |_| search.read(|search| search.tally().objects()).unwrap_or(0));
    let held_until_ms = StoredValue::new(0.0);
    let hold = move || held_until_ms.set_value(now_ms() + HOLD_MS);
    // A change that the player asks for is shown at once, even while the rows are held.
    let listing = Memo::new(move |earlier: Option<&Listing>| {
        let (shown, is_reversed) = (shown.get(), is_reversed.get());
        let fresh = search.read(|search| Listing::new(search, shown, is_reversed)).unwrap_or_default();
        let is_held = search.is_running() && now_ms() < held_until_ms.get_value();
        let is_as_asked = |earlier: &&Listing| (earlier.shown, earlier.is_reversed) == (shown, is_reversed);
        earlier.filter(|_| is_held).filter(is_as_asked).cloned().unwrap_or(fresh)
    });
    let reverse = move || is_reversed.set(!is_reversed.get());
    let kinds = move || search.read(|search| search.tally().census.len()).unwrap_or(0);
    let row = move |(apgcode, rule): (String, Rule)| {
        let code = StoredValue::new(apgcode.clone());
        let count = Memo::new(move |_| {
            search
                .read(|search| Some(search.tally().census.get(&*code.read_value())?.objects))
                .flatten()
                .unwrap_or(0)
        });
        let picture = view! { <MovingPicture apgcode=apgcode.clone() rule=rule.clone() /> };
        let name = move || library.names(&rule).describe(&code.read_value()).get();
        view! {
            <tr>
                <th scope="row">
                    <button type="button" class="find" on:click=move |_| search.open_find(code.get_value())>
                        {picture}
                        <span>
                            <span prop:textContent=live(name)></span>
                            <small>{apgcode}</small>
                        </span>
                    </button>
                </th>
                <td prop:textContent=live(move || count.get().get())></td>
                <td prop:textContent=live(move || share(count.get(), objects.get()).get())></td>
            </tr>
        }
    };
    view! {
        <section hidden=move || objects.get() == 0>
            <div class="row">
                <p class="soft">{t::PRESS_AN_OBJECT}</p>
                <Button label=t::COMMONEST_FIRST pressed=move || is_reversed.get() press=reverse />
            </div>
            <table>
                <thead>
                    <tr>
                        <th>{t::OBJECT}</th>
                        <th>{t::COUNT}</th>
                        <th>{t::SHARE}</th>
                    </tr>
                </thead>
                <tbody on:pointermove=move |_| hold() on:focusin=move |_| hold()>
                    <For
                        each=move || listing.get().rows
                        key=|(apgcode, rule)| format!("{apgcode} {rule}")
                        children=row
                    />
                </tbody>
            </table>
            <ShowMore shown page=PAGE count=kinds />
        </section>
    }
}
