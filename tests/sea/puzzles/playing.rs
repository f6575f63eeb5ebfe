//! The moves in a puzzle, and what is kept of it.

use kletka::{
    daily::Day,
    rng::Seed,
    sea::{
        Area, Link, Refusal,
        puzzle::{Difficulty, Hint, Line, Maker, Mark, Marks, Move, Puzzle, PuzzleBook},
    },
};

use super::{follow_hints, make, opened, shown};
use crate::{area, cell, common::reloaded, fleet, links::fragment};

/// The usual fleet of the tests, which lies in the first five rows. The first one-decker is given, and so is the first
/// deck of each longer ship.
fn book() -> PuzzleBook {
    let given = area(&[(0, 0), (0, 5), (2, 0), (2, 4), (2, 7), (4, 0), (4, 3), (4, 5)]);
    opened(Puzzle::new(fleet(), given).unwrap())
}

fn own_marks(book: &PuzzleBook) -> Marks {
    shown(book).marks() - shown(book).puzzle().clues().given()
}

#[test]
fn a_press_cycles_water_deck_and_blank_but_changes_no_given_cell() {
    let mut book = book();
    for expected in [Mark::Water, Mark::Deck, Mark::Blank] {
        make(&mut book, &[Move::Cycle(cell(7, 7))]);
        assert_eq!(shown(&book).marks().at(cell(7, 7)), expected);
    }
    assert_eq!(book.make(Move::Cycle(cell(0, 0))), Err(Refusal::CellIsGiven));
}

#[test]
fn a_drag_fills_around_decks_and_given_cells_and_is_one_step_of_undo() {
    let mut book = book();
    make(&mut book, &[Move::ToggleDeck(cell(0, 2)), Move::Cycle(cell(0, 1))]);
    (2..7).for_each(|column| make(&mut book, &[Move::DragTo(cell(0, column))]));
    let decks = area(&[(0, 2)]);
    assert_eq!(own_marks(&book), Marks { decks, water: area(&[(0, 1), (0, 3), (0, 4), (0, 6)]) });
    make(&mut book, &[Move::Undo]);
    assert_eq!(own_marks(&book), Marks::of(Mark::Deck, decks));
}

#[test]
fn a_count_floods_the_rest_of_its_line_and_shows_when_it_is_met_or_exceeded() {
    let mut book = book();
    let column = Line::through(cell(0, 9), true);
    let lacking = |book: &PuzzleBook| shown(book).puzzle().clues().lacking(column, shown(book).marks());
    for (row, expected) in [(4, 0), (8, -1)] {
        make(&mut book, &[Move::ToggleDeck(cell(row, 9))]);
        assert_eq!(lacking(&book), expected);
    }
    make(&mut book, &[Move::Flood(column), Move::Flood(column)]);
    assert_eq!(own_marks(&book).water, column.cells() - area(&[(4, 9), (8, 9)]));
    make(&mut book, &[Move::Undo]);
    assert_eq!(own_marks(&book).water, Area::NONE);
    let row = Line::through(cell(0, 0), false);
    let lacks_room = |book: &PuzzleBook| shown(book).puzzle().clues().lacks_room(row, shown(book).marks());
    assert!(!lacks_room(&book));
    make(&mut book, &[Move::Flood(row)]);
    assert!(lacks_room(&book));
}

#[test]
fn decks_join_into_ships_and_the_list_ticks_off_those_that_are_whole() {
    let mut book = book();
    let ticked = |book: &PuzzleBook| Vec::from_iter((0..10).filter(|&ship| shown(book).ticks()[ship]));
    assert_eq!(ticked(&book), [6, 7]);
    make(&mut book, &[Move::ToggleDeck(cell(4, 1))]);
    assert!(
        shown(&book).ships().iter().any(|&(ship, is_whole)| (ship.decks, ship.row, is_whole) == (2, 4, true))
    );
    make(&mut book, &[Move::ToggleDeck(cell(0, 1)), Move::ToggleDeck(cell(0, 2))]);
    assert_eq!(ticked(&book), [3, 6, 7]);
    make(&mut book, &[Move::ToggleDeck(cell(0, 3)), Move::ToggleDeck(cell(5, 6))]);
    assert_eq!((ticked(&book), shown(&book).misplaced_decks()), (vec![0, 3, 6, 7], area(&[(4, 5), (5, 6)])));
}

