//! The hard step: suppose a mark in a cell, see what that forces, and find a fault.

use super::{Fault, Reason, Step, counting, fleet};
use crate::sea::{
    Area, Cell,
    puzzle::{Clues, Line, Mark, Marks},
};

/// How often the easy steps are taken from a supposition. A person can see this far ahead without writing anything, and
/// any further would be guessing.
const MOST_ROUNDS: usize = 2;

/// Of all suppositions that fail, this takes one that fails in the fewest rounds.
pub(super) fn next_step(clues: &Clues, known: Marks) -> Option<Step> {
    let suppose =
        |cell: Cell| [Mark::Deck, Mark::Water].map(|mark| (cell, mark, known | Marks::of(mark, cell.into())));
    let mut suppositions: Vec<_> = known.blank().cells().flat_map(suppose).collect();
    for _ in 0..MOST_ROUNDS {
        for (cell, supposed, marks) in &mut suppositions {
            *marks = counting::steps(clues, *marks).fold(*marks, |marks, step| marks | step.marks);
            if let Some(fault) = fault(clues, *marks) {
                return Some(refutation(*cell, *supposed, *marks - known.filled(), fault));
            }
        }
    }
    None
}

fn fault(clues: &Clues, marks: Marks) -> Option<Fault> {
    let fault_of = |line: Line| {
        if clues.lacking(line, marks) < 0 {
            return Some(Fault::TooManyDecks(line));
        }
        clues.lacks_room(line, marks).then_some(Fault::TooLittleRoom(line))
    };
    Line::all()
        .find_map(fault_of)
        .or_else(|| marks.decks.meets(marks.water | marks.decks.corners()).then_some(Fault::ShipsTouch))
        .or_else(|| fleet::fault(clues, marks))
}

fn refutation(cell: Cell, supposed: Mark, forced: Marks, fault: Fault) -> Step {
    // A cell that is forced both ways is shown as the mark that makes the fault.
    let (forced, grounds) = match fault {
        Fault::TooLittleRoom(line) => (Marks { decks: forced.decks - forced.water, ..forced }, line.cells()),
        Fault::TooManyDecks(line) => (forced, line.cells()),
        _ => (forced, Area::NONE),
    };
    let opposite = if supposed == Mark::Deck { Mark::Water } else { Mark::Deck };
    Step::new(Reason::Supposition { supposed, forced, fault }, opposite, cell.into(), grounds)
}
