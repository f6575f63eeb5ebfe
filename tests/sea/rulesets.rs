//! The choice of rules, and the Classic rules.

use kletka::{
    rng::Seed,
    sea::{
        Action, Area, Battle, BySide, Chart, Class, Fleet, FleetError, Game, Layout, Level, Logbook,
        Opponent, Outcome, Refusal, Ruleset, Ship, Side, Terms, Wreck,
        trials::{Family, duel},
    },
};
use proptest::prelude::*;

use crate::{
    CADET, CLASSIC, SALVO, SCHOOL, area, cell,
    common::{reloaded, seeded},
    fleet, play, stacked, started_with,
};

#[test]
fn the_rules_are_the_schools_until_others_are_chosen_and_are_then_remembered() {
    let mut game = Game::new(Seed(1));
    assert_eq!(game.ruleset(), SCHOOL);
    play(&mut game, &[Action::SetRuleset(SALVO), Action::PlaceAtRandom, Action::Start]);
    assert_eq!(game.act(Action::SetRuleset(CLASSIC)), Err(Refusal::NotNow));
    let mut game = reloaded(&game);
    play(&mut game, &[Action::PutAside]);
    assert_eq!((game.ruleset(), game.aside()[0].ruleset()), (SALVO, SALVO));
}

#[test]
fn other_rules_keep_the_same_ships_in_place_and_undo_brings_back_another_fleet() {
    let mut game = Game::new(Seed(1));
    play(&mut game, &[Action::PlaceAs(fleet()), Action::SetRuleset(CLASSIC)]);
    assert_eq!(game.layout().unwrap().docked().count(), 5);
    play(&mut game, &[Action::PlaceAs(stacked(CLASSIC)), Action::SetRuleset(SALVO)]);
    assert_eq!(reloaded(&game).layout().unwrap().fleet(), Some(stacked(SALVO)));
    play(&mut game, &[Action::Undo; 3]);
    assert_eq!((game.ruleset(), game.layout().unwrap().fleet()), (SCHOOL, Some(fleet())));
}

#[test]
fn the_second_of_two_people_cannot_change_the_rules() {
    let mut game = started_with(stacked(CLASSIC), Opponent::Person, 1);
    play(&mut game, &[Action::Uncover]);
    assert_eq!(
        (game.can_choose_rules(), game.act(Action::SetRuleset(SCHOOL))),
        (false, Err(Refusal::NotNow))
    );
}

#[test]
fn classic_ships_may_touch_and_still_may_not_overlap() {
    let layout = Layout::from(stacked(CLASSIC));
    assert_eq!((layout.decks().groups().count(), layout.fleet()), (1, Some(stacked(CLASSIC))));
    assert!(!layout.fits(4, Ship { decks: 2, row: 0, column: 4, vertical: false }));
}

#[test]
fn a_classic_fleet_that_breaks_the_rules_is_refused_with_the_cause() {
    let parse = |text: &str| Fleet::parse(CLASSIC, &format!("{text:.<100}"));
    assert_eq!(parse("AAAAA.....BBBB......CCC.......DDD.......EE"), Ok(stacked(CLASSIC)));
    assert_eq!(parse("aaaa......abbbb.....ccc.......ddd.......ee"), Err(FleetError::Misplaced));
    let swapped = parse("bbbbb.....aaaa......ccc.......ddd.......ee");
    assert_eq!(swapped, Err(FleetError::WrongShips(&[5, 4, 3, 3, 2])));
    assert_eq!(parse(&fleet().to_string()), Err(FleetError::Character('#')));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_fleet_keeps_its_ships_and_their_names_as_text_and_as_a_code(seed: u64, ruleset in 0..3usize) {
        let ruleset = Ruleset::ALL[ruleset];
        let fleet = Family::Huddled.place(ruleset, &mut Seed(seed).rng());
        prop_assert_eq!(Fleet::parse(ruleset, &fleet.to_string()), Ok(fleet));
        prop_assert_eq!(Fleet::from_code(ruleset, fleet.code()), Ok(fleet));
    }

    #[test]
    fn true_answers_never_look_impossible_and_rule_out_no_deck(seed: u64, ruleset in 0..3usize, announces: bool) {
        let mut rng = Seed(seed).rng();
        let fleet = Family::Huddled.place(Ruleset::ALL[ruleset], &mut rng);
        let mut chart = Chart::new(fleet.ruleset(), announces);
        while let Some(target) = (Area::ALL - chart.shot()).pick(&mut rng) {
            chart.record(target, chart.answer(fleet, target));
            prop_assert!(!chart.is_impossible() && !chart.ruled_out().meets(fleet.decks()));
        }
    }
}

