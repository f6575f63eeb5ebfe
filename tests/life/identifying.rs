//! What Identify says of a pattern.

use kletka::{
    life::{
        Board, Cells, Edges, Point, Rect, Rule, Size,
        engine::Choice,
        figures::{Behaviour, FIGURES, Group},
        formats::{self, Fault},
        identify::{Identity, NoApgcode, Periodic, identify},
        search::Soups,
    },
    rng::Seed,
};
use proptest::prelude::*;

use crate::{catalogue::CATALOGUE, cells, common::seeded, figure, read_pasted, reference, run};

fn identity(board: &Board) -> Identity {
    identify(board, &mut |_| true)
}

fn pattern(text: &str) -> Board {
    formats::read(text.as_bytes()).unwrap().board
}

/// Figures on one board, each with its corner at a place.
fn scene(parts: &[(&str, i64, i64)]) -> Board {
    let placed = |&(name, x, y): &(&str, i64, i64)| figure(name).cells.moved(Point::new(x, y)).points();
    Board::new(parts.iter().flat_map(placed).collect(), Rule::LIFE, Edges::Endless)
}

fn periodic(board: &Board) -> Periodic {
    match identity(board) {
        Identity::Periodic(periodic) => periodic,
        other => panic!("{other:?}"),
    }
}

/// The lifespan, and the census as text.
fn ash(board: &Board) -> (u64, String) {
    let Identity::Settles { lifespan, census } = identity(board) else { panic!("it has not settled") };
    let counts = census.iter().map(|species| format!("{} {}", species.places.len(), species.apgcode));
    (lifespan, counts.collect::<Vec<_>>().join(", "))
}

#[test]
fn every_figure_is_found_to_be_what_it_says() {
    for stated in FIGURES.iter().filter(|figure| !matches!(figure.behaviour, Behaviour::Reaches { .. })) {
        let patience = match stated.behaviour {
            Behaviour::Grows { period } => (8 * period).max(300),
            _ => u64::MAX,
        };
        let found = identify(&figure(stated.name), &mut |generation| generation < patience);
        let holds = match (stated.behaviour, found) {
            (Behaviour::Still, Identity::Periodic(found)) => found.period == 1,
            (Behaviour::Oscillates { period }, Identity::Periodic(found)) => {
                (found.period, found.shift) == (period, Point::default())
            }
            (Behaviour::Flies { period, along, .. }, Identity::Periodic(found)) => {
                (found.period, found.shift.x.abs().max(found.shift.y.abs())) == (period, along)
            }
            (Behaviour::Fires { period }, Identity::Gun { period: found, .. }) => found == period,
            (Behaviour::Dies { at }, found) => found == Identity::Dies { lifespan: at },
            (Behaviour::Settles { at, .. }, Identity::Settles { lifespan, .. }) => lifespan == at,
            (Behaviour::Grows { .. }, Identity::Unknown { generations }) => generations == patience,
            _ => false,
        };
        assert!(holds, "{}", stated.name);
    }
}

#[test]
fn a_long_life_is_known_without_following_it_a_generation_at_a_time() {
    let rabbits = identify(&pattern("o3b3o$3o2bo$bo!"), &mut |generation| generation < 3000);
    assert!(matches!(rabbits, Identity::Settles { lifespan: 17_331, .. }), "{rabbits:?}");
}

#[test]
fn objects_that_repeat_together_are_one_pattern_unless_that_takes_too_long() {
    let bars = |runs| pattern(&format!("x = 0, y = 0, rule = B36/S125\n{runs}!"));
    assert_eq!(periodic(&bars("12o$12o50$20o$20o")).period, 434);
    let (lifespan, census) = ash(&bars("12o$12o50$20o$20o50$24o$24o50$28o$28o"));
    assert_eq!((lifespan, census.split(", ").count()), (0, 4));
}

