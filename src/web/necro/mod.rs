//! The Necromancer page.

mod art;
mod bars;
mod bindings;
mod field;
mod input;
mod music;
mod painting;
mod portrait;
mod screens;
mod state;
mod words;

use leptos::prelude::*;

use self::state::{Necro, Screen};
use crate::{
    browser::{css, keys::is_within},
    text::site,
};

pub fn page() -> AnyView {
    view! { <NecroPage /> }.into_any()
}

#[component]
fn NecroPage() -> impl IntoView {
    let necro = Necro::new();
    music::play(necro);
    let device = input::listen(necro);
    // A right click orders a charge, and a finger that rests on a spell must not open a menu.
    let on_menu = move |event: web_sys::MouseEvent| {
        if is_within(&event, ".necro-field, .necro-bottom") {
            event.prevent_default();
        }
    };
    css::mark_root("data-necro", move || match necro.screen() {
        Screen::Menu => None,
        Screen::Fight => Some("fight"),
        Screen::Choice => Some("choice"),
        Screen::Paused => Some("paused"),
        Screen::Ended(_) => Some("ended"),
    });
    view! {
        <Show when=move || necro.screen() != Screen::Menu fallback=move || view! { <screens::Menu necro /> }>
            <div class="necro" on:contextmenu=on_menu>
                <h1 class="unseen">{site::NECRO}</h1>
                <bars::TopBar necro />
                <div class="necro-stage">
                    <field::Field necro />
                    <screens::Lines necro device />
                    <screens::Overlay necro />
                </div>
                <bars::BottomBar necro device />
                <input::Stick necro />
            </div>
        </Show>
        <screens::IncomingLinks necro />
        <art::Drawings />
    }
}
