//! The tables and weights behind the computer's styles of placing.

use kletka::{
    rng::Seed,
    sea::{Area, Chart, Level, PlacingStyle, Sampler, Ship, ShipSet, packings},
};

use crate::{CLASSIC, SCHOOL};

#[test]
fn the_exact_chance_of_a_fleet_is_the_mean_over_random_orders() {
    let mut rng = Seed(1).rng();
    let ships = ShipSet::default().with(Level::Admiral.place(SCHOOL, &mut rng).decks());
    for style in [PlacingStyle::Sequential, PlacingStyle::Packed] {
        let mean = (0..5000).map(|_| style.chance_of(SCHOOL, ships, &mut rng)).sum::<f64>() / 5000.0;
        assert!((mean / style.exact_chance_of(SCHOOL, ships) - 1.0).abs() < 0.005, "{style:?}");
    }
}

/// Every fleet fits an empty chart, so the mean weight is one. The number of uniform fleets is known exactly, which
/// shows that the weights are right, and so that the other styles' numbers are.
#[test]
fn the_chances_of_each_styles_fleets_add_up_to_one() {
    use PlacingStyle::*;
    let mut rng = Seed(1).rng();
    let draws = 100_000;
    let school = [Uniform, Sequential, Packed, LargeInland, LargeOnBorder, AllOnBorder];
    let school = school.into_iter().chain(Area::MARGINS.map(AwayFrom)).map(|style| (SCHOOL, style));
    let classic = [Uniform, Sequential, Spread, ReachingTheBorder, LargeInland, AllOnBorder];
    for (ruleset, style) in school.chain(classic.map(|style| (CLASSIC, style))) {
        let chart = Chart::new(ruleset, false);
        let sampler = Sampler::new(style, &chart, &chart.deduce());
        let total: f64 = (0..draws).filter_map(|_| sampler.draw(&mut rng)).map(|sample| sample.weight).sum();
        assert!((total / f64::from(draws) - 1.0).abs() < 0.02, "{ruleset:?}, {style:?}: {total}");
    }
}

/// Every place for a ship of two decks or more, each with the cells that the ship takes up there.
fn places(decks: u8) -> Vec<(Area, Area)> {
    let starts = (0..10).flat_map(|row| (0..10).map(move |column| (row, column)));
    let ships =
        starts.flat_map(|(row, column)| [false, true].map(|vertical| Ship { decks, row, column, vertical }));
    ships.filter_map(Ship::area).map(|ship| (ship, ship.halo())).collect()
}

/// Adds ships of `sizes` in every way that takes up at most 40 cells. `places` is indexed by size. The next ship skips
/// its first `skipped` places, so that equal ships go in one order only.
fn search(decks: Area, sizes: &[u8], skipped: usize, places: &[Vec<(Area, Area)>], found: &mut Vec<Area>) {
    let Some((&size, rest)) = sizes.split_first() else { return found.push(decks) };
    let still_to_lay: u32 = rest.iter().copied().map(u32::from).sum();
    let taken = decks.halo();
    for (index, &(ship, halo)) in places[usize::from(size)].iter().enumerate().skip(skipped) {
        if !ship.meets(taken) && (taken | halo).len() + still_to_lay <= 40 {
            let skipped = if rest.first() == Some(&size) { index + 1 } else { 0 };
            search(decks | ship, rest, skipped, places, found);
        }
    }
}

#[test]
fn the_list_holds_every_tightest_packing_once() {
    let mut found = Vec::new();
    search(Area::NONE, &SCHOOL.ships()[..6], 0, &[0, 1, 2, 3, 4].map(places), &mut found);
    let listed = Vec::from_iter(packings());
    assert_eq!((found.len(), listed.len()), (436, 436));
    assert!(found.iter().all(|decks| listed.contains(decks) && decks.halo().len() == 40));
}
