//! Keeps the battle that is on over a reload, and the same in every tab that shows one.

use kletka::{
    life::{
        Action,
        battle::{Battle, Phase},
    },
    stored::OpenBattle,
};
use leptos::prelude::*;

use super::Life;
use crate::{
    browser::{
        links,
        storage::{self, Cause, Named},
    },
    text::{Text, life::workbench as t},
};

impl Named for OpenBattle {
    const NAME: Text = t::STORED_BATTLE;
}

impl Life {
    /// Goes on with the stored battle, if there is one.
    pub fn restore_battle(self) {
        self.show_battle(storage::load().unwrap_or_default());
    }

    fn show_battle(self, OpenBattle(snapshot): OpenBattle) {
        if let Some(battle) = snapshot.and_then(|snapshot| snapshot.resume(links::seed()).ok()) {
            self.act(Action::ShowBattle(Box::new(battle)));
        }
    }

    /// A battle is written at each move, and as it runs only when the page is left.
    pub fn keep_battles(self) {
        if links::fixed_seed().is_some() {
            return;
        }
        let now = move || OpenBattle(self.game.read_untracked().battle().map(Battle::snapshot));
        // What storage last had from this page, or gave it.
        let given = StoredValue::new(OpenBattle::default());
        let write = move || {
            // Pressing Battle joins one that is on in another tab, which a new one would otherwise end.
            if given.read_value().0.is_none() && self.in_battle() && self.game().population() == 0 {
                self.restore_battle();
            }
            if *given.read_value() != now() {
                given.set_value(storage::amend(|stored| *stored = now()));
            }
        };
        let moves = Memo::new(move |_| {
            let is_running = |battle: &Battle| matches!(battle.phase(), Phase::Running { .. });
            self.game().battle().map(|battle| (!is_running(battle)).then(|| battle.snapshot()))
        });
        Effect::new(move || {
            moves.with(|_| untrack(write));
        });
        storage::watch::<OpenBattle>(write, move |cause| {
            if let Some(other) =
                storage::follow::<OpenBattle>().filter(|_| cause == Cause::Choice || self.in_battle())
            {
                // A battle that another tab has left would otherwise be written back from this one.
                if other.0.is_none() && self.in_battle() {
                    self.act(Action::BackToClassic);
                }
                self.show_battle(other.clone());
                given.set_value(other);
            }
        });
    }
}
