//! The puzzles that are made, and their hints.

use std::{collections::HashSet, mem::discriminant};

use kletka::{
    daily::Day,
    rng::Seed,
    sea::{
        Area, Fleet,
        puzzle::{Difficulty, Maker, Move, Puzzle, Step},
    },
};

use super::{exhaustive::solutions, follow_hints, make, opened};
use crate::SCHOOL;

const LEVELS: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn check(count: u64) {
    let mut reasons = HashSet::new();
    for (level, index) in LEVELS.into_iter().flat_map(|level| (0..count).map(move |index| (level, index))) {
        let puzzle = Maker::new(level, Seed(1).branch(index)).finish();
        assert_eq!(solutions(puzzle.clues()), [puzzle.solution().to_string()], "{level:?} {index}");
        assert!(level != Difficulty::Hard || puzzle.clues().given().len() <= 6);
        let steps = follow_hints(&mut opened(puzzle));
        assert_eq!(steps.iter().map(Step::difficulty).max(), Some(level), "{index}");
        reasons.extend(steps.iter().map(|step| discriminant(&step.reason)));
    }
    assert_eq!(reasons.len(), 11, "a kind of step is never used");
}

#[test]
fn each_puzzle_has_one_solution_which_hints_alone_reach_by_steps_of_its_level() {
    check(40);
}

#[test]
#[ignore = "it repeats the test above at length, for scripts/bench sea"]
fn a_thousand_puzzles_of_each_level_are_sound() {
    check(1000);
}

#[test]
fn hints_go_on_from_whatever_right_marks_the_player_has_made() {
    let mut rng = Seed(3).rng();
    for level in LEVELS.repeat(30) {
        let puzzle = Maker::new(level, Seed(rng.word())).finish();
        let (decks, open) = (puzzle.solution().decks(), Area::ALL - puzzle.clues().given());
        let mut book = opened(puzzle);
        for cell in open.cells().filter(|_| rng.percent(12)) {
            make(&mut book, &[if decks.has(cell) { Move::ToggleDeck(cell) } else { Move::Cycle(cell) }]);
        }
        assert!(follow_hints(&mut book).iter().all(|step| step.difficulty() <= level));
    }
}

#[test]
fn clues_with_several_solutions_are_no_puzzle() {
    let mut rng = Seed(1).rng();
    let mut ambiguous = 0;
    for _ in 0..20 {
        let fleet = Fleet::random(SCHOOL, &mut rng);
        let given: Area = Area::ALL.cells().filter(|_| rng.percent(6)).collect();
        if solutions(&kletka::sea::puzzle::Clues::of(fleet.decks(), given)).len() > 1 {
            ambiguous += 1;
            assert_eq!(Puzzle::new(fleet, given), None);
        }
    }
    assert!(ambiguous >= 10, "{ambiguous}");
}

#[test]
fn a_day_has_one_puzzle_for_everyone_which_does_not_give_its_fleet_away() {
    let day = Day { year: 2027, month: 1, day: 1 };
    let puzzle = Maker::of_day(day).finish();
    assert_eq!(
        (puzzle.solution().code(), puzzle.difficulty()),
        (0x5294_8520_4000_6a00_0000_2348, Difficulty::Medium)
    );
    assert_ne!(puzzle.solution(), kletka::sea::fleet_of_day(day));
    assert_ne!(puzzle, Maker::of_day(Day { day: 2, ..day }).finish());
}
