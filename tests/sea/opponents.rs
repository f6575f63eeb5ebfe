use kletka::{
    rng::{Rng, Seed},
    sea::{
        Action, Area, Chart, Fleet, Game, Layout, Level, Opponent, Options, Ruleset, Ship, Shot, Side,
        trials::{Family, duel, sink},
    },
};
use proptest::prelude::*;

use crate::{CLASSIC, SALVO, SCHOOL, area, cell, common::seeded, play};

proptest! {
    #![proptest_config(seeded(45))]

    #[test]
    fn no_level_above_the_recruit_repeats_a_shot_wastes_one_or_fails_to_finish(seed: u64, level in 1..4usize, packed: bool, announces: bool) {
        let mut rng = Seed(seed).rng();
        let fleet = if packed { Level::Admiral.place(SCHOOL, &mut rng) } else { Fleet::random(SCHOOL, &mut rng) };
        let judge = fleet.decks();
        let mut chart = Chart::new(SCHOOL, announces);
        while chart.hits != judge {
            let known = chart.deduce();
            let shot = Level::ALL[level].aim(&chart, 1, &[], &mut rng)[0];
            prop_assert!(!(chart.shot() | chart.hits.corners() | known.sunk.decks().halo() | chart.ruled_out()).has(shot));
            prop_assert!(!chart.ruled_out().meets(judge), "a deck was ruled out");
            prop_assert!(!known.sunk.decks().halo().meets(judge - chart.hits), "a ship afloat was counted as sunk");
            if chart.hits.sides().meets(judge - chart.hits) {
                prop_assert!(chart.hits.sides().has(shot), "a wounded ship was left");
            }
            chart.record(shot, chart.answer(fleet, shot));
        }
    }
}

#[test]
fn a_ship_counts_as_sunk_only_when_that_is_proved() {
    let mut chart = Chart { hits: area(&[(0, 0), (0, 1), (0, 2)]), ..Chart::new(SCHOOL, false) };
    assert_eq!((chart.deduce().sunk.decks(), chart.deduce().open_ends), (Area::NONE, area(&[(0, 3)])));
    chart.hits |= area(&[(5, 2), (5, 3), (5, 4), (5, 5)]);
    assert_eq!(chart.deduce().sunk.decks(), chart.hits, "the only four-decker is found");
    assert!(chart.ruled_out().has(cell(0, 3)));
}

/// The computer's shots at `fleet`, with their answers, until it has sunk it. The player only ever misses.
fn shots_at(fleet: Fleet, level: Level, announce: bool, seed: u64) -> Vec<Shot> {
    let mut game = Game::new(Seed(seed));
    let options = Options { announce, ..game.options() };
    play(&mut game, &[Action::SetOptions(options), Action::SetOpponent(Opponent::Computer(level))]);
    play(&mut game, &[Action::PlaceAs(fleet), Action::Start]);
    let mut water = (Area::ALL - game.battle().unwrap().fleet(Side::Second).unwrap().decks()).cells();
    while game.actor().is_some() {
        if game.computer_shoots(&[]).is_err() {
            let Some(miss) = water.next() else { break };
            play(&mut game, &[Action::Shoot(miss)]);
        }
    }
    game.battle().unwrap().log().shots_by(Side::Second).collect()
}

/// Another fleet that gives the same answers to `shots`: every ship that they have not hit lies elsewhere if it can.
fn with_unhit_ships_moved(fleet: Fleet, shots: &[Shot], rng: &mut Rng) -> Fleet {
    let shot: Area = shots.iter().map(|shot| shot.cell).collect();
    let mut layout = Layout::from(fleet);
    for index in 0..SCHOOL.ships().len() {
        let ship = layout.ship(index);
        if ship.area().unwrap().meets(shot) {
            continue;
        }
        let places: Vec<Ship> = Area::ALL
            .cells()
            .map(|cell| ship.with_deck_at(0, cell.row() as i8, cell.column() as i8))
            .flat_map(|moved| [moved, moved.turned()])
            .filter(|&moved| moved.area() != ship.area() && layout.fits(index, moved))
            .filter(|moved| !moved.area().unwrap().meets(shot))
            .collect();
        if let Some(moved) = rng.pick(&places) {
            layout.put(index, moved).unwrap();
        }
    }
    layout.fleet().unwrap()
}

/// Whole games are played against two fleets. Were anything but the answers to reach the computer, it would
/// part ways sooner than they do.
#[test]
fn the_computer_shoots_alike_at_any_two_fleets_until_their_answers_differ() {
    for level in Level::ALL {
        for (seed, announce) in [(1, false), (2, true), (3, false), (4, true)] {
            let mut rng = Seed(seed).rng();
            let fleet = Fleet::random(SCHOOL, &mut rng);
            let shots = shots_at(fleet, level, announce, seed);
            for alike in [5, 15, 30] {
                let other = with_unhit_ships_moved(fleet, &shots[..alike], &mut rng);
                assert_ne!(other, fleet);
                let others = shots_at(other, level, announce, seed);
                let parting = shots.iter().zip(&others).position(|(one, other)| one != other).unwrap();
                assert!(parting >= alike, "{level:?} told the fleets apart at shot {parting}");
                assert_eq!(
                    shots[parting].cell, others[parting].cell,
                    "{level:?} aimed by what it was not told"
                );
            }
        }
    }
}

