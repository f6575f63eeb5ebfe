//! Where a pattern's labels and arrows are on the screen, and how new ones are put on a cell.

use super::state::GameState;
use crate::life::{
    Camera, Caption, Point, Rect,
    caption::{Annotation, Figure, MAX_LABEL, unescaped},
};

/// No more callouts than this are drawn at once. Those nearest to the middle of the view are.
const MOST_CALLOUTS: usize = 160;
/// A callout shows no more characters than this.
const MOST_SHOWN: usize = 600;
/// An annotation with no range of zooms of its own is shown within this factor of its zoom.
const ZOOM_FACTOR: f64 = 4.0;
/// Smaller letters cannot be read, and larger ones hide the pattern.
const LETTER_PIXELS: [f64; 2] = [6.0, 96.0];
/// Letters of a fixed size shrink with the cells down to this, so that they do not cover the pattern in a small frame.
const LEAST_FIXED_PIXELS: f64 = 11.0;
/// The width of a letter and the height of a line, as shares of the letters' size.
const LETTER_SHAPE: [f64; 2] = [0.66, 1.2];
/// A press this many pixels from a callout is on it.
const GRIP_PIXELS: f64 = 10.0;

/// A label or an arrow as it is drawn. Its places and its size are in pixels.
#[derive(Debug, Clone, PartialEq)]
pub struct Callout {
    /// Its place among the script's annotations.
    pub index: usize,
    /// A label's middle, or an arrow's tail.
    pub at: [f64; 2],
    pub size: f64,
    pub sign: Sign,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Sign {
    Label { text: String, degrees: f64 },
    Arrow { head: [f64; 2] },
}

impl Callout {
    fn reach(&self) -> [f64; 2] {
        if let Sign::Label { text, .. } = &self.sign { reach(text, self.size) } else { [0.0; 2] }
    }

    fn is_at(&self, pixel: [f64; 2]) -> bool {
        let [x, y] = [0, 1].map(|axis| pixel[axis] - self.at[axis]);
        let Sign::Arrow { head } = self.sign else {
            let [across, down] = self.reach().map(|half| half.max(GRIP_PIXELS));
            return x.abs() <= across && y.abs() <= down;
        };
        let [right, down] = [0, 1].map(|axis| head[axis] - self.at[axis]);
        let along = ((x * right + y * down) / (right * right + down * down).max(1.0)).clamp(0.0, 1.0);
        (x - along * right).hypot(y - along * down) <= GRIP_PIXELS
    }
}

/// The annotations of the sandbox's pattern, in the generation that is on show.
#[derive(Clone, Copy)]
pub struct Annotations<'a>(&'a GameState);

impl GameState {
    pub fn annotations(&self) -> Annotations<'_> {
        Annotations(self)
    }

    /// A label's or a caption's text, with the pattern's own figures in the place of `#G`, `#P` and their like.
    pub(super) fn spelt_out(&self, text: &str) -> String {
        let value_of = |letter| match letter {
            'G' | 'H' => Some(self.sandbox.age().to_string()),
            'I' | 'J' => Some(self.generation().to_string()),
            'P' => Some(self.population().to_string()),
            'N' => Some(self.caption().name().to_owned()),
            'O' => Some(self.caption().author().to_owned()),
            'R' => Some(self.rule().to_string()),
            _ => None,
        };
        unescaped(&text[..text.floor_char_boundary(4 * MOST_SHOWN)], &value_of)
            .chars()
            .take(MOST_SHOWN)
            .collect()
    }
}

impl<'a> Annotations<'a> {
    /// Those that are timely, each with its index and its place in cells from the anchor.
    fn present(self) -> impl Iterator<Item = (usize, &'a Annotation, [f64; 2])> {
        let Self(game) = self;
        let (script, age) = (game.caption().script(), game.sandbox.age());
        let all = script.annotations.iter().enumerate().filter(|_| game.battle().is_none());
        all.filter_map(move |(index, annotation)| {
            let shown_for = match annotation.style.generations {
                Some([first, last]) => age.checked_sub(first).filter(|_| age <= last)?,
                None => 0,
            };
            let drift = script.drift(annotation, self.since_the_last_edit());
            let place = |axis: usize| {
                annotation.at[axis] + drift[axis] + annotation.style.track[axis] * shown_for as f64
            };
            Some((index, annotation, [0, 1].map(place)))
        })
    }

    fn since_the_last_edit(self) -> u64 {
        self.0.sandbox.generation() - self.0.sandbox.origin().generation
    }

    fn anchor(self) -> Point {
        self.0.sandbox.origin().anchor()
    }

    fn cell(self, [x, y]: [f64; 2]) -> Point {
        self.anchor() + Point::new(x.round() as i64, y.round() as i64)
    }

    /// The callouts that are in view, in the order of the script.
    pub fn in_view(self, camera: &Camera) -> Vec<Callout> {
        let (anchor, room, middle) = (self.anchor(), camera.room(), camera.middle());
        let mut near = Vec::new();
        for (index, annotation, place) in self.present() {
            let Some(size) = size_at(annotation, camera.scale()) else { continue };
            let at = camera.pixel_within(anchor, place);
            let head = match annotation.figure {
                Figure::Arrow([right, down]) => {
                    camera.pixel_within(anchor, [place[0] + right, place[1] + down])
                }
                Figure::Label(_) => at,
            };
            let margin = if annotation.style.is_size_fixed { size } else { 8.0 * size };
            let is_in_view = (0..2).all(|axis| {
                at[axis].max(head[axis]) > -margin && at[axis].min(head[axis]) < room[axis] + margin
            });
            let distance = (at[0] - middle[0]).hypot(at[1] - middle[1]);
            if is_in_view && annotation.style.distance.is_none_or(|cells| distance <= cells * camera.scale())
            {
                near.push((distance as u64, index, at, head, size));
            }
        }
        near.sort_unstable_by_key(|callout| callout.0);
        near.truncate(MOST_CALLOUTS);
        near.sort_unstable_by_key(|callout| callout.1);
        near.into_iter().map(|(_, index, at, head, size)| self.callout(index, at, head, size, room)).collect()
    }

