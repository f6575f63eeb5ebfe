//! The page's state, and the timer that steps the world. Only this module writes its signals.

mod flashes;
mod gate;
mod profile;
mod slot;
mod sounds;
mod waiting;

use std::ops::Deref;

use kletka::{
    necro::{
        Action, Controls, EarlierGames, Ending, Event, Game, Pace, Pos, Profile, Records, Session,
        SessionEvent, Waiting, World,
    },
    rng::Seed,
};
use leptos::prelude::*;

pub use self::flashes::{Flash, Flashes, STAIN_FRAMES, Stain};
use self::{gate::Gate, sounds::Sounds};
use crate::{
    browser::{
        clock::{now_ms, tick_while},
        fullscreen::FullScreen,
        keys::focus_soon,
        links, sound,
    },
    text::Phrase,
};

/// Half a frame, so that a late timer seldom has two to catch up.
const TIMER_MS: u32 = 8;
/// Whatever does not glide is drawn again after this many frames. Marks and targets are drawn sooner.
const SLOW_FRAMES: u32 = 8;
const QUICK_FRAMES: u32 = 3;
/// The feats are looked over once in so many frames.
const FEAT_FRAMES: u32 = 60;
/// How long the field is left on show before the end screen fades in. The raised boss needs longer.
const ENDING_DELAY_MS: u32 = 300;
const WON_RUN_DELAY_MS: u32 = 2000;

/// What is on show.
#[derive(Clone, Copy, PartialEq)]
pub enum Screen {
    Menu,
    Fight,
    Paused,
    Choice,
    Ended(Ending),
}