#[test]
fn what_comes_round_has_its_box_heat_and_apgcode() {
    let facts = |name| {
        let found = periodic(&figure(name));
        (found.size, found.heat_tenths, found.apgcode.unwrap())
    };
    assert_eq!(facts("Block"), ([2, 2], 0, "xs4_33".to_owned()));
    assert_eq!(facts("Blinker"), ([3, 3], 40, "xp2_7".to_owned()));
    assert_eq!(facts("Glider"), ([3, 3], 40, "xq4_153".to_owned()));
    assert_eq!(facts("Lightweight spaceship"), ([5, 4], 110, "xq4_6frc".to_owned()));
    assert_eq!(facts("Pentadecathlon"), ([16, 9], 224, "xp15_4r4z4r4".to_owned()));
}

#[test]
fn an_apgcode_shortens_its_gaps_and_is_left_out_for_a_vast_box() {
    let blocks = |gap: i64| scene(&[("Block", 0, 0), ("Block", 2 + gap, 0), ("Block", 0, 2 + gap)]);
    let codes = [2, 3, 4, 45].map(|gap| periodic(&blocks(gap)).apgcode.unwrap());
    assert_eq!(codes, ["xs12_jjw33z11", "xs12_33x33z33", "xs12_33y033z66", "xs12_33yzy233zzzzzzzzzcc"]);
    assert_eq!(periodic(&scene(&[("Block", 0, 0), ("Block", 9000, 9000)])).apgcode, Err(NoApgcode::TooLarge));
}

#[test]
fn the_census_counts_escaping_ships_and_says_where_each_object_is() {
    let start = figure("R-pentomino");
    let expected = "8 xs4_33, 6 xq4_153, 4 xp2_7, 4 xs6_696, 1 xs5_253, 1 xs6_356, 1 xs7_2596";
    assert_eq!(ash(&start), (1103, expected.to_owned()));
    let Identity::Settles { census, .. } = identity(&start) else { unreachable!() };
    let left = run(&start, 1103, Choice::Auto).cells;
    let places = census.iter().flat_map(|species| &species.places);
    assert_eq!(places.fold(Cells::default(), |all, &place| all.union(&left.clipped(place))), left);
}

#[test]
fn objects_that_only_lie_close_are_counted_apart_and_those_that_need_each_other_as_one() {
    let with_a_glider = |text| {
        let board = pattern(text);
        ash(&board.with_cells(&board.cells.union(&scene(&[("Glider", 60, 60)]).cells)))
    };
    assert_eq!(with_a_glider("2ob2o$2ob2o!"), (0, "2 xs4_33, 1 xq4_153".to_owned()));
    assert_eq!(with_a_glider("o2bo$4o2$4o$o2bo!"), (0, "1 xq4_153, 1 xs12_raar".to_owned()));
    assert_eq!(with_a_glider("2o$o2bo$2b2o!"), (0, "1 xq4_153, 1 xs6_39c".to_owned()));
    let sparking = scene(&[("Heavyweight spaceship", 50, 0), ("Pulsar", 0, 0), ("Pentadecathlon", 0, 40)]);
    assert_eq!(ash(&sparking).1.split(", ").count(), 3);
}

#[test]
fn nothing_has_settled_while_a_ship_is_on_its_way_to_hit_something() {
    let lifespan = |block: i64| match identity(&scene(&[("Glider", 0, 0), ("Block", block, 900)])) {
        Identity::Settles { lifespan, .. } | Identity::Dies { lifespan } => lifespan,
        other => panic!("{other:?}"),
    };
    assert!(lifespan(900) > 3500);
    assert_eq!(lifespan(930), 0);
}

#[test]
fn a_gun_that_fires_at_something_is_no_gun_until_the_way_is_clear() {
    let aimed = scene(&[("Gosper glider gun", 0, 0), ("Eater", 324, 310)]);
    assert!(!matches!(identify(&aimed, &mut |generation| generation < 1000), Identity::Gun { .. }));
    let beside = scene(&[("Gosper glider gun", 0, 0), ("Block", 300, 0), ("Glider", 0, 40)]);
    assert!(matches!(identity(&beside), Identity::Gun { period: 30, .. }));
}

