//! The game and its editor, as the page holds them: the one way in for every action and edit.
//!
//! While a large pattern runs, its cells stay in the worker, and the game's own are out of date. So a [`Session`] shows
//! only the [`GameState`]. The cells are reached through a [`CurrentGame`], which is lent once they have been fetched.

mod jumps;

use std::{collections::VecDeque, ops::Deref, sync::Arc};

use kletka::life::{
    Action, AtWalls, Caption, Control, Edges, Edit, Editor, Event, Game, GameState, Jump, Point, Refusal,
    Speed, Tool, ViewArea,
};
use leptos::{prelude::*, reactive::signal::guards::Mapped};

use self::jumps::Jumps;
use super::{my_patterns::MyPatterns, status::Status, viewport::Viewport};
use crate::{
    browser::{links, sound},
    life::words,
    text::{
        Text,
        life::{self as t, patterns},
        site,
    },
};

type Waiter = Box<dyn FnOnce(&CurrentGame)>;

#[derive(Clone, Copy)]
pub struct Session {
    game: RwSignal<Game>,
    editor: RwSignal<Editor>,
    // These memos wake their readers only when they change, and not with every generation.
    in_battle: Memo<bool>,
    is_away: Memo<bool>,
    edges: Memo<Edges>,
    caption: Memo<Arc<Caption>>,
    jumps: Jumps,
    /// The calls that wait for the cells, in order.
    waiters: StoredValue<VecDeque<Waiter>, LocalStorage>,
    status: Status,
    viewport: Viewport,
    patterns: MyPatterns,
}

/// The game at a moment when it has the cells that are on show.
pub struct CurrentGame(Session);

impl CurrentGame {
    pub fn game(&self) -> impl Deref<Target = Game> {
        self.0.game.read_untracked()
    }

    /// A refusal has been put into words when this returns.
    pub fn act(&self, action: Action) -> Result<(), Refusal> {
        let Self(session) = self;
        let outcome = session.editor.write().act(&mut session.game.write(), action);
        outcome.map(|events| session.respond(&events)).inspect_err(|&refusal| session.refuse(refusal))
    }

    /// The session has responded to the events, or to a refusal, when this returns.
    pub fn edit(&self, edit: Edit) -> Result<Vec<Event>, Refusal> {
        let Self(session) = self;
        // Most edits, such as dragging a selection's corner, leave the game alone and must not redraw its cells.
        let outcome = session.editor.write().edit(&mut session.game.write_untracked(), edit);
        let events = outcome.inspect_err(|&refusal| session.refuse(refusal))?;
        if events.contains(&Event::Done) {
            session.game.notify();
        }
        session.respond(&events);
        Ok(events)
    }
}

impl Session {
    pub(super) fn new(
        game: RwSignal<Game>,
        status: Status,
        viewport: Viewport,
        patterns: MyPatterns,
    ) -> Self {
        let session = Self {
            game,
            editor: RwSignal::default(),
            in_battle: Memo::new(move |_| game.read().battle().is_some()),
            is_away: Memo::new(move |_| game.read().is_away()),
            edges: Memo::new(move |_| game.read().edges()),
            caption: Memo::new(move |_| game.read().shared_caption()),
            jumps: Jumps::new(),
            waiters: StoredValue::new_local(VecDeque::new()),
            status,
            viewport,
            patterns,
        };
        session.keep_the_snapshot_in_view();
        session
    }

    pub fn game(self) -> impl Deref<Target = GameState> {
        Mapped::new_with_guard(self.game.read(), Game::deref)
    }

    pub fn editor(self) -> impl Deref<Target = Editor> {
        self.editor.read()
    }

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

    pub fn caption(self) -> Arc<Caption> {
        self.caption.get()
    }

    pub fn why_not(self, control: Control) -> Option<Text> {
        self.game().check(control).err().map(words::reason)
    }

    /// As much of the board as is in view.
    pub fn view_area(self) -> ViewArea {
        self.viewport.camera().view_area(self.edges().area())
    }

