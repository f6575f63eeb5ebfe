//! Each figure behaves as it states.

use std::iter;

use kletka::life::{
    Board, Point,
    engine::Choice,
    figures::{Behaviour, FIGURES, Figure},
};

use crate::run;

/// How far the pattern has moved, if it has come back to its first shape.
fn shift(start: &Board, later: &Board) -> Option<Point> {
    let by = later.cells.bounds()?.corner() - start.cells.bounds()?.corner();
    (start.cells.moved(by) == later.cells).then_some(by)
}

/// The populations at `first`, and at `count - 1` more generations that lie `gap` apart.
fn populations(start: &Board, first: u64, gap: u64, count: usize) -> Vec<u128> {
    let later = |board: &Board| Some(run(board, gap, Choice::Auto));
    iter::successors(Some(run(start, first, Choice::Auto)), later)
        .take(count)
        .map(|board| board.population())
        .collect()
}

fn does_what_it_says(stated: &Figure) -> bool {
    let start = stated.board();
    let first_return =
        || (1..200).find_map(|period| Some((period, shift(&start, &run(&start, period, Choice::Auto))?)));
    match stated.behaviour {
        Behaviour::Still => first_return() == Some((1, Point::default())),
        Behaviour::Oscillates { period } => first_return() == Some((period, Point::default())),
        Behaviour::Flies { period, along, across } => {
            first_return().is_some_and(|(found, Point { x, y })| {
                (found, x.abs().max(y.abs()), x.abs().min(y.abs())) == (period, along, across)
            })
        }
        Behaviour::Fires { period } => {
            populations(&start, 3 * period, period, 4).is_sorted_by(|now, next| *next == now + 5)
        }
        Behaviour::Dies { at } => matches!(populations(&start, at - 1, 1, 2)[..], [last, 0] if last > 0),
        Behaviour::Settles { at, population } => {
            let counts = populations(&start, at - 4, 1, 16);
            let repeats = |from: usize| counts[from..from + 6] == counts[from + 6..from + 12];
            counts[4] == population && repeats(4) && !repeats(0)
        }
        Behaviour::Grows { period } => {
            // Three periods at a time, as there may be pulsars in the wake.
            let counts = populations(&start, 150 * period, period, 6);
            let gains = [0, 1, 2].map(|lap| counts[lap + 3] - counts[lap]);
            gains[0] > 0 && gains == [gains[0]; 3]
        }
        Behaviour::Reaches { at, population } => run(&start, at, Choice::Auto).population() == population,
    }
}

#[test]
fn every_figure_does_what_it_says() {
    assert!(FIGURES.len() >= 30);
    for stated in FIGURES {
        assert!(does_what_it_says(stated), "{}", stated.name);
    }
}