#[test]
fn a_gun_whose_ships_will_catch_a_slower_one_is_no_gun() {
    let sawtooth = CATALOGUE.named("Sawtooth").unwrap().board();
    assert!(!matches!(identify(&sawtooth, &mut |generation| generation < 4000), Identity::Gun { .. }));
}

#[test]
fn the_ash_of_a_soup_is_all_there_is_from_its_lifespan_on() {
    for seed in 0..20 {
        let mut rng = Seed(seed).rng();
        let soup = Rect::sized(12, 12).points().filter(|_| rng.percent(50)).collect();
        let start = Board::new(soup, Rule::LIFE, Edges::Endless);
        match identity(&start) {
            Identity::Dies { lifespan } => assert!(run(&start, lifespan, Choice::Auto).cells.is_empty()),
            Identity::Settles { lifespan, census } => {
                let later = run(&start, lifespan + 60_000, Choice::Hashlife).cells;
                assert_eq!(
                    later.population(),
                    run(&start, lifespan, Choice::Auto).cells.population(),
                    "{seed}"
                );
                for species in census.iter().filter(|species| !species.apgcode.starts_with("xq")) {
                    assert!(species.places.iter().all(|&place| !later.clipped(place).is_empty()), "{seed}");
                }
            }
            other => panic!("{seed}: {other:?}"),
        }
    }
}

#[test]
fn a_pattern_that_comes_round_only_within_its_edges_has_no_apgcode() {
    let stripes = cells(&[(0, 0), (1, 0), (2, 0), (3, 0), (0, 2), (1, 2), (2, 2), (3, 2)]);
    let found = periodic(&Board::new(stripes, Rule::LIFE, Edges::Wrap(Size::new(4, 4))));
    assert_eq!((found.period, found.apgcode), (1, Err(NoApgcode::NeedsEdges)));
    let walled = |name| Board { edges: Edges::Walls(Size::FIRST), ..scene(&[(name, 8, 8)]) };
    assert_eq!(periodic(&walled("Glider")).apgcode.unwrap(), "xq4_153");
    assert_eq!(ash(&walled("R-pentomino")).0, 1103);
}

/// The lifespan, period and shift of a pattern that comes round later.
fn later(identity: Identity) -> (u64, u64, (i64, i64)) {
    let Identity::Becomes { lifespan, periodic } = identity else { panic!("{identity:?}") };
    (lifespan, periodic.period, (periodic.shift.x, periodic.shift.y))
}

fn within_edges(board: &Board) -> Identity {
    match identity(board) {
        Identity::WithinEdges(identity) => *identity,
        other => panic!("{other:?}"),
    }
}

#[test]
fn in_a_rule_with_no_census_it_finds_a_pattern_that_comes_round_later() {
    assert_eq!(periodic(&pattern("x = 2, y = 2, rule = B2/S\no$bo!")).period, 2);
    for (rule, runs, expected) in [
        ("B36/S23Super", "F$$$2Q$Q8.R", (1, 1, (0, 0))),
        ("WireWorld", "BA5C", (7, 1, (0, 0))),
        ("/2/3", "2A$2B9.B", (1, 1, (0, -1))),
        ("R2,C2,S3-8,B20", "2o$2o9bo", (1, 1, (0, 0))),
    ] {
        let board = pattern(&format!("x = 0, y = 0, rule = {rule}\n{runs}!"));
        assert_eq!(later(identity(&board)), expected, "{rule} {runs}");
    }
}

#[test]
fn a_census_is_taken_in_any_rule_that_looks_the_same_turned_any_way() {
    for (rule, runs, expected) in [
        ("B36/S23", "3o9bo", "1 xp2_7"),
        ("B36/S23", "bo$2bo$3o9bo", "1 xq4_153"),
        ("B36/S23Super", "2Q$Q8.R", "1 xs4_33"),
        ("B2/S34H", "2o9bo", "1 xp2_3"),
    ] {
        let board = pattern(&format!("x = 0, y = 0, rule = {rule}\n{runs}!"));
        assert_eq!(ash(&board), (1, expected.to_owned()), "{rule} {runs}");
    }
}

