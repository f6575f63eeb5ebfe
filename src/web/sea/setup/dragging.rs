//! The events that move a ship: an HTML5 drag, a finger's drag, clicks and keys.

use kletka::sea::{Action, Layout};
use leptos::{ev, prelude::*};
use leptos_use::use_event_listener;
use web_sys::{DragEvent, KeyboardEvent, MouseEvent, PointerEvent};

use super::placing::Placing;
use crate::{
    browser::{
        TAP_PIXELS,
        keys::{closest, is_within, offer, on_key_down},
    },
    sea::{
        board::{Hull, ShipBox},
        words,
    },
    text::Say,
};

/// Where a finger came down, and on which deck.
#[derive(Clone, Copy)]
struct Touch {
    x: i32,
    y: i32,
    deck: u8,
}

impl Touch {
    fn has_slid(self, now: &PointerEvent) -> bool {
        f64::from((now.client_x() - self.x).abs() + (now.client_y() - self.y).abs()) > TAP_PIXELS
    }
}

/// The drag is followed over the whole window, so that the frame turns red as it leaves the board.
pub fn listen(placing: Placing) {
    let follow = move |event: DragEvent| {
        if placing.is_dragging() {
            event.prevent_default();
            placing.follow(&event);
        }
    };
    _ = use_event_listener(window(), ev::dragenter, follow);
    _ = use_event_listener(window(), ev::dragover, follow);
    _ = use_event_listener(window(), ev::drop, move |event| {
        if placing.is_dragging() {
            follow(event);
            placing.put();
        }
    });
    _ = use_event_listener(window(), ev::dragend, move |_| placing.let_go());
    _ = use_event_listener(window(), ev::pointermove, move |event| {
        if event.pointer_type() == "mouse" && is_within(&event, ".water") {
            placing.follow(&event);
        }
    });
    on_key_down(move |chord, _| {
        match chord {
            "Escape" => placing.let_go(),
            "Delete" | "Backspace" => placing.dock_picked(),
            "Ctrl+Z" => placing.act(Action::Undo),
            _ => return false,
        }
        true
    });
}

/// A ship on the board or in the dock.
#[component]
pub fn MovableShip(placing: Placing, index: usize) -> impl IntoView {
    let ruleset = untrack(|| placing.sea.game().ruleset());
    let decks = ruleset.ships()[index];
    let ship = Memo::new(move |_| placing.layout.get().unwrap_or(Layout::new(ruleset)).ship(index));
    let in_dock = placing.layout.get_untracked().is_some_and(|layout| !layout.is_placed(index));
    let deck_under = move |event: &MouseEvent| {
        let Some(element) = closest(event, ".hold") else { return 0 };
        let bounds = element.get_bounding_client_rect();
        let ship = ship.get_untracked();
        let share = if ship.vertical {
            (f64::from(event.client_y()) - bounds.top()) / bounds.height()
        } else {
            (f64::from(event.client_x()) - bounds.left()) / bounds.width()
        };
        ((share * f64::from(ship.decks)) as u8).min(ship.decks - 1)
    };
    let on_drag = move |event: DragEvent| {
        // Firefox starts no drag without data.
        if let Some(data) = event.data_transfer() {
            let _ = data.set_data("application/x-kletka-ship", &index.to_string());
        }
        placing.pick(index, deck_under(&event), true);
        placing.follow(&event);
    };

    // Fingers get no HTML5 drag, so theirs is followed by hand.
    let finger = StoredValue::new(None::<Touch>);
    let on_touch = move |event: PointerEvent| {
        finger.set_value((event.pointer_type() == "touch").then(|| Touch {
            x: event.client_x(),
            y: event.client_y(),
            deck: deck_under(&event),
        }));
    };
    let on_slide = move |event: PointerEvent| match finger.get_value() {
        Some(_) if placing.is_dragging() => placing.follow(&event),
        Some(touch) if touch.has_slid(&event) => {
            placing.pick(index, touch.deck, true);
            placing.follow(&event);
        }
        _ => {}
    };
    let on_lift = move |_| {
        if finger.write_value().take().is_some() && placing.is_dragging() {
            placing.put();
        }
    };

    // On the board, clicks and keys are the board's.
    let on_menu = move |event: MouseEvent| {
        event.prevent_default();
        if in_dock && !placing.is_dragging() {
            placing.turn(index);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        offer(&event, |chord, _| {
            match chord {
                "Enter" | "Space" => placing.pick_by_key(index),
                "R" => placing.turn(index),
                _ => return false,
            }
            true
        });
    };
    let name = move || words::ship(ruleset, index).get();
    let is_held = move || placing.held() == Some(index);
    view! {
        <ShipBox ship=ship.into() class="ship">
            <div
                class="hold"
                class:held=is_held
                draggable="true"
                data-testid=format!("ship-{index}")
                role=in_dock.then_some("button")
                tabindex=in_dock.then_some("0")
                aria-label=move || in_dock.then(name)
                title=name
                data-name=move || ruleset.class(index).map(|class| words::class(class).get())
                on:dragstart=on_drag
                on:pointerdown=on_touch
                on:pointermove=on_slide
                on:pointerup=on_lift
                on:pointercancel=move |_| finger.set_value(None)
                on:click=move |_| {
                    if in_dock {
                        placing.pick(index, 0, false)
                    }
                }
                on:contextmenu=on_menu
                on:keydown=on_key
            >
                <Hull decks kind=ruleset.class(index) />
            </div>
        </ShipBox>
    }
}
