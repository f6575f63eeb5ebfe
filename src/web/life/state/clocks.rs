//! What moves the game when the player does not: the run, the countdown to the next battle, and the computer's turn.

use kletka::life::{
    Game,
    battle::{Battle, Position},
    job::{Job, Reply},
};
use leptos::prelude::*;

use super::{session::Session, status::Status};
use crate::{
    browser::{clock::tick_while, jobs::JobSlot, links},
    text::life as t,
};

pub fn start(session: Session, status: Status) {
    let period = move || {
        let game = session.game();
        game.is_running().then(|| 1000 / game.pace().ticks_a_second)
    };
    tick_while(period, move || session.change(Game::tick));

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
