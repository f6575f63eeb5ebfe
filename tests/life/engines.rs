//! Each engine against the plain reference, against the others, and at its limits.

use kletka::{
    life::{
        Board, Edges, MAX_GENERATION, PLANE, Point, Rect, Rule, Size,
        engine::{Choice, Limit, Runner, hashing},
        memory, soup,
    },
    rng::Seed,
};
use proptest::prelude::*;

use crate::{
    cells,
    common::seeded,
    figure,
    reference::{self, Grid, PlainRule, decaying_rules, larger_rules, rule_files, trials, two_state_rules},
    run,
};

fn agrees_with_the_reference((board, rule, grid): (Board, PlainRule, Grid), generations: u64) {
    let step = |world: &_, made| reference::step(world, &rule, grid, board.generation + made);
    let expected = (0..generations).fold(reference::world(&board), |world, made| step(&world, made));
    for engine in [Choice::Dense, Choice::Hashlife, Choice::Auto] {
        assert_eq!(reference::world(&run(&board, generations, engine)), expected, "{engine:?}");
    }
    if let Some(next) = board.successor() {
        assert_eq!(reference::world(&next), step(&reference::world(&board), 0), "on the page");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_engine_agrees_with_the_plain_reference_on_two_states(trial in trials(two_state_rules()), generations in 0..14u64) {
        agrees_with_the_reference(trial, generations);
    }

    #[test]
    fn every_engine_agrees_with_the_plain_reference_on_generations_history_and_super(trial in trials(decaying_rules()), generations in 0..14u64) {
        agrees_with_the_reference(trial, generations);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_engine_agrees_with_the_plain_reference_on_rule_files(trial in trials(rule_files()), generations in 0..6u64) {
        agrees_with_the_reference(trial, generations);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_engine_agrees_with_the_plain_reference_on_larger_than_life(trial in trials(larger_rules()), generations in 0..4u64) {
        agrees_with_the_reference(trial, generations);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_engines_agree_over_long_runs(seed: u64, generations in 200..4000u64, kind in 0..3usize, side in 30..90u32) {
        let edges = [Edges::Walls(Size::new(side, 65)), Edges::Wrap(Size::new(64, side)), Edges::Endless][kind];
        let board = Board::new(soup(Rect::sized(30, 30), 35, &mut Seed(seed).rng()), Rule::LIFE, edges);
        let dense = run(&board, generations, Choice::Dense);
        prop_assert_eq!(&run(&board, generations, Choice::Hashlife), &dense);
        prop_assert_eq!(&run(&board, generations, Choice::Auto), &dense);
    }
}

#[test]
fn a_cell_is_born_with_three_neighbours_and_survives_with_two_or_three() {
    let middle = Point::new(5, 5);
    let lives = |alive: bool, count| {
        let cells = reference::neighbours(middle).into_iter().take(count).chain(alive.then_some(middle));
        Board { cells: cells.collect(), ..Board::default() }.successor().unwrap().cells.contains(middle)
    };
    let counts = |alive| (0..=8).filter(|&count| lives(alive, count)).collect::<Vec<_>>();
    assert_eq!((counts(false), counts(true)), (vec![3], vec![2, 3]));
}

#[test]
fn three_cells_in_a_walled_corner_become_a_block() {
    let board = Board { cells: cells(&[(0, 0), (1, 0), (0, 1)]), ..Board::default() };
    assert_eq!(run(&board, 1, Choice::Auto).cells, cells(&[(0, 0), (1, 0), (0, 1), (1, 1)]));
}

#[test]
fn the_gun_gains_five_cells_a_period_up_to_the_last_generation() {
    let gun = figure("Gosper glider gun");
    let rest = MAX_GENERATION % 30;
    let expected =
        run(&gun, 300 + rest, Choice::Dense).cells.population() + u128::from(MAX_GENERATION / 30 - 10) * 5;
    assert_eq!(run(&gun, MAX_GENERATION, Choice::Auto).cells.population(), expected);
}

#[test]
fn a_torus_reaches_the_last_generation_by_finding_its_cycle() {
    let board = Board { edges: Edges::Wrap(Size::new(21, 20)), ..figure("Glider") };
    assert_eq!(
        run(&board, MAX_GENERATION, Choice::Auto).cells,
        run(&board, MAX_GENERATION % (4 * 420), Choice::Dense).cells
    );
}

#[test]
fn hashlife_collects_garbage_within_its_cap_and_stays_right() {
    let acorn = figure("Acorn");
    memory::set_room(600_000);
    let mut engine = hashing(&acorn).unwrap();
    let mut done = 0;
    let mut collections = 0;
    let mut last_size = 0;
    while done < 3000 {
        done += engine.advance(3000 - done, 1000).unwrap();
        assert!(24 * engine.size() < 2 * memory::share());
        collections += u32::from(engine.size() < last_size);
        last_size = engine.size();
    }
    assert!(collections > 5);
    memory::set_room(memory::ON_A_PHONE);
    assert_eq!(engine.cells(), run(&acorn, 3000, Choice::Dense).cells);
}

#[test]
fn a_pattern_that_outgrows_the_cap_is_kept() {
    // Seeds stays chaotic, and spreads at the speed of light.
    let board = Board::new(
        soup(Rect::sized(99, 99), 20, &mut Seed(1).rng()),
        "B2/S".parse().unwrap(),
        Edges::Endless,
    );
    for engine in [Choice::Hashlife, Choice::Dense, Choice::Auto] {
        memory::set_room(memory::MEGABYTE);
        let mut runner = Runner::new(&board, engine).unwrap();
        assert_eq!(runner.run(100_000, &mut |_| true), Err(Limit::Memory), "{engine:?}");
        memory::set_room(memory::ON_A_PHONE);
        assert!(runner.board().generation > 0, "{engine:?}");
        assert_eq!(runner.board(), &run(&board, runner.board().generation, Choice::Dense), "{engine:?}");
    }
}

#[test]
fn the_ends_of_time_and_space_stop_a_run() {
    let glider = figure("Glider");
    let late = Board { generation: MAX_GENERATION - 3, ..glider.clone() };
    let far = Board { cells: glider.cells.moved(Point::new(PLANE.right - 1000, 0)), ..glider };
    for (board, limit) in [(late, Limit::Time), (far, Limit::Space)] {
        for engine in [Choice::Hashlife, Choice::Dense, Choice::Auto] {
            let mut runner = Runner::new(&board, engine).unwrap();
            assert_eq!(runner.run(1 << 20, &mut |_| true), Err(limit), "{engine:?}");
            assert_eq!(runner.board().cells.population(), 5);
        }
    }
}

/// The soup must be large and the run long, or HashLife gets no trial.
fn switching_changes_no_result(rule: &str, side: i64, generations: u64) {
    let cells = soup(Rect::sized(side, side), 30, &mut Seed(4).rng());
    let board = Board::new(cells, rule.parse().unwrap(), Edges::Endless);
    let expected = run(&board, generations, Choice::Dense);
    assert_eq!(run(&board, generations, Choice::Auto), expected);

    let mut runner = Runner::new(&board, Choice::Auto).unwrap();
    for _ in 0..10 {
        runner.run(generations / 10, &mut |_| true).unwrap();
    }
    assert_eq!(runner.board(), &expected, "in short runs");
}

#[test]
fn handing_chaotic_coral_back_to_the_dense_engine_changes_no_result() {
    switching_changes_no_result("B3/S45678", 700, 3000);
}

#[test]
fn handing_a_settled_soup_to_hashlife_changes_no_result() {
    switching_changes_no_result("B3/S23", 200, 30_000);
}

#[test]
fn a_small_pattern_about_the_origin_runs_as_it_does_elsewhere() {
    let (acorn, far) = (figure("Acorn"), Point::new(1001, -77));
    let elsewhere = run(&acorn.with_cells(&acorn.cells.moved(far)), 900, Choice::Dense);
    assert_eq!(run(&acorn, 900, Choice::Dense).cells.moved(far), elsewhere.cells);
}

#[test]
fn one_cell_gives_birth_to_its_whole_neighbourhood_up_to_the_widest_range() {
    let circle =
        Rect::sized(301, 301).points().filter(|at| (at.x - 150).pow(2) + (at.y - 150).pow(2) <= 150 * 151);
    // In a diamond or a circle a cell's cost grows with the range, so only the square is tried at the widest.
    for (shape, range, cells) in
        [("NM", 500, 1001 * 1001), ("NN", 150, 2 * 150 * 151 + 1), ("NC", 150, circle.count() as u128)]
    {
        let board = Board::new(
            crate::cells(&[(-3, 700)]),
            format!("R{range},C2,S0,B1,{shape}").parse().unwrap(),
            Edges::Endless,
        );
        assert_eq!(run(&board, 1, Choice::Auto).population(), cells, "{shape}");
    }
}

#[test]
fn the_engines_agree_over_long_runs_in_the_other_families() {
    for (rule, generations) in
        [("B3/S2-i34q", 1501), ("B2-a/S12", 2000), ("B017/S01e", 151), ("345/2/4", 130), ("LifeHistory", 700)]
    {
        let cells = soup(Rect::new(Point::new(-70, -9), 140, 80), 35, &mut Seed(3).rng());
        let board = Board::new(cells, rule.parse().unwrap(), Edges::Endless);
        let dense = run(&board, generations, Choice::Dense);
        assert!(dense.population() > 0, "{rule}");
        assert!(
            run(&board, generations, Choice::Hashlife) == dense
                && run(&board, generations, Choice::Auto) == dense,
            "{rule}"
        );
    }
}
