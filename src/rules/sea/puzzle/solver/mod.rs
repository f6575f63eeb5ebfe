//! Solves a puzzle as a person does, a step at a time, from the clues alone.
//!
//! More knowledge never takes a conclusion away. So a puzzle that the steps solve from the start, they also solve from
//! any right marks that a player has made. A stored or shared puzzle opens only if the steps solve it, so a release may
//! add to them, but never weaken one.

mod counting;
mod fleet;
mod supposing;

pub(super) use self::counting::around_given_ends;
use super::{Clues, Difficulty, Line, Mark, Marks, RULESET};
use crate::sea::Area;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    /// The marks that follow.
    pub marks: Marks,
    /// The cells that the reason speaks of.
    pub grounds: Area,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reason {
    /// A given end shows which way its ship goes on, and has water on every other side.
    GivenEnd,
    GivenOneDecker,
    /// A given middle deck can run only one way.
    GivenMiddle,
    /// Ships never touch, so a deck has water at its corners.
    Corners,
    /// The line has all its decks.
    LineIsFull(Line),
    /// The line has just enough blank cells for the decks that it lacks.
    LineNeedsTheRest(Line),
    /// These decks are as many as the longest ship that is left has.
    NoLongerShip(u8),
    /// The ships of this size that are left have too few places without these cells.
    FewPlaces(u8),
    /// Every ship that is left, and could lie on these decks, covers or touches the same cells.
    EveryShipOverADeck,
    NoShipFits,
    /// The `supposed` mark, and the marks that it would force, lead to a fault.
    Supposition {
        supposed: Mark,
        forced: Marks,
        fault: Fault,
    },
}

/// Why some marks cannot be right.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    TooManyDecks(Line),
    TooLittleRoom(Line),
    ShipsTouch,
    /// There are more ships of this size than the fleet has.
    SurplusShip(u8),
    NoRoomForShips(u8),
}

impl Step {
    fn new(reason: Reason, mark: Mark, cells: Area, grounds: Area) -> Self {
        Self { reason, marks: Marks::of(mark, cells), grounds }
    }

    /// The step without the marks that are `known`, if it has any others.
    fn beyond(self, known: Marks) -> Option<Self> {
        let marks = self.marks - known.filled();
        (marks != Marks::default()).then_some(Self { marks, ..self })
    }

    pub fn difficulty(&self) -> Difficulty {
        match self.reason {
            Reason::GivenEnd | Reason::GivenOneDecker | Reason::GivenMiddle | Reason::Corners => {
                Difficulty::Easy
            }
            Reason::LineIsFull(_) | Reason::LineNeedsTheRest(_) => Difficulty::Easy,
            Reason::NoLongerShip(_) | Reason::FewPlaces(_) => Difficulty::Medium,
            Reason::EveryShipOverADeck | Reason::NoShipFits => Difficulty::Medium,
            Reason::Supposition { .. } => Difficulty::Hard,
        }
    }
}

/// The easiest step that adds to what is `known`, and is no harder than `hardest`.
pub(super) fn next_step(clues: &Clues, known: Marks, hardest: Difficulty) -> Option<Step> {
    let easy = counting::steps(clues, known).find_map(|step| step.beyond(known));
    easy.or_else(|| (hardest >= Difficulty::Medium).then(|| fleet::next_step(clues, known))?)
        .or_else(|| (hardest >= Difficulty::Hard).then(|| supposing::next_step(clues, known))?)
}

/// The level of the hardest step on the way to the whole fleet, unless steps up to `hardest` do not lead there.
pub(super) fn solve(clues: &Clues, hardest: Difficulty) -> Option<Difficulty> {
    let (mut known, mut needed) = (clues.marks(), Difficulty::Easy);
    while known.decks.len() < RULESET.decks() {
        let step = next_step(clues, known, hardest)?;
        known = known | step.marks;
        needed = needed.max(step.difficulty());
    }
    Some(needed)
}