impl Screen {
    fn of(session: &Session) -> Self {
        match session.ending() {
            _ if session.game().is_none() => Self::Menu,
            Some(ending) => Self::Ended(ending),
            None if session.is_paused() => Self::Paused,
            None if session.is_running() => Self::Fight,
            None => Self::Choice,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Necro {
    /// The session changes too often to be a signal. The signals below say when to read it.
    session: StoredValue<Session>,
    /// How many frames the clock is ahead of the world. Each animation frame sets this.
    lead: RwSignal<f64>,
    /// The frames at which the slow readers and the quick readers of the world were last woken.
    slow_frame: RwSignal<u32>,
    quick_frame: RwSignal<u32>,
    /// Counts the worlds that have been put on show.
    scene: RwSignal<u32>,
    screen: RwSignal<Screen>,
    full_screen: FullScreen,
    gate: Gate,
    pace: StoredValue<Pace>,
    flashes: Flashes,
    sounds: StoredValue<Sounds>,
    profile: RwSignal<Profile>,
    records: RwSignal<Records>,
    /// The game in the save slot.
    saved: RwSignal<Option<Game>>,
    earlier: RwSignal<EarlierGames>,
    /// The last waiting game that this page read from storage or wrote to it.
    waiting: StoredValue<Waiting>,
    /// With a fixed seed, results and a game that was left are neither restored nor stored.
    remembers: bool,
}

impl Necro {
    pub fn new() -> Self {
        let necro = Self {
            session: StoredValue::new(Session::new(links::seed())),
            lead: RwSignal::new(0.0),
            slow_frame: RwSignal::new(0),
            quick_frame: RwSignal::new(0),
            scene: RwSignal::new(0),
            screen: RwSignal::new(Screen::Menu),
            full_screen: FullScreen::new(),
            gate: Gate::new(),
            pace: StoredValue::default(),
            flashes: Flashes::new(),
            sounds: StoredValue::default(),
            profile: RwSignal::default(),
            records: RwSignal::default(),
            saved: RwSignal::new(None),
            earlier: RwSignal::default(),
            waiting: StoredValue::default(),
            remembers: links::fixed_seed().is_none(),
        };
        necro.watch_saves();
        if necro.remembers {
            necro.watch_results();
            necro.watch_waiting();
        }
        tick_while(move || necro.is_running().then_some(TIMER_MS), move || necro.catch_up());
        necro
    }

    /// A reader of the session or of [`Self::world`] is woken every few frames, and after every action.
    pub fn session(self) -> impl Deref<Target = Session> {
        self.slow_frame.track();
        self.session.read_value()
    }

    /// Reads the world on show, if there is one.
    pub fn world<T: Default>(self, read: impl FnOnce(&World) -> T) -> T {
        self.session().world().map(read).unwrap_or_default()
    }

    /// Reads the world and the cell that is pointed at, for what the player must answer quickly.
    pub fn world_and_aim<T: Default>(self, read: impl FnOnce(&World, Option<Pos>) -> T) -> T {
        self.quick_frame.track();
        let session = self.session.read_value();
        session.world().map(|world| read(world, session.aim())).unwrap_or_default()
    }

    /// Reads the world for what glides. The reader is woken on every animation frame, and told how many frames have
    /// passed since the world's last.
    pub fn animate<T: Default>(self, read: impl FnOnce(&World, f64) -> T) -> T {
        let lead = self.lead.get();
        self.session.read_value().world().map(|world| read(world, lead)).unwrap_or_default()
    }

    /// A number that differs for each world that is put on show.
    pub fn scene(self) -> u32 {
        self.scene.get()
    }

    pub fn screen(self) -> Screen {
        self.screen.get()
    }

    pub fn is_running(self) -> bool {
        self.screen() == Screen::Fight
    }

    pub fn flashes(self) -> Flashes {
        self.flashes
    }

    pub fn is_full_screen(self) -> bool {
        self.full_screen.is_on()
    }

    pub fn toggle_full_screen(self) {
        self.full_screen.set(!self.is_full_screen());
    }

    pub fn gate(self) -> Gate {
        self.gate
    }

    /// How long the end screen of the game stays invisible, if it follows the fight's last frame.
    pub fn ending_delay_ms(self) -> u32 {
        let session = self.session.read_value();
        let is_run = session.world().is_some_and(|world| world.run.is_some());
        if is_run && session.ending() == Some(Ending::Won) { WON_RUN_DELAY_MS } else { ENDING_DELAY_MS }
    }

    pub fn act(self, action: Action) {
        self.note_announced(&action);
        // What a game has earned is kept even if it is given up.
        self.enter_game();
        let answer = self.session.write_value().act(action, &self.profile.read_untracked());
        // A refused action, such as P on an end screen, needs no word to the player.
        let Ok(events) = answer else { return };
        self.respond(&events);
        self.redraw();
        self.guard_screen(matches!(events.last(), Some(SessionEvent::Ended(_))));
        self.keep_waiting();
    }

    /// Pauses the fight, if it is running.
    pub fn pause(self) {
        if self.is_running() {
            self.act(Action::Pause);
        }
    }

    pub fn steer<T>(self, input: impl FnOnce(&mut Controls) -> T) -> T {
        input(self.session.write_value().controls())
    }

    pub fn next_short_seed(self) -> Seed {
        self.session.write_value().next_short_seed()
    }

    /// Draws what has been played. An animation frame may come just after the page has gone.
    pub fn draw(self) {
        if self.screen.try_get_untracked() != Some(Screen::Fight) {
            return;
        }
        // After a key, a browser may hold its timers back until it has drawn.
        self.catch_up();
        let Some(frame) = self.session.read_value().world().map(|world| world.frame) else { return };
        if self.flashes.is_picture_stopped(frame) {
            return;
        }
        let speed = f64::from(self.session.read_value().speed());
        self.lead.set(self.pace.get_value().lead(now_ms()) * speed);
        if frame.abs_diff(self.slow_frame.get_untracked()) >= SLOW_FRAMES {
            self.slow_frame.set(frame);
            self.flashes.publish();
        }
        if frame.abs_diff(self.quick_frame.get_untracked()) >= QUICK_FRAMES {
            self.quick_frame.set(frame);
        }
    }

    /// Draws everything at once, as it is.
    fn redraw(self) {
        let session = self.session.read_value();
        let screen = Screen::of(&session);
        // The fight's news would stay for as long as the world stands still.
        if self.screen.get_untracked() == Screen::Fight && screen != Screen::Fight {
            self.flashes.clear_message();
        }
        self.screen.maybe_update(|shown| std::mem::replace(shown, screen) != screen);
        if screen == Screen::Menu {
            self.full_screen.set(false);
        }
        for signal in [self.slow_frame, self.quick_frame] {
            signal.set(session.world().map_or(0, |world| world.frame));
        }
        self.lead.set(0.0);
        self.flashes.publish();
    }

    fn catch_up(self) {
        let was_running = self.session.read_value().is_running();
        let due = self.pace.write_value().frames_due(now_ms());
        let speed = self.session.read_value().speed();
        for _ in 0..due * u32::from(speed) {
            let events = self.session.write_value().step();
            self.respond(&events);
        }
        if Screen::of(&self.session.read_value()) != self.screen.get_untracked() {
            self.redraw();
        }
        if was_running && !self.session.read_value().is_running() {
            self.guard_screen(true);
            // A phone may end a tab with no event at all, so a run is also stored whenever it stops for a choice.
            self.keep_waiting();
        }
    }

    /// Cards always need reading. An end screen is guarded unless the player has asked for it, by stopping a replay.
    fn guard_screen(self, has_interrupted: bool) {
        match self.screen.get_untracked() {
            Screen::Choice => self.gate.close(0),
            Screen::Ended(_) if has_interrupted => self.gate.close(self.ending_delay_ms()),
            _ => self.gate.open(),
        }
    }

    fn respond(self, events: &[SessionEvent]) {
        let mut fight = Vec::new();
        for &event in events {
            match event {
                SessionEvent::NewScene => {
                    *self.scene.write() += 1;
                    self.flashes.clear();
                    self.start_clock();
                    return self.redraw();
                }
                SessionEvent::Resumed => self.start_clock(),
                SessionEvent::Paused | SessionEvent::SpeedChanged => {}
                SessionEvent::Ended(ending) => self.end_game(ending),
                SessionEvent::Refused(spell) => {
                    self.flashes.refuse(spell);
                    self.sounds.write_value().refuse();
                }
                SessionEvent::Fight(event) => fight.push(event),
            }
        }
        let is_dawn = fight.contains(&Event::Dawn);
        let frame = self.session.read_value().world().map_or(0, |world| world.frame);
        if is_dawn || frame.is_multiple_of(FEAT_FRAMES) {
            self.announce_feats();
        }
        if is_dawn {
            self.enter_game();
        }
        let session = self.session.read_value();
        if let Some(world) = session.world() {
            self.flashes.advance(world, &fight);
            if session.speed() == 1 {
                self.sounds.write_value().play(&fight);
            }
        }
    }

    /// Forgets the time since the last frame, and gives the keys to what is on show.
    fn start_clock(self) {
        self.pace.set_value(Pace::starting(now_ms()));
        if !self.session.read_value().is_paused() {
            focus_soon(".necro-overlay[tabindex], .necro-field, .necro-menu .main");
        }
    }

    fn say(self, words: impl Into<Phrase>) {
        self.flashes.say(words.into());
    }

    fn end_game(self, ending: Ending) {
        sound::play(if ending == Ending::Won { sound::VICTORY } else { sound::DEFEAT });
        self.enter_game();
        self.keep_waiting();
    }
}
