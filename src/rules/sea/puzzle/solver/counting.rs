//! The easy steps, which follow from one given cell, from one deck, or from one line.

use super::{Reason, Step};
use crate::sea::{
    Area, Cell,
    puzzle::{Clues, Line, Mark, Marks, Piece},
};

/// Every such step, with all that it concludes: some of that may be known, or may contradict wrong marks.
pub(super) fn steps(clues: &Clues, known: Marks) -> impl Iterator<Item = Step> {
    let given = clues.pieces().iter().filter_map(move |&(cell, piece)| from_given(cell, piece, known));
    let corners = known.decks.corners();
    let corners =
        Step::new(Reason::Corners, Mark::Water, corners, (corners - known.water).corners() & known.decks);
    given.chain([corners]).chain(Line::all().filter_map(move |line| from_line(clues, line, known)))
}

/// The water that the shapes of the given decks show.
pub(in crate::sea::puzzle) fn around_given_ends(clues: &Clues) -> Area {
    let steps = clues.pieces().iter().filter_map(|&(cell, piece)| from_given(cell, piece, Marks::default()));
    steps.map(|step| step.marks.water).collect()
}

fn from_given(cell: Cell, piece: Piece, known: Marks) -> Option<Step> {
    let at = Area::from(cell);
    let (reason, decks) = match piece {
        Piece::Water => return None,
        Piece::Middle => return from_middle(at, known),
        Piece::OneDecker => (Reason::GivenOneDecker, Area::NONE),
        Piece::LeftEnd | Piece::TopEnd => (Reason::GivenEnd, at.forward(piece == Piece::TopEnd)),
        Piece::RightEnd | Piece::BottomEnd => (Reason::GivenEnd, at.back(piece == Piece::BottomEnd)),
    };
    Some(Step { reason, marks: Marks { decks, water: at.halo() - at - decks }, grounds: at })
}

fn from_middle(at: Area, known: Marks) -> Option<Step> {
    let runs = |vertical: &bool| {
        at.flanks(*vertical).meets(known.decks) || (at.flanks(!vertical) - known.water).len() < 2
    };
    let decks = [false, true].into_iter().filter(runs).map(|vertical| at.flanks(vertical)).collect();
    Some(Step::new(Reason::GivenMiddle, Mark::Deck, decks, at))
}

fn from_line(clues: &Clues, line: Line, known: Marks) -> Option<Step> {
    let cells = line.cells();
    if clues.lacking(line, known) <= 0 {
        return Some(Step::new(Reason::LineIsFull(line), Mark::Water, cells - known.decks, cells));
    }
    let room = cells - known.water;
    (room.len() <= clues.count(line))
        .then(|| Step::new(Reason::LineNeedsTheRest(line), Mark::Deck, room, cells))
}
