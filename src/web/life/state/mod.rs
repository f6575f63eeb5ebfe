//! The page's state. Components read it and send it actions and edits; only this module writes its signals.

mod battles;
mod choosing;
mod clocks;

mod file_jobs;
mod inquiry;
mod jumping;
mod reading;
mod rival;
mod rule_files;
mod saving;
mod sending;
mod shelving;
mod status;
mod transfer;
mod viewport;

use std::ops::Deref;

use kletka::life::{
    Action, AtWalls, Control, Edges, Edit, Editor, Event, Game, Point, Refusal, Speed, Tool, memory,
};
use leptos::prelude::*;

use self::{
    file_jobs::FileJobs,
    jumping::Jumps,
    reading::Waiting,
    shelving::Shelving,
    transfer::{Example, FRAGMENT},
};
pub use self::{
    file_jobs::{FileJob, Purpose},
    inquiry::{Inquiry, Specimen},
    saving::restore,
    status::{Offer, Status},
    viewport::Viewport,
};
use super::words;
use crate::{
    browser::{css, fullscreen, links, sound, task::Tasks, use_touch},
    text::{Text, life as t, site},
};

#[derive(Clone, Copy)]
pub struct Life {
    game: RwSignal<Game>,
    editor: RwSignal<Editor>,
    in_battle: Memo<bool>,
    is_away: Memo<bool>,
    edges: Memo<Edges>,

    panel_open: RwSignal<bool>,
    is_full_screen: RwSignal<bool>,
    viewport: Viewport,
    status: Status,
    shelving: Shelving,
    jumps: Jumps,
    files: FileJobs,
    waiting: StoredValue<Option<Waiting>, LocalStorage>,
    example: StoredValue<Option<Example>>,
    tasks: Tasks,
}

impl Life {
    /// Restores the stored board, and starts what keeps the game going and saved.
    pub fn new() -> Self {
        let is_touched = use_touch();
        Effect::new(move || {
            memory::set_room(if is_touched.get() { memory::ON_A_PHONE } else { memory::ON_A_LAPTOP })
        });
        let game = RwSignal::new(Game::new(saving::take_restored(), links::seed()));
        let life = Self {
            game,
            editor: RwSignal::default(),
            in_battle: Memo::new(move |_| game.read().battle().is_some()),
            edges: Memo::new(move |_| game.read().edges()),
            is_away: Memo::new(move |_| game.read().is_away()),

            panel_open: RwSignal::new(false),
            is_full_screen: RwSignal::new(false),
            viewport: Viewport::new(game.read_only()),
            status: Status::new(),
            shelving: Shelving::new(),
            jumps: Jumps::new(),
            files: FileJobs::new(),
            waiting: StoredValue::new_local(None),
            example: StoredValue::new(None),
            tasks: Tasks::new(),
        };
        saving::keep_saved(life);
        clocks::start(life);
        life.keep_in_view();
        if links::fixed_seed().is_none() && links::fragment(FRAGMENT).is_none() {
            life.restore_battle();
        }
        life.keep_battles();
        rival::seat_the_computer(life);
        css::mark_root("data-full-screen", move || life.is_full_screen().then_some(""));
        fullscreen::on_leaving(move || life.is_full_screen.set(false));
        life
    }

    pub fn game(self) -> impl Deref<Target = Game> {
        self.game.read()
    }

    /// Wakes the caller at any change of the game.
    pub fn track_game(self) {
        self.game.track();
    }

    pub fn editor(self) -> impl Deref<Target = Editor> {
        self.editor.read()
    }

    /// This and [`Self::edges`] wake their readers only when they change, and not with every generation.
    pub fn in_battle(self) -> bool {
        self.in_battle.get()
    }

    /// Whether a battle or the tour is on show.
    pub fn is_away(self) -> bool {
        self.is_away.get()
    }

    pub fn on_tour(self) -> bool {
        self.is_away() && !self.in_battle()
    }

    pub fn edges(self) -> Edges {
        self.edges.get()
    }

    pub fn viewport(self) -> Viewport {
        self.viewport
    }

    /// Where the keys begin, and where the hand is shown while nothing points at the board: in the middle of the view.
    pub fn resting_cell(self) -> Point {
        let camera = self.viewport.camera();
        let middle = camera.cell_at(camera.middle());
        let offset =
            self.editor().hand().map_or(Point::default(), |hand| hand.frame_at(middle).centre() - middle);
        middle - offset
    }

    pub fn is_full_screen(self) -> bool {
        self.is_full_screen.get()
    }

    pub fn set_full_screen(self, on: bool) {
        self.is_full_screen.set(on);
        self.panel_open.set(false);
        fullscreen::set(on);
    }

    pub fn shows_panel(self) -> bool {
        self.panel_open.get() && !self.is_away.get()
    }

    pub fn show_panel(self, open: bool) {
        self.panel_open.set(open);
    }

