//! Keys, the mouse, fingers and the gamepad, and which of them the player is using.

mod gamepad;
mod keys;
mod mouse;
mod stick;

use leptos::{ev, prelude::*};
use leptos_use::{use_event_listener, use_media_query};
pub use mouse::{on_field_press, point_at};
pub use stick::Stick;

use super::{bindings::Device, state::Necro};
use crate::browser::{css, keys::is_within, use_touch};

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
    _ = use_event_listener(window(), ev::pointerup, move |event| {
        if event.pointer_type() != "touch" {
            necro.steer(|controls| _ = controls.release_cast());
        }
    });
    Effect::new(move || necro.steer(|controls| controls.set_auto_cast(necro.profile().auto_casts)));
    css::mark_root("data-gamepad", move || (device.get() == Device::Gamepad).then_some(""));
    keys::listen(necro);
    gamepad::listen(necro, device);
    _ = use_event_listener(window(), ev::blur, move |_| pause_and_release(necro));
    _ = use_event_listener(window(), ev::visibilitychange, move |_| {
        if document().hidden() {
            pause_and_release(necro);
        }
    });
    // A phone that is turned moves every control.
    let is_upright = use_media_query("(orientation: portrait) and (pointer: coarse)");
    let mut was_upright = is_upright.get_untracked();
    Effect::new(move || {
        if std::mem::replace(&mut was_upright, is_upright.get()) != was_upright {
            untrack(|| pause_and_release(necro));
        }
    });
    device.into()
}

/// Pauses the fight, and lets go of whatever is held.
fn pause_and_release(necro: Necro) {
    necro.steer(|controls| controls.release_all());
    necro.pause();
}
