//! The floating stick for the left thumb, and taps on the right half of the field.

use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use web_sys::PointerEvent;

use super::mouse::on_field_press;
use crate::{
    browser::{css, keys::is_within},
    necro::state::Necro,
};

/// How far the knob travels. A thumb that goes further drags the stick along.
const TRAVEL_PIXELS: f64 = 40.0;

#[derive(Clone, Copy)]
struct Grip {
    finger: i32,
    centre: [f64; 2],
    /// From the centre to the knob.
    lean: [f64; 2],
}

impl Grip {
    fn moved_to(self, [x, y]: [f64; 2]) -> Self {
        let [right, down] = [x - self.centre[0], y - self.centre[1]];
        let share = (TRAVEL_PIXELS / (right * right + down * down).sqrt()).min(1.0);
        let lean = [right * share, down * share];
        Self { centre: [x - lean[0], y - lean[1]], lean, ..self }
    }
}

fn place(event: &PointerEvent) -> [f64; 2] {
    [event.client_x(), event.client_y()].map(f64::from)
}

/// At rest the stick lies faintly in its corner, to show that it is there.
#[component]
pub fn Stick(necro: Necro) -> impl IntoView {
    let grip = RwSignal::new(None::<Grip>);
    let hold = move |held: Option<Grip>| {
        let [right, down] = held.map_or([0.0; 2], |held| held.lean.map(|pixels| pixels / TRAVEL_PIXELS));
        necro.steer(|controls| controls.tilt(right, down));
        grip.set(held);
    };
    let held_by =
        move |event: &PointerEvent| grip.get_untracked().filter(|grip| grip.finger == event.pointer_id());
    _ = use_event_listener(window(), ev::pointerdown, move |event| {
        let is_ours = is_within(&event, ".necro") && !is_within(&event, "button, dialog");
        if event.pointer_type() != "touch" || !is_ours {
            return;
        }
        // The browser then makes no mouse events of this touch. A thumb that waits on a pause or a choice takes the
        // stick too, and walks as the fight goes on.
        if !is_within(&event, ".necro-overlay") {
            event.prevent_default();
        }
        let middle = document().body().map_or(0, |body| body.client_width() / 2);
        if event.client_x() < middle && grip.get_untracked().is_none() {
            hold(Some(Grip { finger: event.pointer_id(), centre: place(&event), lean: [0.0; 2] }));
        } else if is_within(&event, ".necro-field") {
            on_field_press(necro, &event);
            necro.steer(|controls| controls.point(None));
        }
    });
    _ = use_event_listener(window(), ev::pointermove, move |event| {
        if let Some(held) = held_by(&event) {
            hold(Some(held.moved_to(place(&event))));
        }
    });
    let let_go = move |event: PointerEvent| {
        if held_by(&event).is_some() {
            hold(None);
        }
    };
    _ = use_event_listener(window(), ev::pointerup, let_go);
    _ = use_event_listener(window(), ev::pointercancel, let_go);
    let at = move |part: fn(Grip) -> [f64; 2]| {
        move || grip.get().map(|grip| css::transform(part(grip), "px", 1.0))
    };
    view! {
        <div class="stick" class:held=move || grip.read().is_some() style:transform=at(|grip| grip.centre)>
            <div style:transform=at(|grip| grip.lean)></div>
        </div>
    }
}
