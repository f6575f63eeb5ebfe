//! The page's signals, what is stored of them, and the computer's clock. Only this module writes them.

mod links;
mod puzzles;

use std::ops::Deref;

use kletka::{
    rng::Seed,
    sea::{Action, Ending, Event, Fleet, Game, Logbook, Opponent, Outcome, Refusal, Side, online::Reaction},
    stored::Saving,
};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

pub use self::{links::LinkNews, puzzles::Puzzles};
use super::{
    relay::{Contact, Relay},
    words,
};
use crate::{
    browser::{
        clock::{Clock, tick_while},
        links::{fixed_seed, seed},
        secret,
        sound::{self, Note, Sawtooth, Sine, Sound, Square},
        storage::{self, Named},
    },
    text::{Say, Text, sea as t},
};

const SPLASH: Sound = &[Note(Sine, 900, 260, 130), Note(Sine, 420, 700, 70)];
const BLAST: Sound = &[Note(Square, 220, 70, 90), Note(Sawtooth, 110, 36, 300)];
const WRECK: Sound = &[Note(Square, 220, 70, 90), Note(Sawtooth, 110, 36, 260), Note(Sine, 300, 60, 500)];
const BELL: Sound = &[Note(Sine, 1320, 1310, 110), Note(Sine, 1320, 1300, 260)];
const REACTION_MS: u32 = 4000;

impl Named for Game {
    const NAME: Text = t::STORED_BATTLE;
}

impl Named for Logbook {
    const NAME: Text = t::STORED_LOGBOOK;

    fn summary(&self) -> Option<String> {
        Some(t::BATTLES_LOGGED.with(&[&self.battles()]).get())
    }
}

#[derive(Clone, Copy)]
pub struct Sea {
    game: RwSignal<Game>,
    logbook: RwSignal<Logbook>,
    notice: RwSignal<Option<Text>>,
    changes_of_game: RwSignal<u32>,
    reaction: RwSignal<Option<(Side, Reaction)>>,
    reaction_clock: Clock,
    pub contact: RwSignal<Contact>,
    pub puzzles: Puzzles,
    /// The last move came from another tab, which plays the computer's turns until this one is used again.
    is_following: RwSignal<bool>,
    /// With a fixed seed nothing is restored, stored or learned from.
    remembers: bool,
}

