//! The chances and the advice in a review.

use kletka::{
    rng::Seed,
    sea::{Action, Appraisal, Area, Battle, BySide, Cell, Habit, Level, Opponent, Review, Side, Terms},
};

use crate::{area, cell, fleet, play, started};

fn review(shots: impl IntoIterator<Item = Cell>, habit: Habit) -> Review {
    let terms = Terms { starter: Side::First, announces: false, is_solo: true };
    let mut battle = Battle::new(BySide { first: None, second: Some(fleet()) }, terms);
    for cell in shots {
        battle.shoot(Side::First, cell).unwrap();
    }
    let mut review = Review::new(battle.log(), Side::First, habit);
    while !review.is_complete() {
        review.work();
    }
    review
}

fn first_shot(at: Cell, habit: Habit) -> Appraisal {
    review([at], habit).appraisals()[0].clone()
}

#[test]
fn the_chances_are_those_with_which_each_level_really_places() {
    let mut rng = Seed(5).rng();
    for level in [Level::Captain, Level::Admiral] {
        let game = started(Opponent::Computer(level), 1);
        let odds = first_shot(cell(0, 0), game.table().habit(Side::Second)).odds;
        let fleets: Vec<_> = (0..20_000).map(|_| level.place(&mut rng).decks()).collect();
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
    let review = review([cell(9, 9), cell(5, 5)], Habit::Sequential);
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
    for habit in [Habit::Uniform, Habit::Sequential, Habit::Packed] {
        let Some(best) = first_shot(cell(4, 4), habit).better else { continue };
        let mirrored = cell(9 - best.column(), best.row());
        assert_eq!(first_shot(mirrored, habit).better, None, "{habit:?}");
    }
    assert!(first_shot(cell(4, 4), Habit::Packed).better.is_some());
}

#[test]
fn a_difference_within_the_sampling_error_is_no_advice() {
    // The two ends of this line are about as likely as each other, and the far miss makes the board lopsided.
    let sides =
        [cell(2, 3), cell(2, 6)].map(|end| review([cell(9, 0), cell(2, 4), cell(2, 5), end], Habit::Uniform));
    for review in sides {
        let Appraisal { shot, odds, better, .. } = &review.appraisals()[3];
        let lead = Area::ALL.cells().map(|cell| odds.at(cell) - odds.at(shot.cell)).fold(0.0, f64::max);
        assert!(better.is_none() || lead > 0.02, "a lead of {lead} is advised");
    }
}

#[test]
fn the_three_costliest_shots_come_worst_first() {
    let strays = [cell(9, 9), cell(7, 7), cell(9, 1), cell(7, 3)];
    let review = review([cell(0, 0), cell(0, 1)].into_iter().chain(strays), Habit::Sequential);
    let costs: Vec<_> = review.costliest().iter().map(|&index| review.appraisals()[index].cost()).collect();
    assert!(costs.len() == 3 && costs.is_sorted_by(|a, b| a >= b) && costs[2] > 0.25, "{costs:?}");
    assert!(review.costliest().iter().all(|&index| review.appraisals()[index].better == Some(cell(0, 2))));
}

#[test]
fn twenty_straight_hits_are_luck() {
    let review = review(fleet().decks().cells(), Habit::Uniform);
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
