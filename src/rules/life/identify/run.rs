//! Runs a pattern a generation at a time, within the limits of Identify.

use crate::life::{
    Board, Cells, Edges, Rule,
    census::Classifier,
    engine::{Universe, later_generations},
};

/// A pattern that takes more tiles than this is not looked at any further.
pub const MOST_TILES: u64 = 4096;
/// A run ends once it has looked at this many tiles in all its generations.
const MOST_WORK: u64 = 30_000_000;
pub const MOST_LISTED_CELLS: u128 = 1_000_000;

/// The board's cells, and then each later generation's, until the pattern is too large or has cost too much.
pub fn generations(board: &Board) -> impl Iterator<Item = Cells> + use<> {
    let (rule, mut work) = (board.rule.clone(), 0);
    let later = (board.tiles_in_play() <= MOST_TILES).then(|| later_generations(board)).into_iter().flatten();
    let affordable = later.take_while(move |cells| {
        work += cells.tiles();
        cells.tiles() <= MOST_TILES && work <= MOST_WORK
    });
    [board.cells.clone()].into_iter().chain(affordable.map(move |cells| rule.live_cells_and_walls(cells)))
}

/// The same generations as whole boards, each with its distance from the start.
pub fn boards(start: &Board) -> impl Iterator<Item = (u64, Board)> {
    (0..).zip(generations(start)).map(|(made, cells)| (made, start.at(start.generation + made, cells)))
}

/// The board's cells as a universe with its classifier, if the rule has a census and the cells are few enough to list.
pub fn for_a_census(board: &Board) -> Option<(Classifier, Universe)> {
    let classifier = Classifier::new(board).filter(|_| board.cells.population() <= MOST_LISTED_CELLS)?;
    let universe = classifier.universe(&board.cells.points());
    Some((classifier, universe))
}

pub fn in_life(cells: &Cells) -> Board {
    Board::new(cells.clone(), Rule::LIFE, Edges::Endless)
}