#[test]
fn a_hint_points_at_a_mistake_before_any_step_and_then_rubs_it_out() {
    for mistake in [Move::Cycle(cell(0, 1)), Move::ToggleDeck(cell(9, 9))] {
        let mut book = book();
        make(&mut book, &[mistake, Move::Hint]);
        let (Move::Cycle(wrong) | Move::ToggleDeck(wrong)) = mistake else { panic!() };
        assert_eq!(shown(&book).hint(), Some(Hint::Mistake(wrong)));
        make(&mut book, &[Move::Hint]);
        assert_eq!((own_marks(&book), shown(&book).hints_taken()), (Marks::default(), 1));
    }
}

#[test]
fn the_marks_the_clock_and_the_undo_of_a_clearing_survive_a_reload() {
    let mut book = book();
    make(&mut book, &[Move::Cycle(cell(7, 7)), Move::ToggleDeck(cell(0, 1))]);
    let marks = shown(&book).marks();
    (0..65).for_each(|_| book.pass_a_second());
    make(&mut book, &[Move::Clear]);
    let mut book = reloaded(&book);
    make(&mut book, &[Move::Undo]);
    assert_eq!((shown(&book).marks(), shown(&book).seconds()), (marks, 65));
}

#[test]
fn the_decks_alone_solve_a_puzzle_and_stop_its_clock() {
    let mut book = book();
    let missing = fleet().decks() - shown(&book).puzzle().clues().given();
    make(&mut book, &Vec::from_iter(missing.cells().map(Move::ToggleDeck)));
    book.pass_a_second();
    assert_eq!(
        (shown(&book).is_solved(), shown(&book).seconds(), shown(&book).ticks()),
        (true, 0, vec![true; 10])
    );
    assert_eq!(book.make(Move::Cycle(cell(7, 7))), Err(Refusal::NotNow));
}

#[test]
fn another_puzzle_loses_none_that_was_begun() {
    let mut book = book();
    make(&mut book, &[Move::Cycle(cell(7, 7))]);
    let begun = shown(&book).clone();
    for seed in 0..3 {
        book.open(Maker::new(Difficulty::Easy, Seed(seed)).finish(), None);
    }
    let mut book = reloaded(&book);
    assert_eq!(Vec::from_iter(book.unfinished().map(|attempt| attempt.marks())), [begun.marks()]);
    book.open(begun.puzzle().clone(), None);
    assert_eq!((shown(&book).marks(), book.unfinished().count()), (begun.marks(), 0));
}

#[test]
fn todays_puzzle_keeps_a_streak_and_its_result_until_the_next_days_is_opened() {
    let days = [1, 2].map(|day| Day { year: 2027, month: 1, day });
    let mut book = PuzzleBook::default();
    for day in days {
        book.open(Maker::of_day(day).finish(), Some(day));
        assert!(shown(&book).daily().unwrap().is_first && !book.streak().has_played(day));
        follow_hints(&mut book);
        book.open(Maker::new(Difficulty::Easy, Seed(1)).finish(), None);
        book = reloaded(&book);
        assert!(book.of_day(day).unwrap().is_solved());
    }
    assert_eq!((book.streak().length(days[1]), book.of_day(days[0])), (2, None));
}

#[test]
fn a_link_holds_the_same_puzzle() {
    let book = book();
    let Some(Ok(Link::Puzzle { solution, given, day: None })) = Link::read(&fragment(&shown(&book).link()))
    else {
        panic!()
    };
    assert_eq!(Puzzle::new(solution, given).as_ref(), Some(shown(&book).puzzle()));
}
