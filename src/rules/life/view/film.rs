//! The phases of an object, side by side, for a moving picture of it.

use crate::life::{Board, Cells, Edges, Point, Rect, Rule, census::Label, formats::read_apgcode};

/// A longer period is cut short.
const MOST_FRAMES: u64 = 120;
/// The least side of a frame, in cells, so that a small object is not drawn huge.
const LEAST_SIDE: i64 = 7;

/// A film is made a frame at a time, so that a list of many does not hold up the page.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Film {
    frames: Vec<Cells>,
    length: usize,
    /// The board of the last frame.
    board: Board,
    is_ship: bool,
}

impl Film {
    /// Makes the first frame, if the apgcode spells a shape.
    pub fn of(apgcode: &str, rule: &Rule) -> Option<Self> {
        let (label, cells) = (Label::of(apgcode)?, read_apgcode(apgcode)?);
        Some(Self {
            frames: vec![cells.clone()],
            length: label.period().min(MOST_FRAMES) as usize,
            board: Board::new(cells, rule.clone(), Edges::Endless),
            is_ship: matches!(label, Label::Spaceship { .. }),
        })
    }

    pub fn is_finished(&self) -> bool {
        self.frames.len() >= self.length
    }

    /// An object that is too large for the page to run keeps the frames that it has.
    pub fn add_frame(&mut self) {
        let Some(next) = self.board.successor() else { return self.length = self.frames.len() };
        self.frames.push(next.cells.clone());
        self.board = next;
    }

    /// The frames as a row of squares that begins at the origin, and the rectangle of that row. A spaceship
    /// flies on the spot.
    pub fn strip(&self) -> (Cells, Rect) {
        let boxes: Vec<_> = self.frames.iter().map(|frame| frame.bounds().unwrap_or_default()).collect();
        let envelope = boxes.iter().copied().reduce(Rect::union).unwrap_or_default();
        let shown = |own: Rect| if self.is_ship { own } else { envelope };
        let side = boxes.iter().map(|&own| shown(own).longer_side() + 2).fold(LEAST_SIDE, i64::max);
        let placed = (0..).zip(self.frames.iter().zip(boxes)).flat_map(|(index, (frame, own))| {
            let square = Rect::new(Point::new(index * side, 0), side, side);
            frame.moved(shown(own).centred_on(square).corner() - shown(own).corner()).points()
        });
        (placed.collect(), Rect::sized(self.frames.len() as i64 * side, side))
    }
}
