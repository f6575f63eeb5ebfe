//! What the person at the device may see of each board.

use kletka::sea::{Action, Area, Options, Side};

use crate::{area, between_people, cell, common::reloaded, fleet, play, players_turn};

#[test]
fn the_enemys_fleet_is_shown_only_once_the_battle_is_over() {
    let mut game = players_turn(1);
    let enemy = game.battle().unwrap().fleet(Side::Second).unwrap();
    for deck in enemy.decks().cells() {
        assert_eq!(game.board_view(Side::First).unwrap().fleet, Some(fleet()));
        assert_eq!(game.board_view(Side::Second).unwrap().fleet, None);
        play(&mut game, &[Action::Shoot(deck)]);
        assert_eq!(game.board_view(Side::Second).unwrap().last_volley, deck.into());
    }
    assert_eq!(game.board_view(Side::Second).unwrap().fleet, Some(enemy));
}

#[test]
fn two_people_see_each_others_shots_and_marks_but_no_fleet_until_the_end() {
    let mut game = between_people();
    let starter = game.player();
    play(&mut game, &[Action::Mark(cell(8, 8)), Action::Shoot(cell(0, 0)), Action::Shoot(cell(9, 9))]);
    for game in [&game, &reloaded(&game)] {
        let target = game.board_view(starter.other()).unwrap();
        assert_eq!((target.chart.hits, target.chart.misses), (area(&[(0, 0)]), area(&[(9, 9)])));
        assert_eq!((target.marks, target.ruled_out), (area(&[(8, 8)]), Area::NONE));
        assert_eq!(Side::BOTH.map(|owner| game.board_view(owner).unwrap().fleet), [None, None]);
    }
    play(&mut game, &[Action::Resign(Side::First)]);
    assert_eq!(Side::BOTH.map(|owner| game.board_view(owner).unwrap().fleet), [Some(fleet()); 2]);
}

#[test]
fn what_the_computer_rules_out_is_shown_but_nothing_is_ruled_out_for_the_player() {
    let mut game = players_turn(1);
    let enemy = game.battle().unwrap().fleet(Side::Second).unwrap().decks();
    play(&mut game, &[Action::Shoot(enemy.cells().next().unwrap())]);
    let mut water = (Area::ALL - enemy).cells();
    while game.board_view(Side::First).unwrap().chart.hits.is_empty() {
        if game.computer_shoots(&[]).is_err() {
            play(&mut game, &[Action::Shoot(water.next().unwrap())]);
        }
    }
    let own = game.board_view(Side::First).unwrap();
    assert!(!own.ruled_out.is_empty());
    assert_eq!(own.chart.hits.corners() - own.chart.shot() - own.ruled_out, Area::NONE);
    let theirs = game.board_view(Side::Second).unwrap();
    assert_eq!((theirs.ruled_out, theirs.marks), (Area::NONE, Area::NONE));
}

#[test]
fn automatic_marks_are_shown_with_the_players_own() {
    let mut game = between_people();
    let enemy = game.player().other();
    let options = Options { auto_mark: true, ..game.options() };
    play(&mut game, &[Action::SetOptions(options), Action::Mark(cell(8, 8)), Action::Shoot(cell(0, 0))]);
    assert_eq!(game.board_view(enemy).unwrap().marks, area(&[(1, 1), (8, 8)]));
}