    /// Where the keys begin, and where the hand is shown while nothing points at the board: in the middle of the view.
    pub fn resting_cell(self) -> Point {
        let camera = self.viewport.camera();
        let middle = camera.cell_at(camera.middle());
        let offset =
            self.editor().hand().map_or(Point::default(), |hand| hand.frame_at(middle).centre() - middle);
        middle - offset
    }

    /// The cell at which the hand is shown. During a run it is shown only under the pointer.
    pub fn held_at(self) -> Option<Point> {
        self.viewport.cursor().or_else(|| (!self.game().is_running()).then(|| self.resting_cell()))
    }

    /// The generations that a long jump has made so far.
    pub fn jump_progress(self) -> u64 {
        self.jumps.progress()
    }

    /// Calls `then` as soon as the game has the cells that are on show, which is mostly at once.
    pub fn with_cells(self, then: impl FnOnce(&CurrentGame) + 'static) {
        if self.has_the_cells() {
            return untrack(|| then(&CurrentGame(self)));
        }
        self.waiters.write_value().push_back(Box::new(then));
        self.change(Game::fetch_cells);
    }

    /// Calls `then` at once or not at all, for a caller that cannot wait.
    pub(super) fn with_cells_now<T>(self, then: impl FnOnce(&CurrentGame) -> T) -> Option<T> {
        self.has_the_cells().then(|| then(&CurrentGame(self)))
    }

    fn has_the_cells(self) -> bool {
        self.game.read_untracked().snapshot().is_none()
    }

    pub fn act(self, action: Action) {
        self.with_cells(|current| _ = current.act(action));
    }

    pub fn edit(self, edit: Edit) {
        self.with_cells(|current| _ = current.edit(edit));
    }

    pub fn set_percent(self, percent: u8) {
        self.game.write().set_percent(percent);
    }

