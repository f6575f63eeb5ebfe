//! Finds the period of a pattern that a GIF shows, and the part of the plane that it shows.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::life::{
    Board, Cells, Edges, Point, Rect, Rule,
    engine::{Choice, later_generations},
    identify::{Identity, Periodic, identify, subject},
};

/// A gun is shown with this many cells around it, for its ships to fly through.
const GUN_MARGIN: i64 = 12;
/// A ship takes no more than this many generations to cross a cell.
const SLOWEST_SHIP: u64 = 4;
/// Pairs of a generation and a factor. Outside Life no gun is looked for, so from that generation on the search ends
/// once the pattern's tiles have grown by that factor.
const MOST_GROWTH: [(u64, u64); 2] = [(256, 16), (4096, 8)];
/// The search gains this many percent each time that its generations double. Few searches go on to their limit.
const PERCENT_A_DOUBLING: u64 = 6;

/// Why there is no picture. All but the first concern a GIF, which needs a period.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Undrawable {
    Empty,
    /// The pattern dies, or turns into something else.
    NoPeriod,
    /// The pattern was followed for these generations, and did not repeat in them.
    NoPeriodWithin(u64),
    /// The pattern is too large to be followed, and so it may or may not repeat.
    TooLarge,
}

pub struct Animation {
    pub start: Board,
    pub period: u64,
    /// The area of the first frame, which moves by `shift` in a period.
    pub area: Rect,
    pub shift: Point,
}

impl Animation {
    /// Animates a periodic pattern or a gun. `report` is told how many percent of the search are done.
    pub fn of(board: &Board, report: &mut dyn FnMut(u64)) -> Result<Self, Undrawable> {
        let identity = identify(board, &mut |generation| {
            report((PERCENT_A_DOUBLING * u64::from(generation.max(1).ilog2())).min(100));
            !is_growing_without_end(board, generation)
        });
        Self::of_identified(board, identity)
    }

    fn of_identified(board: &Board, identity: Identity) -> Result<Self, Undrawable> {
        match identity {
            Identity::Periodic(periodic) => Self::of_cycle(animated(board, board.edges), &periodic)
                .or_else(|| Self::of_cycle(animated(board, Edges::Endless), &periodic))
                .ok_or(Undrawable::TooLarge),
            Identity::Gun { period, .. } => {
                Self::of_gun(&animated(board, Edges::Endless), period).ok_or(Undrawable::TooLarge)
            }
            Identity::Dies { .. } | Identity::Settles { .. } | Identity::Becomes { .. } => {
                Err(Undrawable::NoPeriod)
            }
            Identity::Unknown { generations: 0 } => Err(Undrawable::TooLarge),
            Identity::Unknown { generations } | Identity::Growing { generations } => {
                Err(Undrawable::NoPeriodWithin(generations))
            }
            Identity::WithinEdges(identity) => Self::of_identified(board, *identity),
        }
    }

    /// The cells of each frame. Frames are made one at a time, since a long period would not fit in memory.
    pub fn phases(&self) -> impl Iterator<Item = Cells> {
        generations(&self.start).take(self.period as usize).map(|cells| cells.clipped(self.area))
    }

    /// Fails if the board's edges keep the pattern from repeating.
    fn of_cycle(start: Board, &Periodic { period, shift, .. }: &Periodic) -> Option<Self> {
        let mut run = generations(&start);
        let area =
            run.by_ref().take(period as usize).filter_map(|cells| cells.bounds()).reduce(Rect::union)?;
        let comes_round = run.next()? == start.cells.moved(shift);
        comes_round.then(|| Self { start, period, area: area.grown(1), shift })
    }

    /// A gun first runs until its stream of ships has reached the edge of the picture.
    fn of_gun(board: &Board, period: u64) -> Option<Self> {
        let area = without_its_gliders(board)?.grown(GUN_MARGIN);
        let laps = (SLOWEST_SHIP * area.longer_side() as u64).div_ceil(period) + 1;
        let start = board.after(laps * period, Choice::Auto).ok()?;
        let comes_round =
            start.after(period, Choice::Auto).ok()?.cells.clipped(area) == start.cells.clipped(area);
        comes_round.then(|| Self { start, period, area, shift: Point::default() })
    }
}

/// The board as it is animated. History's trails would never repeat, and only the generation's parity matters.
fn animated(board: &Board, edges: Edges) -> Board {
    Board { edges, generation: board.generation % 2, ..board.without_history() }
}

/// The bounds of a gun. One look lets only a few hundred gliders go, and a gun that has run for long has more.
fn without_its_gliders(board: &Board) -> Option<Rect> {
    let narrower =
        |&bounds: &Rect| subject(board, Some(bounds)).filter(|&next| next != bounds && bounds.covers(next));
    iter::successors(subject(board, None), narrower).last()
}

/// The growth is checked only when the generations have doubled, since each check runs the pattern again.
fn is_growing_without_end(board: &Board, generation: u64) -> bool {
    let limit = MOST_GROWTH.into_iter().rfind(|&(from, _)| generation >= from);
    let Some((_, most_growth)) = limit.filter(|_| generation.is_power_of_two()) else { return false };
    let plane = animated(board, Edges::Endless);
    // A pattern of one tile can come to lie on four as it moves.
    let most_tiles = most_growth * plane.cells.tiles().max(4);
    plane.rule != Rule::LIFE
        && !plane.after(generation, Choice::Auto).is_ok_and(|later| later.cells.tiles() <= most_tiles)
}

/// The board's cells, and then each later generation's, without the trails of History.
fn generations(board: &Board) -> impl Iterator<Item = Cells> + use<> {
    let rule = board.rule.clone();
    iter::once(board.cells.clone())
        .chain(later_generations(board).map(move |cells| rule.live_cells_and_walls(cells)))
}
