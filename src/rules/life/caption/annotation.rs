//! Labels and arrows, and the commands that they are written as.

use std::{fmt::Write as _, ops::Range};

use super::tokens::quoted;

/// LifeViewer's sizes in pixels: a label's letters, and an arrow's line.
pub(super) const LABEL_SIZE: f64 = 18.0;
pub(super) const ARROW_SIZE: f64 = 2.0;
/// The zooms that LifeViewer takes, in pixels to a cell.
const ZOOMS: [f64; 2] = [1.0 / 16.0, 64.0];
/// A generation that no tour reaches, and that LifeViewer still reads.
const FOR_EVER: u64 = 1 << 30;

#[derive(Debug, Clone, PartialEq)]
pub struct Annotation {
    pub figure: Figure,
    /// A label's middle or an arrow's tail, in cells from the pattern's [anchor](crate::life::Board::anchor).
    pub at: [f64; 2],
    /// The zoom at which the annotation has its own size.
    pub zoom: f64,
    /// Whether it stays behind when the camera tracks.
    pub is_fixed: bool,
    pub style: Style,
    /// Where the command stands in the comments, and its coordinates within that.
    pub(super) span: Range<usize>,
    pub(super) coordinates: Range<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Figure {
    /// The text is as it was written, with its escapes, and stands at the end of the command.
    Label(String),
    /// The way from the tail to the head.
    Arrow([f64; 2]),
}

/// What the commands before a label or an arrow have said of those that follow.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Style {
    /// Without a size, the annotation has LifeViewer's own.
    pub size: Option<f64>,
    /// Whether the size is the same at every zoom.
    pub is_size_fixed: bool,
    /// The least and the greatest zoom at which the annotation is shown.
    pub zooms: Option<[f64; 2]>,
    /// The first and the last generation in which it is shown, counted from the pattern's opening.
    pub generations: Option<[u64; 2]>,
    /// The cells that it moves in a generation.
    pub track: [f64; 2],
    pub degrees: f64,
    /// It is shown only within so many cells of the middle of the view.
    pub distance: Option<f64>,
}

impl Annotation {
    /// The size in pixels at the annotation's own zoom.
    pub fn size(&self) -> f64 {
        self.style.size.unwrap_or(if matches!(self.figure, Figure::Label(_)) {
            LABEL_SIZE
        } else {
            ARROW_SIZE
        })
    }

    /// The coordinates as they are written when the annotation has moved by so many cells.
    pub(super) fn coordinates_after(&self, by: [f64; 2]) -> String {
        coordinates(&self.figure, [self.at[0] + by[0], self.at[1] + by[1]])
    }
}

fn number(value: f64) -> String {
    // Adding 0 turns a negative zero into a plain one.
    ((value * 100.0).round() / 100.0 + 0.0).to_string()
}

fn coordinates(figure: &Figure, [x, y]: [f64; 2]) -> String {
    match figure {
        Figure::Label(_) => [x, y].map(number).join(" "),
        Figure::Arrow([right, down]) => [x, y, x + right, y + down].map(number).join(" "),
    }
}

/// A line that adds a label of a plain text, or an arrow. It is seen at any zoom and time, whatever `style` the
/// commands before it have left.
pub(super) fn command(figure: &Figure, at: [f64; 2], zoom: f64, style: Style) -> String {
    let (word, size, text) = match figure {
        Figure::Label(text) => ("LABEL", LABEL_SIZE, format!(" {}", quoted(text))),
        Figure::Arrow(_) => ("ARROW", ARROW_SIZE, String::new()),
    };
    let resets = [
        (style.zooms.is_some(), "ZOOMRANGE OFF".to_owned()),
        (style.generations.is_some_and(|range| range != [0, FOR_EVER]), format!("T 0 {FOR_EVER} 0")),
        (style.track != [0.0; 2], "TRACK FIXED".to_owned()),
        (style.degrees != 0.0, "ANGLE 0".to_owned()),
        (style.distance.is_some(), "VIEWDIST OFF".to_owned()),
    ];
    let mut line = format!("[[ {word}SIZE {size} FIXED");
    for (_, reset) in resets.iter().filter(|(is_needed, _)| *is_needed) {
        let _ = write!(line, " {word}{reset}");
    }
    format!("{line} {word} {} {}{text} ]]", coordinates(figure, at), number(zoom.clamp(ZOOMS[0], ZOOMS[1])))
}