#[test]
fn a_game_refuses_the_fleets_and_ships_of_other_rules() {
    let mut game = Game::new(Seed(1));
    play(&mut game, &[Action::SetRuleset(CLASSIC), Action::PlaceAtRandom]);
    for action in [Action::PlaceAs(fleet()), Action::Turn(5), Action::Dock(5)] {
        assert_eq!(game.act(action), Err(Refusal::NotNow));
    }
}

#[test]
fn a_classic_turn_is_one_shot_whatever_it_hits() {
    let mut battle =
        Battle::new(BySide::both(Some(stacked(CLASSIC))), Terms::duel(CLASSIC, Side::First, false));
    for side in Side::BOTH {
        battle.fire(side, &[cell(0, 0)]).unwrap();
        assert_eq!(battle.log().turn(), Some(side.other()));
    }
}

#[test]
fn a_sinking_is_always_announced_with_the_ships_name_and_place() {
    let mut battle = Battle::solo(stacked(CLASSIC), false);
    for target in [cell(2, 0), cell(3, 0), cell(3, 1), cell(3, 2)] {
        battle.fire(Side::First, &[target]).unwrap();
    }
    let log = battle.log();
    let submarine = Wreck { decks: area(&[(3, 0), (3, 1), (3, 2)]), class: Some(Class::Submarine) };
    assert_eq!(log.shots()[3].outcome, Outcome::Sunk(submarine));
    assert_eq!(
        [0, 1, 2, 3, 4].map(|ship| log.has_sunk(Side::First, ship)),
        [false, false, false, true, false]
    );
    assert_eq!(log.chart(Side::First).ruled_out_by_hits(), Area::NONE);
}

#[test]
fn announced_school_ships_leave_the_list_one_at_a_time() {
    let mut battle = Battle::solo(fleet(), true);
    battle.fire(Side::First, &[cell(4, 9)]).unwrap();
    assert_eq!(Vec::from_iter((0..10).filter(|&ship| battle.log().has_sunk(Side::First, ship))), [6]);
}

#[test]
fn every_level_fights_to_the_end_under_each_ruleset_through_a_reload_at_every_turn() {
    for (ruleset, level) in
        [CLASSIC, SALVO].into_iter().flat_map(|ruleset| Level::ALL.map(|level| (ruleset, level)))
    {
        let mut game = started_with(stacked(ruleset), Opponent::Computer(level), 1);
        let mut targets = Area::ALL.cells();
        while let Some(side) = game.actor() {
            if side == Side::Second {
                game.computer_shoots(&[]).unwrap();
            } else if game.act(Action::Fire).is_err() {
                play(&mut game, &[Action::Shoot(targets.next().unwrap())]);
            }
            assert_eq!(reloaded(&game).table(), game.table());
        }
        assert!(Side::BOTH.iter().any(|&side| game.table().log().unwrap().decks_found(side) == 17));
    }
}

#[test]
fn the_logbook_keeps_each_ruleset_apart() {
    let mut lost = started_with(stacked(CLASSIC), CADET, 1);
    play(&mut lost, &[Action::Resign(Side::First)]);
    let mut logbook = Logbook::default();
    logbook.enter(lost.battle().unwrap(), Level::Cadet);
    let logbook = reloaded(&logbook);
    assert_eq!(Ruleset::ALL.map(|ruleset| logbook.tally(ruleset, Level::Cadet).losses), [0, 1, 0]);
    assert_eq!(Ruleset::ALL.map(|ruleset| logbook.fleets(ruleset)), [&[][..], &[stacked(CLASSIC)], &[]]);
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
                    let target = level.fire(&mut battle, side, &[], &mut rng).unwrap()[0].cell;
                    mix(target.index() as u64);
                }
            }
        }
        mix(u64::from(duel(SCHOOL, level, Level::Admiral, &mut rng).winner() == Some(Side::First)));
        mix(rng.word());
        assert_eq!(digest, expected, "{level:?}");
    }
}
