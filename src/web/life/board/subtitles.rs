//! What a pattern's tour says, and the way through its points of interest.

use leptos::prelude::*;

use crate::{
    life::state::{Session, Viewport},
    text::{Say, life::labels as t, live},
    widgets::Button,
};

#[component]
pub fn Subtitles(session: Session, viewport: Viewport) -> impl IntoView {
    let count = Memo::new(move |_| {
        if session.in_battle() { 0 } else { session.game().caption().script().points_of_interest.len() }
    });
    let visit = move |is_onward: bool| {
        let count = count.get();
        session.visit(match (viewport.point_of_interest(), is_onward) {
            (None, true) => 0,
            (Some(index), true) => (index + 1) % count,
            (index, false) => (index.unwrap_or(0) + count - 1) % count,
        });
    };
    let place = move || match viewport.point_of_interest() {
        Some(index) => t::POINT_OF.with(&[&(index + 1), &count.get()]).get(),
        None => t::POINTS_OF_INTEREST.with(&[&count.get()]).get(),
    };
    view! {
        <div class="subtitles">
            <p role="status" data-testid="subtitle" prop:textContent=live(move || viewport.subtitle())></p>
            <Show when=move || count.get() != 0>
                <div class="sights">
                    <Button label=t::PREVIOUS_POINT icon="left" class="bare" press=move || visit(false) />
                    <span data-testid="sight" prop:textContent=live(place)></span>
                    <Button label=t::NEXT_POINT icon="right" class="bare" press=move || visit(true) />
                </div>
            </Show>
        </div>
    }
}
