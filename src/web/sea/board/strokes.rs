//! Marking by gesture: a long press marks a cell, and a drag marks every cell that it crosses.

use kletka::sea::{Cell, SIDE};
use leptos::{ev, html, prelude::*};
use leptos_use::use_event_listener;
use web_sys::PointerEvent;

use super::{Intent, cell_under};
use crate::browser::{clock::Clock, keys::is_within};

const LONG_PRESS_MS: u32 = 500;
/// A press becomes a drag after this share of a cell, so that a shot which slips over a line is still a shot.
const DRAG_CELLS: f64 = 0.7;

/// A finger or a button that is down.
#[derive(Clone, Copy)]
struct Stroke {
    began_at: [i32; 2],
    /// The last cell that the stroke has reached.
    cell: Cell,
}

#[derive(Clone, Copy)]
pub struct Strokes {
    grid: NodeRef<html::Div>,
    is_open: Signal<bool>,
    mark: Callback<(Cell, bool)>,
    stroke: StoredValue<Option<Stroke>>,
    /// Whether the latest press has marked, so that its click must not shoot.
    has_marked: StoredValue<bool>,
    clock: Clock,
}

impl Strokes {
    /// A stroke begins only while the board `is_open`. `mark` is also told whether its cell is the stroke's first.
    pub fn new(grid: NodeRef<html::Div>, is_open: Signal<bool>, mark: Callback<(Cell, bool)>) -> Self {
        let (stroke, has_marked) = (StoredValue::new(None), StoredValue::new(false));
        let gestures = Self { grid, is_open, mark, stroke, has_marked, clock: Clock::new() };
        _ = use_event_listener(window(), ev::pointerdown, move |event| gestures.begin(&event));
        _ = use_event_listener(window(), ev::pointermove, move |event| _ = gestures.extend(&event));
        _ = use_event_listener(window(), ev::pointerup, move |_| gestures.end());
        _ = use_event_listener(window(), ev::pointercancel, move |_| gestures.end());
        gestures
    }

    /// Whether the intent comes from a press that has done its work. A phone opens its menu on a long press, either
    /// just before the timer here counts the press as long, or just after.
    pub fn has_used(self, intent: Intent) -> bool {
        match intent {
            Intent::Click(_) => self.has_marked.get_value(),
            Intent::Other(_) if self.stroke.get_value().is_some() => {
                self.mark_the_first_cell();
                true
            }
            _ => false,
        }
    }

    fn begin(self, event: &PointerEvent) {
        self.end();
        self.has_marked.set_value(false);
        let is_plain = event.is_primary() && event.button() == 0 && is_within(event, ".water");
        if let Some(cell) = cell_under(self.grid, event).filter(|_| is_plain && self.is_open.get_untracked())
        {
            let began_at = [event.client_x(), event.client_y()];
            self.stroke.set_value(Some(Stroke { began_at, cell }));
            self.clock.after(LONG_PRESS_MS, move || self.mark_the_first_cell());
        }
    }

    fn extend(self, event: &PointerEvent) -> Option<()> {
        let mut stroke = self.stroke.get_value()?;
        let cell = cell_under(self.grid, event).filter(|&cell| cell != stroke.cell)?;
        let cell_pixels = self.grid.get_untracked()?.get_bounding_client_rect().width() / f64::from(SIDE);
        let [x, y] = stroke.began_at;
        let distance = (event.client_x() - x).abs().max((event.client_y() - y).abs());
        if !self.has_marked.get_value() && f64::from(distance) < DRAG_CELLS * cell_pixels {
            return None;
        }
        self.mark_the_first_cell();
        while stroke.cell != cell {
            let (down, right) = (cell.row() - stroke.cell.row(), cell.column() - stroke.cell.column());
            stroke.cell = stroke.cell.moved(down.signum(), right.signum());
            self.mark.run((stroke.cell, false));
        }
        self.stroke.set_value(Some(stroke));
        Some(())
    }

    fn end(self) {
        self.stroke.set_value(None);
        self.clock.stop();
    }

    fn mark_the_first_cell(self) {
        if let Some(stroke) = self.stroke.get_value().filter(|_| !self.has_marked.get_value()) {
            self.has_marked.set_value(true);
            self.mark.run((stroke.cell, true));
        }
    }
}
