//! The computer's turn in a battle.

use kletka::life::battle::{Battle, Rival, TRIALS};
use leptos::prelude::*;

use super::Life;
use crate::browser::{
    clock::{now_ms, tick_while},
    links,
};

/// The computer thinks in slices, so that the page stays responsive.
const SLICE_MS: f64 = 12.0;
const THINKING_MS: f64 = 300.0;

pub fn seat_the_computer(life: Life) {
    let search = StoredValue::new(None);
    let counts_trials = links::fixed_seed().is_some();
    let awaits_computer = move || life.game().battle().is_some_and(Battle::awaits_computer);
    tick_while(
        move || awaits_computer().then_some(16),
        move || think(life, &mut search.write_value(), counts_trials),
    );
}

/// The computer's search for one piece.
struct Search {
    rival: Rival,
    trials: u32,
    began_ms: f64,
}

/// One slice of the search. With a fixed seed it ends after a number of trials, and otherwise after a time.
fn think(life: Life, search: &mut Option<Search>, counts_trials: bool) {
    let Some(battle) = life.game.read().battle().cloned() else { return };
    if search.as_ref().is_none_or(|search| !search.rival.is_thinking_about(&battle)) {
        let rival = Rival::new(&battle, search.take().map(|search| search.rival));
        *search = rival.map(|rival| Search { rival, trials: 0, began_ms: now_ms() });
    }
    let Some(search) = search else { return };
    let slice_end = now_ms() + SLICE_MS;
    let most = if counts_trials { TRIALS } else { 10 * TRIALS };
    while search.trials < most && now_ms() < slice_end {
        search.rival.think();
        search.trials += 1;
    }
    if search.trials == most || (!counts_trials && now_ms() - search.began_ms >= THINKING_MS) {
        life.change(|game| game.computer_places(&search.rival));
    }
}
