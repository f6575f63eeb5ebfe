//! What moves the game when the player does not: the run, and the countdown to the next battle.

use kletka::life::{Game, battle::Battle};
use leptos::prelude::*;

use super::Life;
use crate::browser::clock::tick_while;

pub fn start(life: Life) {
    let game = life.game;
    let period = |game: &Game| game.is_running().then(|| 1000 / game.pace().ticks_a_second);
    tick_while(move || game.with(period), move || life.change(Game::tick));

    let is_over = move || game.read().battle().is_some_and(Battle::is_over);
    tick_while(move || is_over().then_some(1000), move || game.write().count_down());
}
