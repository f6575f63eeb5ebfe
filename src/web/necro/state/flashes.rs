//! What the fight's events leave on the screen: effects, stains, a jolt, and a line of news.

use kletka::necro::{Event, Pos, Spell, World};
use leptos::prelude::*;

use crate::{
    necro::{art, words},
    text::Phrase,
};

/// How long an effect, a message and the news of a feat stay, in frames.
const EFFECT_FRAMES: u32 = 32;
const MESSAGE_FRAMES: u32 = 150;
const PROCLAMATION_FRAMES: u32 = 300;
/// How long the button of a refused spell flashes.
const REFUSAL_FRAMES: u32 = 20;
/// A crowded fight shows only this many effects at once, and fewer of those that are mere numbers.
const MOST_EFFECTS: usize = 36;
const MOST_WITH_NUMBERS: usize = 22;
/// A stain fades away over this many frames.
pub const STAIN_FRAMES: u32 = 240;
/// When this many rise at once, the picture stops for three frames and then shakes.
const MASS_RAISING: usize = 3;
const STOP_FRAMES: u32 = 3;

/// An event that is still on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flash {
    pub frame: u32,
    pub event: Event,
    /// Where the necromancer stood.
    pub player: Pos,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stain {
    pub at: Pos,
    pub colour: &'static str,
    pub frame: u32,
}

/// Something that is on show, and the frames for which it still will be.
type Passing<T> = Option<(T, u32)>;

fn count_down<T>(passing: &mut Passing<T>) {
    *passing = passing.take().and_then(|(shown, left)| Some((shown, left.checked_sub(1)?)));
}

#[derive(Clone, Default, PartialEq)]
struct Traces {
    effects: Vec<Flash>,
    stains: Vec<Stain>,
    message: Passing<Phrase>,
    /// The news of a feat, which other news does not replace.
    feat: Passing<Phrase>,
    refused: Passing<Spell>,
    /// Counts the jolts that shake the picture.
    jolts: u32,
    stopped_until: u32,
}

/// The timer adds traces without waking their readers, who are woken when the rest of the page is drawn.
#[derive(Clone, Copy)]
pub struct Flashes(RwSignal<Traces>);

impl Flashes {
    pub(super) fn new() -> Self {
        Self(RwSignal::default())
    }

    /// The reader is not woken, since effects are drawn more often than the rest.
    pub fn with_effects<T>(self, read: impl FnOnce(&[Flash]) -> T) -> T {
        read(&self.0.read_untracked().effects)
    }

    pub fn stains(self) -> Vec<Stain> {
        self.0.read().stains.clone()
    }

    pub fn message(self) -> Option<Phrase> {
        self.0.read().message.as_ref().map(|(phrase, _)| phrase.clone())
    }

    pub fn feat(self) -> Option<Phrase> {
        self.0.read().feat.as_ref().map(|(phrase, _)| phrase.clone())
    }

    pub(super) fn proclaim(self, news: Phrase) {
        self.0.write().feat = Some((news, PROCLAMATION_FRAMES));
    }

    pub fn is_refused(self, spell: Spell) -> bool {
        self.0.read().refused.is_some_and(|(refused, _)| refused == spell)
    }

    pub(super) fn refuse(self, spell: Spell) {
        self.0.write().refused = Some((spell, REFUSAL_FRAMES));
    }

    /// How often the picture has been shaken. The reader is not woken.
    pub fn jolts(self) -> u32 {
        self.0.read_untracked().jolts
    }

    pub(super) fn say(self, phrase: Phrase) {
        self.0.write().message = Some((phrase, MESSAGE_FRAMES));
    }

    pub(super) fn clear_message(self) {
        self.0.write().message = None;
    }

    pub(super) fn clear(self) {
        self.0.set(Traces::default());
    }

    pub(super) fn publish(self) {
        self.0.notify();
    }

    pub(super) fn is_picture_stopped(self, frame: u32) -> bool {
        frame < self.0.read_untracked().stopped_until
    }

    /// Adds the events of the frame that the world has just made, and drops what has had its time.
    pub(super) fn advance(self, world: &World, events: &[Event]) {
        let frame = world.frame;
        let traces = &mut *self.0.write_untracked();
        traces.effects.retain(|flash| flash.frame + EFFECT_FRAMES > frame);
        traces.stains.retain(|stain| stain.frame + STAIN_FRAMES > frame);
        count_down(&mut traces.message);
        count_down(&mut traces.feat);
        count_down(&mut traces.refused);
        for &event in events {
            if let Some(phrase) = words::event(world, event) {
                traces.message = Some((phrase, MESSAGE_FRAMES));
            }
            traces.show(world, event);
        }
        if world.ending().is_some() {
            traces.effects.clear();
        }
        let raised = events.iter().filter(|event| matches!(event, Event::Raised(_))).count();
        if raised >= MASS_RAISING {
            traces.stopped_until = frame + STOP_FRAMES;
        }
        let is_heavy =
            |event: &Event| matches!(event, Event::SaucerHurt | Event::Boss(_) | Event::PlayerHurt(_));
        traces.jolts += u32::from(raised >= MASS_RAISING || events.iter().any(is_heavy));
    }
}

impl Traces {
    fn show(&mut self, world: &World, event: Event) {
        let room = match event {
            Event::AlienHurt(at, _)
            | Event::ZombieHurt(at, _)
            | Event::Swipe(at)
            | Event::Shot { to: at, .. } => {
                if world.is_in_view(at) {
                    MOST_WITH_NUMBERS
                } else {
                    0
                }
            }
            Event::Bolt { .. } | Event::PlayerHurt(_) | Event::Healed(_) | Event::Beam { .. } => usize::MAX,
            _ => MOST_EFFECTS,
        };
        if self.effects.len() < room {
            self.effects.push(Flash { frame: world.frame, event, player: world.player.at });
        }
        let (at, colour) = match event {
            Event::Killed(at, kind) => (at, art::of_kind(kind).colour),
            Event::Crumbled(at) => (at, art::ZOMBIE_COLOUR),
            _ => return,
        };
        self.stains.retain(|earlier| earlier.at != at);
        self.stains.push(Stain { at, colour, frame: world.frame });
    }
}
