//! The forecast for the ship in the hand, and Find a collision.

use std::collections::BTreeSet;

use kletka::life::{
    Action, Board, Cells, Edges, Edit, Rect, Rule, Size, Stamp,
    collision::{Aim, Collision, NoCollisions, Outcome, find_collisions, forecast},
    engine::Choice,
    formats::{read, read_apgcode},
    identify::{Identity, identify},
};

use crate::{
    editor::{Page, at},
    figure, game_of, play, run,
};

fn pattern(text: &str) -> Board {
    read(text.as_bytes()).unwrap().board
}

/// Some cells with their corner at a place.
fn placed(cells: &Cells, x: i64, y: i64) -> Cells {
    cells.moved(at(x, y) - cells.bounds().unwrap().corner())
}

/// A glider that flies right and down.
fn glider(x: i64, y: i64) -> Cells {
    placed(&pattern("bo$2bo$3o!").cells, x, y)
}

fn life(cells: Cells) -> Board {
    Board::new(cells, Rule::LIFE, Edges::Endless)
}

fn block(x: i64, y: i64) -> Cells {
    placed(&figure("Block").cells, x, y)
}

fn outcome(ship: &Cells, target: &Board) -> Outcome {
    forecast(&Aim::new(ship, target).unwrap(), &mut |_| {}).unwrap()
}

fn leaves(new: &[(&str, usize)], untouched: usize) -> Outcome {
    Outcome::Leaves { new: new.iter().map(|&(apgcode, count)| (apgcode.into(), count)).collect(), untouched }
}

fn collisions(ship: &Cells, target: &Board) -> Result<Vec<Collision>, NoCollisions> {
    find_collisions(&Aim::new(ship, target).unwrap(), &mut |_| {})
}

fn outcomes(ship: &Cells, target: &Board) -> BTreeSet<Outcome> {
    collisions(ship, target).unwrap().into_iter().map(|collision| collision.outcome).collect()
}

#[test]
fn the_forecast_has_the_way_that_a_ship_flies_and_nothing_for_other_cells() {
    let ask = |cells: &Cells| {
        let aim = Aim::new(cells, &life(block(40, 0))).unwrap();
        (aim.shift(), forecast(&aim, &mut |_| {}))
    };
    assert_eq!(ask(&glider(0, 0)), (Some(at(1, 1)), Some(Outcome::Misses)));
    assert_eq!([ask(&block(0, 0)), ask(&figure("R-pentomino").cells)], [(None, None), (None, None)]);
}

#[test]
fn the_forecast_names_only_what_the_ship_changes() {
    let beside_a_block = |cells: Cells| life(cells.union(&block(-60, 60)));
    let eater = placed(&pattern("2o$obo$2bo$2b2o!").cells, 20, 20);
    assert_eq!(outcome(&glider(0, 0), &beside_a_block(eater)), Outcome::Eaten);
    let seen: BTreeSet<_> = (10..30).map(|x| outcome(&glider(0, 0), &beside_a_block(block(x, 20)))).collect();
    assert!(
        [Outcome::Misses, leaves(&[], 1), leaves(&[("xs6_696", 4)], 1)].iter().all(|it| seen.contains(it))
    );
}

#[test]
fn on_a_board_with_edges_the_forecast_is_what_the_board_will_hold() {
    let mut seen = BTreeSet::new();
    for edges in [Edges::Walls(Size::FIRST), Edges::Wrap(Size::FIRST)] {
        let target = Board { edges, ..life(block(8, 10)) };
        for ship in Rect::sized(12, 3).points().map(|place| glider(place.x, place.y)) {
            let end = run(&target.with_cells(&target.cells.union(&ship)), 30_000, Choice::Auto).cells;
            let outcome = outcome(&ship, &target);
            match &outcome {
                Outcome::Leaves { new, untouched } => {
                    let cells = |(apgcode, &count): (&String, &usize)| {
                        read_apgcode(apgcode).unwrap().population() * count as u128
                    };
                    assert_eq!(
                        new.iter().map(cells).sum::<u128>() + 4 * *untouched as u128,
                        end.population()
                    );
                }
                Outcome::Uncounted { population, needs_edges: true } => {
                    assert_eq!(*population, end.population())
                }
                _ => assert_eq!(outcome, Outcome::Misses),
            }
            seen.insert(outcome);
        }
    }
    assert!(seen.len() > 5, "{seen:?}");
    let walled = Board { edges: Edges::Walls(Size::FIRST), ..life(block(8, 10)) };
    assert_eq!(outcome(&glider(4, 2), &walled), leaves(&[("xs6_696", 1)], 0));
}

#[test]
fn a_board_that_settles_with_no_census_is_not_said_to_go_on_changing() {
    // Under the rule 2×2, this bar has the period 4094, and its phases have too many cells for a census.
    let bar = pattern("x = 44, y = 2, rule = B36/S125:P200,200\n44o$44o!");
    let ship = placed(&read_apgcode("xq8_2je4").unwrap(), 10, 20);
    let mut reached = 0;
    let outcome = forecast(&Aim::new(&ship, &bar).unwrap(), &mut |generation| reached = generation);
    assert!(matches!(outcome, Some(Outcome::Uncounted { needs_edges: false, .. })), "{outcome:?}");
    assert!(reached >= 4094, "{reached}");
}

