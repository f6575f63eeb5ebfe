//! The duel's signals: the one way in for every action, with its sound and its save.

use std::ops::Deref;

use kletka::{
    life::duel::{
        Action, ComputerTurn, Duel, Event, Move, Opponent, Outcome, Preview, Refusal, Screen, Table,
    },
    stored::{SavedDuel, Stored},
};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;

use super::words;
use crate::{
    browser::{
        keys::focus_soon,
        links,
        sound::{self, Note, Sine, Sound, Triangle},
        storage::{self, Named},
    },
    life::state::{link, uses_storage},
    text::{Text, life::duel as t},
};

const PASS: Sound = &[Note(Sine, 330, 392, 140)];
const KILL: Sound = &[Note(Triangle, 620, 140, 150), Note(Sine, 330, 392, 120)];
const BIRTH: Sound = &[Note(Triangle, 392, 440, 70), Note(Triangle, 523, 587, 70), Note(Sine, 659, 880, 150)];

impl Named for SavedDuel {
    const NAME: Text = t::STORED_DUEL;
}

#[derive(Clone, Copy)]
pub struct DuelSession {
    table: RwSignal<Table>,
    preview: Memo<Preview>,
    screen: Memo<Screen>,
    is_open: RwSignal<bool>,
    /// Why the last action was refused, until the next change.
    refusal: RwSignal<Option<Refusal>>,
    /// Whether the dialog that begins a new duel is open.
    pub(super) is_setting_up: RwSignal<bool>,
    uses_storage: bool,
}

impl DuelSession {
    /// The page opens with a duel that was left open, unless a link has brought a pattern.
    pub fn new() -> Self {
        let uses_storage = uses_storage();
        let SavedDuel { duel, is_open } = (uses_storage.then(storage::load).flatten())
            .unwrap_or_else(|| SavedDuel { duel: Duel::new(links::seed(), Opponent::FIRST), is_open: false });
        let table = RwSignal::new(Table::new(duel));
        let session = Self {
            table,
            preview: Memo::new(move |_| table.read().preview()),
            screen: Memo::new(move |_| table.read().screen()),
            is_open: RwSignal::new(is_open),
            refusal: RwSignal::new(None),
            is_setting_up: RwSignal::new(false),
            uses_storage,
        };
        if uses_storage {
            storage::watch::<SavedDuel>(|| {}, move |_| _ = session.catch_up());
            Effect::new(move || storage::set_on_show(SavedDuel::KEY, session.is_open()));
        }
        let make_way_for_a_link = move || {
            if link().is_some() && session.is_open.get_untracked() {
                session.set_open(false);
            }
        };
        make_way_for_a_link();
        _ = use_event_listener(window(), ev::hashchange, move |_| make_way_for_a_link());
        session
    }

    /// Whether the duel has the page, in place of the classic board.
    pub fn is_open(self) -> bool {
        self.is_open.get()
    }

    pub fn open(self) {
        self.set_open(true);
        self.go_on_or_set_up();
    }

    /// The duel is kept, and goes on when it is opened again.
    pub(super) fn close(self) {
        self.set_open(false);
        focus_soon(".to-duel");
    }

    /// Shows the duel, and offers a new one unless it is under way.
    pub(super) fn go_on_or_set_up(self) {
        self.act(Action::Resume);
        self.is_setting_up.set(!self.table.read_untracked().duel().is_under_way());
    }

    pub(super) fn table(self) -> impl Deref<Target = Table> {
        self.table.read()
    }

    pub(super) fn preview(self) -> impl Deref<Target = Preview> {
        self.preview.read()
    }

    pub(super) fn screen(self) -> Screen {
        self.screen.get()
    }

    pub(super) fn refusal(self) -> Option<Refusal> {
        self.refusal.get()
    }

    pub(super) fn why_not(self, action: Action) -> Option<Text> {
        self.table().check(action).err().map(words::reason)
    }

    pub(super) fn act(self, action: Action) {
        self.change(|table| table.act(action));
        // The control that was pressed is now gone or closed, and the board is where the player goes on.
        if matches!(action, Action::Confirm | Action::Rematch | Action::Teach(_) | Action::Resume) {
            focus_soon("dialog[open] .main, .duel-board");
        }
    }

    pub(super) fn computer_chooses(self, turn: &ComputerTurn, chosen: Move) {
        self.table.write().computer_chooses(turn, chosen);
        self.refusal.set(None);
    }

    pub(super) fn computer_confirms(self) {
        self.change(Table::computer_confirms);
    }

    /// The change was meant for the duel on show, so it is dropped if another tab has moved on.
    fn change(self, change: impl FnOnce(&mut Table) -> Result<Event, Refusal>) {
        if self.catch_up() {
            return;
        }
        let outcome = change(&mut self.table.write());
        self.refusal.set(outcome.err());
        match outcome {
            Ok(event) => self.respond(event),
            Err(_) => sound::play(sound::REFUSAL),
        }
    }

    fn respond(self, event: Event) {
        let opponent = self.table.read_untracked().duel().opponent();
        match event {
            Event::Shown => return,
            Event::ExerciseSolved => return sound::play(sound::VICTORY),
            Event::Reset => {}
            Event::Moved(Move::Pass) | Event::Ended(Outcome::Drawn) => sound::play(PASS),
            Event::Moved(Move::Kill(_)) => sound::play(KILL),
            Event::Moved(Move::Birth { .. }) => sound::play(BIRTH),
            Event::Ended(Outcome::Won(winner)) => {
                sound::play(if opponent.level_of(winner).is_some() { sound::DEFEAT } else { sound::VICTORY });
            }
        }
        self.save();
    }

    fn set_open(self, is_open: bool) {
        self.catch_up();
        self.is_open.set(is_open);
        self.is_setting_up.set(false);
        self.save();
    }

    /// Takes over the duel that another tab has stored, and says whether it differs from this tab's.
    fn catch_up(self) -> bool {
        let stored = self.uses_storage.then(storage::follow::<SavedDuel>).flatten();
        let Some(SavedDuel { duel, .. }) =
            stored.filter(|stored| stored.duel != *self.table.read_untracked().duel())
        else {
            return false;
        };
        self.table.write().follow(duel);
        self.refusal.set(None);
        true
    }

    fn save(self) {
        if self.uses_storage {
            let duel = self.table.read_untracked().duel().clone();
            storage::save(&SavedDuel { duel, is_open: self.is_open.get_untracked() });
        }
    }
}
