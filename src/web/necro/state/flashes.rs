//! What the fight's events leave on the screen for a moment: effects, and a line of news.

use kletka::necro::{Event, Pos, World};
use leptos::prelude::*;

use crate::{necro::words, text::Text};

/// How long an effect and a message stay, in frames.
const EFFECT_FRAMES: u32 = 54;
const MESSAGE_FRAMES: u32 = 150;

/// An event that is still on show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flash {
    pub frame: u32,
    /// Tells apart the events of one frame.
    pub number: usize,
    pub event: Event,
    /// Where the necromancer stood.
    pub player: Pos,
}

#[derive(Clone, Copy)]
struct Message {
    text: Text,
    frame: u32,
}

#[derive(Clone, Copy)]
pub struct Flashes {
    effects: RwSignal<Vec<Flash>>,
    message: RwSignal<Option<Message>>,
}

impl Flashes {
    pub(super) fn new() -> Self {
        Self { effects: RwSignal::default(), message: RwSignal::new(None) }
    }

    pub fn effects(self) -> Vec<Flash> {
        self.effects.get()
    }

    pub fn message(self) -> Option<Text> {
        self.message.get().map(|message| message.text)
    }

    pub(super) fn say(self, text: Text, frame: u32) {
        self.message.set(Some(Message { text, frame }));
    }

    pub(super) fn clear(self) {
        self.effects.set(Vec::new());
        self.message.set(None);
    }

    /// Adds the events of the frame that the world has just made, and drops what has had its time.
    pub(super) fn advance(self, world: &World, events: &[Event]) {
        let frame = world.frame;
        if let Some(text) = events.iter().find_map(|&event| words::event(event)) {
            self.say(text, frame);
        } else if self.message.get_untracked().is_some_and(|message| frame > message.frame + MESSAGE_FRAMES) {
            self.message.set(None);
        }
        self.effects.maybe_update(|effects| {
            let before = effects.len();
            effects.retain(|flash| flash.frame + EFFECT_FRAMES > frame);
            for (number, &event) in events.iter().enumerate() {
                effects.push(Flash { frame, number, event, player: world.player.at });
            }
            effects.len() != before || !events.is_empty()
        });
    }
}
