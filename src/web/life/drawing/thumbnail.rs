//! Draws a pattern in small.

use kletka::life::{self, Board, Cells, Raster, Rect};
use leptos::prelude::*;

use super::scene;

/// Two-state cells, in the colour of life.
#[component]
pub fn Thumbnail(cells: Cells) -> impl IntoView {
    view! { <ThumbnailView thumbnail=life::Thumbnail::of(&Board { cells, ..Board::default() }) /> }
}

#[component]
pub fn ThumbnailView(thumbnail: life::Thumbnail) -> impl IntoView {
    let bounds = thumbnail.dots.bounds().unwrap_or(Rect::sized(1, 1));
    let shown = Rect::sized(bounds.width(), bounds.height());
    let frame = Rect::sized(shown.width().max(7), shown.height().max(5)).centred_on(shown);
    let colour = |state| {
        thumbnail.colours.iter().find(|coloured| coloured.0 == state).map(|found| scene::colour(found.1))
    };
    let paths = scene::paths_by_state(&Raster::new(&thumbnail.dots, bounds, 0), None);
    view! {
        <svg
            class="thumbnail"
            viewBox=format!("{} {} {} {}", frame.left, frame.top, frame.width(), frame.height())
            style:background=colour(0)
            aria-hidden="true"
        >
            {paths
                .into_iter()
                .map(|(state, path)| view! { <path d=path fill=colour(state) /> })
                .collect_view()}
        </svg>
    }
}
