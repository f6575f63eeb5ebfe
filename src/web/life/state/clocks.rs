//! What moves the game when the player does not: the run, the countdown to the next battle, and the computer's turn.

use kletka::life::{
    Game,
    battle::{Battle, Position},
    job::{Job, Reply},
};
use leptos::prelude::*;

use super::{session::Session, status::Status, viewport::Viewport};
use crate::{
    browser::{clock::tick_while, jobs::JobSlot, links},
    text::life as t,
};

/// How often the camera moves while a pattern's tour holds the run.
const PAUSE_TICK_MS: u32 = 16;

pub fn start(session: Session, status: Status, viewport: Viewport, is_in_view: Signal<bool>) {
    let period = move || {
        let game = session.game();
        let ms = || if viewport.is_pausing() { PAUSE_TICK_MS } else { 1000 / game.pace().ticks_a_second };
        (game.is_running() && is_in_view.get()).then(ms)
    };
    tick_while(period, move || {
        if viewport.is_pausing() { viewport.wait(PAUSE_TICK_MS) } else { session.change(Game::tick) }
    });

    let is_over = move || session.game().battle().is_some_and(Battle::is_over);
    tick_while(move || is_over().then_some(1000), move || session.adjust(Game::count_down));

    play_the_computers_turns(session, status);
}

fn play_the_computers_turns(session: Session, status: Status) {
    let (slot, is_repeatable) = (JobSlot::new(), links::fixed_seed().is_some());
    let position = Memo::new(move |_| session.game().battle().and_then(Position::of));
    Effect::new(move || {
        let Some(position) = position.get() else { return slot.cancel() };
        slot.start(async move {
            match slot.run(Job::ChoosePiece { position: position.clone(), is_repeatable }, Vec::new()).await {
                Ok((Reply::Piece(cell), _)) => session.change(|game| game.computer_places(&position, cell)),
                _ => status.offer_a_reload(t::WORKER_FAILED),
            }
        });
    });
}
