//! A challenge, there and back.

use kletka::{
    rng::Seed,
    sea::{
        Action, AdmiralsAttempt, Area, BySide, Challenge, GIVEN_UP, Game, Link, Name, Opponent, Refusal,
        Score, Side, Stage,
    },
};

use crate::{
    CLASSIC, SALVO, SCHOOL, cell, common::reloaded, enemys_decks, fleet, links::fragment, play, players_turn,
    shoot_all, stacked, started, started_with,
};

fn sent_by(game: &Game) -> Challenge {
    let Some(Ok(Link::Challenge(challenge))) = Link::read(&fragment(&game.link().unwrap())) else { panic!() };
    challenge
}

fn sink_with_misses(game: &mut Game, misses: usize) {
    let decks = enemys_decks(game);
    shoot_all(game, (Area::ALL - decks).cells().take(misses).collect());
    shoot_all(game, decks);
}

/// The challenger once they have opened the reply of a friend who needed 23 shots.
fn answered() -> Game {
    let mut challenger = started(Opponent::Challenge, 1);
    let mut friend = Game::new(Seed(2));
    friend.act(Action::TakeUpChallenge(sent_by(&challenger))).unwrap();
    sink_with_misses(&mut friend, 3);
    assert_eq!((friend.table().score(), friend.link()), (Some(23), None));
    let name = Action::SetName(Side::First, Name::new("Kit"));
    play(&mut friend, &[Action::PlayAgain, name, Action::PlaceAtRandom, Action::Start]);
    challenger.act(Action::TakeUpChallenge(sent_by(&reloaded(&friend)))).unwrap();
    assert_eq!(challenger.aside(), []);
    challenger
}

#[test]
fn whoever_needs_fewer_shots_wins_and_the_result_is_a_link() {
    for (misses, winner) in [(2, Some(Side::First)), (3, None), (4, Some(Side::Second))] {
        let mut challenger = answered();
        assert_eq!(challenger.challenge_result(), None);
        sink_with_misses(&mut challenger, misses);
        let Some(Link::Result(_, scores, _)) = reloaded(&challenger).link() else { panic!() };
        assert_eq!((scores.first.shots, scores.second.shots), (20 + misses as u8, 23));
        assert_eq!((scores.second.name.as_str(), scores.winner()), ("Kit", winner));
    }
}

#[test]
fn a_challenge_brings_its_rules_and_leaves_the_friends_own_choice_as_it_was() {
    for (ruleset, shots) in [(CLASSIC, 17), (SALVO, 20)] {
        let mut friend = Game::new(Seed(2));
        let challenge = sent_by(&started_with(stacked(ruleset), Opponent::Challenge, 1));
        play(&mut friend, &[Action::TakeUpChallenge(challenge)]);
        for cell in stacked(ruleset).decks().cells().chain(Area::ALL.cells().skip(97)).take(shots) {
            play(&mut friend, &[Action::Shoot(cell)]);
            _ = friend.act(Action::Fire);
        }
        assert_eq!(reloaded(&friend).table().score(), Some(shots as u8));
        play(&mut friend, &[Action::PlayAgain, Action::PlaceAtRandom, Action::Start]);
        assert_eq!((sent_by(&friend).fleet.ruleset(), sent_by(&friend).score), (ruleset, Some(shots as u8)));
        play(&mut friend, &[Action::Leave]);
        assert_eq!(friend.ruleset(), SCHOOL);
    }
}

#[test]
fn giving_up_counts_as_every_cell() {
    let mut challenger = answered();
    play(&mut challenger, &[Action::Resign(Side::First)]);
    assert_eq!(challenger.table().score(), Some(GIVEN_UP));
}

#[test]
fn a_link_puts_a_battle_aside_and_opened_again_goes_on_where_it_was() {
    let challenge = sent_by(&started(Opponent::Challenge, 1));
    let mut game = players_turn(1);
    let battle = game.table().clone();
    game.act(Action::TakeUpChallenge(challenge)).unwrap();
    assert_eq!(game.board_view(Side::Second).unwrap().fleet, None);
    play(&mut game, &[Action::Shoot(cell(9, 9)), Action::Resume(0)]);
    assert_eq!(game.table(), &battle);
    game.act(Action::TakeUpChallenge(challenge)).unwrap();
    assert_eq!((game.table().log().unwrap().shots().len(), game.aside()), (1, &[battle][..]));
}

#[test]
fn the_admirals_score_is_the_same_every_time() {
    let score = || {
        let mut admiral = AdmiralsAttempt::new(fleet(), false);
        (0..100).for_each(|_| admiral.shoot());
        admiral.score().unwrap()
    };
    assert!((30..80).contains(&score()) && score() == score());
}

#[test]
fn a_players_own_link_is_refused_and_stays_on_offer() {
    let mut game = started(Opponent::Challenge, 1);
    let own = sent_by(&game);
    assert_eq!(game.act(Action::TakeUpChallenge(own)), Err(Refusal::OwnLink));
    assert_eq!((sent_by(&game), game.aside()), (own, &[][..]));
}