#[test]
fn a_soup_that_has_already_settled_is_counted_as_its_objects_on_any_board() {
    let counts = |periodic: Periodic| {
        Vec::from_iter(periodic.census.into_iter().map(|species| (species.apgcode, species.places.len())))
    };
    let settled =
        run(&Soups::new(&"B36/S125".parse().unwrap(), "k_kletka").unwrap().board(3), 2000, Choice::Auto);
    let expected =
        [("xs2_12", 2), ("xp26_36c", 1), ("xs5_255", 1)].map(|(code, count)| (code.to_owned(), count));
    assert_eq!(counts(periodic(&settled)), expected);
    let Identity::Becomes { periodic, .. } =
        within_edges(&pattern("x = 9, y = 3, rule = B36/S23:P20,20\n2o4b2o$o5bo!"))
    else {
        panic!("it has not settled")
    };
    assert_eq!(counts(periodic), [("xs4_33".to_owned(), 2)]);
}

#[test]
fn a_still_life_that_falls_into_three_parts_but_not_into_two_is_split() {
    // Two of the three parts are pairs of objects.
    let board = read_pasted("xs32_bd0mk2sgz1785d0mq").unwrap().board;
    assert_eq!(periodic(&board).census.iter().map(|species| species.places.len()).sum::<usize>(), 5);
}

#[test]
fn under_a_rule_that_strobes_an_apgcode_is_the_same_in_either_generation() {
    let soup = Soups::new(&"B017/S1".parse().unwrap(), "k_kletka").unwrap().board(0);
    let [even, odd] = [2000, 2001].map(|generation| periodic(&run(&soup, generation, Choice::Auto)));
    let codes =
        |found: Periodic| (found.apgcode, Vec::from_iter(found.census.into_iter().map(|it| it.apgcode)));
    assert_eq!(codes(even), codes(odd));
}

#[test]
fn beside_a_wall_of_history_the_trails_and_marks_do_not_count() {
    let walled = |runs: &str| pattern(&format!("x = 0, y = 0, rule = LifeHistory\nF9$9.{runs}!"));
    assert_eq!(identity(&walled("2A")), Identity::Dies { lifespan: 1 });
    let blinker = periodic(&walled("3A"));
    assert_eq!((blinker.period, blinker.apgcode), (2, Err(NoApgcode::Walls)));
}

#[test]
fn a_bounded_board_is_run_within_its_edges_unless_life_has_an_answer_without_them() {
    let pair = pattern("x = 2, y = 1, rule = B2/S:P2,1\n2o!");
    assert_eq!(within_edges(&pair), Identity::Dies { lifespan: 1 });
    let flashing = pattern("x = 1, y = 1, rule = B012345678/S:T1,1\n!");
    assert_eq!(periodic(&flashing).period, 2);
    let filling = pattern("x = 1, y = 1, rule = B012345678/S012345678:P5,5\no!");
    assert_eq!(later(within_edges(&filling)), (1, 1, (0, 0)));
    let puffer =
        Board { edges: Edges::Walls(Size::new(60, 60)), ..scene(&[("Block-laying switch engine", 20, 20)]) };
    assert!(matches!(within_edges(&puffer), Identity::Becomes { .. }));
}

#[test]
fn ash_that_is_too_large_for_a_census_is_still_found_to_settle() {
    let blocks = Rect::sized(698, 698).points().filter(|cell| cell.x % 3 < 2 && cell.y % 3 < 2);
    let board = Board::new(blocks.chain([Point::new(-9, -9)]).collect(), Rule::LIFE, Edges::Endless);
    assert_eq!(later(identity(&board)), (1, 1, (0, 0)));
}

