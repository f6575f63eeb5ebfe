//! The facts about a periodic pattern: its period, shift, size, heat and apgcode.

use serde::{Deserialize, Serialize};

use super::run::{for_a_census, generations};
use crate::life::{
    Board, Cells, Edges, Point, Rect,
    census::{ApgcodeEncoder, Label, Species},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Periodic {
    pub period: u64,
    /// How far the pattern moves in a period.
    pub shift: Point,
    /// The width and height that hold all the phases. For a spaceship, the greatest width and height of any one phase.
    pub size: [i64; 2],
    /// How many cells change in a generation, on average, in tenths.
    pub heat_tenths: u64,
    pub apgcode: Result<String, NoApgcode>,
    /// The census, if the pattern is several objects that would each run the same alone. Otherwise it is empty.
    pub census: Vec<Species>,
}

/// Why a periodic pattern has no apgcode.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum NoApgcode {
    Rule,
    /// The pattern has the walls of a History or Super rule.
    Walls,
    /// The pattern would run otherwise without the edges of its board.
    NeedsEdges,
    TooLarge,
}

impl Periodic {
    /// Runs one period, keeping no phase. Fails unless the board then has its first shape again.
    pub(super) fn of(board: &Board, period: u64) -> Option<Self> {
        let mut run = generations(board);
        let mut phase = run.next()?;
        let lack = lack_of_apgcode(board, period);
        let mut encoder = lack.map_or(Ok(ApgcodeEncoder::new(board.rule.neighbourhood())), Err);
        let (mut envelope, mut largest, mut changed) = (None::<Rect>, [0; 2], 0);
        for generation in board.generation..board.generation + period {
            if let Some(bounds) = phase.bounds() {
                envelope = Some(envelope.map_or(bounds, |others| others.union(bounds)));
                largest = [largest[0].max(bounds.width()), largest[1].max(bounds.height())];
            }
            // A code stands for cells on a dead background.
            if let Ok(encoder) = &mut encoder
                && !(board.strobes() && generation % 2 == 1)
            {
                encoder.add(&phase.points());
            }
            let next = run.next()?;
            changed += (phase.unlike(&next).population() + next.minus(&phase).population()) as u64;
            phase = next;
        }
        let is_in_place = phase == board.cells;
        let shift = if is_in_place { Point::default() } else { shift_between(&board.cells, &phase)? };
        let envelope = envelope.unwrap_or_default();
        let shape = encoder.and_then(|encoder| encoder.finish().ok_or(NoApgcode::TooLarge));
        Some(Self {
            period,
            shift,
            size: if is_in_place { [envelope.width(), envelope.height()] } else { largest },
            heat_tenths: (10 * changed + period / 2) / period,
            apgcode: shape.map(|shape| Label::new(phase.population(), period, shift).apgcode(Some(shape))),
            census: lack.map_or_else(|| census(board, period), |_| None).unwrap_or_default(),
        })
    }
}

/// The census of a periodic pattern, if it has more than one object.
fn census(board: &Board, period: u64) -> Option<Vec<Species>> {
    let (mut classifier, mut universe) = for_a_census(board)?;
    let ash = classifier.ash(&mut universe, period)?;
    (ash.objects.len() > 1).then(|| ash.census(0))
}

/// How far `first` must be moved to be `later`, if they have one shape.
pub(super) fn shift_between(first: &Cells, later: &Cells) -> Option<Point> {
    let (from, to) = (first.bounds()?, later.bounds()?);
    let shift = to.corner() - from.corner();
    (first.population() == later.population() && from.moved(shift) == to && first.moved(shift) == *later)
        .then_some(shift)
}

/// Whether the next `period` generations would be different on the endless plane.
pub fn needs_edges(board: &Board, period: u64) -> bool {
    let run = |edges| generations(&Board { edges, ..board.clone() }).take(period as usize + 1);
    board.edges != Edges::Endless && (board.fills_empty_space() || run(board.edges).ne(run(Edges::Endless)))
}

fn lack_of_apgcode(board: &Board, period: u64) -> Option<NoApgcode> {
    if !board.rule.has_apgcodes() {
        Some(NoApgcode::Rule)
    } else if board.rule.has_marks() {
        Some(NoApgcode::Walls)
    } else {
        needs_edges(board, period).then_some(NoApgcode::NeedsEdges)
    }
}
