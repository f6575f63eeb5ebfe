//! Choosing an opponent, two people at one device, and games that are put aside.

use kletka::{
    rng::Seed,
    sea::{Action, BySide, Game, Level, Name, Opponent, Refusal, Side, Stage},
};

use crate::{CADET, between_people, cell, common::reloaded, fleet, play, players_turn, shoot_all, started};

const PLACE_BOTH: [Action; 5] =
    [Action::PlaceAtRandom, Action::Start, Action::Uncover, Action::PlaceAtRandom, Action::Start];

#[test]
fn the_kind_of_opponent_the_level_and_the_names_are_remembered() {
    let mut game = Game::new(Seed(1));
    let [recruit, online] = [Opponent::Computer(Level::Recruit), Opponent::Online].map(Action::SetOpponent);
    play(&mut game, &[recruit, online, Action::SetName(Side::Second, Name::new("Kit"))]);
    let game = reloaded(&game);
    assert_eq!((game.opponent(), game.level()), (Opponent::Online, Level::Recruit));
    assert_eq!(game.name(Side::Second).as_str(), "Kit");
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(Name::new("  a\nb\u{202e}c ").as_str(), "abc");
    assert_eq!(Name::new(&"𝕏".repeat(99)).as_str().chars().count(), Name::LONGEST);
}

#[test]
fn a_cover_guards_the_placing_even_after_a_reload_and_never_the_battle() {
    let mut game = started(Opponent::Person, 1);
    assert_eq!((game.is_covered(), game.act(Action::PlaceAtRandom)), (true, Err(Refusal::NotNow)));
    play(&mut game, &[Action::Uncover, Action::PlaceAs(fleet())]);
    assert!(reloaded(&game).is_covered());
    play(&mut game, &[Action::Start]);
    for _ in Side::BOTH {
        let shooter = game.player();
        assert!(!game.is_covered() && !reloaded(&game).is_covered());
        play(&mut game, &[Action::Shoot(cell(9, 9))]);
        assert_eq!(game.player(), shooter.other());
    }
}

#[test]
fn two_people_can_back_out_until_the_first_shot() {
    for mut game in [started(Opponent::Person, 1), between_people()] {
        play(&mut game, &[Action::Leave, Action::SetOpponent(CADET)]);
        assert_eq!((game.stage(), game.is_covered(), game.aside()), (&Stage::Choosing, false, &[][..]));
    }
    let mut game = between_people();
    play(&mut game, &[Action::Shoot(cell(9, 9))]);
    assert_eq!(game.act(Action::Leave), Err(Refusal::NotNow));
}

#[test]
fn a_series_counts_each_battle_once_and_the_winner_starts_the_next() {
    let mut game = between_people();
    let winner = game.player();
    shoot_all(&mut game, fleet().decks());
    play(&mut game, &[Action::PlayAgain]);
    play(&mut game, &PLACE_BOTH);
    assert_eq!((game.player(), game.table().series()[winner]), (winner, 1));
    play(&mut game, &[Action::Resign(winner)]);
    assert_eq!(reloaded(&game).table().series(), BySide::both(1));
}

#[test]
fn either_of_two_people_can_give_up_whoever_has_the_turn_and_nobody_for_the_computer() {
    for side in Side::BOTH {
        let mut game = between_people();
        play(&mut game, &[Action::Shoot(cell(9, 9)), Action::Resign(side)]);
        assert_eq!(game.table().winner(), Some(side.other()));
    }
    assert_eq!(players_turn(1).act(Action::Resign(Side::Second)), Err(Refusal::NotNow));
}

#[test]
fn any_game_that_was_put_aside_can_be_deleted() {
    let mut game = players_turn(1);
    play(&mut game, &[Action::PutAside, Action::PlaceAtRandom, Action::PutAside]);
    let kept = game.aside()[1].clone();
    play(&mut game, &[Action::Delete(0)]);
    assert_eq!(reloaded(&game).aside(), [kept]);
    assert_eq!(game.act(Action::Delete(1)), Err(Refusal::NotNow));
}

#[test]
fn the_toss_is_made_anew_for_another_kind_of_opponent_but_not_for_another_level() {
    let second_starts = |next: Opponent, placing: &[Action]| {
        let starter = |seed| {
            let mut game = started(CADET, seed);
            play(&mut game, &[Action::Resign(Side::First), Action::PlayAgain, Action::SetOpponent(next)]);
            play(&mut game, placing);
            game.actor()
        };
        (0..100).filter(|&seed| starter(seed) == Some(Side::Second)).count()
    };
    assert!((35..65).contains(&second_starts(Opponent::Person, &PLACE_BOTH)));
    assert_eq!(second_starts(Opponent::Computer(Level::Admiral), &PLACE_BOTH[..2]), 100);
}

#[test]
fn a_series_is_put_aside_for_another_kind_of_opponent() {
    let mut game = between_people();
    play(&mut game, &[Action::Resign(Side::First), Action::PlayAgain]);
    let series = game.table().series();
    play(&mut game, &[Action::SetOpponent(CADET)]);
    assert_eq!(game.table().series(), BySide::default());
    play(&mut game, &[Action::Resume(0)]);
    assert_eq!((game.opponent(), game.table().series()), (Opponent::Person, series));
}

#[test]
fn a_game_that_is_put_aside_comes_back_whole_and_the_other_takes_its_place() {
    let mut game = players_turn(1);
    play(&mut game, &[Action::Mark(cell(5, 5))]);
    let first = game.table().clone();
    play(&mut game, &[Action::PutAside, Action::PlaceAtRandom, Action::Start]);
    let second = game.table().clone();
    let mut game = reloaded(&game);
    play(&mut game, &[Action::Resume(0)]);
    assert_eq!((game.table(), game.aside()), (&first, &[second][..]));
    assert_eq!(game.act(Action::Resume(1)), Err(Refusal::NotNow));
}
