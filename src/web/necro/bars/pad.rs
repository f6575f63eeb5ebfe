//! The pad that a thumb steers with.

use kletka::necro::{Dir, Key};
use leptos::{html, prelude::*};
use web_sys::PointerEvent;

use crate::{
    necro::{input::direction, state::Necro},
    text::necro as t,
    widgets::Icon,
};

/// One surface for all four ways, so that a thumb can slide from one to the next.
#[component]
pub fn Pad(necro: Necro) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let held = RwSignal::new(None::<Dir>);
    let hold = move |next: Option<Dir>| {
        let last = held.get_untracked();
        if next != last {
            if let Some(dir) = last {
                necro.release(dir);
            }
            if let Some(dir) = next {
                necro.press(Key::Go(dir));
            }
            held.set(next);
        }
    };
    let steer = move |event: &PointerEvent| {
        let Some(bounds) = node.get_untracked().map(|node| node.get_bounding_client_rect()) else { return };
        let x = event.client_x() - (bounds.left() + bounds.width() / 2.0) as i32;
        hold(Some(direction((x, event.client_y() - (bounds.top() + bounds.height() / 2.0) as i32))));
    };
    let on_press = move |event: PointerEvent| {
        if let Some(node) = node.get_untracked() {
            let _ = node.set_pointer_capture(event.pointer_id());
        }
        steer(&event);
    };
    view! {
        <div
            node_ref=node
            class="pad"
            data-testid="pad"
            role="img"
            aria-label=t::PAD
            on:pointerdown=on_press
            on:pointermove=move |event| {
                if held.get_untracked().is_some() {
                    steer(&event)
                }
            }
            on:pointerup=move |_| hold(None)
            on:pointercancel=move |_| hold(None)
        >
            {Dir::ALL
                .map(|dir| {
                    view! {
                        <span class:held=move || held.get() == Some(dir)>
                            <Icon name="arrow" />
                        </span>
                    }
                })
                .collect_view()}
        </div>
    }
}
