//! Keys, and pausing when the player looks away.

use kletka::necro::{Dir, Key};
use leptos::{ev, prelude::*};

use super::state::Necro;
use crate::browser::keys::{arrow, on_key_down, on_window, wasd};

/// The way that a step, or a finger's offset, mostly points.
pub fn direction((x, y): (i32, i32)) -> Dir {
    match (x.abs() > y.abs(), x > 0, y > 0) {
        (true, true, _) => Dir::Right,
        (true, false, _) => Dir::Left,
        (false, _, true) => Dir::Down,
        (false, _, false) => Dir::Up,
    }
}

fn direction_of(code: &str) -> Option<Dir> {
    arrow(code).or_else(|| wasd(code)).map(direction)
}

impl Necro {
    pub fn press(self, key: Key) {
        if self.running.get_untracked() {
            self.controls.write_value().press(key);
        }
    }

    pub fn toggle_pause(self) {
        if self.play.read_untracked().is_some() && self.ending.get_untracked().is_none() {
            self.set_paused(!self.paused.get_untracked());
        }
    }
}

pub fn listen(necro: Necro) {
    on_key_down(move |chord, event| {
        let key = match (chord, direction_of(chord)) {
            ("F9" | "F10" | "KeyP", _) if event.repeat() => return true,
            ("F9" | "F10" | "KeyP" | "Escape", _) => None,
            _ if !necro.running.get_untracked() => return chord == "Space" && event.repeat(),
            (_, Some(dir)) if event.shift_key() => Some(Key::Face(dir)),
            (_, Some(dir)) => Some(Key::Go(dir)),
            ("Space", _) => Some(Key::Cast),
            ("KeyE", _) => Some(Key::Heal),
            _ => return false,
        };
        match (key, chord) {
            (Some(_), _) if event.repeat() => {}
            (Some(key), _) => necro.press(key),
            (_, "F9") => necro.save(),
            (_, "F10") => necro.load(),
            _ => necro.toggle_pause(),
        }
        true
    });
    // A dialog or a field keeps its other keys, but the browser never gets these two.
    on_window(ev::keydown, |event| {
        if matches!(&*event.code(), "F9" | "F10")
            && !(event.ctrl_key() || event.alt_key() || event.meta_key())
        {
            event.prevent_default();
        }
    });
    on_window(ev::keyup, move |event| match (&*event.code(), direction_of(&event.code())) {
        (_, Some(dir)) => necro.controls.write_value().release(dir),
        // Firefox presses the focused button as Space comes up.
        ("Space", _) if necro.running.get_untracked() => event.prevent_default(),
        _ => {}
    });
    let look_away = move || {
        if necro.running.get_untracked() {
            necro.set_paused(true);
        }
    };
    on_window(ev::blur, move |_| look_away());
    on_window(ev::visibilitychange, move |_| {
        if document().hidden() {
            look_away()
        }
    });
}
