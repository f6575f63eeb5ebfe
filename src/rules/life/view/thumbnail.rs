//! A board shrunk to a few dots, for lists of patterns.

use std::collections::BTreeSet;

use crate::life::{Board, Cells, Colour, Point, Raster, Rect};

const MOST_DOTS: i64 = 48;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Thumbnail {
    /// The dots lie within [`Self::frame`], and each has the state of a cell that it stands for.
    pub dots: Cells,
    /// The colour of the ground and of each state among the dots, as far as the rule has colours.
    pub colours: Vec<(u8, Colour)>,
}

impl Thumbnail {
    /// A pattern of [`MOST_DOTS`] a side can straddle one dot more.
    pub fn frame() -> Rect {
        Rect::sized(MOST_DOTS + 1, MOST_DOTS + 1)
    }

    pub fn of(board: &Board) -> Self {
        let bounds = board.cells.bounds().unwrap_or(Rect::sized(1, 1));
        let shift = bounds.shift_to_fit(MOST_DOTS);
        let mut dots = Vec::new();
        Raster::new(&board.cells, bounds.in_dots(shift), shift).each_run(&mut |start, length, state| {
            dots.extend((0..length as i64).map(|step| (start + Point::new(step, 0), state)));
        });
        let states: BTreeSet<u8> = dots.iter().map(|&(_, state)| state).chain([0]).collect();
        let colour = |state| Some((state, board.rule.colour(state).filter(|_| board.rule.has_colours())?));
        Self { dots: dots.into_iter().collect(), colours: states.into_iter().filter_map(colour).collect() }
    }
}
