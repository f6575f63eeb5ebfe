//! Runs a pattern a generation at a time, within the limits of Identify.

use crate::life::{Board, Cells, Edges, Rule, engine::stepping};

/// A pattern that takes more tiles than this is not looked at any further.
pub const MOST_TILES: u64 = 4096;
/// A run ends once it has looked at this many tiles in all its generations.
const MOST_WORK: u64 = 30_000_000;

/// The board's cells, and then each later generation's, until the pattern is too large or has cost too much.
pub fn generations(board: &Board) -> impl Iterator<Item = Cells> + use<> {
    let fits = board.tiles_in_play() <= MOST_TILES;
    let mut engine = fits.then(|| stepping(board).ok()).flatten();
    let mut work = 0;
    // A board that still has the rule of History or Super has walls. Its new trails are left out too.
    let walled = board.rule.has_marks().then(|| board.clone());
    let later = std::iter::from_fn(move || {
        let engine = engine.as_mut()?;
        engine.advance(1, u64::MAX).ok()?;
        let cells = engine.cells();
        work += cells.tiles();
        let cells = Some(cells).filter(|cells| cells.tiles() <= MOST_TILES && work <= MOST_WORK)?;
        Some(match &walled {
            Some(board) => board.at(board.generation, cells).without_history().cells,
            None => cells,
        })
    });
    [board.cells.clone()].into_iter().chain(later)
}

pub fn in_life(cells: &Cells) -> Board {
    Board::new(cells.clone(), Rule::LIFE, Edges::Endless)
}