    /// Says that the worker has failed. After a new release, only a reload can fetch it.
    fn offer_a_reload(self, failure: Text) {
        self.status.complain(failure);
        self.status.propose(site::RELOAD_THE_PAGE, |_| links::reload());
    }

    pub fn status(self) -> Status {
        self.status
    }

    pub fn why_not(self, control: Control) -> Option<Text> {
        self.game.read().check(control).err().map(words::reason)
    }

    pub fn set_percent(self, percent: u8) {
        self.game.write().set_percent(percent);
    }

    pub fn set_pen(self, state: u8) {
        self.game.write().set_pen(state);
    }

    pub fn set_ages(self, ages: bool) {
        self.game.write().set_ages(ages);
    }

    pub fn set_speed(self, speed: Speed) {
        self.game.write().set_speed(speed);
    }

    pub fn act(self, action: Action) {
        self.when_whole(move || {
            let _ = self.try_act(action);
        });
    }

    /// It acts at once, and so belongs within [`Self::when_whole`]. A refusal has been put into words when it returns.
    pub fn try_act(self, action: Action) -> Result<(), Refusal> {
        let outcome = self.editor.write().act(&mut self.game.write(), action);
        outcome.map(|events| self.respond(&events)).inspect_err(|&refusal| self.refuse(refusal))
    }

    pub fn edit(self, edit: Edit) {
        self.when_whole(move || drop(self.edit_for_events(edit)));
    }

    fn edit_for_events(self, edit: Edit) -> Vec<Event> {
        // Most edits, such as dragging a selection's corner, leave the game alone and must not redraw its cells.
        let outcome = self.editor.write().edit(&mut self.game.write_untracked(), edit);
        let events = outcome.inspect_err(|&refusal| self.refuse(refusal)).unwrap_or_default();
        if events.contains(&Event::Done) {
            self.game.notify();
        }
        self.respond(&events);
        events
    }

    /// For the changes that the player does not make.
    fn change(self, change: impl FnOnce(&mut Game) -> Vec<Event>) {
        let events = change(&mut self.game.write());
        self.respond(&events);
    }

    /// Everything that the page does because the game or the editor has changed is here.
    fn respond(self, events: &[Event]) {
        self.viewport.update();

        for event in events {
            match event {
                Event::AskedAboutWalls(cells) => self.refuse(Refusal::CrossesAWall(*cells)),
                Event::Resized => self.viewport.point_at(None),
                Event::JumpBegan(jump) => self.jump(jump.clone()),
                Event::JumpDropped => self.jumps.cancel(),
                Event::Replaced { saved, is_merged } => self.shelving.note_replaced(saved, *is_merged),
                Event::StatesMerged { edition } => self.tell_of_merged_states(*edition),
                Event::ComputerPlaced => {
                    self.status.clear();
                    sound::play(sound::TAP);
                }
                Event::BattleEnded => sound::play(sound::VICTORY),
                Event::BattleCounted { winner } => self.status.say(words::counted(*winner)),
                Event::NotDrawing => self.explain_the_tool(),
                Event::Pressed(cell) => {
                    self.viewport.show_press(*cell);
                    sound::play(sound::TAP);
                }
                Event::Held => self.status.say(t::PLACE_IT),
                Event::Done | Event::PutAway | Event::Withdrawn => self.status.clear(),
                // Whoever asked for the copy knows whether the clipboard has taken it.
                Event::Copied(_) => {}
                Event::Pasted { text, into_hand } => self.open_text(text.clone(), *into_hand),
            }
        }
    }

    /// Says why a press has drawn nothing, and offers the way back to drawing.
    pub fn explain_the_tool(self) {
        let pans = self.editor.read_untracked().tool() == Tool::Pan;
        self.status.say(if pans { t::PAN_IS_ON } else { t::SELECT_IS_ON });
        self.status.propose(t::BACK_TO_DRAWING, |life| life.edit(Edit::ChooseTool(Tool::Draw)));
    }

    /// Says why, and offers the ways round it.
    fn refuse(self, refusal: Refusal) {
        if !matches!(refusal, Refusal::CrossesAWall(_)) {
            self.change(|game| self.editor.write().follow_up(game, refusal));
        }
        if refusal != Refusal::NothingSelected {
            self.status.complain(words::refusal(refusal));
        }
        match refusal {
            Refusal::CrossesAWall(_) => {
                for (label, answer) in
                    [(t::REMOVE_THE_WALLS, AtWalls::RemoveTheWalls), (t::CUT_THEM_OFF, AtWalls::CutThemOff)]
                {
                    self.status.propose(label, move |life| life.edit(Edit::Answer(Some(answer))));
                }
            }
            Refusal::NothingToRun if self.editor.read_untracked().hand().is_some() => {
                self.status.say(t::PLACE_IT)
            }
            Refusal::NothingToRun => {
                self.status.propose(t::RUN_A_GUN, Self::run_a_gun);
                self.status.propose(t::RUN_A_SOUP, Self::run_a_soup);
            }
            _ => {}
        }
    }
}
