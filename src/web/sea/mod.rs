//! The Battleship page.

mod board;
mod cover;
mod fight;
mod focus;
mod leaving;
mod portrait;
mod puzzle;
mod relay;
mod remote;
mod review;
mod rules;
mod settings;
mod setup;
mod state;
mod today;
mod unfinished;
mod words;

use kletka::sea::{Side, Stage, online::Match};
use leptos::prelude::*;

use self::{relay::Relay, state::Sea};
use crate::{
    browser::title,
    text::{Say, live, sea::friends, site},
};

/// The drawings that the home page does not need.
const ART: &str = concat!(
    include_str!("../../../art/sea/page.svg"),
    include_str!("../../../art/sea/portraits.svg"),
    include_str!("../../../art/sea/reactions.svg"),
);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Cover,
    Placing,
    Waiting,
    Fighting,
    Puzzle,
}

impl Screen {
    fn of(sea: Sea) -> Self {
        let game = sea.game();
        match game.stage() {
            _ if sea.puzzles.book().on_show().is_some() => Self::Puzzle,
            _ if game.is_covered() => Self::Cover,
            Stage::Fighting(_) => Self::Fighting,
            Stage::Waiting(_) => Self::Waiting,
            _ if game.table().online().is_some_and(Match::is_closed) => Self::Waiting,
            Stage::Choosing | Stage::Placing(_) => Self::Placing,
        }
    }
}

pub fn page() -> AnyView {
    SeaPage().into_any()
}

#[component]
fn SeaPage() -> impl IntoView {
    let sea = Sea::new();
    show_the_turn_in_the_title(sea);
    focus::keep(sea);
    let headline = Memo::new(move |_| {
        sea.puzzles.shown(words::puzzle::headline).unwrap_or_else(|| words::headline(&sea.game())).get()
    });
    let report = Memo::new(move |_| {
        if sea.puzzles.book().on_show().is_some() {
            return String::new();
        }
        let game = sea.game();
        words::report(&game, sea.notice().or(words::advice(&game, sea.contact.get()))).get()
    });
    // Other rules, another go at a day's fleet, or a game that takes another's place get a new screen, with nothing in
    // the hand and no review open.
    let screen = Memo::new(move |_| {
        let game = sea.game();
        (Screen::of(sea), game.ruleset(), game.table().daily(), sea.changes_of_game())
    });
    let is_puzzle = move || screen.get().0 == Screen::Puzzle;
    view! {
        <div class="sea">
            <div class="paper"></div>
            <h1 class="unseen">{site::SEA}</h1>
            <p
                class="sea-top"
                data-testid="headline"
                role="status"
                style=("--letters", move || headline.read().chars().count().to_string())
                prop:textContent=live(move || headline.get())
            ></p>
            {move || match screen.get().0 {
                Screen::Cover => view! { <cover::Cover sea /> }.into_any(),
                Screen::Placing => view! { <setup::Setup sea /> }.into_any(),
                Screen::Waiting => view! { <remote::Waiting sea /> }.into_any(),
                Screen::Fighting => view! { <fight::Fight sea /> }.into_any(),
                Screen::Puzzle => view! { <puzzle::Solitaire puzzles=sea.puzzles /> }.into_any(),
            }}
            <p
                class="sea-bottom"
                data-testid="message"
                role="status"
                prop:textContent=live(move || report.get())
            ></p>
            <div class="sea-extras">
                <Show when=move || is_puzzle() || !sea.game().is_at_the_opening()>
                    <today::DailyButton sea />
                </Show>
                <unfinished::Unfinished sea />
                <settings::Settings sea />
                <Show when=is_puzzle fallback=move || view! { <rules::Rules sea /> }>
                    <rules::PuzzleRules />
                </Show>
            </div>
            <remote::LatestReaction sea />
            <remote::IncomingLinks sea />
        </div>
        <div class="art" aria-hidden="true" inner_html=ART></div>
        {Relay::of_the_site().map(|relay| view! { <remote::Connections sea relay /> })}
    }
}

/// Online, the tab's title says whose shot it is.
fn show_the_turn_in_the_title(sea: Sea) {
    let turn = Memo::new(move |_| {
        let game = sea.game();
        game.table().online().and(game.battle()).and(game.actor())
    });
    title::show(move || {
        turn.get().map(
            |side| if side == Side::First { friends::TITLE_YOUR_SHOT } else { friends::TITLE_THEIR_SHOT },
        )
    });
}
