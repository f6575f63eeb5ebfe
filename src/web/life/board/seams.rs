//! The marks on a board's joined edges. Two edges that are joined have one colour, and arrows that would meet.

use kletka::life::{Camera, Seam};
use leptos::prelude::*;

use crate::{browser::css, life::state::Life};

/// In pixels: how far an arrow's barbs reach, and how far apart two arrows stand.
const BARB: f64 = 6.0;
const APART: f64 = 8.0;

/// The line along the edge, and its arrows. The second pair has two, for those who cannot tell the colours apart.
fn outline(camera: &Camera, seam: Seam) -> String {
    let line = |points: &[[f64; 2]]| {
        points.iter().flatten().fold("M".to_owned(), |path, &number| path + &css::number(number) + " ")
    };
    let mut path = line(&seam.ends.map(|end| camera.pixel_of(end)));
    let Some([x, y]) = camera.inset(camera.pixel_of(seam.arrow), 2.0 * BARB) else { return path };
    let (across, down) = (seam.way.x as f64 - camera.slant() * seam.way.y as f64, seam.way.y as f64);
    let point =
        |along: f64, aside: f64| [x + along * across - aside * down, y + along * down + aside * across];
    for tip in [BARB / 2.0, BARB / 2.0 + APART].into_iter().take(seam.pair + 1) {
        path += &line(&[point(tip - BARB, BARB), point(tip, 0.0), point(tip - BARB, -BARB)]);
    }
    path
}

#[component]
pub fn Seams(life: Life) -> impl IntoView {
    let pair = move |pair: usize| {
        move || {
            let camera = life.viewport().camera();
            let seams = life.edges().seams(camera.view()).into_iter().filter(|seam| seam.pair == pair);
            seams.map(|seam| outline(&camera, seam)).collect::<String>()
        }
    };
    view! {
        <svg class="seams" aria-hidden="true">
            <use href="#first-seams" />
            <path id="first-seams" d=pair(0) />
            <path d=pair(1) />
        </svg>
    }
}
