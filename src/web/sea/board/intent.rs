//! What a press on a board asks for, and whether the press is the second half of a double one.

use kletka::sea::Cell;
use leptos::prelude::*;
use web_sys::{PointerEvent, UiEvent};

use crate::browser::presses::DOUBLE_MS;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Click(Cell),
    /// Enter or Space was pressed.
    Press(Cell),
    /// A right click, or the board's second key.
    Other(Cell),
    /// An arrow key has moved the cursor.
    Reach(Cell),
}

#[derive(Clone, Copy)]
pub struct DoublePresses {
    /// The last intent, and when it came.
    last: StoredValue<Option<(Intent, f64)>>,
    is_by_mouse: StoredValue<bool>,
}

impl DoublePresses {
    pub fn new() -> Self {
        Self { last: StoredValue::new(None), is_by_mouse: StoredValue::new(true) }
    }

    pub fn note_pointer(self, event: &PointerEvent) {
        self.is_by_mouse.set_value(event.pointer_type() == "mouse");
    }

    /// The system counts a mouse's clicks, at the player's own speed. Safari counts no taps, and nothing counts keys.
    pub fn is_second_half(self, intent: Intent, event: &UiEvent) -> bool {
        let now = event.time_stamp();
        let last = self.last.write_value().replace((intent, now));
        let is_counted = matches!(intent, Intent::Click(_)) && self.is_by_mouse.get_value();
        last.is_some_and(|(earlier, at)| {
            earlier == intent && if is_counted { event.detail() > 1 } else { now - at < DOUBLE_MS }
        })
    }
}
