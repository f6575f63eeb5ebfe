//! The page's signals: the game, and the view state that undo and saves leave alone.

pub mod clocks;
mod editing;
pub mod saving;
pub mod transfer;
mod worker;

use kletka::life::{
    Action, Camera, Control, Edges, Game, MAX_SIDE, Point, Rect, Refusal, Saved, Size, Stamp,
};
use leptos::prelude::*;

use self::worker::Courier;
use crate::{
    browser::{links, sound},
    life::words,
    text::{Phrase, Text},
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
    pub courier: Courier,
}

impl Life {
    pub fn new(saved: Saved) -> Self {
        let game = RwSignal::new(Game::new(saved, links::seed()));
        let edges =
            |game: &Game| game.battle().map_or(game.board().edges, |battle| Edges::Walls(battle.size()));
        Self {
            game,
            in_battle: Memo::new(move |_| game.read().battle().is_some()),
            edges: Memo::new(move |_| edges(&game.read())),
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
            courier: Courier::new(),
        }
    }

    pub fn act(self, action: Action) {
        let _ = self.try_act(action);
    }

    /// A refusal has been put into words by the time that it is returned.
    pub fn try_act(self, action: Action) -> Result<(), Refusal> {
        let edges_before = self.edges.get_untracked();
        let outcome = self.game.write().act(action);
        self.fits_on_landing.set_value(false);
        match outcome {
            Ok(()) => self.say(Phrase::default()),
            Err(refusal) => self.complain(words::refusal(refusal)),
        }
        let edges = self.edges.get_untracked();
        if edges.size() != edges_before.size() {
            self.selection.set(None);
            self.cursor.set(None);
            if edges != Edges::Endless {
                self.fit();
            }
        }
        outcome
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
        let area = self.edges.get_untracked().area();
        let shown = match self.game.read_untracked().board().cells.bounds() {
            _ if area.longer_side() <= MAX_SIDE.into() => area,
            Some(bounds) => bounds.grown((bounds.longer_side() / 20).max(8)),
            None => Size::FIRST.rect(),
        };
        self.camera.write().fit(shown);
        self.keeps_fit.set_value(true);
    }
}
