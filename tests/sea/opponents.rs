use kletka::{
    rng::Seed,
    sea::{
        Area, Battle, BySide, Chart, Fleet, Level, Outcome, Side,
        trials::{Family, beats, shots_to_sink},
    },
};
use proptest::prelude::*;

use crate::{area, cell, common::seeded};

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn no_level_repeats_a_shot_wastes_one_or_fails_to_finish(seed: u64, level in 0..3usize, packed: bool, announces: bool) {
        let mut rng = Seed(seed).rng();
        let fleet = if packed { Fleet::packed(&mut rng) } else { Fleet::random(&mut rng) };
        let (judge, mut chart) = (fleet.decks(), Chart::new(announces));
        while chart.hits != judge {
            let known = chart.deduce();
            let shot = Level::ALL[level].aim(&chart, &[], &mut rng).unwrap();
            prop_assert!(!(chart.shot() | chart.hits.corners() | known.sunk.halo() | chart.ruled_out()).has(shot));
            prop_assert!(!chart.ruled_out().meets(judge), "a deck was ruled out");
            prop_assert!(!known.sunk.halo().meets(judge - chart.hits), "a ship afloat was counted as sunk");
            if chart.hits.sides().meets(judge - chart.hits) {
                prop_assert!(chart.hits.sides().has(shot), "a wounded ship was left");
            }
            let ship = judge.groups().find(|ship| ship.has(shot));
            let sinks = announces && ship.is_some_and(|ship| ship - chart.hits == shot.into());
            chart.note(shot, if sinks { Outcome::Sunk } else if ship.is_some() { Outcome::Hit } else { Outcome::Miss });
        }
    }
}

#[test]
fn a_ship_counts_as_sunk_only_when_that_is_proved() {
    let mut chart = Chart { hits: area(&[(0, 0), (0, 1), (0, 2)]), ..Chart::default() };
    assert_eq!((chart.deduce().sunk, chart.deduce().open_ends), (Area::NONE, area(&[(0, 3)])));
    chart.hits |= area(&[(5, 2), (5, 3), (5, 4), (5, 5)]);
    assert_eq!(chart.deduce().sunk, chart.hits, "the only four-decker is found");
    assert!(chart.ruled_out().has(cell(0, 3)));
}

#[test]
fn what_a_shooter_knows_is_the_same_for_any_fleet_that_gave_the_same_answers() {
    let charts = [1, 2].map(|seed| {
        let fleet = Family::North.place(&mut Seed(seed).rng());
        let mut battle = Battle::new(BySide::both(fleet), Side::Second, false);
        battle.shoot(Side::Second, cell(9, 9)).unwrap();
        *battle.chart(Side::Second)
    });
    assert_eq!(charts, [Chart { misses: area(&[(9, 9)]), ..Chart::default() }; 2]);
}

fn mean_shots(level: Level, family: Family, games: u32) -> f64 {
    let mut rng = Seed(7).rng();
    f64::from((0..games).map(|_| shots_to_sink(level, family.place(&mut rng), &[], &mut rng)).sum::<u32>())
        / f64::from(games)
}

#[test]
fn the_admiral_sees_through_packed_and_border_fleets() {
    assert!(
        mean_shots(Level::Admiral, Family::Packed, 60) < 67.0
            && mean_shots(Level::Cadet, Family::Packed, 60) > 70.0
    );
    assert!(mean_shots(Level::Admiral, Family::Border, 30) < 35.0);
}

#[test]
fn the_captain_lies_between_the_cadet_and_the_admiral() {
    let mut rng = Seed(1).rng();
    let mut wins =
        |level, other, games| (0..games).filter(|_| beats(level, other, &mut rng)).count() * 100 / games;
    assert!(wins(Level::Captain, Level::Cadet, 500) > 55);
    assert!(wins(Level::Admiral, Level::Captain, 60) > 65);
}

#[test]
fn the_admiral_learns_a_layout_that_is_kept() {
    let mut rng = Seed(1).rng();
    let fleets: Vec<_> = (0..20).map(|_| Fleet::random(&mut rng)).collect();
    let means = [0, 1, 2, 4].map(|earlier| {
        fleets
            .iter()
            .map(|&fleet| shots_to_sink(Level::Admiral, fleet, &vec![fleet; earlier], &mut rng))
            .sum::<u32>()
            / 20
    });
    assert!(means.is_sorted_by(|a, b| a > b) && means[3] + 15 < means[0], "{means:?}");
}