#[test]
fn a_field_of_blocks_that_all_but_touch_is_counted_block_by_block() {
    let blocks = Rect::sized(299, 299).points().filter(|cell| cell.x % 3 < 2 && cell.y % 3 < 2);
    let board = Board::new(blocks.chain([Point::new(-9, -9)]).collect(), Rule::LIFE, Edges::Endless);
    assert_eq!(ash(&board), (1, "10000 xs4_33".to_owned()));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_it_says_of_a_bounded_board_in_any_other_rule_is_what_a_run_shows(board in reference::boards()) {
        const PATIENCE: usize = 40;
        if board.edges.size().is_none() || board.rule.without_marks() == Rule::LIFE {
            return Ok(());
        }
        let has_marks = board.rule != board.rule.without_marks();
        let essence = |board: &Board| board.cells.mapped(&|state| if has_marks && state != 6 { state % 2 } else { state });
        let boards: Vec<_> = std::iter::successors(Some(board.clone()), Board::successor).take(PATIENCE + 1).collect();
        let phases: Vec<_> = boards.iter().map(essence).collect();
        let death = boards.iter().position(|board| board.population() == 0 && !board.fills_empty_space());
        let repeat = (0..=PATIENCE).find_map(|now| {
            let first = phases[..now].iter().position(|phase| *phase == phases[now])?;
            Some((first as u64, (now - first) as u64))
        });
        match identify(&board, &mut |generation| generation < PATIENCE as u64) {
            Identity::Periodic(found) => prop_assert_eq!(&phases[0].moved(found.shift), &phases[found.period as usize]),
            Identity::WithinEdges(found) => match *found {
                Identity::Dies { lifespan } => prop_assert_eq!(death, Some(lifespan as usize)),
                Identity::Becomes { lifespan, periodic } => prop_assert_eq!((death, repeat), (None, Some((lifespan, periodic.period)))),
                other => prop_assert_eq!((other, death, repeat), (Identity::Unknown { generations: PATIENCE as u64 }, None, None)),
            },
            other => prop_assert!(false, "{other:?}"),
        }
    }
}

#[test]
fn it_gives_up_when_told_to_on_a_puffer_and_on_a_vast_pattern() {
    assert_eq!(
        identify(&figure("Acorn"), &mut |generation| generation < 70),
        Identity::Unknown { generations: 70 }
    );
    assert!(matches!(
        identity(&figure("Block-laying switch engine")),
        Identity::Growing { generations: 4097..5000 }
    ));
    let vast = run(&figure("Gosper glider gun"), 1 << 40, Choice::Hashlife);
    assert_eq!(identity(&vast), Identity::Unknown { generations: 0 });
    assert_eq!(identity(&Board::default()), Identity::Dies { lifespan: 0 });
}

#[test]
fn every_figures_apgcode_can_be_pasted_and_is_the_same_object() {
    let code_of = |board: &Board| match identity(board) {
        Identity::Periodic(periodic) => periodic.apgcode.ok(),
        _ => None,
    };
    let periodic = FIGURES
        .iter()
        .filter(|stated| [Group::StillLifes, Group::Oscillators, Group::Spaceships].contains(&stated.group));
    for stated in periodic {
        let code = code_of(&figure(stated.name)).expect(stated.name);
        let pasted = read_pasted(&format!(" {code}\r\n")).expect(stated.name);
        assert_eq!(code_of(&pasted.board), Some(code));
    }
}

#[test]
fn a_damaged_apgcode_is_refused_with_its_fault() {
    let faults = ["xs4_3-3", "xs4_33y", "xs4_", "xs_33"].map(|code| read_pasted(code).unwrap_err().fault);
    assert_eq!(faults, [Fault::Character('-'), Fault::Character('y'), Fault::NoPattern, Fault::NoPattern]);
    assert_eq!(read_pasted("yl144_1_16_afb5").unwrap_err().fault, Fault::ApgcodeWithoutCells);
}