impl Sea {
    pub fn new() -> Self {
        let remembers = fixed_seed().is_none();
        let game = if remembers { storage::load() } else { None };
        let logbook = if remembers { storage::load() } else { None };
        let sea = Self {
            game: RwSignal::new(game.unwrap_or_else(|| Game::new(seed()))),
            logbook: RwSignal::new(logbook.unwrap_or_default()),
            notice: RwSignal::new(None),
            changes_of_game: RwSignal::new(0),
            reaction: RwSignal::new(None),
            reaction_clock: Clock::new(),
            contact: RwSignal::new(Relay::of_the_site().map_or(Contact::NoRelay, |_| Contact::CONNECTING)),
            puzzles: Puzzles::new(remembers),
            is_following: RwSignal::new(false),
            remembers,
        };
        if remembers {
            storage::keep_up(move |game| sea.follow(game));
            storage::keep_up(move |logbook| sea.logbook.set(logbook));
            _ = use_event_listener(window(), ev::focus, move |_| sea.is_following.set(false));
        }
        let pause = move || {
            let game = sea.game();
            (game.awaits_computer() && !sea.is_following.get()).then(|| game.computers_pause_ms())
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

    /// Why the last action was refused, or what else it did, until the next one.
    pub fn notice(self) -> Option<Text> {
        self.notice.get()
    }

    /// How often one game has taken the place of another.
    pub fn changes_of_game(self) -> u32 {
        self.changes_of_game.get()
    }

    /// The latest reaction of either side, for a few seconds.
    pub fn reaction(self) -> Option<(Side, Reaction)> {
        self.reaction.get()
    }

    pub fn is_following(self) -> bool {
        self.is_following.get()
    }

    pub fn refuse(self, refusal: Refusal) {
        self.notice.set(Some(words::reason(refusal, self.game.read_untracked().ruleset())));
        sound::play(sound::REFUSAL);
    }

    /// A refusal is shown and sounded.
    pub fn act(self, action: Action) {
        let _ = self.try_act(action);
    }

    /// Acts as [`Self::act`] does, for a caller that has more to do about a refusal.
    pub fn try_act(self, action: Action) -> Result<(), Refusal> {
        // The action was meant for the game on show, so it is dropped if another tab has moved on.
        let is_out_of_date = self.catch_up();
        self.is_following.set(false);
        if is_out_of_date {
            return Err(Refusal::NotNow);
        }
        let fresh_action = self.with_fresh_chance(action);
        let outcome = self.game.write().act(fresh_action);
        let events = outcome.inspect_err(|&refusal| self.refuse(refusal))?;
        self.notice.set((action == Action::PutAside).then_some(t::WAS_PUT_ASIDE));
        if matches!(action, Action::Leave | Action::PutAside | Action::Resume(_)) {
            self.puzzles.close();
            *self.changes_of_game.write() += 1;
        }
        self.respond(&events);
        Ok(())
    }

    /// The game's seed is stored and goes into backups, so it must not foretell a fleet that may be played online.
    fn with_fresh_chance(self, action: Action) -> Action {
        if action != Action::PlaceAtRandom || !self.remembers {
            return action;
        }
        let bytes = secret::bytes();
        let seed = Seed(u64::from_le_bytes(std::array::from_fn(|index| bytes[index])));
        Action::PlaceAs(Fleet::random(self.game.read_untracked().ruleset(), &mut seed.rng()))
    }

    /// Makes a change that comes from outside the page. If it changes nothing, nothing is stored or redrawn.
    pub fn change(self, change: impl FnOnce(&mut Game) -> Vec<Event>) {
        self.catch_up();
        let mut game = self.game.get_untracked();
        let events = change(&mut game);
        if game != *self.game.read_untracked() {
            self.game.set(game);
            self.respond(&events);
        }
    }

    fn follow(self, game: Game) {
        self.game.set(game);
        self.notice.set(None);
        self.is_following.set(true);
    }

    /// Takes over any change that another tab has made to the game, and says whether there was one.
    fn catch_up(self) -> bool {
        let Some(game) = self.remembers.then(storage::follow).flatten() else { return false };
        self.follow(game);
        true
    }

    fn let_the_computer_shoot(self) {
        if self.catch_up() {
            return;
        }
        let ruleset = self.game().ruleset();
        let earlier = if self.remembers { self.logbook().fleets(ruleset).to_vec() } else { Vec::new() };
        let outcome = self.game.write().computer_shoots(&earlier);
        if let Ok(events) = outcome {
            self.respond(&events);
        }
    }

    /// Every change is stored at once, so a reload can neither gain nor lose a shot.
    fn respond(self, events: &[Event]) {
        if !events.is_empty() {
            self.notice.set(None);
        }
        let saving = self.remembers.then(|| storage::save(&*self.game.read_untracked()));
        sound_the_shots(events);
        for &event in events {
            match event {
                Event::Shot(_) => {}
                Event::Ended(ending) => self.conclude(ending, saving),
                Event::RematchWanted => sound::play(BELL),
                Event::Reaction(side, reaction) => self.show_reaction(side, reaction),
            }
        }
    }

    /// A run of reactions rings only once.
    fn show_reaction(self, side: Side, reaction: Reaction) {
        let is_in_a_run =
            self.reaction.write().replace((side, reaction)).is_some_and(|(earlier, _)| earlier == side);
        if side == Side::Second && !is_in_a_run {
            sound::play(BELL);
        }
        self.reaction_clock.after(REACTION_MS, move || self.reaction.set(None));
    }

    fn conclude(self, ending: Ending, saving: Option<Saving>) {
        let game = self.game.read_untracked();
        let is_won_here = ending != Ending::Won(Side::Second) || game.opponent() == Opponent::Person;
        sound::play(if is_won_here { sound::VICTORY } else { sound::DEFEAT });
        let (Opponent::Computer(level), Some(battle)) = (game.opponent(), game.battle()) else { return };
        match saving {
            None => self.logbook.write().enter(battle, level),
            // Another tab has ended this battle in the same way, and has entered it.
            Some(Saving::AlreadyThere) => {}
            Some(_) => self.logbook.set(storage::amend(|logbook: &mut Logbook| logbook.enter(battle, level))),
        }
    }
}

/// A salvo makes one sound, which is that of its heaviest shot.
fn sound_the_shots(events: &[Event]) {
    let weight = |event: &Event| match event {
        Event::Shot(shot) => Some(match shot.outcome {
            Outcome::Miss => 0,
            Outcome::Hit => 1,
            Outcome::Sunk(_) => 2,
        }),
        _ => None,
    };
    if let Some(heaviest) = events.iter().filter_map(weight).max() {
        sound::play([SPLASH, BLAST, WRECK][heaviest]);
    }
}
