//! The keyboard.

use kletka::necro::{Action, Controls, Dir, Key, Pos, Spell};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use web_sys::KeyboardEvent;

use crate::{
    browser::keys::{arrow, on_key_down, position, wasd},
    necro::{
        bindings::position_of,
        state::{Necro, Screen},
    },
};

fn direction_of(position: &str) -> Option<Dir> {
    let (right, down) = arrow(position).or_else(|| wasd(position))?;
    Some(Pos::default().dir_to(Pos::new(right as i16, down as i16)))
}

fn fighting_key(position: &str) -> Option<Key> {
    let spell = Spell::ALL.into_iter().find(|&spell| position_of(spell) == position);
    spell.map(Key::Use).or_else(|| direction_of(position).map(Key::Go))
}

fn is_fighting(necro: Necro) -> bool {
    matches!(necro.screen(), Screen::Fight | Screen::Choice)
}

pub fn listen(necro: Necro) {
    on_key_down(move |chord, event| on_key(necro, chord, event));
    // A dialog or a field keeps its other keys, but the browser never gets these two.
    _ = use_event_listener(window(), ev::keydown, |event| {
        if matches!(&*event.code(), "F9" | "F10")
            && !(event.ctrl_key() || event.alt_key() || event.meta_key())
        {
            event.prevent_default();
        }
    });
    _ = use_event_listener(window(), ev::keyup, move |event| match direction_of(&event.code()) {
        Some(dir) => necro.steer(|controls| controls.release(dir)),
        None if event.code() == position_of(Spell::Cast) => {
            necro.steer(|controls| _ = controls.release_cast());
            // Firefox presses the focused button as Space comes up.
            if is_fighting(necro) {
                event.prevent_default();
            }
        }
        None => {}
    });
    // No key is heard to come up while a context menu is open, or on a Mac while Meta is down.
    _ = use_event_listener(window(), ev::contextmenu, move |event| {
        if !event.default_prevented() {
            necro.steer(Controls::release_all);
        }
    });
    _ = use_event_listener(window(), ev::keydown, move |event| {
        if event.meta_key() {
            necro.steer(Controls::release_all);
        }
    });
}

/// Says whether the key is the game's. Of the keys that are held down, only steps and Cast go on acting.
fn on_key(necro: Necro, chord: &str, event: &KeyboardEvent) -> bool {
    match chord {
        "F9" | "F10" | "P" | "V" if event.repeat() => {}
        "F9" => necro.save(),
        "F10" => necro.load(),
        "V" if necro.screen() != Screen::Menu => necro.toggle_full_screen(),
        "P" | "Escape" => necro.act(Action::TogglePause),
        _ if !is_fighting(necro) => {
            if let Some(dir) = direction_of(&position(event)) {
                necro.steer(|controls| controls.hold(dir));
            }
            // Space that is still held from the fight must not press a button.
            return chord == "Space" && event.repeat();
        }
        _ => match fighting_key(&position(event)) {
            Some(Key::Go(dir)) if event.repeat() => necro.steer(|controls| controls.hold(dir)),
            Some(Key::Use(Spell::Cast)) if event.repeat() => necro.steer(Controls::hold_cast),
            Some(_) if event.repeat() => {}
            Some(key) => necro.steer(|controls| controls.push_down(key)),
            None => return false,
        },
    }
    true
}
