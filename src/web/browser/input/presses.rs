//! One press acts once. These listeners hear every event before any control does, and stop those that are surplus.

use std::cell::{Cell, RefCell};

use leptos::{ev, prelude::*};
use leptos_use::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::keys::{closest, is_within};

const CONTROLS: &str = "button, a, [role=button], [role=grid], [role=application]";
/// Marks controls that stay in their place, but mean something else once they have been pressed.
const ONCE: &str = ".once";
/// A second press that comes this soon, and this near, is the other half of a double click or a double tap.
pub const DOUBLE_MS: f64 = 450.0;
const MOUSE_PIXELS: i32 = 4;
const FINGER_PIXELS: i32 = 20;

thread_local! {
    /// The last click that was let through.
    static LAST: RefCell<Option<Press>> = const { RefCell::new(None) };
    /// Whether the click that ends the present press must do nothing.
    static IS_SPENT: Cell<bool> = const { Cell::new(false) };
    /// Whether the present touch has had more than one finger in it.
    static HAS_MANY_FINGERS: Cell<bool> = const { Cell::new(false) };
}

struct Press {
    control: Element,
    x: i32,
    y: i32,
    at_ms: f64,
}

impl Press {
    fn of(event: &MouseEvent) -> Option<Self> {
        let control = closest(event, CONTROLS)?;
        Some(Self { control, x: event.client_x(), y: event.client_y(), at_ms: event.time_stamp() })
    }

    /// Whether `next` doubles this press, and would land on something that this one has brought up.
    fn is_doubled_onto_a_new_screen(&self, next: &PointerEvent) -> bool {
        let reach = if next.pointer_type() == "mouse" { MOUSE_PIXELS } else { FINGER_PIXELS };
        next.time_stamp() - self.at_ms < DOUBLE_MS
            && (next.client_x() - self.x).abs() <= reach
            && (next.client_y() - self.y).abs() <= reach
            && (!is_at(&self.control, self.x, self.y) || matches!(self.control.closest(ONCE), Ok(Some(_))))
    }
}

fn is_at(control: &Element, x: i32, y: i32) -> bool {
    document().element_from_point(x as f32, y as f32).is_some_and(|found| control.contains(Some(&found)))
}

/// The app calls this once.
pub fn guard() {
    let first = UseEventListenerOptions::default().capture(true);
    _ = use_event_listener_with_options(window(), ev::pointerdown, on_press, first);
    _ = use_event_listener_with_options(window(), ev::mousedown, |event| _ = stop_if_spent(&event), first);
    _ = use_event_listener_with_options(window(), ev::click, on_click, first);
    // Safari follows the menu of a Ctrl+click with a click.
    _ = use_event_listener_with_options(window(), ev::contextmenu, |_| IS_SPENT.set(true), first);
    _ = use_event_listener_with_options(window(), ev::keydown, on_key, first);
}

/// Browsers make no click for a tap while another finger is down, so a button must answer this `pointerup` itself.
pub fn is_tap_among_fingers(event: &PointerEvent) -> bool {
    let control = event.current_target().map(JsCast::unchecked_into::<Element>);
    HAS_MANY_FINGERS.get()
        && control.is_some_and(|control| is_at(&control, event.client_x(), event.client_y()))
}

fn on_press(event: PointerEvent) {
    let is_further_finger = event.pointer_type() == "touch" && !event.is_primary();
    let is_surplus = event.is_primary()
        && event.button() == 0
        && LAST
            .with_borrow(|last| last.as_ref().is_some_and(|last| last.is_doubled_onto_a_new_screen(&event)));
    HAS_MANY_FINGERS.set(is_further_finger);
    IS_SPENT.set(is_surplus || is_further_finger);
    if is_surplus {
        event.stop_immediate_propagation();
    }
}

/// Only a click can be doubled: a drag may be followed by another from the same place.
fn on_click(event: MouseEvent) {
    if !stop_if_spent(&event) {
        LAST.set(Press::of(&event));
    }
}

/// A click that a key or a script has made counts no presses, and belongs to none.
fn stop_if_spent(event: &MouseEvent) -> bool {
    let is_spent = IS_SPENT.get() && (event.detail() > 0 || event.ctrl_key());
    if is_spent {
        stop(event);
    }
    is_spent
}

/// A key that is held down would go on to press whatever takes the focus next.
fn on_key(event: KeyboardEvent) {
    let presses = match &*event.key() {
        "Enter" | "Escape" => true,
        " " => is_within(&event, CONTROLS),
        _ => false,
    };
    if presses && event.repeat() {
        stop(&event);
    }
}

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}
