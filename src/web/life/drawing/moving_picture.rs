//! Draws an object in small, going through its phases.

use kletka::life::{Film, Point, Raster, Rule};
use leptos::prelude::*;

use super::scene;
use crate::browser::clock::work_while;

/// The frames lie in one strip, which the style sheet slides along, so the picture moves without a timer.
#[component]
pub fn MovingPicture(apgcode: String, rule: Rule) -> impl IntoView {
    let strip = Film::of(&apgcode, &rule).map(|film| {
        let strip = RwSignal::new(film.strip());
        let film = RwSignal::new(film);
        work_while(
            move || !film.read().is_finished(),
            move || {
                film.write().add_frame();
                if film.read().is_finished() {
                    strip.set(film.read().strip());
                }
            },
        );
        let area = move || strip.read().1;
        view! {
            <svg
                viewBox=move || format!("0 0 {} {}", area().width(), area().height())
                style=("--frames", move || (area().width() / area().height()).to_string())
            >
                <path d=move || scene::path(
                    &Raster::new(&strip.read().0, area(), 0),
                    Point::default(),
                    None,
                ) />
            </svg>
        }
    });
    view! {
        <span class="moving-picture" aria-hidden="true">
            {strip}
        </span>
    }
}
