//! The gamepad, in the fight and in the menus.

use kletka::necro::{Action, DEAD_ZONE, Key, Pos, Ruleset, Spell};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::{
    browser::{
        gamepad::{self, Button, Reading},
        keys::focus_next,
    },
    necro::{
        bindings::{Device, GAMEPAD_SPELLS},
        state::{Necro, Screen},
    },
};

/// A stick that leans past this share of its travel moves the focus, once.
const MENU_LEAN: f64 = 0.6;
/// How far a stick that leans fully scrolls a dialog at each reading.
const SCROLL_PIXELS: f64 = 6.0;

pub fn listen(necro: Necro, device: RwSignal<Device>) {
    let last_reading = StoredValue::new(Reading::default());
    let take = move |reading: Reading| {
        let last = std::mem::replace(&mut *last_reading.write_value(), reading);
        let is_pressed = |button| reading.is_down(button) && !last.is_down(button);
        let has_press = reading.buttons & !last.buttons != 0;
        if (has_press || is_leaning(reading.left_stick())) && device.get() != Device::Gamepad {
            device.set(Device::Gamepad);
        }
        steer(necro, reading, last);
        let is_fighting = necro.is_running() && !necro.session().is_replaying();
        let is_busy = !necro.gate().is_open();
        if (is_fighting || is_busy) && GAMEPAD_SPELLS.into_iter().any(|(_, button, _)| is_pressed(button)) {
            necro.gate().note_fighting_press();
        }
        if is_pressed(Button::Start) && necro.screen() != Screen::Menu && find("dialog[open]").is_none() {
            necro.act(Action::TogglePause);
        } else if is_fighting {
            for (spell, ..) in GAMEPAD_SPELLS.into_iter().filter(|&(_, button, _)| is_pressed(button)) {
                necro.steer(|controls| controls.push_down(Key::Use(spell)));
            }
        } else {
            move_focus(reading, last);
            if is_pressed(Button::B) && !is_busy {
                go_back(necro);
            } else if (is_pressed(Button::A) || is_pressed(Button::Start)) && !is_busy {
                press_focused();
            }
        }
    };
    gamepad::poll(take, move || super::pause_and_release(necro));
}

fn is_leaning([right, down]: [f64; 2]) -> bool {
    right.abs().max(down.abs()) > DEAD_ZONE
}

/// A stick at rest leaves the steering to a finger or the mouse.
fn steer(necro: Necro, reading: Reading, last: Reading) {
    let holds_cast = |reading: Reading| {
        GAMEPAD_SPELLS.into_iter().any(|(spell, button, _)| spell == Spell::Cast && reading.is_down(button))
    };
    necro.steer(|controls| {
        if holds_cast(last) && !holds_cast(reading) {
            controls.release_cast();
        }
        if is_leaning(reading.left_stick()) || is_leaning(last.left_stick()) {
            let [right, down] = reading.left_stick();
            controls.tilt(right, down);
        }
        if is_leaning(reading.right_stick()) {
            let range = f64::from(Ruleset::CURRENT.spell(Spell::Cast).range);
            let [right, down] = reading.right_stick().map(|share| (share * range).round() as i16);
            controls.point(Some(Pos::new(right, down)));
        } else if is_leaning(last.right_stick()) {
            controls.point(None);
        }
    });
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

/// The selector of the buttons that can be reached now.
fn buttons() -> &'static str {
    if find("dialog[open]").is_some() {
        "dialog[open] button"
    } else if find(".choosing").is_some() {
        ".choosing button"
    } else {
        "main button:not(.spell)"
    }
}

fn move_focus(reading: Reading, last: Reading) {
    let way = |reading: Reading| {
        let [right, down] = reading.left_stick();
        let lean = if right.abs() > down.abs() { right } else { down };
        i32::from(lean > MENU_LEAN) - i32::from(lean < -MENU_LEAN)
    };
    if way(reading) != 0 && way(reading) != way(last) {
        focus_next(buttons(), way(reading));
    }
    let down = reading.left_stick()[1] + reading.right_stick()[1];
    // A list of scenarios follows its focus, and any other dialog is there to be read.
    if let Some(sheet) = find("dialog[open] .sheet:not(:has(.scenarios))").filter(|_| down.abs() > DEAD_ZONE)
    {
        sheet.scroll_by_with_x_and_y(0.0, down * SCROLL_PIXELS);
    }
}

/// With no button in focus, the main one takes it, or else the first.
fn press_focused() {
    match document().active_element().filter(|focused| matches!(focused.matches(buttons()), Ok(true))) {
        Some(button) => button.unchecked_into::<HtmlElement>().click(),
        None => _ = focus_next("main .main", 1).or_else(|| focus_next(buttons(), 1)),
    }
}

fn go_back(necro: Necro) {
    match (find("dialog[open] .sheet-head button"), necro.screen()) {
        (Some(close), _) => close.unchecked_into::<HtmlElement>().click(),
        (None, Screen::Paused) => necro.act(Action::Resume),
        (None, Screen::Fight) => necro.act(Action::StopReplay),
        (None, Screen::Ended(_)) => necro.act(Action::Leave),
        (None, Screen::Menu | Screen::Choice) => {}
    }
}
