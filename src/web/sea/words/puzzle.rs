//! What is said of a puzzle, and the reasons that its hints give.

use kletka::{
    daily::Day,
    sea::{
        Area,
        puzzle::{Attempt, Clues, Difficulty, Fault, Hint, Line, Mark, PuzzleBook, RULESET, Reason, Step},
    },
};

use super::{daily::which_attempt, row_letter};
use crate::{
    browser::clock,
    text::{Lang, Phrase, Say, Text, sea::puzzle as t},
};

pub fn time(attempt: &Attempt) -> String {
    format!("{}:{:02}", attempt.seconds() / 60, attempt.seconds() % 60)
}

pub fn title(attempt: &Attempt) -> Phrase {
    match (attempt.daily(), attempt.puzzle().difficulty()) {
        (Some(daily), _) if daily.day == clock::today() => t::TODAYS_PUZZLE.into(),
        (Some(daily), _) => t::PUZZLE_OF.with(&[&daily.day]),
        (None, Difficulty::Easy) => t::EASY_PUZZLE.into(),
        (None, Difficulty::Medium) => t::MEDIUM_PUZZLE.into(),
        (None, Difficulty::Hard) => t::HARD_PUZZLE.into(),
    }
}

pub fn headline(attempt: &Attempt) -> Phrase {
    if attempt.is_solved() { t::SOLVED_IN.with(&[&time(attempt)]) } else { title(attempt) }
}

/// How far the player has come with today's puzzle, if they have begun.
pub fn progress(book: &PuzzleBook, today: Day) -> Option<Phrase> {
    let attempt = book.of_day(today).filter(|attempt| attempt.has_marks())?;
    Some(if attempt.is_solved() { headline(attempt) } else { t::BEGUN.with(&[&time(attempt)]) })
}

fn hints(attempt: &Attempt) -> Phrase {
    match attempt.hints_taken() {
        0 => t::WITHOUT_HINTS.into(),
        hints => t::WITH_HINTS.with(&[&hints]),
    }
}

/// The line to share.
pub fn line(attempt: &Attempt) -> Phrase {
    let (time, hints) = (time(attempt), hints(attempt));
    match attempt.daily() {
        Some(daily) => t::LINE_OF_A_DAY.with(&[&daily.day, &time, &hints, &which_attempt(daily)]),
        None => t::LINE.with(&[&title(attempt), &time, &hints]),
    }
}

/// What a line's count says to a screen reader.
pub fn count(attempt: &Attempt, line: Line) -> String {
    let first = line.cells().cells().next().unwrap_or_default();
    let (text, name) = if line.is_vertical() {
        (t::COLUMN_COUNT, (first.column() + 1).to_string())
    } else {
        (t::ROW_COUNT, row_letter(first.row(), Lang::current()))
    };
    text.with(&[&name, &(line.cells() & attempt.marks().decks).len(), &attempt.puzzle().clues().count(line)])
        .get()
}

/// The hint on show, or else how things stand.
pub fn advice(attempt: &Attempt) -> Phrase {
    match attempt.hint() {
        Some(Hint::Step(step)) => reason(step, attempt.puzzle().clues()),
        Some(Hint::Mistake(cell)) if attempt.marks().decks.has(cell) => t::NOT_A_DECK.into(),
        Some(Hint::Mistake(_)) => t::NOT_WATER.into(),
        None if attempt.is_solved() => t::RESULT.with(&[&hints(attempt)]),
        None if !attempt.misplaced_decks().is_empty() => t::MISPLACED.into(),
        None if attempt.marks().decks.len() == RULESET.decks() => t::NOT_YET.into(),
        None => t::HOW_TO_PLAY.into(),
    }
}

/// The names of the cells that the hint points at, for those who cannot see them.
pub fn hinted_cells(attempt: &Attempt) -> String {
    let cells = attempt.hint().map_or(Area::NONE, Hint::cells);
    cells.cells().map(|cell| cell.get()).collect::<Vec<_>>().join(", ")
}

fn reason(step: Step, clues: &Clues) -> Phrase {
    let of_line = |line: Line, [row, column]: [Text; 2]| {
        if line.is_vertical() { column } else { row }.with(&[&clues.count(line)])
    };
    match step.reason {
        Reason::GivenEnd => t::WHY_GIVEN_END.into(),
        Reason::GivenOneDecker => t::WHY_GIVEN_ONE_DECKER.into(),
        Reason::GivenMiddle => t::WHY_GIVEN_MIDDLE.into(),
        Reason::Corners => t::WHY_CORNERS.into(),
        Reason::LineIsFull(line) if clues.count(line) == 0 => {
            of_line(line, [t::WHY_EMPTY_ROW, t::WHY_EMPTY_COLUMN])
        }
        Reason::LineIsFull(line) => of_line(line, [t::WHY_FULL_ROW, t::WHY_FULL_COLUMN]),
        Reason::LineNeedsTheRest(line) => of_line(line, [t::WHY_ROW_NEEDS, t::WHY_COLUMN_NEEDS]),
        Reason::NoLongerShip(size) => t::WHY_NO_LONGER_SHIP.with(&[&size]),
        Reason::FewPlaces(size) => t::WHY_FEW_PLACES.with(&[&size]),
        Reason::EveryShipOverADeck if step.marks.decks.is_empty() => t::WHY_EVERY_SHIP_TOUCHES.into(),
        Reason::EveryShipOverADeck => t::WHY_EVERY_SHIP_COVERS.into(),
        Reason::NoShipFits => t::WHY_NO_SHIP_FITS.into(),
        Reason::Supposition { supposed: Mark::Deck, fault: found, .. } => {
            t::WHY_NOT_A_DECK.with(&[&fault(found)])
        }
        Reason::Supposition { fault: found, .. } => t::WHY_NOT_WATER.with(&[&fault(found)]),
    }
}

fn fault(fault: Fault) -> Phrase {
    match fault {
        Fault::TooManyDecks(_) => t::TOO_MANY_DECKS.into(),
        Fault::TooLittleRoom(_) => t::TOO_LITTLE_ROOM.into(),
        Fault::ShipsTouch => t::SHIPS_TOUCH.into(),
        Fault::SurplusShip(size) => t::SURPLUS_SHIP.with(&[&size]),
        Fault::NoRoomForShips(size) => t::NO_ROOM_FOR_SHIPS.with(&[&size]),
    }
}
