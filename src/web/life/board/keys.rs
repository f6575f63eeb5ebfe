//! Life's keys. Those that move the cursor work while the board has the focus; the rest work anywhere.

use kletka::life::{Action, Point, Rect, Turn};
use leptos::prelude::*;
use web_sys::KeyboardEvent;

use crate::{
    browser::keys::{arrow, is_within, on_key_down, wasd},
    life::state::{Life, Tool},
};

const PAN_PIXELS: f64 = 60.0;
pub const ZOOM_STEP: f64 = 1.5;

pub fn listen(life: Life) {
    let selecting_from = StoredValue::new(None);
    on_key_down(move |chord, event| {
        (is_within(event, ".life-board") && on_the_board(life, chord, event, selecting_from))
            || look(life, chord)
            || play(life, chord, event)
    });
}

fn on_the_board(
    life: Life,
    chord: &str,
    event: &KeyboardEvent,
    selecting_from: StoredValue<Option<Point>>,
) -> bool {
    let (area, camera) = (life.edges.get_untracked().area(), life.camera.get_untracked());
    let cursor = life.cursor.get_untracked().filter(|&cell| camera.view().contains(cell));
    let cursor = area.nearest(cursor.unwrap_or(camera.cell_at(camera.middle())));
    let next = match arrow(chord) {
        Some((x, y)) => {
            area.nearest(cursor + Point::new(i64::from(x) << camera.shift(), i64::from(y) << camera.shift()))
        }
        None if chord.ends_with("Enter") => {
            life.press(cursor);
            cursor
        }
        None => return false,
    };
    let from = (event.shift_key() && !life.in_battle.get_untracked())
        .then(|| selecting_from.get_value().unwrap_or(cursor));
    selecting_from.set_value(from);
    from.into_iter().for_each(|from| life.select(Rect::spanning(from, next)));
    life.cursor.set(Some(next));
    life.camera.write().reveal(next);
    true
}

fn look(life: Life, chord: &str) -> bool {
    match (chord, wasd(chord)) {
        (_, Some((x, y))) => life.look(|camera| camera.pan([x, y].map(|step| -f64::from(step) * PAN_PIXELS))),
        ("Equal" | "NumpadAdd", _) => life.zoom(ZOOM_STEP),
        ("Minus" | "NumpadSubtract", _) => life.zoom(1.0 / ZOOM_STEP),
        ("KeyF", _) => life.fit(),
        _ => return false,
    }
    true
}

fn play(life: Life, chord: &str, event: &KeyboardEvent) -> bool {
    match chord {
        "KeyP" if !event.repeat() => life.act(Action::StartOrPause),
        _ if life.in_battle.get_untracked() => return false,
        "KeyN" => life.act(Action::Step),
        "KeyB" => life.act(Action::StepBack),
        "Ctrl+KeyZ" if !event.shift_key() => life.act(Action::Undo),
        "Ctrl+KeyZ" | "Ctrl+KeyY" => life.act(Action::Redo),
        "Ctrl+KeyA" => life.select_all(),
        "Digit1" => life.choose_tool(Tool::Draw),
        "Digit2" => life.choose_tool(Tool::Select),
        "Digit3" => life.choose_tool(Tool::Pan),
        "KeyR" => life.turn(Turn::Clockwise),
        "KeyM" => life.turn(Turn::Mirror),
        "KeyG" => life.lift(life.cursor.get_untracked()),
        "Delete" | "Backspace" => life.erase(),
        "Escape" => life.put_away(),
        _ => return false,
    }
    true
}
