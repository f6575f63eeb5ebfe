use kletka::life::{Action, Editor, Game, Lesson, Refusal};

use crate::{cells, figure, game_of, land, new_game, play, press};

fn drawn_on() -> Game {
    let mut game = new_game();
    play(&mut game, [press(1, 1), Action::ToggleMode, press(2, 2), Action::StartOrPause]);
    game
}

#[test]
fn the_tour_can_be_left_at_any_step_and_gives_back_the_board_its_settings_and_its_undo() {
    for steps in 1..=Lesson::ALL.len() {
        let mut game = drawn_on();
        let before = game.saved();
        for &lesson in &Lesson::ALL[..steps] {
            play(&mut game, [Action::Tour(lesson), press(4, 3), Action::Step]);
            assert_eq!((game.lesson(), game.saved()), (Some(lesson), before.clone()));
        }
        play(&mut game, [Action::EndTour]);
        assert_eq!(
            (game.board(), game.settings(), game.is_running()),
            (&before.board, before.settings, false)
        );
        play(&mut game, [Action::Undo]);
        assert_eq!(game.board().cells, cells(&[(1, 1)]));
    }
}

#[test]
fn the_acorn_runs_by_itself_until_it_has_settled() {
    let mut game = new_game();
    play(&mut game, [Action::Tour(Lesson::Acorn)]);
    while game.is_running() {
        game.tick();
        land(&mut game);
    }
    assert_eq!((game.generation(), game.population()), (5206, 633));
}

#[test]
fn a_pattern_that_is_opened_during_the_tour_replaces_the_players_own_board() {
    let mut game = drawn_on();
    play(&mut game, [Action::Tour(Lesson::Gun), Action::open(figure("Block")), Action::Undo]);
    assert_eq!((game.lesson(), &game.board().cells), (None, &cells(&[(1, 1), (2, 2)])));
}

#[test]
fn another_tabs_board_waits_behind_the_tour() {
    let theirs = game_of(figure("Block")).saved();
    let mut game = new_game();
    play(&mut game, [Action::Tour(Lesson::Gun), Action::Follow(Box::new(theirs.clone()))]);
    assert_eq!((game.population(), game.is_running(), game.saved()), (36, true, theirs));
}

#[test]
fn a_press_of_battle_ends_the_tour_even_where_the_own_boards_picture_mode_refuses_the_battle() {
    let mut game = drawn_on();
    play(&mut game, [Action::Tour(Lesson::Glider)]);
    assert_eq!(game.act(Action::Battle { computer: None }), Err(Refusal::InPictureMode));
    assert_eq!(game.lesson(), Some(Lesson::Glider), "the refusal itself changes nothing");
    Editor::default().follow_up(&mut game, Refusal::InPictureMode);
    assert!(!game.is_away() && game.settings().pictures);
}
