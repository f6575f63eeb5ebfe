//! Opens the links that come to the page, and shows those that bring no game.

use kletka::sea::{BySide, Score, Side};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

use crate::{
    sea::{
        state::{LinkNews, Sea},
        words,
    },
    text::{
        Say, live,
        sea::{self, friends as t},
        site,
    },
    widgets::Dialog,
};

#[component]
pub fn IncomingLinks(sea: Sea) -> impl IntoView {
    let news = RwSignal::new(None);
    let open_link = move || news.set(untrack(|| sea.open_link()));
    Effect::new(open_link);
    _ = use_event_listener(window(), ev::hashchange, move |_| open_link());
    move || {
        let news = news.get()?;
        let title =
            if let LinkNews::Result(..) = news { t::RESULT_OF_A_CHALLENGE } else { site::ABOUT_THE_LINK };
        let content = move || match news {
            LinkNews::Result(scores, own) => view! { <Scores scores own /> }.into_any(),
            LinkNews::Trouble(text) => view! { <p>{text}</p> }.into_any(),
        };
        Some(view! {
            <Dialog open=RwSignal::new(true) title>
                {content()}
            </Dialog>
        })
    }
}

#[component]
fn Scores(scores: BySide<Score>, own: Option<Side>) -> impl IntoView {
    let name = move |side: Side| {
        let role = if side == Side::First { t::CHALLENGER } else { t::CHALLENGED };
        if own == Some(side) { sea::YOU.into() } else { words::name_or(scores[side].name, role) }
    };
    let line = move |side| {
        view! { <p prop:textContent=live(move || words::needed(&name(side), scores[side].shots).get())></p> }
    };
    let verdict = move || match scores.winner() {
        Some(winner) if own == Some(winner) => sea::YOU_WIN.get(),
        winner => words::verdict(winner.map(name)).get(),
    };
    view! {
        <h3 prop:textContent=live(verdict)></h3>
        {Side::BOTH.map(line).collect_view()}
        <p class="soft">{t::ON_TRUST}</p>
    }
}
