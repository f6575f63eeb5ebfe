//! Edits that depend on a board's extent: what Random fills, what is cut, and where a pattern goes.

use crate::life::{AtWalls, Board, Cells, Edges, MAX_SIDE, Placing, Point, Rect, Refusal, Rule};

/// The most tiles that one edit cuts through or moves.
const MAX_CUT_TILES: u64 = 16_384;
/// The most whose states are changed for another rule.
const MAX_ADOPTED_TILES: u64 = 4096;

/// The cells in `area`, unless its border may cross too many tiles.
pub fn cut(cells: &Cells, area: Rect) -> Result<Cells, Refusal> {
    let crossed = cells.tiles().min(area.longer_side() as u64 / 16);
    if crossed <= MAX_CUT_TILES || cells.lies_within(area) {
        Ok(cells.clipped(area))
    } else {
        Err(Refusal::TooLargeToEdit)
    }
}

/// The whole board; or, on one too large for that, the middle of what is in view.
pub fn soup_area(edges: Edges, view: Rect) -> Rect {
    let area = edges.area();
    let most = i64::from(MAX_SIDE);
    if area.longer_side() <= most {
        return area;
    }
    let middle = Rect::new(view.centre(), 0, 0).grown(most / 2);
    middle.overlap(view).and_then(|part| part.overlap(area)).unwrap_or_default()
}

pub fn in_world(board: &Board, rule: Rule, edges: Edges, may_cut: bool) -> Result<Board, Refusal> {
    edges.allow(&rule).map_err(Refusal::Clash)?;
    if board.cells.tiles() > MAX_ADOPTED_TILES && !rule.takes_as_they_are(&board.cells, &board.rule) {
        return Err(Refusal::TooLargeToEdit);
    }
    with_edges(&Board { cells: rule.adopt(&board.cells, &board.rule), rule, ..board.clone() }, edges, may_cut)
}

/// Cells that are all on the new board stay where they are; otherwise they move to its middle.
fn with_edges(board: &Board, edges: Edges, may_cut: bool) -> Result<Board, Refusal> {
    let area = edges.area();
    let mut cells = board.cells.clone();
    if let Some(bounds) = cells.bounds().filter(|&bounds| !area.covers(bounds)) {
        let shift = area.centre() - bounds.centre();
        let kept = cut(&cells, area.moved(Point::default() - shift))?;
        match cells.population() - kept.population() {
            lost if lost > 0 && !may_cut => return Err(Refusal::WouldCutOff(lost)),
            _ if kept.tiles() > MAX_CUT_TILES => return Err(Refusal::TooLargeToEdit),
            _ => cells = kept.moved(shift),
        }
    }
    Ok(Board { cells, edges, ..board.clone() })
}

/// A placing that changes no cell gives the very same board, so that it does not end Reset.
pub fn placed(board: &Board, placing: &Placing, at_walls: Option<AtWalls>) -> Result<Board, Refusal> {
    let added = board.gain_from(placing).cells;
    let inside = added.clipped(board.edges.area());
    let board = match (added.population() - inside.population(), at_walls) {
        (lost @ 1.., None) => return Err(Refusal::CrossesAWall(lost)),
        (1.., Some(AtWalls::RemoveTheWalls)) => in_world(board, board.rule.clone(), Edges::Endless, false)?,
        _ if inside == placing.lifted.cells => return Ok(board.clone()),
        _ => board.clone(),
    };
    Ok(board.with_cells(&placing.lifted.taken_from(&board.cells).union(&added)))
}
