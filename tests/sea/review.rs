//! The chances and the advice in a review.

use kletka::{
    rng::Seed,
    sea::{
        Action, Appraisal, Area, Battle, Cell, Chart, Fleet, Level, Opponent, Percent, PlacingStyle, Review,
        Ship, Side,
    },
};

use crate::{CLASSIC, SALVO, SCHOOL, area, cell, fleet, play, stacked, started_with};

fn review(shots: impl IntoIterator<Item = Cell>, style: PlacingStyle) -> Review {
    review_of(fleet(), shots, style)
}

fn review_of(fleet: Fleet, shots: impl IntoIterator<Item = Cell>, style: PlacingStyle) -> Review {
    let mut battle = Battle::solo(fleet, false);
    for volley in Vec::from_iter(shots).chunks(battle.log().volley_size(Side::First)) {
        battle.fire(Side::First, volley).unwrap();
    }
    let mut review = Review::new(battle.log(), Side::First, style);
    while !review.is_complete() {
        review.work();
    }
    review
}

fn first_shot(at: Cell, style: PlacingStyle) -> Appraisal {
    review([at], style).appraisals()[0].clone()
}

#[test]
fn the_chances_are_those_with_which_each_level_really_places() {
    let mut rng = Seed(5).rng();
    let levels = [Level::Captain, Level::Admiral];
    for (fleet, level) in
        [fleet(), stacked(CLASSIC)].into_iter().flat_map(|fleet| levels.map(|level| (fleet, level)))
    {
        let style = started_with(fleet, Opponent::Computer(level), 1).table().placing_style(Side::Second);
        let odds = review_of(fleet, [cell(0, 0)], style).appraisals()[0].odds.clone();
        let fleets: Vec<_> = (0..20_000).map(|_| level.place(fleet.ruleset(), &mut rng).decks()).collect();
        for cell in Area::ALL.cells() {
            let share = fleets.iter().filter(|decks| decks.has(cell)).count() as f64 / 20_000.0;
            assert!(
                (odds.at(cell) - share).abs() < 0.025,
                "{level:?}, {cell:?}: {} for {share}",
                odds.at(cell)
            );
        }
    }
}

#[test]
fn cells_that_are_equal_by_symmetry_have_equal_chances() {
    let review = review([cell(9, 9), cell(5, 5)], PlacingStyle::Sequential);
    let [empty, one_miss] = [0, 1].map(|step| &review.appraisals()[step].odds);
    for one in Area::ALL.cells() {
        let (row, column) = (one.row(), one.column());
        for mirrored in [cell(9 - row, column), cell(row, 9 - column), cell(column, row)] {
            assert_eq!(empty.at(one), empty.at(mirrored));
        }
        assert_eq!(one_miss.at(one), one_miss.at(cell(column, row)));
    }
}

#[test]
fn no_cell_is_advised_over_its_mirror_image() {
    for style in [PlacingStyle::Uniform, PlacingStyle::Sequential, PlacingStyle::Packed] {
        let Some(best) = first_shot(cell(4, 4), style).better else { continue };
        let mirrored = cell(9 - best.column(), best.row());
        assert_eq!(first_shot(mirrored, style).better, None, "{style:?}");
    }
    assert!(first_shot(cell(4, 4), PlacingStyle::Packed).better.is_some());
}

#[test]
fn a_difference_within_the_sampling_error_is_no_advice() {
    // The two ends of this line are about as likely as each other, and the far miss makes the board lopsided.
    let sides = [cell(2, 3), cell(2, 6)]
        .map(|end| review([cell(9, 0), cell(2, 4), cell(2, 5), end], PlacingStyle::Uniform));
    for review in sides {
        let Appraisal { shot, odds, better, .. } = &review.appraisals()[3];
        let lead = Area::ALL.cells().map(|cell| odds.at(cell) - odds.at(shot.cell)).fold(0.0, f64::max);
        assert!(better.is_none() || lead > 0.02, "a lead of {lead} is advised");
    }
}

#[test]
fn the_three_costliest_shots_come_worst_first() {
    let strays = [cell(9, 9), cell(7, 7), cell(9, 1), cell(7, 3)];
    let review = review([cell(0, 0), cell(0, 1)].into_iter().chain(strays), PlacingStyle::Sequential);
    let costs: Vec<_> = review.costliest().iter().map(|&index| review.appraisals()[index].cost()).collect();
    assert!(costs.len() == 3 && costs.is_sorted_by(|a, b| a >= b) && costs[2] > 0.25, "{costs:?}");
    assert!(review.costliest().iter().all(|&index| review.appraisals()[index].better == Some(cell(0, 2))));
}

#[test]
fn twenty_straight_hits_are_luck() {
    let review = review(fleet().decks().cells(), PlacingStyle::Uniform);
    for (earlier, appraisal) in review.appraisals().iter().enumerate() {
        let decks_left: f64 = Area::ALL.cells().map(|cell| appraisal.odds.at(cell)).sum();
        assert!((decks_left - (20 - earlier) as f64).abs() < 1e-6);
    }
    let summary = review.summary();
    assert!(summary.hits == 20 && summary.luck() > 8.0 && summary.skill() < 1.0, "{summary:?}");
}

#[test]
fn the_race_counts_the_decks_found_after_each_shot() {
    let mut game = crate::between_people();
    let starter = game.player();
    let shots: Vec<_> = area(&[(0, 0), (0, 1), (9, 9)]).cells().map(Action::Shoot).collect();
    play(&mut game, &shots);
    assert_eq!(game.table().log().unwrap().race(starter), [1, 2, 2]);
}

