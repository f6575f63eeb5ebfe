//! Gamepads, in the standard layout. A browser tells of no press, so they are polled while one is connected.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use crate::browser::{clock::tick_while, on_window};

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

/// All the connected gamepads as one, at one moment.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// A bit for each button that is down.
    pub buttons: u32,
    /// From -1 to 1 rightwards and downwards, for the left stick and then the right.
    axes: [f64; 4],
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

/// There is none while no gamepad is connected.
fn read() -> Option<Reading> {
    let mut reading = None::<Reading>;
    for pad in window().navigator().get_gamepads().ok()?.iter().filter(|pad| pad.is_truthy()) {
        let pad: Gamepad = pad.unchecked_into();
        let reading = reading.get_or_insert_default();
        for (number, button) in (0..u32::BITS).zip(pad.buttons().iter()) {
            reading.buttons |= u32::from(button.unchecked_into::<GamepadButton>().pressed()) << number;
        }
        for (sum, axis) in reading.axes.iter_mut().zip(pad.axes().iter()) {
            *sum += axis.as_f64().unwrap_or(0.0);
        }
    }
    reading
}

/// Gives `take` each reading, for as long as the component lives.
pub fn poll(take: impl Fn(Reading) + 'static, on_disconnect: impl Fn() + 'static) {
    let is_connected = RwSignal::new(read().is_some());
    on_window(ev::gamepadconnected, move |_| is_connected.set(true));
    on_window(ev::gamepaddisconnected, move |_| {
        is_connected.set(read().is_some());
        on_disconnect();
    });
    tick_while(move || is_connected.get().then_some(POLL_MS), move || take(read().unwrap_or_default()));
}