    /// A label of a fixed size is kept from running off the edge of the view.
    fn callout(self, index: usize, at: [f64; 2], head: [f64; 2], size: f64, room: [f64; 2]) -> Callout {
        let Annotation { figure, style, .. } = &self.0.caption().script().annotations[index];
        let Figure::Label(text) = figure else {
            return Callout { index, at, size, sign: Sign::Arrow { head } };
        };
        let sign = Sign::Label { text: self.0.spelt_out(text), degrees: style.degrees };
        let mut callout = Callout { index, at, size, sign };
        if style.is_size_fixed {
            let reach = callout.reach();
            let inside = |axis: usize| {
                let reach = reach[axis].min(room[axis] / 2.0);
                at[axis].clamp(reach, room[axis] - reach)
            };
            callout.at = [0, 1].map(inside);
        }
        callout
    }

    /// The index of the topmost callout under a pixel. A label lies over an arrow.
    pub fn at(self, camera: &Camera, pixel: [f64; 2]) -> Option<usize> {
        let under = self.in_view(camera).into_iter().filter(|callout| callout.is_at(pixel));
        under.max_by_key(|callout| matches!(callout.sign, Sign::Label { .. })).map(|callout| callout.index)
    }

    /// For a picture: the cell and the text of each label that is shown at a zoom, and the two ends of each arrow.
    pub fn at_zoom(self, scale: f64) -> (Vec<(Point, String)>, Vec<[Point; 2]>) {
        let (mut labels, mut arrows) = (Vec::new(), Vec::new());
        let shown = self.present().filter(|(_, annotation, _)| size_at(annotation, scale).is_some());
        for (_, annotation, [x, y]) in shown.take(MOST_CALLOUTS) {
            match &annotation.figure {
                Figure::Label(text) => labels.push((self.cell([x, y]), self.0.spelt_out(text))),
                Figure::Arrow([right, down]) => {
                    arrows.push([self.cell([x, y]), self.cell([x + right, y + down])])
                }
            }
        }
        (labels, arrows)
    }

    /// The cells that are covered, each at its own zoom, by the annotations that are shown at every zoom.
    pub(super) fn bounds(self) -> Option<Rect> {
        let lasting = self.present().filter(|(_, annotation, _)| is_shown_at_every_zoom(annotation));
        let covered = |(_, annotation, [x, y]): (usize, &Annotation, [f64; 2])| match &annotation.figure {
            Figure::Label(text) => {
                let [across, down] = reach(&self.0.spelt_out(text), annotation.size() / annotation.zoom);
                Rect::spanning(self.cell([x - across, y - down]), self.cell([x + across, y + down]))
            }
            Figure::Arrow([right, down]) => {
                Rect::spanning(self.cell([x, y]), self.cell([x + right, y + down]))
            }
        };
        lasting.map(covered).reduce(Rect::union)
    }

    /// The caption with one more label, unless its comments have no room or the cell is too far from the pattern.
    pub fn with_label(self, cell: Point, zoom: f64, text: &str) -> Option<Caption> {
        self.with(&Figure::Label(text.chars().take(MAX_LABEL).collect()), cell, zoom)
    }

    pub fn with_arrow(self, tail: Point, head: Point, zoom: f64) -> Option<Caption> {
        let Point { x, y } = head - tail;
        self.with(&Figure::Arrow([x as f64, y as f64]), tail, zoom)
    }

    fn with(self, figure: &Figure, cell: Point, zoom: f64) -> Option<Caption> {
        let Point { x, y } = cell - self.anchor();
        let track = self.0.caption().script().view.track;
        let drift =
            |axis: usize| track.map_or(0.0, |track| track[axis].value() * self.since_the_last_edit() as f64);
        self.0.caption().with_annotation(figure, [x as f64 - drift(0), y as f64 - drift(1)], zoom)
    }
}

/// Half the width and half the height of a label, by the count of its letters.
fn reach(text: &str, size: f64) -> [f64; 2] {
    let letters = text.split('\n').map(|line| line.chars().count()).max().unwrap_or(0);
    let counts = [letters + 1, text.split('\n').count()];
    [0, 1].map(|axis| counts[axis] as f64 * LETTER_SHAPE[axis] * size / 2.0)
}

fn is_shown_at_every_zoom(annotation: &Annotation) -> bool {
    annotation.style.is_size_fixed && annotation.style.zooms.is_none()
}

/// The size of an annotation at a zoom, if it is shown there.
fn size_at(annotation: &Annotation, scale: f64) -> Option<f64> {
    let usual = [annotation.zoom / ZOOM_FACTOR, annotation.zoom * ZOOM_FACTOR];
    let [least, most] = annotation.style.zooms.unwrap_or(usual);
    let (own, scaled) = (annotation.size(), annotation.size() * scale / annotation.zoom);
    let size = if annotation.style.is_size_fixed { scaled.max(LEAST_FIXED_PIXELS).min(own) } else { scaled };
    let size = match annotation.figure {
        Figure::Label(_) => (size >= LETTER_PIXELS[0]).then_some(size.min(LETTER_PIXELS[1]))?,
        Figure::Arrow(_) => size.clamp(1.0, LETTER_PIXELS[0] * 2.0),
    };
    (is_shown_at_every_zoom(annotation) || (least..=most).contains(&scale)).then_some(size)
}