/// Every legal fleet that fits the chart, by a plain search: each ship in turn, while enough decks are left for the
/// hits.
fn fitting_fleets(chart: &Chart) -> Vec<Area> {
    fn search(decks: Area, last: usize, sizes: &[u8], places: &[Area], hits: Area, found: &mut Vec<Area>) {
        let Some((&size, rest)) = sizes.split_first() else { return found.push(decks) };
        for (index, &ship) in
            places.iter().enumerate().skip(last).filter(|(_, ship)| ship.len() == u32::from(size))
        {
            let decks_left: u8 = rest.iter().sum();
            if !ship.meets(decks.halo()) && (hits - decks - ship).len() <= u32::from(decks_left) {
                search(decks | ship, index, rest, places, hits, found);
            }
        }
    }
    let mut places = Vec::new();
    for (decks, vertical) in [(4, false), (4, true), (3, false), (3, true), (2, false), (2, true), (1, false)]
    {
        let ship = |at: Cell| Ship { decks, row: at.row() as i8, column: at.column() as i8, vertical }.area();
        let fits = |ship: &Area| !ship.meets(chart.misses) && !(ship.halo() - *ship).meets(chart.hits);
        places.extend(Area::ALL.cells().filter_map(ship).filter(fits));
    }
    let mut found = Vec::new();
    search(Area::NONE, 0, SCHOOL.ships(), &places, chart.hits, &mut found);
    found
}

/// Eleven misses, and then every deck in a random order, so that no end of a hit is tried.
fn hasty_shots(fleet: Fleet, seed: u64) -> Vec<Cell> {
    let mut rng = Seed(seed).rng();
    let mut shots: Vec<Cell> = Vec::new();
    for (cells, count) in [(Area::ALL - fleet.decks(), 11), (fleet.decks(), 20)] {
        for _ in 0..count {
            shots.extend((cells - shots.iter().copied().collect::<Area>()).pick(&mut rng));
        }
    }
    shots
}

#[test]
fn where_few_fleets_fit_the_chances_are_exact_and_no_possible_cell_shows_0() {
    let (mut counted, mut sampled) = (0u32, 0u32);
    for seed in 0..4 {
        let fleet = Fleet::random(SCHOOL, &mut Seed(seed).rng());
        for appraisal in &review_of(fleet, hasty_shots(fleet, seed), PlacingStyle::Uniform).appraisals()[25..]
        {
            let fleets = fitting_fleets(&appraisal.chart);
            assert!(appraisal.is_exact || fleets.len() > 10_000, "{} fleets", fleets.len());
            counted += u32::from(appraisal.is_exact);
            sampled += u32::from(!appraisal.is_exact);
            for cell in (Area::ALL - appraisal.chart.shot()).cells() {
                let share =
                    fleets.iter().filter(|decks| decks.has(cell)).count() as f64 / fleets.len() as f64;
                let error = (appraisal.odds.at(cell) - share).abs();
                assert!(error < if appraisal.is_exact { 1e-9 } else { 0.03 }, "{cell:?} is off by {error}");
                assert!(share == 0.0 || appraisal.percent(cell) != Percent::Whole(0));
                assert!(share == 1.0 || appraisal.percent(cell) != Percent::Whole(100));
            }
        }
    }
    assert!(counted >= 8 && sampled >= 1, "{counted} counted, {sampled} sampled");
}

#[test]
fn a_deck_never_shows_0_however_its_owner_places() {
    for (seed, level) in [Level::Captain, Level::Admiral, Level::Admiral].into_iter().enumerate() {
        let fleet = level.place(SCHOOL, &mut Seed(seed as u64).rng());
        let review = review_of(fleet, hasty_shots(fleet, seed as u64), level.placing_style(SCHOOL));
        for appraisal in review.appraisals() {
            for deck in (fleet.decks() - appraisal.chart.hits).cells() {
                assert!(appraisal.odds.at(deck) > 0.0 && appraisal.percent(deck) != Percent::Whole(0));
            }
        }
        assert!(review.appraisals().last().unwrap().is_exact);
    }
}

#[test]
fn a_review_of_ships_that_touch_accounts_for_every_deck_and_for_a_sinking() {
    let shots = [cell(4, 0), cell(3, 0), cell(4, 1), cell(2, 1), cell(9, 9)];
    let review = review_of(stacked(CLASSIC), shots, PlacingStyle::Uniform);
    for (hits, appraisal) in review.appraisals().iter().enumerate() {
        let decks_left: f64 = Area::ALL.cells().map(|cell| appraisal.odds.at(cell)).sum();
        assert!((decks_left - (17 - hits) as f64).abs() < 1e-6);
    }
    // Once the destroyer is known to have sunk, a ship over the other hit can only lie along the row or go up.
    let odds = &review.appraisals()[3].odds;
    assert!(odds.at(cell(3, 1)) + odds.at(cell(2, 0)) >= 1.0 - 1e-9);
}

#[test]
fn the_shots_of_a_salvo_are_judged_by_what_was_known_before_it_and_no_cell_is_advised_twice() {
    let salvo = [cell(0, 0), cell(0, 9), cell(4, 4), cell(9, 0), cell(9, 9)];
    let review = review_of(stacked(SALVO), salvo, PlacingStyle::Uniform);
    assert!(review.appraisals().iter().all(|appraisal| appraisal.chart == Chart::new(SALVO, true)));
    let advised: Area = review.appraisals().iter().filter_map(|appraisal| appraisal.better).collect();
    assert_eq!((advised.len(), advised.has(cell(4, 4)), review.appraisals()[2].better), (4, false, None));
}
