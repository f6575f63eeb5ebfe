use kletka::life::{
    Board, Point,
    engine::Choice,
    figures::{Behaviour, FIGURES},
};

use crate::{figure, run};

/// How far the pattern has moved, if it has come back to its first shape.
fn shift(start: &Board, later: &Board) -> Option<Point> {
    let by = later.cells.bounds()?.corner() - start.cells.bounds()?.corner();
    (start.cells.moved(by) == later.cells).then_some(by)
}

#[test]
fn every_figure_does_what_it_says() {
    assert!(FIGURES.len() >= 30);
    for stated in FIGURES {
        let start = figure(stated.name);
        let at = |generation| run(&start, generation, Choice::Auto);
        let population = |generation| at(generation).cells.population();
        let first_return = || (1..200).find_map(|period| Some((period, shift(&start, &at(period))?)));
        let holds = match stated.behaviour {
            Behaviour::Still => first_return() == Some((1, Point::default())),
            Behaviour::Oscillates { period } => first_return() == Some((period, Point::default())),
            Behaviour::Flies { period, along, across } => {
                first_return().is_some_and(|(found, Point { x, y })| {
                    (found, x.abs().max(y.abs()), x.abs().min(y.abs())) == (period, along, across)
                })
            }
            Behaviour::Fires { period } => {
                (3..6).all(|shot| population((shot + 1) * period) == population(shot * period) + 5)
            }
            Behaviour::Dies { at } => population(at - 1) > 0 && population(at) == 0,
            Behaviour::Settles { at, population: left } => {
                let repeats = |from: u64| {
                    (from..from + 6).all(|generation| population(generation) == population(generation + 6))
                };
                population(at) == left && repeats(at) && !repeats(at - 4)
            }
            Behaviour::Grows { period } => {
                // Three periods at a time, as there may be pulsars in the wake.
                let gains =
                    [150, 151, 152].map(|lap| population((lap + 3) * period) - population(lap * period));
                gains[0] > 0 && gains == [gains[0]; 3]
            }
            Behaviour::Reaches { at, population: reached } => population(at) == reached,
        };
        assert!(holds, "{}", stated.name);
    }
}
