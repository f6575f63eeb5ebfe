//! A spell's button, with its key, its cost and its cooldown.

use kletka::necro::{Controls, Key, Pos, Ruleset, Spell};
use leptos::prelude::*;
use web_sys::{MouseEvent, PointerEvent};

use crate::{
    browser::TAP_PIXELS,
    necro::{
        bindings::{self, Device},
        state::Necro,
        words::{self, Entry},
    },
    text::live,
    widgets::Icon,
};

/// How far a finger is dragged from a button to aim one cell further.
const PIXELS_TO_A_CELL: i32 = 11;

#[derive(Clone, Copy, Default, PartialEq)]
struct Readiness {
    is_known: bool,
    is_spent: bool,
    cost: u16,
    costs_blood: bool,
    /// The share of the cooldown that is left.
    cooling_percent: u16,
}

/// The button answers pointers and not clicks, since a second finger makes no click while a thumb is on the stick.
/// A finger can be dragged from the button to aim, and then the spell goes as the finger lifts. A finger that rests
/// on Cast goes on casting.
#[component]
pub fn SpellButton(necro: Necro, spell: Spell, device: Signal<Device>) -> impl IntoView {
    let Entry { art, name, .. } = words::spell(Ruleset::CURRENT, spell);
    let readiness = Memo::new(move |_| {
        necro.world(|world| {
            let stats = world.spell(spell);
            let cooldown = world.spells.cooldown(spell);
            let cooling_percent = 100 * cooldown.unwrap_or(0).min(stats.cooldown) / stats.cooldown;
            let is_spent = world.allows(spell).is_err() && (cooling_percent == 0 || stats.cost == 0);
            let blood = world.blood_price(spell);
            let cost = blood.unwrap_or(stats.cost);
            Readiness {
                is_known: cooldown.is_some(),
                is_spent,
                cost,
                costs_blood: blood.is_some(),
                cooling_percent,
            }
        })
    });
    let press = move || necro.steer(|controls| controls.press(Key::Use(spell)));
    let origin = StoredValue::new(None);
    let on_press = move |event: PointerEvent| {
        event.prevent_default();
        let is_aimed = event.pointer_type() == "touch" && !matches!(spell, Spell::Heal | Spell::GraveStep);
        if is_aimed {
            origin.set_value(Some([event.client_x(), event.client_y()]))
        } else {
            press()
        }
        if spell == Spell::Cast {
            necro.steer(Controls::hold_cast);
        }
    };
    let release = move || spell == Spell::Cast && necro.steer(Controls::release_cast);
    let aim = move |event: &PointerEvent| {
        let [x, y] = origin.get_value()?;
        let [right, down] = [event.client_x() - x, event.client_y() - y];
        let is_dragged = f64::from(right.abs().max(down.abs())) > 2.0 * TAP_PIXELS;
        let offset =
            is_dragged.then(|| Pos::new((right / PIXELS_TO_A_CELL) as i16, (down / PIXELS_TO_A_CELL) as i16));
        necro.steer(|controls| controls.point(offset));
        if is_dragged {
            release();
        }
        Some(())
    };
    let let_go = move || {
        release();
        if origin.write_value().take().is_some() {
            necro.steer(|controls| controls.point(None));
        }
    };
    let on_lift = move |event: PointerEvent| {
        if aim(&event).is_some() && !release() {
            press();
        }
        let_go();
    };
    let on_click = move |event: MouseEvent| {
        if event.detail() == 0 {
            press();
        }
    };
    view! {
        <button
            type="button"
            class=format!("button spell {art}")
            class:main=move || spell == Spell::Cast && necro.is_running()
            class:spent=move || readiness.get().is_spent
            class:refused=move || necro.is_running() && necro.flashes().is_refused(spell)
            hidden=move || !readiness.get().is_known
            style=("--cooling", move || readiness.get().cooling_percent.to_string())
            on:pointerdown=on_press
            on:pointermove=move |event| _ = aim(&event)
            on:pointerup=on_lift
            on:pointercancel=move |_| let_go()
            on:lostpointercapture=move |_| let_go()
            on:click=on_click
        >
            <Icon name=art />
            <span class="label">{name}</span>
            <small aria-hidden="true">
                <kbd prop:textContent=live(move || bindings::label(spell, device.get()))></kbd>
                <span
                    class="cost"
                    class:blood=move || readiness.get().costs_blood
                    prop:textContent=live(move || {
                        Some(readiness.get().cost).filter(|&cost| cost > 0).map(|cost| cost.to_string())
                    })
                ></span>
            </small>
        </button>
    }
}
