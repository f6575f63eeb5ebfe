//! A challenge, there and back.

use kletka::{
    rng::Seed,
    sea::{
        Action, AdmiralsTry, Area, BySide, Challenge, GIVEN_UP, Game, Link, Name, Opponent, Refusal, Score,
        Side, Stage,
    },
};

use crate::{
    cell, common::reloaded, enemys_decks, fleet, links::fragment, play, players_turn, shoot_all, started,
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
    friend.take_up_challenge(sent_by(&challenger)).unwrap();
    sink_with_misses(&mut friend, 3);
    assert_eq!((friend.challenge_score(), friend.link()), (Some(23), None));
    let name = Action::SetName(Side::First, Name::new("Kit"));
    play(&mut friend, &[Action::PlayAgain, name, Action::PlaceAtRandom, Action::Start]);
    challenger.take_up_challenge(sent_by(&reloaded(&friend))).unwrap();
    assert_eq!(challenger.aside(), []);
    challenger
}

#[test]
fn whoever_needs_fewer_shots_wins_and_the_result_is_a_link() {
    for (misses, winner) in [(2, Some(Side::First)), (3, None), (4, Some(Side::Second))] {
        let mut challenger = answered();
        assert_eq!(challenger.challenge_result(), None);
        sink_with_misses(&mut challenger, misses);
        let Some(Link::Result(scores)) = reloaded(&challenger).link() else { panic!() };
        assert_eq!((scores.first.shots, scores.second.shots), (20 + misses as u8, 23));
        assert_eq!((scores.second.name.as_str(), scores.winner()), ("Kit", winner));
    }
}

#[test]
fn giving_up_counts_as_every_cell() {
    let mut challenger = answered();
    play(&mut challenger, &[Action::Resign(Side::First)]);
    assert_eq!(challenger.challenge_score(), Some(GIVEN_UP));
}

#[test]
fn a_link_puts_a_battle_aside_and_opened_again_goes_on_where_it_was() {
    let challenge = sent_by(&started(Opponent::Challenge, 1));
    let mut game = players_turn(1);
    let battle = game.table().clone();
    game.take_up_challenge(challenge).unwrap();
    assert_eq!(game.board_view(Side::Second).unwrap().fleet, None);
    play(&mut game, &[Action::Shoot(cell(9, 9)), Action::Resume(0)]);
    assert_eq!(game.table(), &battle);
    game.take_up_challenge(challenge).unwrap();
    assert_eq!((game.table().log().unwrap().shots().len(), game.aside()), (1, &[battle][..]));
}

#[test]
fn the_admirals_score_is_the_same_every_time() {
    let score = || {
        let challenge = Challenge { fleet: fleet(), announces: false, sender: Name::default(), score: None };
        let mut admiral = AdmiralsTry::new(&challenge);
        (0..100).for_each(|_| admiral.shoot());
        admiral.score().unwrap()
    };
    assert!((30..80).contains(&score()) && score() == score());
}

#[test]
fn a_players_own_link_is_refused_and_stays_on_offer() {
    let mut game = started(Opponent::Challenge, 1);
    let own = sent_by(&game);
    assert_eq!(game.take_up_challenge(own), Err(Refusal::OwnLink));
    assert_eq!((sent_by(&game), game.aside()), (own, &[][..]));
}

#[test]
fn a_result_ends_the_wait_of_the_reply_that_it_answers_and_of_no_other() {
    let mut friend = Game::new(Seed(2));
    friend.take_up_challenge(sent_by(&started(Opponent::Challenge, 1))).unwrap();
    sink_with_misses(&mut friend, 3);
    play(&mut friend, &[Action::PlayAgain, Action::PlaceAtRandom, Action::Start]);
    let score = |shots| Score { name: Name::default(), shots };
    assert_eq!(friend.take_result(BySide { first: score(23), second: score(24) }), None);
    assert_eq!(sent_by(&friend).score, Some(23));
    assert_eq!(friend.take_result(BySide { first: score(30), second: score(23) }), Some(Side::Second));
    assert_eq!((friend.stage(), friend.opponent()), (&Stage::Choosing, Opponent::Challenge));
}
