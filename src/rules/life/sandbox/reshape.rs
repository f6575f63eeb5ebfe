//! Edits that depend on a board's extent: what Random fills, and where a pattern goes.

use super::frame::Frame;
use crate::{
    life::{
        AtWalls, Axis, Board, Edges, MAX_SIDE, Placing, Point, Rect, Refusal, Rule, Size,
        edges::MAX_FILE_SIDE, pattern::MAX_CUT_TILES, placing::cut, soup,
    },
    rng::Rng,
};

/// The most tiles whose states are changed for another rule.
const MAX_ADOPTED_TILES: u64 = 4096;
/// The empty cells that are left on each side of a pattern when edges are put round it.
const MARGIN: i64 = 8;

/// What Random fills: the whole board or, if the board is too large, the middle of what is in view.
pub fn soup_area(edges: Edges, view: Rect) -> Rect {
    let area = edges.area();
    let most = i64::from(MAX_SIDE);
    if area.longer_side() <= most {
        return area;
    }
    let middle = Rect::new(view.centre(), 0, 0).grown(most / 2);
    middle.overlap(view).and_then(|part| part.overlap(area)).unwrap_or_default()
}

/// The board with a soup in the place of whatever was in `area`, which may reach across joined edges.
pub fn filled_at_random(board: &Board, area: Rect, percent: u8, rng: &mut Rng) -> Result<Board, Refusal> {
    if area.longer_side() > MAX_SIDE.into() {
        return Err(Refusal::TooLargeToFill);
    }
    let Some(frame) = Frame::new(area, board.edges) else { return Ok(board.clone()) };
    let rest = board.cells.minus(&frame.cut(&board.cells)?);
    Ok(board.with_cells(&frame.on_board().fold(rest, |cells, part| cells.union(&soup(part, percent, rng)))))
}

/// The board's own size, or else the size that it last had. The size grows if the cells do not fit in it.
pub fn size_holding(board: &Board, last_size: Option<Size>) -> Size {
    let least = board.edges.size().or(last_size);
    let size = match board.cells.bounds() {
        Some(bounds) if least.is_none_or(|size| !size.rect().covers(bounds)) => {
            let Size { width, height } = least.unwrap_or(Size::FIRST);
            let side = |least: u32, cells: i64| {
                (cells + 2 * MARGIN).clamp(least.into(), MAX_FILE_SIDE.into()) as u32
            };
            Size::new(side(width, bounds.width()), side(height, bounds.height()))
        }
        _ => least.unwrap_or(Size::FIRST),
    };
    match board.edges {
        Edges::Strip { along: Axis::X, width, .. } => Size { height: width, ..size },
        Edges::Strip { along: Axis::Y, width, .. } => Size { width, ..size },
        _ => size,
    }
}

/// The board under another rule and other edges, and how far its cells have moved. `last_size` is the size that
/// the board last had.
pub fn in_world(
    board: &Board,
    rule: Rule,
    edges: Edges,
    last_size: Option<Size>,
    may_cut: bool,
) -> Result<(Board, Point), Refusal> {
    edges.allow(&rule).map_err(Refusal::Clash)?;
    if board.cells.tiles() > MAX_ADOPTED_TILES && !rule.takes_as_they_are(&board.cells, &board.rule) {
        return Err(Refusal::TooLargeToEdit);
    }
    with_edges(
        &Board { cells: rule.adopt(&board.cells, &board.rule), rule, ..board.clone() },
        edges,
        last_size,
        may_cut,
    )
}

/// Cells stay where they are if the new board holds them all, and they had their place on a board or come back to it.
/// Otherwise they move to its middle.
fn with_edges(
    board: &Board,
    edges: Edges,
    last_size: Option<Size>,
    may_cut: bool,
) -> Result<(Board, Point), Refusal> {
    let area = edges.area();
    let (mut cells, mut shift) = (board.cells.clone(), Point::default());
    let comes_back =
        |bounds| last_size.is_some_and(|size| size.rect().covers(bounds) && area.covers(size.rect()));
    let has_its_place = board.edges.size().is_some() || area.covers(board.edges.area());
    let is_too_large_to_move = cells.tiles() > MAX_CUT_TILES;
    let stays = |bounds| area.covers(bounds) && (has_its_place || comes_back(bounds) || is_too_large_to_move);
    if let Some(bounds) = cells.bounds().filter(|&bounds| !stays(bounds)) {
        shift = area.centre() - bounds.centre();
        let kept = cut(&cells, area.moved(Point::default() - shift))?;
        match cells.population() - kept.population() {
            lost if lost > 0 && !may_cut => return Err(Refusal::WouldCutOff(lost)),
            _ if kept.tiles() > MAX_CUT_TILES => return Err(Refusal::TooLargeToEdit),
            _ => cells = kept.moved(shift),
        }
    }
    Ok((Board { cells, edges, ..board.clone() }, shift))
}

/// A placing that changes no cell gives the very same board, so that it does not end Reset.
pub fn placed(board: &Board, placing: &Placing, at_walls: Option<AtWalls>) -> Result<Board, Refusal> {
    let added = board.gain_from(placing).cells;
    let inside = added.clipped(board.edges.area());
    let board = match (added.population() - inside.population(), at_walls) {
        (lost @ 1.., None) => return Err(Refusal::CrossesAWall(lost)),
        (1.., Some(AtWalls::RemoveTheWalls)) => {
            in_world(board, board.rule.clone(), Edges::Endless, None, false)?.0
        }
        _ if inside == placing.lifted.cells => return Ok(board.clone()),
        _ => board.clone(),
    };
    Ok(board.with_cells(&placing.lifted.taken_from(&board.cells).union(&added)))
}
