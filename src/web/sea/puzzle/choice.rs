//! The choice of another puzzle: today's, a new one of some level, or one that was begun.

use kletka::sea::puzzle::{Attempt, Difficulty};
use leptos::prelude::*;

use crate::{
    browser::sound,
    sea::{state::Puzzles, words},
    text::{
        Say, Text, live,
        sea::{self, puzzle as t},
    },
    widgets::{Button, Dialog},
};

#[component]
pub fn MorePuzzles(puzzles: Puzzles) -> impl IntoView {
    let open = RwSignal::new(false);
    let option = move |name: Text, about: Text, difficulty: Option<Difficulty>| {
        let choose = move |_| {
            sound::play(sound::TAP);
            open.set(false);
            match difficulty {
                Some(difficulty) => puzzles.open_a_new_one(difficulty),
                None => puzzles.open_todays(),
            }
        };
        view! {
            <button type="button" class="button option" on:click=choose>
                <b>{name}</b>
                " "
                <span>{about}</span>
            </button>
        }
    };
    let line = move |attempt: &Attempt| {
        let about = t::UNFINISHED.with(&[&words::puzzle::title(attempt), &words::puzzle::time(attempt)]);
        let puzzle = attempt.puzzle().clone();
        let resume = move || {
            open.set(false);
            puzzles.open(puzzle.clone(), None);
        };
        view! {
            <li>
                <span prop:textContent=live(move || about.get())></span>
                <Button label=sea::RESUME icon="play" press=resume />
            </li>
        }
    };
    view! {
        <Button label=t::MORE icon="dice" press=move || open.set(true) />
        <Dialog open title=t::MORE>
            <div class="options">
                {option(t::EASY, t::ABOUT_EASY, Some(Difficulty::Easy))}
                {option(t::MEDIUM, t::ABOUT_MEDIUM, Some(Difficulty::Medium))}
                {option(t::HARD, t::ABOUT_HARD, Some(Difficulty::Hard))}
                {option(t::TODAYS_PUZZLE, t::ABOUT_TODAYS, None)}
            </div>
            <ul class="unfinished">{untrack(|| puzzles.book().unfinished().map(line).collect_view())}</ul>
        </Dialog>
    }
}
