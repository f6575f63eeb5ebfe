//! The page's signals: the game, and the view state that undo and saves leave alone.

pub mod clocks;
mod editing;
pub mod saving;
pub mod transfer;
mod worker;

use kletka::life::{
    Action, Camera, Control, Edges, Event, Game, Jump, Point, Rect, Refusal, Saved, Stamp,
    job::{Job, Reply},
};
use leptos::prelude::*;

use self::worker::{Interrupted, WorkerClient};
use crate::{
    browser::{links, sound, task::Tasks},
    life::words,
    text::{Phrase, Text, life as t},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Select,
    Pan,
}

/// Cells that are waiting to be put down.
#[derive(Debug, Clone)]
pub struct Hand {
    pub stamp: Stamp,
    /// From the cell under the pointer to the stamp's bottom left.
    pub grip: Point,
    /// Where they are being moved from. Cells that are not being moved can be put down again and again.
    pub lifted: Option<Rect>,
}

/// A step that a message proposes.
#[derive(Debug, Clone)]
pub struct Offer {
    pub label: Text,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub struct Life {
    pub game: RwSignal<Game>,
    pub in_battle: Memo<bool>,
    /// Those of the board on show, which in a battle is not the classic one.
    pub edges: Memo<Edges>,
    pub camera: RwSignal<Camera>,
    /// Until the player pans or zooms, a resized board is fitted again.
    pub keeps_fit: StoredValue<bool>,
    /// A showpiece is fitted again once it has grown.
    pub fits_on_landing: StoredValue<bool>,
    pub tool: RwSignal<Tool>,
    pub hand: RwSignal<Option<Hand>>,
    pub selection: RwSignal<Option<Rect>>,
    /// What was last copied, with the text that the clipboard got.
    pub copied: StoredValue<Option<(Stamp, String)>>,
    /// The cell under the pointer, or the one that the arrow keys have reached.
    pub cursor: RwSignal<Option<Point>>,
    /// The cell last pressed, for its ripple.
    pub pressed: RwSignal<Option<Point>>,
    pub message: RwSignal<Phrase>,
    pub offer: RwSignal<Option<Offer>>,
    /// Whether the board was too large to store when that was last tried.
    pub too_large: RwSignal<bool>,
    pub panel_open: RwSignal<bool>,
    pub worker: WorkerClient,
    pub tasks: Tasks,
}

impl Life {
    pub fn new(saved: Saved) -> Self {
        let game = RwSignal::new(Game::new(saved, links::seed()));
        Self {
            game,
            in_battle: Memo::new(move |_| game.read().battle().is_some()),
            edges: Memo::new(move |_| game.read().edges()),
            camera: RwSignal::default(),
            keeps_fit: StoredValue::new(true),
            fits_on_landing: StoredValue::new(false),
            tool: RwSignal::new(Tool::Draw),
            hand: RwSignal::new(None),
            selection: RwSignal::new(None),
            copied: StoredValue::new(None),
            cursor: RwSignal::new(None),
            pressed: RwSignal::new(None),
            message: RwSignal::default(),
            offer: RwSignal::new(None),
            too_large: RwSignal::new(false),
            panel_open: RwSignal::new(false),
            worker: WorkerClient::new(),
            tasks: Tasks::new(),
        }
    }

    pub fn act(self, action: Action) {
        let _ = self.try_act(action);
    }

    /// A refusal has been put into words by the time that it is returned.
    pub fn try_act(self, action: Action) -> Result<(), Refusal> {
        let events = self.game.write().act(action);
        let outcome = match events[0] {
            Event::Refused(refusal) => Err(refusal),
            _ => Ok(()),
        };
        self.respond(events);
        outcome
    }

    fn change(self, change: impl FnOnce(&mut Game) -> Vec<Event>) {
        let events = change(&mut self.game.write());
        self.respond(events);
    }

    /// Everything that the page does because the game has changed is here.
    fn respond(self, events: Vec<Event>) {
        for event in events {
            match event {
                Event::Done => {
                    self.fits_on_landing.set_value(false);
                    self.say(Phrase::default());
                }
                Event::Refused(refusal) => self.complain(words::refusal(refusal)),
                Event::Resized => {
                    self.selection.set(None);
                    self.cursor.set(None);
                    if self.edges.get_untracked() != Edges::Endless {
                        self.fit();
                    }
                }
                Event::JumpBegan(jump) => self.jump(jump),
                Event::JumpDropped => self.worker.cancel_jump(),
                Event::ComputerPlaced => {
                    self.say(Phrase::default());
                    sound::play(sound::TAP);
                }
                Event::BattleEnded => sound::play(sound::VICTORY),
            }
        }
    }

    fn jump(self, Jump { id, from, generations, may_stop_short }: Jump) {
        let reply = self.worker.run(&Job::Jump { from, generations, may_stop_short });
        self.tasks.spawn(async move {
            let trouble = match reply.await {
                Ok(Reply::Landed(board, limit)) => {
                    self.game.write().land(id, board);
                    if self.fits_on_landing.get_value() {
                        self.fit();
                    }
                    limit.map(words::limit)
                }
                Err(Interrupted::Cancelled) => None,
                Ok(_) | Err(Interrupted::Failed) => Some(t::WORKER_FAILED),
            };
            if let Some(trouble) = trouble {
                self.act(Action::Stop);
                self.complain(trouble);
            }
        });
    }

    pub fn say(self, message: impl Into<Phrase>) {
        self.message.set(message.into());
        self.offer.set(None);
    }

    pub fn complain(self, message: impl Into<Phrase>) {
        sound::play(sound::REFUSAL);
        self.say(message);
    }

    pub fn why_not(self, control: Control) -> Option<Text> {
        self.game.read().check(control).err().map(words::reason)
    }

    /// Pans or zooms.
    pub fn look(self, change: impl FnOnce(&mut Camera)) {
        let mut camera = self.camera.write();
        change(&mut camera);
        camera.confine(self.edges.get_untracked().area());
        self.keeps_fit.set_value(false);
    }

    pub fn zoom(self, factor: f64) {
        self.look(|camera| camera.zoom(factor, camera.middle()));
    }

    /// Shows the whole board; or, where that is vast, the whole pattern.
    pub fn fit(self) {
        self.camera.write().fit(self.game.read_untracked().area_to_fit());
        self.keeps_fit.set_value(true);
    }
}
