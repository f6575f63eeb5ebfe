//! The Necromancer page.

mod bars;
mod field;
mod input;
mod screens;
mod state;
mod words;

use leptos::prelude::*;

use self::state::Necro;
use crate::text::site;

#[component]
pub fn NecroPage() -> impl IntoView {
    let necro = Necro::new();
    input::listen(necro);
    let is_playing = Memo::new(move |_| necro.session().game().is_some());
    view! {
        <Show when=move || is_playing.get() fallback=move || view! { <screens::Menu necro /> }>
            <div class="necro">
                <h1 class="unseen">{site::NECRO}</h1>
                <bars::TopBar necro />
                <div class="necro-stage">
                    <field::Field necro />
                    <screens::Overlay necro />
                </div>
                <bars::BottomBar necro />
            </div>
        </Show>
    }
}