#[test]
fn the_forecast_says_when_the_board_grows_or_is_too_large() {
    let gun = figure("Gosper glider gun");
    assert_eq!(outcome(&glider(0, 200), &gun), Outcome::Unsettled { is_growing: true });
    let vast = Aim::new(&glider(0, 0), &run(&gun, 1 << 40, Choice::Hashlife)).unwrap();
    assert_eq!((vast.shift(), forecast(&vast, &mut |_| {})), (Some(at(1, 1)), None));
}

#[test]
fn an_object_of_a_very_long_period_is_given_up_and_is_not_said_to_grow() {
    // Under the rule 2×2, this bar has the period 174,762.
    let bar = pattern("x = 72, y = 2, rule = B36/S125\n72o$72o!");
    let ship = placed(&read_apgcode("xq8_2je4").unwrap(), 0, 500);
    assert_eq!(outcome(&ship, &bar), Outcome::Unsettled { is_growing: false });
}

#[test]
fn there_is_nothing_to_aim_under_a_rule_with_no_census_or_beside_a_wall_of_history() {
    for (target, reason) in [
        ("x = 1, y = 1, rule = /2/3\nA!", NoCollisions::Rule),
        ("x = 1, y = 1, rule = LifeHistory\nF!", NoCollisions::Walls),
        ("x = 1, y = 1, rule = B03/S23:T9,9\no!", NoCollisions::NoBackground),
    ] {
        assert_eq!(Aim::new(&glider(4, 4), &pattern(target)), Err(reason), "{target}");
    }
    assert_eq!(
        outcome(&glider(4, 4), &pattern("x = 1, y = 1, rule = LifeHistory\n9B$2A$2A!")),
        Outcome::Misses
    );
}

#[test]
fn a_ship_that_is_being_moved_is_not_aimed_at_its_own_old_place() {
    let mut page = Page::with(&[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]);
    page.edit([Edit::Select(Rect::sized(3, 3)), Edit::Lift(None)]);
    let aim = page.editor.aim_at(at(0, 2), page.game.board()).unwrap();
    assert_eq!(forecast(&aim, &mut |_| {}), Some(Outcome::Misses));
    assert!(!aim.is_on_its_copy());
    page.edit([Edit::PutAway, Edit::Hold(Stamp::of(&glider(0, 0)).unwrap())]);
    assert!(page.editor.aim_at(at(0, 2), page.game.board()).unwrap().is_on_its_copy());
}

#[test]
fn two_gliders_make_the_eater_and_the_other_objects_that_they_are_known_to() {
    let found = outcomes(&glider(0, 0), &life(glider(0, 0)));
    for apgcode in ["xs7_178c", "xs4_33", "xp2_7", "xs6_696", "xs7_2596", "xs5_253", "xs8_6996", "xq4_153"] {
        assert!(found.contains(&leaves(&[(apgcode, 1)], 0)), "{apgcode}");
    }
    assert!(found.contains(&leaves(&[], 0)) && !found.contains(&Outcome::Misses));
}

#[test]
fn the_finder_misses_no_outcome_that_a_ship_from_afar_can_have() {
    for target in ["Blinker", "Boat", "Lightweight spaceship"] {
        let target = life(placed(&figure(target).cells, 0, 0));
        let found = outcomes(&glider(0, 0), &target);
        let mut hits = 0;
        for (phase, place) in
            (0..4).flat_map(|phase| (-70..70).map(move |x| (phase, at(x, -15 - x.rem_euclid(2)))))
        {
            let ship = run(&life(glider(place.x, place.y)), phase, Choice::Dense).cells;
            let outcome = outcome(&ship, &target);
            assert!(outcome == Outcome::Misses || found.contains(&outcome), "{outcome:?}");
            hits += usize::from(outcome != Outcome::Misses);
        }
        assert!(hits > 20);
    }
}

#[test]
fn a_collision_that_is_set_up_leaves_what_was_listed_and_the_simplest_come_first() {
    let tee = pattern("x = 3, y = 2, rule = B3/S2-i34q\n3o$bo!");
    for (ship, target) in
        [(glider(0, 0), life(placed(&figure("Toad").cells, 3, 5))), (tee.cells.clone(), tee)]
    {
        let mut sizes = Vec::new();
        for collision in collisions(&ship, &target).unwrap() {
            let mut game = game_of(target.clone());
            play(&mut game, [Action::Place(collision.placing(&target.rule).unwrap(), None)]);
            let census = match identify(game.board(), &mut |_| true) {
                Identity::Settles { census, .. } => census,
                Identity::Dies { .. } => Vec::new(),
                other => panic!("{other:?}"),
            };
            let counts: Vec<_> =
                census.iter().map(|species| (species.apgcode.as_str(), species.places.len())).collect();
            assert_eq!(collision.outcome, leaves(&counts, 0));
            sizes.push(counts.iter().map(|(_, count)| count).sum::<usize>());
        }
        assert!(sizes.is_sorted() && sizes.len() > 5, "{sizes:?}");
    }
}

#[test]
fn the_finder_says_why_it_cannot_search() {
    let far_apart = block(0, 0).union(&block(1 << 40, 0));
    assert_eq!(collisions(&block(0, 0), &life(block(9, 9))), Err(NoCollisions::NotAShip));
    assert_eq!(collisions(&glider(0, 0), &figure("R-pentomino")), Err(NoCollisions::NotPeriodic));
    assert_eq!(collisions(&glider(0, 0), &life(far_apart)), Err(NoCollisions::TooLarge));
}
