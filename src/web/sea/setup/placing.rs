//! A ship in the hand: dragged, tapped or keyed into place, always under the same frame.

use kletka::sea::{Action, Cell, Layout, Refusal, Ship};
use leptos::{html, prelude::*};
use web_sys::MouseEvent;

use crate::{
    browser::{clock::Clock, keys::focus_soon, sound},
    sea::{
        board::{Intent, place_under},
        state::Sea,
    },
};

/// How long the red frame of a refused turn stays.
const REFUSAL_MS: u32 = 900;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Held {
    index: usize,
    /// Where the ship would land.
    ship: Ship,
    /// The deck that stays under the pointer.
    deck: u8,
    dragged: bool,
}

/// The outline of where a ship would land: green if it fits, else red.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    pub ship: Ship,
    pub fits: bool,
}

#[derive(Clone, Copy)]
pub struct Placing {
    pub sea: Sea,
    pub layout: Memo<Option<Layout>>,
    held: RwSignal<Option<Held>>,
    /// The index of the ship that was put down last, until another change.
    last_put: RwSignal<Option<usize>>,
    pub grid: NodeRef<html::Div>,
    pub cursor: RwSignal<Cell>,
    refused_turn: RwSignal<Option<Ship>>,
    clock: Clock,
}

impl Placing {
    pub fn new(sea: Sea) -> Self {
        Self {
            sea,
            layout: Memo::new(move |_| sea.game().layout().copied()),
            held: RwSignal::new(None),
            last_put: RwSignal::new(None),
            grid: NodeRef::new(),
            cursor: RwSignal::default(),
            refused_turn: RwSignal::new(None),
            clock: Clock::new(),
        }
    }

    pub fn frame(self) -> Option<Frame> {
        if let Some(ship) = self.refused_turn.get() {
            return Some(Frame { ship, fits: false });
        }
        let Held { index, ship, .. } = self.held.get()?;
        Some(Frame { ship, fits: self.layout.get()?.fits(index, ship) })
    }

    /// The index of the ship in the hand.
    pub fn held(self) -> Option<usize> {
        self.held.get().map(|held| held.index)
    }

    /// The index of the ship that the buttons act on: the one in the hand, or else the one that has just left it.
    pub fn picked(self) -> Option<usize> {
        self.held().or(self.last_put.get())
    }

    pub fn is_dragging(self) -> bool {
        self.held.get_untracked().is_some_and(|held| held.dragged)
    }

    /// Lets go of any ship first.
    pub fn act(self, action: Action) {
        self.let_go();
        self.last_put.set(None);
        self.sea.act(action);
    }

    pub fn let_go(self) {
        self.held.set(None);
        self.refused_turn.set(None);
    }

    /// A ship from the dock starts at the cursor.
    pub fn pick(self, index: usize, deck: u8, dragged: bool) {
        let Some(layout) = self.layout.get_untracked() else { return };
        let ship = layout.ship(index);
        let cursor = self.cursor.get_untracked();
        let ship = if layout.is_placed(index) {
            ship
        } else {
            ship.with_deck_at(deck, cursor.row() as i8, cursor.column() as i8)
        };
        self.let_go();
        self.held.set(Some(Held { index, ship, deck, dragged }));
        sound::play(sound::TAP);
    }

    fn aim(self, row: i8, column: i8) {
        let held = self
            .held
            .get_untracked()
            .map(|held| Held { ship: held.ship.with_deck_at(held.deck, row, column), ..held });
        if held != self.held.get_untracked() {
            self.held.set(held);
        }
    }

    pub fn follow(self, pointer: &MouseEvent) {
        if let Some((row, column)) = place_under(self.grid, pointer) {
            self.aim(row, column);
        }
    }

    /// On red, a ship that was dragged goes back, and one that was picked stays in the hand.
    pub fn put(self) {
        let Some(held) = self.held.get_untracked() else { return };
        let landed = self.sea.try_act(Action::Put(held.index, held.ship)).is_ok();
        if landed {
            self.last_put.set(Some(held.index));
            sound::play(sound::TAP);
        }
        if landed || held.dragged {
            self.let_go();
        }
    }

    fn turn_held(self) {
        let Some(held) = self.held.get_untracked() else { return };
        let ship = held.ship.turned();
        self.held.set(Some(Held { ship, deck: 0, ..held }));
        if let Some(first_deck) = Cell::at(ship.row.into(), ship.column.into()) {
            self.cursor.set(first_deck);
        }
    }

    /// The Turn button: a ship that lies on the board is turned there at once, if it can be.
    pub fn turn_picked(self) {
        if let (None, Some(index)) = untrack(|| (self.held(), self.picked())) {
            return self.turn(index);
        }
        self.turn_held();
        if let Some((held, layout)) = self.held.get_untracked().zip(self.layout.get_untracked())
            && layout.is_placed(held.index)
            && held.ship == layout.ship(held.index).turned()
            && layout.fits(held.index, held.ship)
        {
            self.sea.act(Action::Turn(held.index));
        }
    }

    pub fn dock_picked(self) {
        if let Some(index) = untrack(|| self.picked()) {
            self.act(Action::Dock(index));
        }
    }

    pub fn turn(self, index: usize) {
        self.let_go();
        if self.sea.try_act(Action::Turn(index)) == Err(Refusal::DoesNotFit) {
            self.refused_turn.set(self.layout.get_untracked().map(|layout| layout.ship(index).turned()));
            self.clock.after(REFUSAL_MS, move || self.refused_turn.set(None));
        } else {
            sound::play(sound::TAP);
        }
    }

    pub fn pick_by_key(self, index: usize) {
        self.pick(index, 0, false);
        focus_soon(".own .grid");
    }

    pub fn on_board(self, intent: Intent) {
        let Some(layout) = self.layout.get_untracked() else { return };
        let aim_at = |cell: Cell| self.aim(cell.row() as i8, cell.column() as i8);
        match (intent, self.held.get_untracked()) {
            (Intent::Reach(cell), _) => aim_at(cell),
            // A long touch opens the context menu as it starts a drag.
            (Intent::Other(_), Some(held)) if held.dragged => {}
            (Intent::Other(_), Some(_)) => self.turn_picked(),
            (Intent::Other(cell), None) => {
                if let Some((index, _)) = layout.find(cell) {
                    self.turn(index);
                }
            }
            (Intent::Click(cell) | Intent::Press(cell), None) => {
                if let Some((index, deck)) = layout.find(cell) {
                    self.pick(index, deck, false);
                }
            }
            (Intent::Click(cell), Some(held)) => match layout.find(cell) {
                Some((index, deck)) if index != held.index => self.pick(index, deck, false),
                _ => {
                    aim_at(cell);
                    self.put();
                }
            },
            (Intent::Press(_), Some(held)) => {
                self.put();
                if layout.is_placed(held.index) || self.held.get_untracked().is_some() {
                    return;
                }
                // The keyboard goes straight on to the next ship, and from the last to Start.
                match self.layout.get_untracked().and_then(|layout| layout.docked().next()) {
                    Some(next) => self.pick(next, 0, false),
                    None => focus_soon(".start .main"),
                }
            }
        }
    }
}
