//! Keys, the mouse, fingers and the gamepad, and which of them the player is using.

mod gamepad;
mod keys;
mod mouse;
mod stick;

use kletka::necro::{Action, Spell};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use leptos_use::use_media_query;
pub use mouse::{on_field_press, point_at};
pub use stick::Stick;

use super::state::Necro;
use crate::{
    browser::{css, keys::is_within, use_touch},
    text::{Say, necro as t},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Device {
    Keys,
    Touch,
    Gamepad,
}

/// Listens for as long as the page lives, and tells the device that was used last, for the hints to name its controls.
pub fn listen(necro: Necro) -> Signal<Device> {
    let device = RwSignal::new(if use_touch().get_untracked() { Device::Touch } else { Device::Keys });
    let note = move |used: Device| device.maybe_update(|device| std::mem::replace(device, used) != used);
    _ = use_event_listener(window(), ev::keydown, move |_| note(Device::Keys));
    _ = use_event_listener(window(), ev::pointerdown, move |event| {
        note(if event.pointer_type() == "touch" { Device::Touch } else { Device::Keys });
        let is_fighting = is_within(&event, ".necro-field, .spell") && necro.is_running();
        let is_early =
            is_within(&event, ".necro") && !is_within(&event, ".necro-top") && !necro.gate().is_open();
        if is_fighting || is_early {
            necro.gate().note_fighting_press();
        }
    });
    css::mark_root("data-gamepad", move || (device.get() == Device::Gamepad).then_some(""));
    keys::listen(necro);
    gamepad::listen(necro, device);
    _ = use_event_listener(window(), ev::blur, move |_| look_away(necro));
    _ = use_event_listener(window(), ev::visibilitychange, move |_| {
        if document().hidden() {
            look_away(necro);
        }
    });
    // A phone that is turned moves every control.
    let is_upright = use_media_query("(orientation: portrait) and (pointer: coarse)");
    let mut was_upright = is_upright.get_untracked();
    Effect::new(move || {
        if std::mem::replace(&mut was_upright, is_upright.get()) != was_upright {
            untrack(|| look_away(necro));
        }
    });
    device.into()
}

/// What is printed on a spell's key or button.
pub fn label(spell: Spell, device: Device) -> String {
    match device {
        Device::Keys if spell == Spell::Cast => t::SPACE.get(),
        Device::Keys => keys::position_of(spell).trim_start_matches("Key").to_owned(),
        Device::Gamepad => {
            gamepad::SPELLS.iter().find(|entry| entry.0 == spell).map_or("", |entry| entry.2).to_owned()
        }
        Device::Touch => String::new(),
    }
}

/// Pauses the fight, and lets go of whatever is held.
fn look_away(necro: Necro) {
    necro.steer(|controls| controls.release_all());
    if necro.is_running() {
        necro.act(Action::Pause);
    }
}
