//! The portraits of the computer's four characters.

use kletka::sea::Level;
use leptos::prelude::*;

#[component]
pub fn Portrait(level: Level) -> impl IntoView {
    let drawing = match level {
        Level::Recruit => "#recruit",
        Level::Cadet => "#cadet",
        Level::Captain => "#captain",
        Level::Admiral => "#admiral",
    };
    view! {
        <svg class="portrait" viewBox="0 0 80 80" aria-hidden="true">
            <use href=drawing />
        </svg>
    }
}
