//! The page's state, and the timer that steps the world. Only this module writes its signals.

mod flashes;
mod slot;
mod sounds;
mod waiting;

use std::ops::Deref;

use kletka::{
    necro::{Action, Dir, Ending, Game, Key, Pace, Records, Session, SessionEvent, Setup, Waiting, World},
    rng::Seed,
};
use leptos::prelude::*;

pub use self::flashes::{Flash, Flashes};
use crate::{
    browser::{
        clock::{now_ms, tick_while},
        keys::focus_soon,
        links, sound,
        storage::{self, Named},
    },
    text::{Say, Text, necro as t},
};

/// Half a frame, so that a late timer seldom has two to catch up.
const TIMER_MS: u32 = 8;

impl Named for Records {
    const NAME: Text = t::STORED_RECORDS;

    fn summary(&self) -> Option<String> {
        Some(t::RECORDS_KEPT.with(&[&self.count()]).get())
    }
}

#[derive(Clone, Copy)]
pub struct Necro {
    /// The timer and the keys change it silently; each animation frame tells the page.
    session: RwSignal<Session>,
    /// Counts the worlds that have been put on show.
    scene: RwSignal<u32>,
    paused: Memo<bool>,
    running: Memo<bool>,
    ending: Memo<Option<Ending>>,
    pace: StoredValue<Pace>,
    flashes: Flashes,
    records: RwSignal<Records>,
    /// What is in the save slot.
    saved: RwSignal<Option<Game>>,
    /// What storage last had from this page, or gave it.
    waiting: StoredValue<Waiting>,
    /// With a fixed seed, best times and a game that was left are neither restored nor stored.
    remembers: bool,
}

impl Necro {
    pub fn new() -> Self {
        let session = RwSignal::new(Session::new(links::seed()));
        let remembers = links::fixed_seed().is_none();
        let records = if remembers { storage::load() } else { None };
        let necro = Self {
            session,
            scene: RwSignal::new(0),
            paused: Memo::new(move |_| session.read().is_paused()),
            running: Memo::new(move |_| session.read().is_running()),
            ending: Memo::new(move |_| session.read().ending()),
            pace: StoredValue::default(),
            flashes: Flashes::new(),
            records: RwSignal::new(records.unwrap_or_default()),
            saved: RwSignal::new(storage::load()),
            waiting: StoredValue::default(),
            remembers,
        };
        storage::keep_up(move |game| necro.saved.set(Some(game)));
        if remembers {
            storage::keep_up(move |records| necro.records.set(records));
            necro.restore_waiting();
        }
        tick_while(move || necro.is_running().then_some(TIMER_MS), move || necro.catch_up());
        necro
    }

    /// A reader of this or of [`Self::world`] is woken on every animation frame.
    pub fn session(self) -> impl Deref<Target = Session> {
        self.session.read()
    }

    /// Reads the world on show, if there is one.
    pub fn world<T: Default>(self, read: impl FnOnce(&World) -> T) -> T {
        self.session.read().world().map(read).unwrap_or_default()
    }

    /// It differs for each world that is put on show.
    pub fn scene(self) -> u32 {
        self.scene.get()
    }

    pub fn is_paused(self) -> bool {
        self.paused.get()
    }

    pub fn is_running(self) -> bool {
        self.running.get()
    }

    pub fn ending(self) -> Option<Ending> {
        self.ending.get()
    }

    pub fn flashes(self) -> Flashes {
        self.flashes
    }

    /// The quickest win, in frames.
    pub fn best(self, setup: Setup) -> Option<u32> {
        self.records.read().best(setup)
    }

    pub fn act(self, action: Action) {
        let events = self.session.write().act(action);
        self.respond(&events);
        self.keep_waiting();
    }

    pub fn press(self, key: Key) {
        self.session.write_untracked().press(key);
    }

    pub fn release(self, dir: Dir) {
        self.session.write_untracked().release(dir);
    }

    pub fn release_all(self) {
        self.session.write_untracked().release_all();
    }

    pub fn next_short_seed(self) -> Seed {
        self.session.write_untracked().next_short_seed()
    }

    /// Draws what the timer has played, and says how many frames the clock is ahead of that.
    /// An animation frame may come just after the page has gone.
    pub fn draw(self) -> Option<f64> {
        let pace = self.pace.try_get_value()?;
        self.session.notify();
        Some(pace.lead(now_ms()))
    }

    fn catch_up(self) {
        let due = self.pace.write_value().frames_due(now_ms());
        for _ in 0..due {
            let events = self.session.write_untracked().step();
            self.show_frame(&events);
            self.respond(&events);
        }
    }

    fn show_frame(self, events: &[SessionEvent]) {
        let of_the_fight = |event: &SessionEvent| match event {
            SessionEvent::Fight(event) => Some(*event),
            _ => None,
        };
        let events: Vec<_> = events.iter().filter_map(of_the_fight).collect();
        sounds::play(&events);
        if let Some(world) = self.session.read_untracked().world() {
            self.flashes.advance(world, &events);
        }
    }

    fn respond(self, events: &[SessionEvent]) {
        for event in events {
            match event {
                SessionEvent::NewScene => {
                    self.session.notify();
                    *self.scene.write() += 1;
                    self.flashes.clear();
                    self.start_clock();
                }
                SessionEvent::Resumed => self.start_clock(),
                SessionEvent::Ended(ending) => self.conclude(*ending),
                SessionEvent::Fight(_) => {}
            }
        }
    }

    /// Forgets the time since the last frame, and gives the keys to what is on show.
    fn start_clock(self) {
        self.pace.set_value(Pace::starting(now_ms()));
        if !self.session.read_untracked().is_paused() {
            focus_soon(".ended, .necro-field, .necro-menu .main");
        }
    }

    fn conclude(self, ending: Ending) {
        self.session.notify();
        self.keep_waiting();
        sound::play(if ending == Ending::Won { sound::VICTORY } else { sound::DEFEAT });
        let session = self.session.read_untracked();
        let Some(game) = session.game() else { return };
        self.records.write().enter(game);
        if self.remembers && ending == Ending::Won {
            self.records.set(storage::amend(|records: &mut Records| records.enter(game)));
        }
    }
}
