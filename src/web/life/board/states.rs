//! What only other rules than Life draw on the ground: a ground of their own, and cells in the colours of their states.

use leptos::prelude::*;

use super::layers::Layer;
use crate::life::{
    drawing::scene::{self, Window},
    state::Session,
};

/// The cells are left to the canvas when there are many. `drawn` is their window, which a snapshot may leave behind.
#[component]
pub fn States(session: Session, window: Memo<Window>, drawn: Memo<Window>) -> impl IntoView {
    let colour = move |state: u8| session.game().rule().colour(state).map(scene::colour);
    let ground = Memo::new(move |_| colour(0).filter(|_| session.game().shows_states()));
    let board = move || window.get().outline(session.edges().area());
    // The usual ground has its lines in its own picture.
    let is_ruled =
        move || window.get().is_detailed() && (window.get().slant > 0.0 || ground.read().is_some());
    let cells = move || {
        let window =
            Some(drawn.get()).filter(|window| !window.needs_canvas() && session.game().shows_states())?;
        let paths = scene::paths_by_state(&scene::rasters(&session.game(), window).1?, window.shape(false));
        let path = |(state, outline): (u8, String)| view! { <path data-state=state.to_string() fill=colour(state) d=outline /> };
        Some(paths.into_iter().map(path).collect_view())
    };
    view! {
        <Layer window>
            <path fill=ground d=move || ground.read().is_some().then(board) />
            <path class="ruling" d=move || is_ruled().then(board) />
        </Layer>
        <Layer window=drawn>{cells}</Layer>
    }
}
