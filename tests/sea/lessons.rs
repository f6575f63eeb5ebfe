//! The pencil notes of a first battle.

use kletka::{
    rng::Seed,
    sea::{Action, Area, Game, Lesson, Options, Side},
};

use crate::{common::reloaded, enemys_decks, play, players_turn};

fn dismiss_all(game: &mut Game) -> Vec<Lesson> {
    let next = || game.lesson().inspect(|_| play(game, &[Action::DismissLesson]));
    std::iter::from_fn(next).collect()
}

#[test]
fn each_note_is_shown_once() {
    let mut game = players_turn(1);
    assert_eq!(
        dismiss_all(&mut game),
        [Lesson::ShipsNeverTouch, Lesson::SinkingsAreSilent, Lesson::Checklist]
    );
    play(&mut game, &[Action::Resign(Side::First), Action::PlayAgain, Action::PlaceAtRandom, Action::Start]);
    assert_eq!(reloaded(&game).lesson(), None);
}

#[test]
fn no_note_speaks_of_silence_or_of_ticking_where_sinkings_are_announced() {
    let mut game = Game::new(Seed(1));
    let options = Options { announce: true, ..game.options() };
    play(&mut game, &[Action::SetOptions(options), Action::PlaceAtRandom, Action::Start]);
    assert_eq!(dismiss_all(&mut game), [Lesson::ShipsNeverTouch]);
}

#[test]
fn the_first_hit_offers_marks_and_later_ones_do_not() {
    let mut game = players_turn(1);
    let mut decks = enemys_decks(&game).cells();
    play(&mut game, &[Action::Shoot(decks.next().unwrap())]);
    assert_eq!(dismiss_all(&mut game)[0], Lesson::AutoMark);
    play(&mut game, &[Action::Shoot(decks.next().unwrap())]);
    assert_eq!(game.lesson(), None);
}

#[test]
fn a_note_that_is_ignored_makes_room_for_the_next() {
    let mut game = players_turn(1);
    for miss in (Area::ALL - enemys_decks(&game)).cells().take(5) {
        assert_eq!(game.lesson(), Some(Lesson::ShipsNeverTouch));
        play(&mut game, &[Action::Shoot(miss)]);
        while game.computer_shoots(&[]).is_ok() {}
    }
    assert_eq!(game.lesson(), Some(Lesson::SinkingsAreSilent));
}
