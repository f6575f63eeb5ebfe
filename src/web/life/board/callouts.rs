//! The pattern's labels and arrows. Their texts come from files, and are only ever set as text.

use std::fmt::Write as _;

use kletka::life::{Callout, Sign};
use leptos::prelude::*;

use crate::{
    life::state::{Labeller, Session, Viewport},
    text::live,
};

/// An arrow's barbs are this many times as long as its line is wide, and some pixels more.
const BARB: [f64; 2] = [2.0, 8.0];
const SKETCH_WIDTH: f64 = 2.0;

#[component]
pub fn Callouts(session: Session, viewport: Viewport, labeller: Labeller) -> impl IntoView {
    let callouts = Memo::new(move |_| session.game().annotations().in_view(&viewport.camera()));
    let indices = move |of_labels: bool| {
        let are_wanted = |callout: &&Callout| matches!(callout.sign, Sign::Label { .. }) == of_labels;
        callouts.read().iter().filter(are_wanted).map(|callout| callout.index).collect::<Vec<_>>()
    };
    // A row's closures can run once more after its callout has left the view.
    let read = move |index: usize, read: fn(&Callout) -> String| {
        let all = callouts.read();
        all.binary_search_by_key(&index, |callout| callout.index).ok().map(|place| read(&all[place]))
    };
    let label = move |index: usize| {
        view! {
            <span
                class="callout"
                class:chosen=move || labeller.chosen() == Some(index)
                style:font-size=live(move || read(index, |callout| format!("{:.1}px", callout.size)))
                style:transform=move || read(index, transform)
                prop:textContent=live(move || read(index, text))
            ></span>
        }
    };
    let arrow = move |index: usize| {
        let outline = live(move || read(index, outline_of));
        let width = live(move || read(index, |callout| format!("{:.1}", callout.size)));
        view! {
            <g class:chosen=move || labeller.chosen() == Some(index) style=("--width", width)>
                <path class="halo" d=outline />
                <path d=outline />
            </g>
        }
    };
    let sketch = move || {
        let [tail, head] = labeller.sketch()?.map(|cell| viewport.camera().middle_of(cell));
        Some(outline(tail, head, SKETCH_WIDTH))
    };
    view! {
        <svg class="arrows-of-life" aria-hidden="true">
            <For each=move || indices(false) key=|&index| index children=arrow />
            <path class="sketch" d=sketch />
        </svg>
        <div class="callouts" data-testid="labels">
            <For each=move || indices(true) key=|&index| index children=label />
        </div>
    }
}

fn text(callout: &Callout) -> String {
    if let Sign::Label { text, .. } = &callout.sign { text.clone() } else { String::new() }
}

fn transform(Callout { at: [x, y], sign, .. }: &Callout) -> String {
    let degrees = if let Sign::Label { degrees, .. } = sign { *degrees as i32 } else { 0 };
    format!("translate({}px,{}px) translate(-50%,-50%) rotate({degrees}deg)", *x as i32, *y as i32)
}

fn outline_of(callout: &Callout) -> String {
    if let Sign::Arrow { head } = callout.sign {
        outline(callout.at, head, callout.size)
    } else {
        String::new()
    }
}

fn outline(tail: [f64; 2], [x, y]: [f64; 2], width: f64) -> String {
    let (back, length) = ((tail[1] - y).atan2(tail[0] - x), BARB[0] * width + BARB[1]);
    let barb = |turn: f64| [x + length * (back + turn).cos(), y + length * (back + turn).sin()];
    let mut path = String::new();
    for [from_x, from_y] in [tail, barb(0.5), barb(-0.5)] {
        let _ = write!(path, "M{} {}L{} {}", from_x as i64, from_y as i64, x as i64, y as i64);
    }
    path
}
