//! Keeps the battle that is on over a reload, and the same in every tab that shows one.

use kletka::{
    life::{
        Action,
        battle::{Battle, Phase},
    },
    stored::OpenBattle,
};
use leptos::prelude::*;

use crate::{
    browser::{
        links,
        storage::{self, Cause, Named},
    },
    life::state::session::Session,
    text::{Text, life::workbench as t},
};

impl Named for OpenBattle {
    const NAME: Text = t::STORED_BATTLE;
}

fn restore(session: Session) {
    show(session, storage::load().unwrap_or_default());
}

fn show(session: Session, OpenBattle(snapshot): OpenBattle) {
    if let Some(battle) = snapshot.and_then(|snapshot| snapshot.resume(links::seed()).ok()) {
        session.act(Action::ShowBattle(Box::new(battle)));
    }
}

/// A battle is written at each move, and as it runs only when the page is left. A page that `resumes` opens with the
/// stored battle.
pub fn keep_battle(session: Session, resumes: bool) {
    if resumes {
        restore(session);
    }
    let now = move || OpenBattle(session.game().battle().map(Battle::snapshot));
    // The last value that this page read from storage or wrote to it.
    let last_stored = StoredValue::new(OpenBattle::default());
    let write = move || {
        // Pressing Battle joins one that is on in another tab, which a new battle would otherwise end.
        if last_stored.read_value().0.is_none() && session.in_battle() && session.game().population() == 0 {
            restore(session);
        }
        if *last_stored.read_value() != now() {
            last_stored.set_value(storage::amend(|stored| *stored = now()));
        }
    };
    let moves = Memo::new(move |_| {
        let is_running = |battle: &Battle| matches!(battle.phase(), Phase::Running { .. });
        session.game().battle().map(|battle| (!is_running(battle)).then(|| battle.snapshot()))
    });
    Effect::new(move || {
        moves.with(|_| untrack(write));
    });
    storage::watch::<OpenBattle>(write, move |cause| {
        if let Some(other) =
            storage::follow::<OpenBattle>().filter(|_| cause == Cause::Choice || session.in_battle())
        {
            // A battle that another tab has left would otherwise be written back from this tab.
            if other.0.is_none() && session.in_battle() {
                session.act(Action::BackToClassic);
            }
            show(session, other.clone());
            last_stored.set_value(other);
        }
    });
}
