//! The opening, the moves, the generation and the end.

use kletka::{
    life::{
        battle::{
            ByColour,
            Colour::{self, Black, White},
        },
        duel::{Cell, Duel, Field, Move, Opponent, Outcome, Refusal},
    },
    rng::Seed,
};

use super::{at, duel, field};

/// The rule for one cell, by counting.
fn next_owner(field: &Field, cell: Cell) -> Option<Colour> {
    let is_near = |other: &Cell| other.x().abs_diff(cell.x()).max(other.y().abs_diff(cell.y())) == 1;
    let neighbours: Vec<_> = Cell::all().filter(is_near).filter_map(|other| field.owner(other)).collect();
    let whites = neighbours.iter().filter(|&&colour| colour == White).count();
    match (field.owner(cell), neighbours.len()) {
        (Some(colour), 2 | 3) => Some(colour),
        (None, 3) => Some(if whites >= 2 { White } else { Black }),
        _ => None,
    }
}

#[test]
fn each_colour_starts_on_18_by_16_with_40_random_cells_opposite_the_others() {
    assert_eq!((Cell::all().count(), at(0, 0).opposite()), (18 * 16, at(17, 15)));
    let opening = |seed| Duel::new(Seed(seed), Opponent::Person).position().field;
    for seed in 0..50 {
        let field = opening(seed);
        assert_eq!(field.counts(), ByColour { white: 40, black: 40 });
        assert!(field.cells_of(Some(White)).iter().all(|cell| field.owner(cell.opposite()) == Some(Black)));
        assert_ne!(field, opening(seed + 1));
    }
}

#[test]
fn within_the_walls_survivors_keep_their_colour_and_newborns_take_their_parents_majority() {
    for seed in 0..10 {
        let mut field = Field::deal(&mut Seed(seed).rng());
        for _ in 0..5 {
            let next = field.next_generation();
            assert!(Cell::all().all(|cell| next.owner(cell) == next_owner(&field, cell)), "seed {seed}");
            assert_eq!(next.counts().white as usize, next.cells_of(Some(White)).len());
            assert_eq!(next.counts().black as usize, next.cells_of(Some(Black)).len());
            field = next;
        }
    }
}

#[test]
fn a_move_kills_a_cell_of_either_colour_and_then_a_generation_runs() {
    for (victim, left) in [(at(0, 1), ["......b", "......b", "......b"]), (at(5, 1), [".w", ".w", ".w"])] {
        let mut duel = duel(&["", "www..bbb"]);
        duel.play(Move::Kill(victim)).unwrap();
        assert_eq!(duel.position().field, field(&left));
    }
}

#[test]
fn a_birth_costs_two_of_ones_own_cells() {
    let mut duel = duel(&["ww..ww..bb", "....ww..bb"]);
    duel.play(Move::Birth { cell: at(0, 1), sacrifices: [at(4, 0), at(5, 0)] }).unwrap();
    assert_eq!(duel.position().field, field(&["ww......bb", "ww......bb"]));
}

#[test]
fn an_illegal_move_changes_nothing() {
    let start = duel(&["ww..bb", "ww..bb"]);
    let birth = |cell, first, second| Move::Birth { cell, sacrifices: [first, second] };
    for illegal in [
        Move::Kill(at(2, 0)),
        birth(at(4, 0), at(0, 0), at(1, 0)),
        birth(at(2, 0), at(0, 0), at(0, 0)),
        birth(at(2, 0), at(0, 0), at(4, 0)),
        birth(at(2, 0), at(3, 0), at(0, 0)),
    ] {
        let mut duel = start.clone();
        assert_eq!(duel.play(illegal), Err(Refusal::IllegalMove));
        assert_eq!(duel, start);
    }
}

#[test]
fn whoever_has_no_cells_loses_and_if_both_have_none_it_is_a_draw() {
    for (rows, outcome) in [
        (["ww..b", "ww"], Outcome::Won(White)),
        (["bb..w", "bb"], Outcome::Won(Black)),
        (["w...b", ""], Outcome::Drawn),
    ] {
        let mut duel = duel(&rows);
        duel.play(Move::Pass).unwrap();
        assert_eq!(duel.position().outcome(), Some(outcome));
        assert_eq!(duel.play(Move::Pass), Err(Refusal::DuelIsOver));
    }
}

#[test]
fn white_starts_and_after_50_moves_each_the_larger_number_wins() {
    for (rows, outcome) in [
        (["ww...bb", "ww..b..b", ".....bb"], Outcome::Won(Black)),
        (["ww..bb", "ww..bb", ""], Outcome::Drawn),
    ] {
        let mut duel = duel(&rows);
        for (number, side) in (1..=50).flat_map(|number| [(number, White), (number, Black)]) {
            assert_eq!((duel.position().move_number(), duel.position().side_to_move()), (number, side));
            duel.play(Move::Pass).unwrap();
        }
        assert_eq!((duel.position().outcome(), duel.position().move_number()), (Some(outcome), 50));
    }
}
