//! Battleship solitaire: the board, and the panel with the clock, the ships to find, the hint and the buttons.

mod choice;
mod puzzle_board;

use kletka::sea::puzzle::{Attempt, Hint, Move, RULESET};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

use self::{choice::MorePuzzles, puzzle_board::PuzzleBoard};
use super::{board::Hull, state::Puzzles, words};
use crate::{
    browser::{clock::tick_while, keys::focus_soon, links},
    text::{
        Phrase, Say, live,
        sea::{self, daily, puzzle as t},
        site,
    },
    widgets::{Button, DailyLine, Dialog, ShareResult},
};

#[component]
pub fn Solitaire(puzzles: Puzzles) -> impl IntoView {
    let is_solved = Memo::new(move |_| puzzles.shown(Attempt::is_solved) == Some(true));
    let advice = move || {
        Some(puzzles.notice().map(Phrase::from).or_else(|| puzzles.shown(words::puzzle::advice))?.get())
    };
    let back = move || {
        puzzles.close();
        focus_soon(".daily-note:last-child, .board:not(.minor) .grid");
    };
    view! {
        <PuzzleBoard puzzles is_solved />
        <div class="quay solitaire" class:solved=is_solved>
            <div class="finds">
                <ShipsToFind puzzles />
                <Stopwatch puzzles is_solved />
            </div>
            <p class="advice" role="status">
                <span data-testid="advice" prop:textContent=live(advice)></span>
                <span
                    class="unseen"
                    prop:textContent=live(move || puzzles.shown(words::puzzle::hinted_cells))
                ></span>
            </p>
            <div class="row">
                <Show when=move || is_solved.get() fallback=move || view! { <Tools puzzles /> }>
                    <Share puzzles />
                </Show>
                <MorePuzzles puzzles />
                <Button label=daily::BACK icon="return" press=back />
            </div>
        </div>
    }
}

#[component]
fn ShipsToFind(puzzles: Puzzles) -> impl IntoView {
    let ticks = Memo::new(move |_| puzzles.shown(Attempt::ticks).unwrap_or_default());
    let entry = move |(index, &decks): (usize, &u8)| {
        let is_found = move || ticks.read().get(index) == Some(&true);
        let name = move || {
            let ship = words::ship(RULESET, index);
            if is_found() { t::FOUND.with(&[&ship]) } else { ship }.get()
        };
        view! {
            <span role="img" aria-label=name class:found=is_found>
                <Hull decks />
            </span>
        }
    };
    view! {
        <div class="checklist" role="group" aria-label=t::SHIPS_TO_FIND>
            {RULESET.ships().iter().enumerate().map(entry).collect_view()}
        </div>
    }
}

/// The clock stands still while the page is out of sight.
#[component]
fn Stopwatch(puzzles: Puzzles, is_solved: Memo<bool>) -> impl IntoView {
    let is_hidden = RwSignal::new(document().hidden());
    _ = use_event_listener(window(), ev::visibilitychange, move |_| is_hidden.set(document().hidden()));
    tick_while(
        move || (!is_hidden.get() && !is_solved.get()).then_some(1000),
        move || puzzles.pass_a_second(),
    );
    view! {
        <p
            role="timer"
            aria-label=t::TIME
            prop:textContent=live(move || puzzles.shown(words::puzzle::time))
        ></p>
    }
}

#[component]
fn Tools(puzzles: Puzzles) -> impl IntoView {
    let label = live(move || {
        match puzzles.shown(Attempt::hint).flatten() {
            None => t::HINT,
            Some(Hint::Step(_)) => t::FILL_IT_IN,
            Some(Hint::Mistake(_)) => t::RUB_IT_OUT,
        }
        .get()
    });
    let unless =
        move |holds: fn(&Attempt) -> bool, why_not| (puzzles.shown(holds) != Some(true)).then_some(why_not);
    on_cleanup(|| focus_soon(".solitaire .main"));
    view! {
        <Button label icon="lamp" class="main once hint" press=move || puzzles.make(Move::Hint) />
        <Button
            label=site::UNDO
            icon="undo"
            class="bare"
            why_not=move || unless(Attempt::can_undo, site::NOTHING_TO_UNDO)
            press=move || puzzles.make(Move::Undo)
        />
        <Button
            label=sea::CLEAR
            icon="clear"
            class="bare"
            why_not=move || unless(Attempt::has_marks, t::NOTHING_TO_CLEAR)
            press=move || puzzles.make(Move::Clear)
        />
    }
}

#[component]
fn Share(puzzles: Puzzles) -> impl IntoView {
    let open = RwSignal::new(false);
    let result = move |attempt: &Attempt| {
        let link = attempt.link();
        let streak = attempt.daily().map(|_| puzzles.book().streak());
        view! {
            <ShareResult
                text=words::puzzle::line(attempt)
                address=links::shareable("sea/", link.name(), &link.write())
            />
            {streak.map(|streak| view! { <DailyLine streak /> })}
        }
    };
    view! {
        <Button label=daily::SHARE icon="share" class="main" press=move || open.set(true) />
        <Dialog open title=daily::SHARE>
            {untrack(|| puzzles.shown(result))}
        </Dialog>
    }
}
