//! The page's signals, what is stored of them, and the computer's clock.

use kletka::sea::{Action, Battle, Game, Logbook, Opponent, Outcome, Refusal, Shot, Side};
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
    pub game: RwSignal<Game>,
    pub logbook: RwSignal<Logbook>,
    /// Why the last action was refused, until the next one.
    pub refusal: RwSignal<Option<Refusal>>,
    /// With a fixed seed nothing is restored, stored or learned from.
    remembers: bool,
}

impl Sea {
    pub fn new() -> Self {
        let remembers = links::fixed_seed().is_none();
        let sea = Self {
            game: RwSignal::new(
                remembers.then(storage::load).flatten().unwrap_or_else(|| Game::new(links::seed())),
            ),
            logbook: RwSignal::new(remembers.then(storage::load).flatten().unwrap_or_default()),
            refusal: RwSignal::new(None),
            remembers,
        };
        let pace =
            move || sea.game.with(|game| game.awaits_computer().then(|| game.options().pace.milliseconds()));
        tick_while(pace, move || {
            let logbook = sea.logbook.get();
            sea.change(&|game| Ok(game.computer_shoots(if remembers { logbook.fleets() } else { &[] })));
        });
        sea
    }

    pub fn act(self, action: Action) {
        self.change(&|game| game.act(action));
    }

    /// Every change is stored at once, so a reload can neither gain nor lose a shot.
    fn change(self, change: &dyn Fn(&mut Game) -> Result<Option<Shot>, Refusal>) {
        let winner = move || self.game.read_untracked().battle().and_then(Battle::winner);
        let was_open = winner().is_none();
        let outcome = change(&mut self.game.write());
        self.refusal.set(outcome.err());
        let Ok(shot) = outcome else { return sound::play(sound::REFUSAL) };
        if let Some(shot) = shot {
            sound::play(match shot.outcome {
                Outcome::Miss => SPLASH,
                Outcome::Hit => BLAST,
                Outcome::Sunk => WRECK,
            });
        }
        if self.remembers {
            storage::save(&*self.game.read_untracked());
        }
        if let Some(winner) = winner().filter(|_| was_open) {
            self.conclude(winner);
        }
    }

    fn conclude(self, winner: Side) {
        let game = self.game.read_untracked();
        let lost = winner == Side::Second && game.opponent() != Opponent::Person;
        sound::play(if lost { sound::DEFEAT } else { sound::VICTORY });
        if let (Opponent::Computer(level), Some(battle)) = (game.opponent(), game.battle()) {
            let (mut logbook, enter) =
                (self.logbook.get_untracked(), |logbook: &mut Logbook| logbook.enter(battle, level));
            if self.remembers {
                logbook = storage::amend(logbook, enter);
            } else {
                enter(&mut logbook);
            }
            self.logbook.set(logbook);
        }
    }
}
