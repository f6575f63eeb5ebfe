//! The marks on a board's joined edges. Two edges that are joined have one colour, and arrows that would meet.

use kletka::life::{Camera, Seam};
use leptos::prelude::*;

use crate::life::state::{Session, Viewport};

/// In pixels: how far an arrow's barbs reach, and how far apart two arrows stand.
const BARB: f64 = 6.0;
const APART: f64 = 8.0;

fn line(points: &[[f64; 2]]) -> String {
    points.iter().flatten().fold("M".to_owned(), |path, number| format!("{path}{number} "))
}

fn edge(camera: &Camera, seam: Seam) -> String {
    line(&seam.ends.map(|end| camera.pixel_of(end)))
}

/// The second pair of edges has two arrows each, for those who cannot tell the colours apart.
fn arrows(camera: &Camera, seam: Seam) -> String {
    let Some([x, y]) = camera.inset(camera.pixel_of(seam.arrow), BARB + 2.0) else { return String::new() };
    let (across, down) = (seam.way.x as f64 - camera.slant() * seam.way.y as f64, seam.way.y as f64);
    let point =
        |along: f64, aside: f64| [x + along * across - aside * down, y + along * down + aside * across];
    let arrow = |tip: f64| line(&[point(tip - BARB, BARB), point(tip, 0.0), point(tip - BARB, -BARB)]);
    [BARB / 2.0, BARB / 2.0 + APART].into_iter().take(seam.pair + 1).map(arrow).collect()
}

#[component]
pub fn Seams(session: Session, viewport: Viewport) -> impl IntoView {
    let path = move |pair: usize, outline: fn(&Camera, Seam) -> String| {
        move || {
            let camera = viewport.camera();
            let seams = session.edges().seams(camera.view()).into_iter().filter(|seam| seam.pair == pair);
            seams.map(|seam| outline(&camera, seam)).collect::<String>()
        }
    };
    let marks = move |pair| {
        view! {
            <g>
                <path d=path(pair, edge) />
                <path class="halo" d=path(pair, arrows) />
                <path class="arrows" d=path(pair, arrows) />
            </g>
        }
    };
    view! {
        <svg class="seams" aria-hidden="true">
            {[0, 1].map(marks)}
        </svg>
    }
}
