//! Gamepads, in the standard layout. A browser tells of no press, so they are polled while one is connected.

use js_sys::Reflect;
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Gamepad, GamepadButton};

use super::pads::Pads;
pub use super::pads::Reading;
use crate::browser::clock::tick_while;

const POLL_MS: u32 = 8;

/// Each has its number in the standard layout, and the name that most gamepads print on it.
#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    A = 0,
    B = 1,
    X = 2,
    Y = 3,
    RightBumper = 5,
    RightTrigger = 7,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

impl Reading {
    pub fn is_down(self, button: Button) -> bool {
        self.buttons >> (button as u32) & 1 == 1
    }

    /// The direction pad stands in for it.
    pub fn left_stick(self) -> [f64; 2] {
        let lean = |less, more| f64::from(i8::from(self.is_down(more)) - i8::from(self.is_down(less)));
        [self.axes[0] + lean(Button::Left, Button::Right), self.axes[1] + lean(Button::Up, Button::Down)]
    }

    pub fn right_stick(self) -> [f64; 2] {
        [self.axes[2], self.axes[3]]
    }
}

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