#[test]
fn a_result_ends_the_wait_of_the_reply_that_it_answers_and_of_no_other() {
    let mut friend = Game::new(Seed(2));
    friend.act(Action::TakeUpChallenge(sent_by(&started(Opponent::Challenge, 1)))).unwrap();
    sink_with_misses(&mut friend, 3);
    play(&mut friend, &[Action::PlayAgain, Action::PlaceAtRandom, Action::Start]);
    let score = |shots| Score { name: Name::default(), shots };
    assert_eq!(friend.take_result(BySide { first: score(23), second: score(24) }, None), None);
    assert_eq!(sent_by(&friend).score, Some(23));
    assert_eq!(friend.take_result(BySide { first: score(30), second: score(23) }, None), Some(Side::Second));
    assert_eq!((friend.stage(), friend.opponent()), (&Stage::Choosing, Opponent::Challenge));
}

/// A friend who has sunk the challenge's fleet with so many misses, and has placed a fleet for the reply.
fn replying_to(challenge: Challenge, misses: usize) -> Game {
    let mut friend = Game::new(Seed(2));
    friend.act(Action::TakeUpChallenge(challenge)).unwrap();
    sink_with_misses(&mut friend, misses);
    play(&mut friend, &[Action::PlayAgain, Action::PlaceAs(fleet()), Action::Start]);
    friend
}

const NEW_CHALLENGE: [Action; 2] = [Action::PlaceAtRandom, Action::Start];

#[test]
fn a_result_is_kept_until_it_has_been_sent_and_then_leaves() {
    let other = sent_by(&started(Opponent::Challenge, 9));
    let ways: [&dyn Fn(&mut Game); 2] =
        [&|game| play(game, &[Action::PlayAgain]), &|game| play(game, &[Action::TakeUpChallenge(other)])];
    for go_on in ways {
        let mut game = answered();
        sink_with_misses(&mut game, 1);
        let result = game.link();
        go_on(&mut game);
        play(&mut game, &[Action::Leave, Action::Resume(0)]);
        assert!(game.link() == result && game.table().has_unsent_result());
        play(&mut game, &[Action::ResultWasSent]);
        let mut game = reloaded(&game);
        go_on(&mut game);
        assert_eq!(game.aside(), []);
    }
}

#[test]
fn a_reply_ends_the_challenge_that_it_answers_wherever_that_waits() {
    let mut game = started(Opponent::Challenge, 1);
    let mut sent = Vec::new();
    for _ in 0..3 {
        sent.push(sent_by(&game));
        play(&mut game, &[&[Action::PutAside][..], &NEW_CHALLENGE].concat());
    }
    sent.push(sent_by(&game));
    let mut game = reloaded(&game);
    game.act(Action::TakeUpChallenge(sent_by(&replying_to(sent.remove(1), 3)))).unwrap();
    let waiting: Vec<_> = game.aside().iter().filter_map(|table| game.link_of(table)).collect();
    assert_eq!(waiting, Vec::from_iter(sent.into_iter().map(Link::Challenge)));
}

#[test]
fn a_reply_without_a_number_ends_the_only_challenge_that_waits() {
    let mut game = started(Opponent::Challenge, 1);
    let reply = sent_by(&replying_to(sent_by(&game), 3));
    play(&mut game, &[Action::PutAside]);
    game.act(Action::TakeUpChallenge(Challenge { number: None, ..reply })).unwrap();
    assert_eq!(game.aside(), []);
}

#[test]
fn a_result_ends_the_reply_that_was_put_aside() {
    let mut challenger = started(Opponent::Challenge, 1);
    let mut friend = replying_to(sent_by(&challenger), 3);
    challenger.act(Action::TakeUpChallenge(sent_by(&friend))).unwrap();
    sink_with_misses(&mut challenger, 1);
    let Some(Link::Result(_, scores, number)) = challenger.link() else { panic!() };
    play(&mut friend, &[Action::PutAside, Action::SetName(Side::First, Name::new("Renamed"))]);
    assert_eq!((friend.take_result(scores, number.map(|number| !number)), friend.aside().len()), (None, 1));
    assert_eq!((friend.take_result(scores, number), friend.aside()), (Some(Side::Second), &[][..]));
    assert_eq!(friend.take_result(scores, number), Some(Side::Second));
}

#[test]
fn a_players_own_link_is_known_after_its_game_was_put_aside_or_ended() {
    let challenger = started(Opponent::Challenge, 1);
    let friend = replying_to(sent_by(&challenger), 3);
    for way in [Action::PutAside, Action::Leave] {
        for mut game in [challenger.clone(), friend.clone()] {
            let own = sent_by(&game);
            play(&mut game, &[way, Action::SetName(Side::First, Name::new("Renamed"))]);
            assert_eq!(reloaded(&game).act(Action::TakeUpChallenge(own)), Err(Refusal::OwnLink));
        }
    }
}

#[test]
fn a_second_challenge_with_the_same_fleet_is_a_new_game() {
    let mut challenger = started(Opponent::Challenge, 1);
    let mut friend = replying_to(sent_by(&challenger), 3);
    play(&mut challenger, &[Action::Leave, Action::PlaceAs(fleet()), Action::Start]);
    friend.act(Action::TakeUpChallenge(sent_by(&challenger))).unwrap();
    assert_eq!((friend.table().log().map(|log| log.shots().len()), friend.aside().len()), (Some(0), 1));
}