    pub fn set_step(self, generations: u64) {
        self.game.write().set_step(generations);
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

    /// The tool that a press on the board goes to.
    pub fn tool_in_effect(self) -> Tool {
        self.editor().tool_at(&self.game(), self.viewport.camera().scale())
    }

    /// Shows one of the pattern's points of interest, at the generation that it asks for.
    pub fn visit(self, index: usize) {
        let Some(point) = self.game().caption().script().points_of_interest.get(index).cloned() else {
            return;
        };
        self.with_cells(move |current| {
            let plays = point.plays.unwrap_or(current.game().is_running());
            if let Some(later) = point.generation {
                let generation = current.game().opened().generation.saturating_add(later);
                _ = current.act(Action::GoTo(generation));
            }
            if plays != current.game().is_running() && current.game().jump().is_none_or(|_| !plays) {
                _ = current.act(Action::StartOrPause);
            }
            self.viewport.visit(index);
        });
    }

    /// Says why a press has drawn nothing, and offers the way back to drawing.
    pub fn explain_the_tool(self) {
        let pans = self.editor.read_untracked().tool() == Tool::Pan;
        self.status.say(if pans { t::PAN_IS_ON } else { t::SELECT_IS_ON });
        self.status.propose(t::BACK_TO_DRAWING, move || self.edit(Edit::ChooseTool(Tool::Draw)));
    }

    /// Makes a change that is no action of the player's, such as a tick. The change may answer with events.
    pub(super) fn change(self, change: impl FnOnce(&mut Game) -> Vec<Event>) {
        let events = change(&mut self.game.write());
        self.respond(&events);
    }

    /// Makes a change that has no events.
    pub(super) fn adjust(self, change: impl FnOnce(&mut Game)) {
        change(&mut self.game.write());
    }

    /// Gets the worker ready, since a jump is likely to follow. An embed starts no worker that it may not need.
    pub(super) fn expect_a_jump(self) {
        if !links::is_embedded() {
            self.jumps.warm_up();
        }
    }

    pub(super) fn offer_to_bring_back(self, edition: u64) {
        self.status.propose(t::BRING_BACK, move || self.act(Action::UndoTo(edition)));
    }

    /// Everything that the page does because the game or the editor has changed is here.
    fn respond(self, events: &[Event]) {
        self.viewport.update();
        for event in events {
            match event {
                Event::Resized => self.viewport.point_at(None),
                Event::JumpBegan(jump) => self.begin_jump(jump.clone()),
                Event::JumpDropped => self.jumps.cancel(),
                Event::Replaced { saved, is_merged } => self.patterns.note_replaced(saved, *is_merged),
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
                Event::AskedAboutWalls(cells) => self.ask_about_walls(*cells),
                Event::Done | Event::PutAway | Event::Withdrawn => self.status.clear(),
                // The clipboard, which has asked for these, deals with them.
                Event::Copied(_) | Event::Pasted { .. } => {}
            }
        }
    }

    fn refuse(self, refusal: Refusal) {
        // A key such as Ctrl+C is often pressed with no selection. It needs no answer then, and must not wake the game's
        // readers, which would take a shared link off the screen.
        let is_stray = refusal == Refusal::NothingSelected;
        if !is_stray || self.editor.read_untracked().is_asking() {
            self.change(|game| self.editor.write().follow_up(game, refusal));
        }
        if !is_stray {
            self.status.complain(words::refusal(refusal));
        }
    }

    fn ask_about_walls(self, cells: u128) {
        self.status.complain(words::refusal(Refusal::CrossesAWall(cells)));
        for (label, answer) in
            [(t::REMOVE_THE_WALLS, AtWalls::RemoveTheWalls), (t::CUT_THEM_OFF, AtWalls::CutThemOff)]
        {
            self.status.propose(label, move || self.edit(Edit::Answer(Some(answer))));
        }
    }

    fn tell_of_merged_states(self, edition: u64) {
        let merged = patterns::STATES_MERGED.with(&[&self.game().rule().to_string()]);
        let is_listed = self.patterns.lists_replaced_boards() && !self.game().is_away();
        self.status.say(if is_listed {
            site::SENTENCES.with(&[&merged, &patterns::EARLIER_IS_SHELVED])
        } else {
            merged
        });
        self.offer_to_bring_back(edition);
    }

    fn begin_jump(self, jump: Jump) {
        // A copy is made during the browser's event, and so cannot wait for the selected cells.
        let in_view = untrack(|| self.editor().selection().is_none().then(|| self.view_area()));
        let id = jump.id;
        self.jumps.begin(jump, in_view, move |landed| {
            // A run that cannot go on falls back to the last cells that the game has.
            let stop = || _ = CurrentGame(self).act(Action::Stop);
            if let Some((landing, limit)) = landed {
                self.change(|game| game.land(id, landing));
                if let Some(limit) = limit {
                    stop();
                    self.status.complain(words::limit(limit));
                }
            } else {
                stop();
                self.status.offer_a_reload(t::WORKER_FAILED);
            }
            self.call_the_waiters();
        });
    }

    fn call_the_waiters(self) {
        while self.has_the_cells()
            && let Some(waiter) = self.waiters.try_update_value(VecDeque::pop_front).flatten()
        {
            waiter(&CurrentGame(self));
        }
    }

    /// Between the generations of a slow run, a pan or a zoom needs another snapshot of the same generation.
    fn keep_the_snapshot_in_view(self) {
        let is_waiting = RwSignal::new(false);
        Effect::new(move || {
            let Some(shown) = self.game().snapshot().map(|snapshot| snapshot.dots.view_area()) else {
                return;
            };
            if self.game().jump().is_some() || self.view_area() == shown || is_waiting.get() {
                return;
            }
            is_waiting.set(true);
            self.jumps.take_snapshot(self.view_area(), move |snapshot| {
                match snapshot {
                    Some(snapshot) => self.game.write().replace_snapshot(snapshot),
                    None => self.change(Game::fetch_cells),
                }
                is_waiting.set(false);
            });
        });
    }
}
