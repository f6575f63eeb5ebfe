//! One period of a pattern, for a film that loops.

use super::{Identity, cycle::Cycle, generations, identify, in_life};
use crate::life::{Board, Cells, Edges, Point, Rect, view::subject};

/// A gun is shown with this many cells around it, for its ships to fly through.
const GUN_MARGIN: i64 = 12;
/// A ship takes no more than this many generations to cross a cell.
const SLOWEST_SHIP: u64 = 4;

#[derive(Debug, Clone)]
pub struct Lap {
    pub phases: Vec<Cells>,
    /// What is to be shown at first. It moves by `shift` in a period.
    pub area: Rect,
    pub shift: Point,
}

impl Lap {
    /// There is none unless the pattern repeats or is a gun.
    pub fn of(board: &Board) -> Option<Self> {
        let identity = identify(board, &mut |_| true);
        // History never repeats, so the film is of the live cells.
        let board = &(!matches!(identity, Identity::Unknown { .. })).then(|| board.without_history())?;
        match identity {
            Identity::Periodic(periodic) => {
                let alone =
                    || Cycle::within(&Board { edges: Edges::Endless, ..board.clone() }, periodic.period);
                let cycle = Cycle::within(board, periodic.period).or_else(alone)?;
                Some(Self { area: cycle.envelope().grown(1), shift: cycle.shift, phases: cycle.phases })
            }
            Identity::Gun { period } => Self::of_gun(board, period),
            _ => None,
        }
    }

    /// The stream of ships must first reach the edge of the picture.
    fn of_gun(board: &Board, period: u64) -> Option<Self> {
        let area = subject(board, None)?.grown(GUN_MARGIN);
        let laps = (SLOWEST_SHIP * area.longer_side() as u64).div_ceil(period) + 1;
        let run =
            generations(&in_life(&board.cells)).skip((laps * period) as usize).take(period as usize + 1);
        let mut phases: Vec<_> = run.map(|cells| cells.clipped(area)).collect();
        let last = phases.pop().filter(|_| phases.len() as u64 == period)?;
        (last == phases[0]).then_some(Self { phases, area, shift: Point::default() })
    }
}
