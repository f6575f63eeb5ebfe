//! Life's keys. Those that move the cursor work while the board has the focus; the rest work anywhere.
//!
//! Space only turns a drag into a pan, and so is heard by the board itself.

use kletka::life::{Action, Edit, Point, Rect, Tool, Turn};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use web_sys::KeyboardEvent;

use crate::{
    browser::keys::{arrow, is_for_the_game, is_within, on_key_down, position, wasd},
    life::state::{Life, Tab, Viewport},
};

const PAN_PIXELS: f64 = 60.0;

pub fn listen(life: Life) {
    let Life { session, viewport, labeller, .. } = life;
    let selecting_from = StoredValue::new(None);
    on_key_down(move |chord, event| {
        (is_within(event, ".life-board") && on_the_board(life, chord, event, selecting_from))
            || look(viewport, chord, event)
            || play(life, chord, event)
    });
    // Alt with an arrow is the browser's Back and Forward, unless there is something to nudge.
    _ = use_event_listener(window(), ev::keydown, move |event| {
        if let Some((x, y)) = arrow(&event.key())
            && event.alt_key()
            && is_for_the_game(&event)
            && session.editor().selection().is_some()
        {
            event.prevent_default();
            session.edit(Edit::Nudge(Point::new(x.into(), y.into())));
        } else if let Some((x, y)) =
            arrow(&event.key()).filter(|_| event.alt_key() && labeller.chosen().is_some())
        {
            event.prevent_default();
            labeller.nudge(Point::new(x.into(), y.into()));
        }
    });
}

/// An embed has only the keys that look and play. It hears them once its frame has the focus.
pub fn listen_in_an_embed(life: Life) {
    on_key_down(move |chord, event| {
        look(life.viewport, chord, event) || (matches!(chord, "P" | "N" | "B") && play(life, chord, event))
    });
}

fn on_the_board(
    Life { session, viewport, labeller, .. }: Life,
    chord: &str,
    event: &KeyboardEvent,
    selecting_from: StoredValue<Option<Point>>,
) -> bool {
    let area = session.edges().area();
    let camera = viewport.camera();
    let cursor = viewport.cursor().filter(|&cell| camera.view().contains(cell));
    let cursor = area.nearest(cursor.unwrap_or(session.resting_cell()));
    let next = match arrow(chord) {
        Some((x, y)) => {
            area.nearest(cursor + Point::new(i64::from(x) << camera.shift(), i64::from(y) << camera.shift()))
        }
        None if chord == "Enter" && session.tool_in_effect() == Tool::Label => {
            labeller.press(cursor);
            cursor
        }
        None if chord == "Enter" => {
            session.edit(Edit::Press(cursor));
            cursor
        }
        None => return false,
    };
    let from =
        (event.shift_key() && !session.in_battle()).then(|| selecting_from.get_value().unwrap_or(cursor));
    selecting_from.set_value(from);
    if let Some(from) = from {
        session.edit(Edit::Select(Rect::spanning(from, next)));
    }
    viewport.reach(next);
    true
}

fn look(viewport: Viewport, chord: &str, event: &KeyboardEvent) -> bool {
    match (chord, wasd(&position(event))) {
        (_, Some((x, y))) => {
            viewport.look(|camera| camera.pan([x, y].map(|step| -f64::from(step) * PAN_PIXELS)))
        }
        ("+" | "=", _) => viewport.zoom_in(),
        ("-", _) => viewport.zoom_out(),
        ("F", _) => viewport.fit(),
        ("C", _) if !event.repeat() => viewport.toggle_following(),
        _ => return false,
    }
    true
}

fn play(life: Life, chord: &str, event: &KeyboardEvent) -> bool {
    let Life { session, viewport, layout, opener, identifier, .. } = life;
    match chord {
        "P" if !event.repeat() => opener.start_or_pause(),
        "V" if !event.repeat() => layout.set_full_screen(!layout.is_full_screen()),
        "Escape" if layout.is_full_screen() && session.editor().is_idle() => layout.set_full_screen(false),
        "Ctrl+Z" if !event.shift_key() => session.act(Action::Undo),
        _ if session.in_battle() => return false,
        "N" => session.act(Action::Step),
        "B" => session.act(Action::StepBack),
        "Ctrl+Z" | "Ctrl+Y" => session.act(Action::Redo),
        "Ctrl+A" => session.edit(Edit::SelectAll),
        "1" => session.edit(Edit::ChooseTool(Tool::Draw)),
        "2" => session.edit(Edit::ChooseTool(Tool::Select)),
        "3" => session.edit(Edit::ChooseTool(Tool::Pan)),
        "4" => session.edit(Edit::ChooseTool(Tool::Label)),
        "R" => session.edit(Edit::Turn(Turn::Clockwise)),
        "M" => session.edit(Edit::Turn(Turn::Mirror)),
        "E" => session.edit(Edit::Advance),
        "I" if !event.repeat() && !session.is_away() => {
            layout.show_tab(Tab::Study);
            identifier.begin();
        }
        "G" => session.edit(Edit::Lift(viewport.cursor())),
        "Delete" | "Backspace" => session.edit(Edit::Erase),
        "Escape" => session.edit(Edit::PutAway),
        _ => return false,
    }
    true
}
