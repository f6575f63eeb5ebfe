//! Keys, and pausing when the player looks away.

use kletka::necro::{Action, Dir, Key, Spell};
use leptos::{ev, prelude::*};
use web_sys::KeyboardEvent;

use super::state::Necro;
use crate::browser::{
    keys::{arrow, on_key_down, position, wasd},
    on_window,
};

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

pub fn listen(necro: Necro) {
    on_key_down(move |chord, event| on_key(necro, chord, event));
    // A dialog or a field keeps its other keys, but the browser never gets these two.
    on_window(ev::keydown, |event| {
        if matches!(&*event.code(), "F9" | "F10")
            && !(event.ctrl_key() || event.alt_key() || event.meta_key())
        {
            event.prevent_default();
        }
    });
    on_window(ev::keyup, move |event| match (&*event.code(), direction_of(&event.code())) {
        (_, Some(dir)) => necro.release(dir),
        // Firefox presses the focused button as Space comes up.
        ("Space", _) if necro.is_running() => event.prevent_default(),
        _ => {}
    });
    // No key is heard to come up while a context menu is open, or on a Mac while Meta is down.
    on_window(ev::contextmenu, move |event| {
        if !event.default_prevented() {
            necro.release_all();
        }
    });
    on_window(ev::keydown, move |event| {
        if event.meta_key() {
            necro.release_all();
        }
    });
    let look_away = move || {
        if necro.is_running() {
            necro.act(Action::Pause);
        }
    };
    on_window(ev::blur, move |_| look_away());
    on_window(ev::visibilitychange, move |_| {
        if document().hidden() {
            look_away()
        }
    });
}

/// Says whether the key is the game's. A key that is held down acts once.
fn on_key(necro: Necro, chord: &str, event: &KeyboardEvent) -> bool {
    match chord {
        "F9" | "F10" | "P" if event.repeat() => {}
        "F9" => necro.save(),
        "F10" => necro.load(),
        "P" | "Escape" => necro.act(Action::TogglePause),
        // Space that is still held from the fight must not press a button.
        _ if !necro.is_running() => return chord == "Space" && event.repeat(),
        _ => match fighting_key(&position(event)) {
            Some(_) if event.repeat() => {}
            Some(key) => necro.press(key),
            None => return false,
        },
    }
    true
}

/// These lie under one hand, so they all go by position.
fn fighting_key(position: &str) -> Option<Key> {
    match position {
        "Space" => Some(Key::Use(Spell::Cast)),
        "KeyE" => Some(Key::Use(Spell::Heal)),
        _ => direction_of(position).map(Key::Go),
    }
}
