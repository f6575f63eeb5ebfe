//! Today's fleet.

use kletka::{
    daily::Day,
    rng::Seed,
    sea::{Action, AdmiralsAttempt, GIVEN_UP, Game, Level, Link, Opponent, Refusal, Side, fleet_of_day},
};

use crate::{
    CLASSIC, SCHOOL, cell, common::reloaded, enemys_decks, links::fragment, play, players_turn, shoot_all,
};

fn day(day: u32) -> Day {
    Day { year: 2027, month: 1, day }
}

fn todays(today: u32) -> Action {
    Action::TakeUpDaily { day: day(today), today: day(today) }
}

fn is_first(game: &Game) -> bool {
    game.table().daily().unwrap().is_first
}

#[test]
fn a_day_has_one_fleet_and_one_par_for_everyone_whatever_their_options() {
    let mut other = Game::new(Seed(2));
    let options = kletka::sea::Options { announce: true, ..other.options() };
    play(&mut other, &[Action::SetRuleset(CLASSIC), Action::SetOptions(options)]);
    for mut game in [players_turn(1), other] {
        play(&mut game, &[todays(1)]);
        assert_eq!(enemys_decks(&game), fleet_of_day(day(1)).decks());
        assert_eq!(game.board_view(Side::Second).unwrap().fleet, None);
        let mut admiral = AdmiralsAttempt::of(game.battle().unwrap()).unwrap();
        (0..100).for_each(|_| admiral.shoot());
        assert_eq!((game.ruleset(), admiral.score()), (SCHOOL, Some(65)));
    }
    assert_eq!(fleet_of_day(day(1)).code(), 0xa0_005c_1064_0000_3c10_4192);
    assert_ne!(fleet_of_day(day(2)), fleet_of_day(day(1)));
}

#[test]
fn an_attempt_goes_on_where_it_was_left_and_the_other_game_waits() {
    let mut game = players_turn(1);
    let battle = game.table().clone();
    play(&mut game, &[todays(1), Action::Shoot(cell(0, 0)), Action::Resume(0)]);
    assert_eq!(game.table(), &battle);
    let mut game = reloaded(&game);
    play(&mut game, &[todays(1)]);
    assert_eq!(
        (game.table().log().unwrap().shots().len(), is_first(&game), game.aside()),
        (1, true, &[battle][..])
    );
}

#[test]
fn the_first_attempt_is_marked_and_can_be_shared_all_day_and_a_second_is_not_marked() {
    let mut game = Game::new(Seed(1));
    play(&mut game, &[Action::SetRuleset(CLASSIC), todays(1), Action::Leave, todays(1)]);
    shoot_all(&mut game, fleet_of_day(day(1)).decks());
    play(&mut game, &[Action::PlayAgain, Action::Resign(Side::First)]);
    assert_eq!((game.table().score(), is_first(&game)), (Some(GIVEN_UP), false));
    play(&mut game, &[Action::Leave]);
    assert_eq!(
        (game.opponent(), game.ruleset(), game.aside()),
        (Opponent::Computer(Level::Captain), CLASSIC, &[][..])
    );
    let mut game = reloaded(&game);
    play(&mut game, &[todays(1)]);
    assert_eq!((game.table().score(), is_first(&game)), (Some(20), true));
}

#[test]
fn giving_up_to_see_the_fleet_uses_the_first_attempt() {
    let mut game = Game::new(Seed(1));
    play(&mut game, &[todays(1), Action::Resign(Side::First), Action::Leave]);
    assert!(game.streak().has_played(day(1)));
}

#[test]
fn the_streak_counts_days_in_a_row_and_a_link_makes_up_for_no_missed_day() {
    let mut game = Game::new(Seed(1));
    for today in [1, 2, 3] {
        play(&mut game, &[todays(today), Action::Shoot(cell(0, 0))]);
        game = reloaded(&game);
    }
    assert_eq!([3, 4, 5].map(|today| game.streak().length(day(today))), [3, 3, 0]);
    play(&mut game, &[Action::TakeUpDaily { day: day(4), today: day(5) }, Action::Shoot(cell(0, 0))]);
    assert!(!is_first(&game));
    play(&mut game, &[todays(5), Action::Shoot(cell(0, 0))]);
    assert_eq!(game.streak().length(day(5)), 1);
}

#[test]
fn the_link_holds_the_day_alone_and_shows_no_fleet_before_its_day() {
    let mut game = Game::new(Seed(1));
    play(&mut game, &[todays(2)]);
    assert_eq!(Link::read(&fragment(&game.link().unwrap())), Some(Ok(Link::Daily(day(2)))));
    let early = Action::TakeUpDaily { day: day(2), today: day(1) };
    assert_eq!(Game::new(Seed(1)).act(early), Err(Refusal::DayHasNotCome));
}
