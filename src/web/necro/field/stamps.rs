//! Draws many things with few elements: all that look alike are the markers on the corners of one unseen line.
//!
//! An element for each thing costs a phone three times as much, in styles and in layers.

use std::fmt::Write as _;

use leptos::prelude::*;

use super::look::{Art, Look};

/// A look, and where it is drawn in the field's units.
pub type Stamp = (Look, (i32, i32));

/// A line that has been empty for so many drawings is taken away.
const LONGEST_IDLE: u16 = 240;

struct Line {
    number: u32,
    look: Look,
    /// The places that are being gathered, and the places that are on show.
    places: Vec<(i32, i32)>,
    shown: ArcRwSignal<Vec<(i32, i32)>>,
    idle: u16,
}

#[derive(Default)]
struct Sheet {
    lines: Vec<Line>,
    /// Every drawing that has been needed so far. Their patterns stay.
    arts: Vec<Art>,
    last_number: u32,
}

impl Sheet {
    /// Wakes only the lines that have changed, and says whether any has come or gone.
    fn show(&mut self, stamps: Vec<Stamp>) -> bool {
        let last_number = self.last_number;
        for (look, place) in stamps {
            let index =
                self.lines.iter().position(|line| line.look == look).unwrap_or_else(|| self.add(look));
            self.lines[index].places.push(place);
        }
        let count = self.lines.len();
        self.lines.retain_mut(|line| {
            line.idle = if line.places.is_empty() { line.idle + 1 } else { 0 };
            if line.idle < 2 && line.places != *line.shown.read_untracked() {
                std::mem::swap(&mut line.places, &mut line.shown.write());
            }
            line.places.clear();
            line.idle < LONGEST_IDLE
        });
        (count, last_number) != (self.lines.len(), self.last_number)
    }

    fn add(&mut self, look: Look) -> usize {
        if matches!(look.art, Art::Tile(..) | Art::Unit(..)) && !self.arts.contains(&look.art) {
            self.arts.push(look.art);
        }
        self.last_number += 1;
        let shown = ArcRwSignal::default();
        self.lines.push(Line { number: self.last_number, look, places: Vec::new(), shown, idle: 0 });
        self.lines.len() - 1
    }
}

/// Markers are drawn on every corner but the first and the last, so those are doubled.
fn points(places: &[(i32, i32)]) -> String {
    let mut points = String::new();
    for (x, y) in places.first().into_iter().chain(places).chain(places.last()) {
        let _ = write!(points, "{x},{y} ");
    }
    points
}

/// `name` must be unique on the page.
#[component]
pub fn Stamps(name: &'static str, stamps: impl FnMut() -> Vec<Stamp> + 'static) -> impl IntoView {
    let mut stamps = stamps;
    let sheet = RwSignal::new(Sheet::default());
    Effect::new(move || {
        let stamps = stamps();
        sheet.maybe_update(|sheet| sheet.show(stamps));
    });
    let pattern = move |index: usize| sheet.read_untracked().arts[index].pattern();
    let line = move |number: u32| {
        let found = sheet
            .read_untracked()
            .lines
            .iter()
            .find(|line| line.number == number)
            .map(|line| (line.look, line.shown.clone()));
        let draw = |(look, shown): (Look, ArcRwSignal<Vec<_>>)| {
            view! {
                {look.marker(format!("{name}-{number}"))}
                <polyline
                    data-art=look.art.name()
                    data-pose=look.class
                    marker-mid=format!("url(#{name}-{number})")
                    points=move || points(&shown.read())
                />
            }
        };
        found.map(draw)
    };
    let numbers = move || sheet.read().lines.iter().map(|line| line.number).collect::<Vec<_>>();
    view! {
        <g data-stamps=name>
            <defs>
                <For each=move || 0..sheet.read().arts.len() key=|&index| index children=pattern />
            </defs>
            <For each=numbers key=|&number| number children=line />
        </g>
    }
}
