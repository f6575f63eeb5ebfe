//! The page's signals, what is stored of them, and the computer's clock. Only this module writes them.

use std::ops::Deref;

use kletka::sea::{Action, Event, Game, Logbook, Opponent, Outcome, Refusal, Side};
use leptos::prelude::*;

use crate::{
    browser::{
        clock::tick_while,
        links,
        sound::{self, Note, Sawtooth, Sine, Sound, Square},
        storage::{self, Named},
    },
    text::{Text, sea as t},
};

const SPLASH: Sound = &[Note(Sine, 900, 260, 130), Note(Sine, 420, 700, 70)];
const BLAST: Sound = &[Note(Square, 220, 70, 90), Note(Sawtooth, 110, 36, 300)];
const WRECK: Sound = &[Note(Square, 220, 70, 90), Note(Sawtooth, 110, 36, 260), Note(Sine, 300, 60, 500)];

impl Named for Game {
    const NAME: Text = t::STORED_BATTLE;
}

impl Named for Logbook {
    const NAME: Text = t::STORED_LOGBOOK;
}

#[derive(Clone, Copy)]
pub struct Sea {
    game: RwSignal<Game>,
    logbook: RwSignal<Logbook>,
    refusal: RwSignal<Option<Refusal>>,
    /// With a fixed seed nothing is restored, stored or learned from.
    remembers: bool,
}

impl Sea {
    pub fn new() -> Self {
        let remembers = links::fixed_seed().is_none();
        let game = if remembers { storage::load() } else { None };
        let logbook = if remembers { storage::load() } else { None };
        let sea = Self {
            game: RwSignal::new(game.unwrap_or_else(|| Game::new(links::seed()))),
            logbook: RwSignal::new(logbook.unwrap_or_default()),
            refusal: RwSignal::new(None),
            remembers,
        };
        let pause = move || {
            let game = sea.game();
            game.awaits_computer().then_some(game.options().pace.milliseconds())
        };
        tick_while(pause, move || sea.let_the_computer_shoot());
        sea
    }

    pub fn game(self) -> impl Deref<Target = Game> {
        self.game.read()
    }

    pub fn logbook(self) -> impl Deref<Target = Logbook> {
        self.logbook.read()
    }

    /// Why the last action was refused, until the next one.
    pub fn refusal(self) -> Option<Refusal> {
        self.refusal.get()
    }

    /// A refusal is shown and sounded.
    pub fn act(self, action: Action) {
        let _ = self.try_act(action);
    }

    /// The same, for a caller that has more to do about a refusal.
    pub fn try_act(self, action: Action) -> Result<(), Refusal> {
        let outcome = self.game.write().act(action);
        match &outcome {
            Ok(events) => self.respond(events),
            Err(refusal) => {
                self.refusal.set(Some(*refusal));
                sound::play(sound::REFUSAL);
            }
        }
        outcome.map(drop)
    }

    fn let_the_computer_shoot(self) {
        let earlier = if self.remembers { self.logbook().fleets().to_vec() } else { Vec::new() };
        let outcome = self.game.write().computer_shoots(&earlier);
        if let Ok(events) = outcome {
            self.respond(&events);
        }
    }

    /// Every change is stored at once, so a reload can neither gain nor lose a shot.
    fn respond(self, events: &[Event]) {
        self.refusal.set(None);
        if self.remembers {
            storage::save(&*self.game.read_untracked());
        }
        for &event in events {
            match event {
                Event::Shot(shot) => sound::play(match shot.outcome {
                    Outcome::Miss => SPLASH,
                    Outcome::Hit => BLAST,
                    Outcome::Sunk => WRECK,
                }),
                Event::Ended { winner } => self.conclude(winner),
            }
        }
    }

    fn conclude(self, winner: Side) {
        let game = self.game.read_untracked();
        let Opponent::Computer(level) = game.opponent() else { return sound::play(sound::VICTORY) };
        sound::play(if winner == Side::First { sound::VICTORY } else { sound::DEFEAT });
        let Some(battle) = game.battle() else { return };
        if self.remembers {
            let logbook =
                storage::amend(self.logbook.get_untracked(), |logbook| logbook.enter(battle, level));
            self.logbook.set(logbook);
        } else {
            self.logbook.write().enter(battle, level);
        }
    }
}