fn shots_to_sink(level: Level, fleet: Fleet, earlier: &[Fleet], rng: &mut Rng) -> u32 {
    sink(level, fleet, earlier, rng).shots().len() as u32
}

fn mean_shots(level: Level, family: Family, games: u32) -> f64 {
    mean_shots_under(SCHOOL, level, family, games)
}

fn mean_shots_under(ruleset: Ruleset, level: Level, family: Family, games: u32) -> f64 {
    let mut rng = Seed(7).rng();
    f64::from(
        (0..games).map(|_| shots_to_sink(level, family.place(ruleset, &mut rng), &[], &mut rng)).sum::<u32>(),
    ) / f64::from(games)
}

#[test]
fn the_admiral_sees_through_packed_and_border_fleets() {
    assert!(
        mean_shots(Level::Admiral, Family::Packed, 20) < 67.0
            && mean_shots(Level::Cadet, Family::Packed, 60) > 70.0
    );
    assert!(mean_shots(Level::Admiral, Family::Border, 30) < 35.0);
}

#[test]
fn the_admiral_expects_fleets_that_keep_off_the_border() {
    let shots = mean_shots(Level::Admiral, Family::Inland, 35);
    assert!(shots < 57.0, "{shots}");
}

#[test]
fn the_admiral_notices_a_fleet_that_keeps_to_one_side() {
    let shots = mean_shots(Level::Admiral, Family::North, 15);
    assert!(shots < 63.5, "{shots}");
}

#[test]
fn the_recruit_needs_80_to_90_shots() {
    let shots = mean_shots(Level::Recruit, Family::Uniform, 300);
    assert!((80.0..90.0).contains(&shots), "{shots}");
}

#[test]
fn the_recruit_finishes_a_ship_off_and_then_shoots_beside_it() {
    let mut rng = Seed(1).rng();
    let mut aims =
        |chart: Chart| (0..2000).map(|_| Level::Recruit.aim(&chart, 1, &[], &mut rng)[0]).collect::<Area>();
    let wounded = Chart { hits: area(&[(4, 4), (4, 5)]), ..Chart::new(SCHOOL, false) };
    assert_eq!(aims(wounded), area(&[(4, 3), (4, 6)]));
    let finished = Chart { misses: area(&[(4, 3), (4, 6)]), ..wounded };
    assert_eq!(aims(finished), Area::ALL - finished.shot() - finished.shot().sides());
    let above = area(&[(3, 4)]);
    assert_eq!(aims(Chart { misses: Area::ALL - finished.hits - above, ..finished }), above);
}

#[test]
fn under_each_ruleset_every_level_beats_the_one_below() {
    let mut rng = Seed(1).rng();
    for ruleset in Ruleset::ALL {
        for (level, games) in [(Level::Cadet, 250), (Level::Captain, 250), (Level::Admiral, 60)] {
            let mut battle = || duel(ruleset, level, level.weaker().unwrap(), &mut rng);
            let wins = (0..games).filter(|_| battle().winner() == Some(Side::First)).count();
            assert!(wins * 100 > games * 55, "{ruleset:?}, {level:?}: {wins} of {games}");
        }
    }
}

#[test]
fn the_admiral_needs_under_48_shots_for_a_classic_fleet_wherever_it_lies() {
    for family in [Family::Uniform, Family::Border, Family::Shore, Family::Huddled] {
        let shots = mean_shots_under(CLASSIC, Level::Admiral, family, 25);
        assert!(shots < 48.0, "{family:?}: {shots}");
    }
}

#[test]
fn between_captains_a_salvo_battle_takes_under_half_the_turns_of_a_classic_one() {
    let mut rng = Seed(1).rng();
    let [classic, salvo] = [CLASSIC, SALVO].map(|ruleset| {
        let turns = |_| duel(ruleset, Level::Captain, Level::Captain, &mut rng).volleys(Side::First).count();
        let mut turns: Vec<usize> = (0..101).map(turns).collect();
        turns.sort_unstable();
        turns[50]
    });
    assert!(salvo * 2 < classic, "{salvo} and {classic}");
}

#[test]
fn the_admiral_learns_a_layout_that_is_kept() {
    let mut rng = Seed(1).rng();
    let fleets: Vec<_> = (0..10).map(|_| Fleet::random(SCHOOL, &mut rng)).collect();
    let means = [0, 1, 4].map(|earlier| {
        fleets
            .iter()
            .map(|&fleet| shots_to_sink(Level::Admiral, fleet, &vec![fleet; earlier], &mut rng))
            .sum::<u32>()
            / 10
    });
    assert!(means.is_sorted_by(|a, b| a > b) && means[2] + 15 < means[0], "{means:?}");
}
