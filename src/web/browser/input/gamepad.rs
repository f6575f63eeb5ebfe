//! Gamepads, in the standard layout. A browser tells of no press, so they are polled while one is connected.

use js_sys::Reflect;
use kletka::input::gamepads::Pads;
pub use kletka::input::gamepads::{Button, Reading};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Gamepad, GamepadButton};

use crate::browser::clock::tick_while;

const POLL_MS: u32 = 8;

/// A reading for each of the browser's slots that holds a standard gamepad. The axes of any other device, such as
/// pedals or a throttle, may rest anywhere.
fn read() -> Vec<Option<Reading>> {
    let is_standard =
        |pad: &JsValue| Reflect::get(pad, &"mapping".into()).is_ok_and(|name| name == "standard");
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots
        .iter()
        .map(|pad| (pad.is_truthy() && is_standard(&pad)).then(|| read_pad(pad.unchecked_ref())))
        .collect()
}

fn read_pad(pad: &Gamepad) -> Reading {
    let mut reading = Reading::default();
    for (number, button) in (0..u32::BITS).zip(pad.buttons().iter()) {
        reading.buttons |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << number;
    }
    for (place, axis) in reading.axes.iter_mut().zip(pad.axes().iter()) {
        *place = axis.as_f64().unwrap_or(0.0);
    }
    reading
}

/// Gives `take` each reading of the gamepad in use, for as long as the component lives.
pub fn poll(take: impl Fn(Reading) + 'static, on_disconnect: impl Fn() + 'static) {
    let pads = StoredValue::new(Pads::default());
    let is_connected = RwSignal::new(false);
    let look = move || {
        let readings = read();
        is_connected.set(readings.iter().any(Option::is_some));
        pads.write_value().choose(&readings);
    };
    look();
    _ = use_event_listener(window(), ev::gamepadconnected, move |_| look());
    _ = use_event_listener(window(), ev::gamepaddisconnected, move |_| {
        look();
        on_disconnect();
    });
    let tick = move || {
        let reading = pads.write_value().choose(&read());
        take(reading);
    };
    tick_while(move || is_connected.get().then_some(POLL_MS), tick);
}
