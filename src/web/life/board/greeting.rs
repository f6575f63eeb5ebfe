//! What is written on an empty board. Presses go through the words to the cells.

use kletka::life::Control;
use leptos::prelude::*;

use crate::{
    life::state::Session,
    text::{Text, life as t},
};

#[component]
pub fn Greeting(session: Session) -> impl IntoView {
    let words = Memo::new(move |_| {
        let game = session.game();
        if game.generation() > 0 || game.population() > 0 || !session.editor().is_idle() {
            None
        } else if session.in_battle() {
            Some((t::BATTLE, t::LONE_PIECES_DIE))
        } else {
            game.check(Control::Undo).is_err().then_some((t::TITLE, t::THE_RULE))
        }
    });
    let card = |(title, sentence): (Text, Text)| {
        view! {
            <div class="greeting">
                <h2>{title}</h2>
                <p>{sentence}</p>
            </div>
        }
    };
    move || words.get().map(card)
}
