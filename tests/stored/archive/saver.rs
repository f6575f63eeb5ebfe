//! When a page stores its board, and when it takes another tab's.

use kletka::{
    life::{Action, Game, Point},
    rng::Seed,
    stored::{Cause, archive::Saver},
};

use super::{drawing, soup_of};

fn blinker() -> (Game, Saver) {
    let game = Game::new(drawing(0..3), Seed(1));
    let saver = Saver::new(&game);
    (game, saver)
}

fn run(game: &mut Game) {
    game.act(Action::StartOrPause).unwrap();
    game.tick();
}

#[test]
fn an_untouched_game_runs_no_timer_and_hands_nothing_over() {
    let (game, mut saver) = blinker();
    assert_eq!((saver.delay_ms(&game, 0, false), saver.hand_over(&game)), (None, None));
}

#[test]
fn an_edit_or_a_setting_is_stored_soon_and_once_even_in_a_hidden_tab() {
    let changes: [fn(&mut Game); 2] =
        [|game| _ = game.act(Action::Press(Point::new(9, 9))), |game| game.set_percent(7)];
    for change in changes {
        let (mut game, mut saver) = blinker();
        change(&mut game);
        assert_eq!([false, true].map(|is_hidden| saver.delay_ms(&game, 1 << 26, is_hidden)), [Some(300); 2]);
        assert!(!saver.may_follow(&game, Cause::AnotherTab));
        let handover = saver.hand_over(&game).unwrap();
        assert_eq!((handover.saved, handover.is_only_a_run), (game.saved(), false));
        assert!(saver.hand_over(&game).is_none() && saver.may_follow(&game, Cause::AnotherTab));
    }
}

#[test]
fn a_run_is_stored_the_less_often_the_larger_it_is_and_not_while_it_is_hidden() {
    let (mut game, mut saver) = blinker();
    run(&mut game);
    assert_eq!([0, 2_000_000].map(|bytes| saver.delay_ms(&game, bytes, false)), [Some(5000), Some(7000)]);
    assert_eq!(saver.delay_ms(&game, 0, true), None);
    assert!(saver.may_follow(&game, Cause::AnotherTab));
    assert!(saver.hand_over(&game).unwrap().is_only_a_run);
}

#[test]
fn an_edit_that_is_run_at_once_is_still_stored_soon_and_so_is_a_pause() {
    let (mut game, mut saver) = blinker();
    game.act(Action::Press(Point::new(9, 9))).unwrap();
    run(&mut game);
    assert_eq!(saver.delay_ms(&game, 0, false), Some(300));
    assert!(!saver.hand_over(&game).unwrap().is_only_a_run);
    game.tick();
    game.act(Action::StartOrPause).unwrap();
    assert_eq!(saver.delay_ms(&game, 0, false), Some(300));
}

#[test]
fn a_jump_that_the_player_waits_for_gives_way_only_to_the_players_own_choice() {
    let mut game = Game::new(soup_of(1024, 1), Seed(1));
    let saver = Saver::new(&game);
    game.act(Action::GoTo(1000)).unwrap();
    assert_eq!([Cause::AnotherTab, Cause::Choice].map(|cause| saver.may_follow(&game, cause)), [false, true]);
}
