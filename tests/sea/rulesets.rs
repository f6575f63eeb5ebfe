//! The same engine under other rules than those that the page offers.

use kletka::{
    rng::Seed,
    sea::{
        Action, Area, Battle, BySide, Chart, Fleet, FleetError, Game, Layout, Level, Opponent, Options,
        Outcome, PlacingStyle, Refusal, Review, Ruleset, Ship, Side, Terms, Turn,
        trials::{Family, beats, shots_to_sink},
    },
};

use crate::{SCHOOL, cell, fleet, play};

pub const TOUCHING: Ruleset = Ruleset::new(&[5, 4, 3, 3, 2], true, Turn::Shots(1));

/// The ships lie side by side in the top five rows.
pub fn stacked() -> Fleet {
    let mut layout = Layout::new(TOUCHING);
    for (index, &decks) in TOUCHING.ships().iter().enumerate() {
        layout.put(index, Ship { decks, row: index as i8, column: 0, vertical: false }).unwrap();
    }
    layout.fleet().unwrap()
}

#[test]
fn ships_that_may_touch_stay_apart_as_ships_and_still_may_not_overlap() {
    let layout = Layout::from(stacked());
    assert!(stacked().ships().iter().all(|ship| !ship.vertical));
    assert_eq!((stacked().decks().groups().count(), layout.docked().count()), (1, 0));
    assert!(!layout.fits(4, Ship { decks: 2, row: 0, column: 4, vertical: false }));
    let apart = Ruleset::new(TOUCHING.ships(), false, TOUCHING.turn);
    assert_eq!(Fleet::from_decks(apart, stacked().decks()), Err(FleetError::Touching));
    assert_eq!(Fleet::from_decks(TOUCHING, stacked().decks()).map(Fleet::decks), Ok(stacked().decks()));
}

#[test]
fn a_game_refuses_the_fleets_and_ships_of_other_rules() {
    let mut game = Game::with_ruleset(TOUCHING, Seed(1));
    play(&mut game, &[Action::PlaceAtRandom]);
    for action in [Action::PlaceAs(fleet()), Action::Turn(5), Action::Dock(5)] {
        assert_eq!(game.act(action), Err(Refusal::NotNow));
    }
}

#[test]
fn a_turn_of_so_many_shots_passes_whatever_they_hit() {
    for shots in [1, 3] {
        let ruleset = Ruleset::new(TOUCHING.ships(), true, Turn::Shots(shots));
        let mut battle = Battle::new(BySide::both(Some(stacked())), Terms::duel(ruleset, Side::First, false));
        for side in Side::BOTH {
            for column in 0..i32::from(shots) {
                battle.shoot(side, cell(4, column)).unwrap();
            }
            assert_eq!(battle.log().turn(), Some(side.other()));
        }
    }
}

#[test]
fn a_sinking_names_one_of_the_ships_that_touch() {
    let mut chart = Chart::new(TOUCHING, true);
    for target in [cell(3, 0), cell(4, 0)] {
        chart.record(target, chart.answer(stacked(), target));
    }
    assert_eq!(chart.answer(stacked(), cell(4, 1)), Outcome::Sunk(stacked().ships()[4].area().unwrap()));
    assert_eq!(chart.ruled_out_by_hits(), Area::NONE);
}

#[test]
fn every_level_fights_to_the_end_one_shot_a_turn_and_rules_out_no_deck() {
    for (level, announce) in Level::ALL.into_iter().flat_map(|level| [(level, false), (level, true)]) {
        let mut game = Game::with_ruleset(TOUCHING, Seed(1));
        let options = Options { announce, ..game.options() };
        play(&mut game, &[Action::SetOptions(options), Action::SetOpponent(Opponent::Computer(level))]);
        play(&mut game, &[Action::PlaceAs(stacked()), Action::Start]);
        // The player shoots the enemy's decks last, so that the battle is long.
        let enemy = game.battle().unwrap().fleet(Side::Second).unwrap().decks();
        let mut targets = (Area::ALL - enemy).cells().chain(enemy.cells());
        while let Some(side) = game.actor() {
            match side {
                Side::First => game.act(Action::Shoot(targets.next().unwrap())).unwrap(),
                Side::Second => game.computer_shoots(&[]).unwrap(),
            };
            assert!(!game.board_view(Side::First).unwrap().ruled_out.meets(stacked().decks()));
        }
        let log = game.table().log().unwrap();
        assert_eq!((enemy.len(), log.decks_found(log.winner().unwrap())), (17, 17));
        assert!(log.shots().windows(2).all(|pair| pair[0].by != pair[1].by));
    }
}

#[test]
fn the_captain_and_the_admiral_aim_better_than_chance_at_ships_that_may_touch() {
    let mut rng = Seed(1).rng();
    for level in [Level::Captain, Level::Admiral] {
        let shots: u32 =
            (0..6).map(|_| shots_to_sink(level, Fleet::random(TOUCHING, &mut rng), &[], &mut rng)).sum();
        // Shots at random need 95 on average.
        assert!(shots / 6 < 85, "{level:?}: {shots}");
    }
}

#[test]
fn a_review_accounts_for_every_deck_of_another_fleet() {
    let mut battle = Battle::new(
        BySide::both(Some(stacked())),
        Terms { is_solo: true, ..Terms::duel(TOUCHING, Side::First, false) },
    );
    for target in [cell(0, 0), cell(1, 1), cell(1, 0)] {
        battle.shoot(Side::First, target).unwrap();
    }
    let mut review = Review::new(battle.log(), Side::First, PlacingStyle::Uniform);
    while !review.is_complete() {
        review.work();
    }
    for (hits, appraisal) in review.appraisals().iter().enumerate() {
        let decks_left: f64 = Area::ALL.cells().map(|cell| appraisal.odds.at(cell)).sum();
        assert!((decks_left - (17 - hits) as f64).abs() < 1e-6);
    }
}

/// Friends compare the admiral's score across devices, so no change to the engine may change a seed's fleets or shots.
#[test]
fn a_seed_keeps_its_fleets_and_shots_under_the_school_rules() {
    use Family::*;
    let digests = [
        (Level::Recruit, 0x0f43_39c8_0bc7_f1bf),
        (Level::Captain, 0x85da_b854_9073_ea1d),
        (Level::Admiral, 0xdcfa_5ea6_20b2_a8fe),
    ];
    for (level, expected) in digests {
        let mut digest = 0u64;
        let mut mix = |number: u64| digest = (digest ^ number).wrapping_mul(0x100_0000_01b3);
        let mut rng = Seed(1).rng();
        for family in [Sequential, Uniform, Packed, Border, Inland, North, Pickets] {
            for announces in [false, true] {
                let fleet = family.place(SCHOOL, &mut rng);
                for ship in fleet.ships() {
                    mix(ship.row as u64 * 64 + ship.column as u64 * 2 + u64::from(ship.vertical));
                }
                let mut battle =
                    Battle::new(BySide::both(Some(fleet)), Terms::duel(SCHOOL, Side::First, announces));
                while let Some(side) = battle.log().turn() {
                    let target = level.aim(battle.log().chart(side), &[], &mut rng).unwrap();
                    mix(target.index() as u64);
                    battle.shoot(side, target).unwrap();
                }
            }
        }
        mix(u64::from(beats(SCHOOL, level, Level::Admiral, &mut rng)));
        mix(rng.word());
        assert_eq!(digest, expected, "{level:?}");
    }
}
