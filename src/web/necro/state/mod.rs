//! The page's signals, and the timer that steps the world.

mod slot;
mod sounds;

use kletka::{
    necro::{Controls, DRAWN, Difficulty, Ending, Event, Pace, Records, Replay, Run, Setup, Source, World},
    rng::Seed,
};
use leptos::prelude::*;

use crate::{
    browser::{
        clock::{now_ms, tick_while},
        keys::focus_soon,
        links, sound,
        storage::{self, Named},
    },
    necro::words,
    text::{Text, necro as t},
};

/// Half a frame, so that a late timer seldom has two to catch up.
const TIMER_MS: u32 = 8;
/// How long an effect and a message stay, in frames.
const EFFECT_FRAMES: u32 = 54;
const MESSAGE_FRAMES: u32 = 150;

impl Named for Records {
    const NAME: Text = t::STORED_RECORDS;
}

#[derive(Clone)]
pub struct Play {
    pub run: Run,
    /// While there is one, it is what is on show.
    pub replay: Option<Replay>,
}

impl Play {
    pub fn world(&self) -> &World {
        self.replay.as_ref().map_or(self.run.world(), Replay::world)
    }
}

/// An event that is still on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flash {
    pub frame: u32,
    pub number: usize,
    pub event: Event,
    pub player: kletka::necro::Pos,
}

#[derive(Clone, Copy)]
pub struct Necro {
    /// The timer changes it silently; each animation frame tells the page.
    pub play: RwSignal<Option<Play>>,
    /// Counts the worlds that have been put on show.
    pub scene: RwSignal<u32>,
    pub paused: RwSignal<bool>,
    pub running: Memo<bool>,
    pub ending: Memo<Option<Ending>>,
    pub pace: StoredValue<Pace>,
    pub controls: StoredValue<Controls>,
    pub flashes: RwSignal<Vec<Flash>>,
    /// With the frame at which it was said.
    pub message: RwSignal<Option<(Text, u32)>>,
    pub difficulty: RwSignal<Difficulty>,
    pub records: RwSignal<Records>,
    pub has_save: RwSignal<bool>,
    /// The game that a load replaced.
    pub before_load: RwSignal<Option<Run>>,
    seeds: StoredValue<(Seed, u64)>,
    remembers: bool,
}

impl Necro {
    pub fn new() -> Self {
        let (play, paused, remembers) =
            (RwSignal::new(None::<Play>), RwSignal::new(false), links::fixed_seed().is_none());
        let ending = Memo::new(move |_| {
            play.read().as_ref().filter(|play| play.replay.is_none())?.run.world().ending()
        });
        let necro = Self {
            play,
            scene: RwSignal::new(0),
            paused,
            running: Memo::new(move |_| play.read().is_some() && !paused.get() && ending.get().is_none()),
            ending,
            pace: StoredValue::default(),
            controls: StoredValue::default(),
            flashes: RwSignal::default(),
            message: RwSignal::new(None),
            difficulty: RwSignal::default(),
            records: RwSignal::new(remembers.then(storage::load).flatten().unwrap_or_default()),
            has_save: RwSignal::new(storage::load::<Run>().is_some()),
            before_load: RwSignal::new(None),
            seeds: StoredValue::new((links::seed(), 0)),
            remembers,
        };
        tick_while(move || necro.running.get().then_some(TIMER_MS), move || necro.catch_up());
        necro
    }

    /// Reads the world on show, if there is one.
    pub fn world<T: Default>(self, read: impl FnOnce(&World) -> T) -> T {
        self.play.read().as_ref().map(|play| read(play.world())).unwrap_or_default()
    }

    pub fn setup(self) -> Option<Setup> {
        self.play.read().as_ref().map(|play| play.run.setup())
    }

    pub fn is_replaying(self) -> bool {
        self.play.read().as_ref().is_some_and(|play| play.replay.is_some())
    }

    pub fn next_seed(self) -> Seed {
        let (seed, taken) = &mut *self.seeds.write_value();
        *taken += 1;
        seed.branch(*taken - 1)
    }

    /// One that is short enough to read out.
    pub fn next_short_seed(self) -> Seed {
        Seed(self.next_seed().0 % 1_000_000)
    }

    pub fn start_at_random(self) {
        let seed = self.next_seed();
        self.start(Source::Drawn(seed.branch(0).rng().below(DRAWN.len() as u32) as usize), seed);
    }

    pub fn start(self, source: Source, seed: Seed) {
        self.begin(Setup { source, seed, difficulty: self.difficulty.get_untracked() });
    }

    pub fn begin(self, setup: Setup) {
        self.show(Some(Play { run: Run::new(setup), replay: None }), false);
    }

    pub fn show(self, play: Option<Play>, paused: bool) {
        self.play.set(play);
        *self.scene.write() += 1;
        self.flashes.set(Vec::new());
        self.message.set(None);
        self.before_load.set(None);
        self.set_paused(paused);
    }

    pub fn set_replaying(self, replays: bool) {
        let run = self.play.get_untracked().map(|play| play.run);
        self.show(run.map(|run| Play { replay: replays.then(|| run.replay()), run }), false);
    }

    /// Either way, the keys that were down are let go, and the time since the last frame is forgotten.
    pub fn set_paused(self, paused: bool) {
        self.paused.set(paused);
        self.play.notify();
        self.controls.set_value(Controls::default());
        self.pace.set_value(Pace::starting(now_ms()));
        if !paused {
            focus_soon(".necro-overlay .main, .necro-field, .necro-menu .main");
        }
    }

    fn catch_up(self) {
        let due = self.pace.write_value().frames_due(now_ms());
        (0..due).for_each(|_| self.step());
    }

    fn step(self) {
        let mut slot = self.play.write_untracked();
        let Some(play) = slot.as_mut().filter(|play| play.world().ending().is_none()) else { return };
        let events = match &mut play.replay {
            Some(replay) => replay.step(),
            None => play.run.step(self.controls.write_value().next(play.run.world())),
        };
        let (frame, player, ending) = (play.world().frame, play.world().player.at, play.world().ending());
        let replay_is_over = play.replay.as_ref().is_some_and(Replay::is_over);
        drop(slot);

        sounds::play(&events);
        if let Some(text) = events.iter().find_map(|&event| words::event(event)) {
            self.message.set(Some((text, frame)));
        } else if self.message.get_untracked().is_some_and(|(_, said)| frame > said + MESSAGE_FRAMES) {
            self.message.set(None);
        }
        self.flashes.maybe_update(|flashes| {
            let before = flashes.len();
            flashes.retain(|flash| flash.frame + EFFECT_FRAMES > frame);
            flashes.extend(events.iter().enumerate().map(|(number, &event)| Flash {
                frame,
                number,
                event,
                player,
            }));
            flashes.len() != before || !events.is_empty()
        });
        match ending {
            _ if replay_is_over => self.set_replaying(false),
            Some(ending) => self.conclude(ending),
            None => {}
        }
    }

    fn conclude(self, ending: Ending) {
        self.play.notify();
        sound::play(if ending == Ending::Won { sound::VICTORY } else { sound::DEFEAT });
        let Some(Play { run, .. }) = &*self.play.read_untracked() else { return };
        self.records.update(|records| records.enter(run));
        if self.remembers && ending == Ending::Won {
            self.records.set(storage::amend(self.records.get_untracked(), |records| records.enter(run)));
        }
    }

    pub fn say(self, text: Text) {
        self.message.set(Some((text, untrack(|| self.world(|world| world.frame)))));
    }
}
