//! Life's keys. Those that move the cursor work while the board has the focus; the rest work anywhere.

use kletka::life::{Action, Edit, Point, Rect, Tool, Turn};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use web_sys::KeyboardEvent;

use crate::{
    browser::keys::{arrow, is_for_the_game, is_within, on_key_down, position, wasd},
    life::state::{Inquiry, Life, Viewport},
};

const PAN_PIXELS: f64 = 60.0;

pub fn listen(life: Life, inquiry: Inquiry) {
    let selecting_from = StoredValue::new(None);
    on_key_down(move |chord, event| {
        (is_within(event, ".life-board") && on_the_board(life, chord, event, selecting_from))
            || look(life.viewport(), chord, event)
            || play(life, inquiry, chord, event)
    });
    // Alt with an arrow is the browser's Back and Forward, unless there is something to nudge.
    _ = use_event_listener(window(), ev::keydown, move |event| {
        if let Some((x, y)) = arrow(&event.key())
            && event.alt_key()
            && is_for_the_game(&event)
            && life.editor().selection().is_some()
        {
            event.prevent_default();
            life.edit(Edit::Nudge(Point::new(x.into(), y.into())));
        }
    });
}

fn on_the_board(
    life: Life,
    chord: &str,
    event: &KeyboardEvent,
    selecting_from: StoredValue<Option<Point>>,
) -> bool {
    let area = life.edges().area();
    let camera = life.viewport().camera();
    let cursor = life.viewport().cursor().filter(|&cell| camera.view().contains(cell));
    let cursor = area.nearest(cursor.unwrap_or(life.resting_cell()));
    let next = match arrow(chord) {
        Some((x, y)) => {
            area.nearest(cursor + Point::new(i64::from(x) << camera.shift(), i64::from(y) << camera.shift()))
        }
        None if chord == "Enter" => {
            life.edit(Edit::Press(cursor));
            cursor
        }
        None => return false,
    };
    let from = (event.shift_key() && !life.in_battle()).then(|| selecting_from.get_value().unwrap_or(cursor));
    selecting_from.set_value(from);
    if let Some(from) = from {
        life.edit(Edit::Select(Rect::spanning(from, next)));
    }
    life.viewport().reach(next);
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

fn play(life: Life, inquiry: Inquiry, chord: &str, event: &KeyboardEvent) -> bool {
    match chord {
        "P" if !event.repeat() => life.act(Action::StartOrPause),
        "V" if !event.repeat() => life.set_full_screen(!life.is_full_screen()),
        "Escape" if life.is_full_screen() && life.editor().is_idle() => life.set_full_screen(false),
        "Ctrl+Z" if !event.shift_key() => life.act(Action::Undo),
        _ if life.in_battle() => return false,
        "N" => life.act(Action::Step),
        "B" => life.act(Action::StepBack),
        "Ctrl+Z" | "Ctrl+Y" => life.act(Action::Redo),
        "Ctrl+A" => life.edit(Edit::SelectAll),
        "1" => life.edit(Edit::ChooseTool(Tool::Draw)),
        "2" => life.edit(Edit::ChooseTool(Tool::Select)),
        "3" => life.edit(Edit::ChooseTool(Tool::Pan)),
        "R" => life.edit(Edit::Turn(Turn::Clockwise)),
        "M" => life.edit(Edit::Turn(Turn::Mirror)),
        "E" => life.edit(Edit::Advance),
        "I" if !event.repeat() && !life.is_away() => {
            life.show_panel(true);
            inquiry.begin();
        }
        "G" => life.edit(Edit::Lift(life.viewport().cursor())),
        "Delete" | "Backspace" => life.edit(Edit::Erase),
        "Escape" => life.edit(Edit::PutAway),
        _ => return false,
    }
    true
}
