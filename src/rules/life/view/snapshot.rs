//! All that the page needs in order to show a generation whose cells stay in the worker.

use serde::{Deserialize, Serialize};

use crate::life::{Board, Raster, Rect, ViewArea};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ViewSnapshot {
    pub generation: u64,
    pub population: u128,
    pub bounds: Option<Rect>,
    /// What a camera that follows the pattern keeps in view.
    pub subject: Option<Rect>,
    pub dots: Raster,
}

impl ViewSnapshot {
    pub(in crate::life) fn of(board: &Board, subject: Option<Rect>, view_area: ViewArea) -> Self {
        Self {
            generation: board.generation,
            population: board.population(),
            bounds: board.cells.bounds(),
            subject,
            dots: Raster::shaded(&board.cells, view_area.dots, view_area.shift),
        }
    }
}
