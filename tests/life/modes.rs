use kletka::life::{Action, Control, Editor, Rect, Refusal, Size, Speed};

use crate::{cells, figure, game_of, new_game, play, press, sandbox, try_act};

#[test]
fn every_button_and_cell_stops_the_run_but_speed_does_not() {
    let actions = [
        press(3, 3),
        Action::NewGrid(Size::FIRST),
        Action::NewGrid(Size::new(0, 0)),
        Action::Random { view: Rect::default() },
        Action::Clear,
        Action::Stop,
        Action::Step,
        Action::StartOrPause,
        Action::ToggleNeighbours,
        Action::ToggleFlashes,
        Action::ToggleMode,
        Action::Battle { computer: None },
        Action::Erase(Rect::sized(2, 2)),
    ];
    for action in actions {
        let mut game = new_game();
        play(&mut game, [press(1, 1), Action::StartOrPause]);
        game.set_speed(Speed(5));
        assert!(game.is_running());
        if let Err(refusal) = game.act(action.clone()) {
            Editor::default().follow_up(&mut game, refusal);
        }
        assert!(!game.is_running(), "{action:?}");
    }
}

#[test]
fn an_empty_board_is_not_run_unless_its_rule_fills_it() {
    let mut game = new_game();
    assert_eq!(try_act(&mut game, Action::StartOrPause), Err(Refusal::NothingToRun));
    play(&mut game, [Action::SetRule("B0/S".parse().unwrap()), Action::StartOrPause]);
    assert!(game.is_running());
}

#[test]
fn flashes_compare_with_the_generation_before_until_an_edit() {
    let mut game = new_game();
    play(&mut game, [press(1, 2), press(2, 2), press(3, 2), Action::Step]);
    assert_eq!(sandbox(&game).recent().front(), Some(&cells(&[(1, 2), (2, 2), (3, 2)])));
    play(&mut game, [press(9, 9)]);
    assert_eq!(sandbox(&game).recent().front(), None);
}

#[test]
fn picture_mode_and_flashes_shut_each_other_out() {
    let mut game = new_game();
    play(&mut game, [Action::ToggleFlashes]);
    assert_eq!(try_act(&mut game, Action::ToggleMode), Err(Refusal::FlashesAreOn));
    play(&mut game, [Action::ToggleFlashes, Action::ToggleMode]);
    assert_eq!(
        [Control::Flashes, Control::Battle].map(|control| game.check(control)),
        [Err(Refusal::InPictureMode); 2]
    );
    play(&mut game, [Action::ToggleMode, Action::ToggleFlashes]);
    assert!(game.settings().flashes);
}

#[test]
fn another_tabs_board_can_be_undone_and_waits_behind_a_battle() {
    let theirs = figure("Glider");
    let mut game = new_game();
    play(
        &mut game,
        [
            press(1, 1),
            Action::Battle { computer: None },
            press(3, 3),
            Action::Follow(Box::new(game_of(theirs.clone()).saved())),
        ],
    );
    assert_eq!((game.population(), game.board()), (1, &theirs));
    play(&mut game, [Action::BackToClassic, Action::Undo]);
    assert_eq!(game.board().cells, cells(&[(1, 1)]));
}
