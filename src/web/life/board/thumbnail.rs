//! A pattern in small.

use kletka::life::{Cells, Point, Raster, Rect};
use leptos::prelude::*;

use super::scene;

/// It has no more dots a side than this.
const MOST_DOTS: i64 = 48;

#[component]
pub fn Thumbnail(cells: Cells) -> impl IntoView {
    let bounds = cells.bounds().unwrap_or(Rect::sized(1, 1));
    let shift = bounds.shift_to_fit(MOST_DOTS);
    let dots = bounds.in_dots(shift);
    let shown = Rect::sized(dots.width(), dots.height());
    let frame = Rect::sized(shown.width().max(7), shown.height().max(5)).centred_on(shown);
    view! {
        <svg
            class="thumbnail"
            viewBox=format!("{} {} {} {}", frame.left, frame.top, frame.width(), frame.height())
            aria-hidden="true"
        >
            <path d=scene::path(&Raster::new(&cells, dots, shift), Point::default(), None) />
        </svg>
    }
}
