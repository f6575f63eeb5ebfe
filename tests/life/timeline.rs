//! The timeline, the size of a step, and going to a generation by a distance.

use kletka::life::{Action, Game, engine::Choice, read_generation};

use crate::{figure, game_of, play, press, run, sandbox};

fn acorn_at(generation: u64) -> Game {
    let mut game = game_of(figure("Acorn"));
    play(&mut game, [Action::GoTo(generation)]);
    game
}

#[test]
fn the_timeline_runs_from_the_last_edit_to_the_furthest_generation_seen() {
    let mut game = acorn_at(100);
    play(&mut game, [Action::Reset, Action::GoTo(30)]);
    assert_eq!(sandbox(&game).timeline(), 0..=100);
    play(&mut game, [press(50, 50), Action::Step]);
    assert_eq!(sandbox(&game).timeline(), 30..=31);
    play(&mut game, [Action::Undo, Action::Undo]);
    assert_eq!(sandbox(&game).timeline(), 0..=100);
}

#[test]
fn a_drag_shows_true_generations_within_the_timeline_and_is_one_step_of_undo() {
    let mut game = acorn_at(100);
    for (sought, shown) in [(60, 60), (7, 7), (5000, 100), (33, 33)] {
        play(&mut game, [Action::Seek(sought)]);
        assert_eq!(game.board(), &run(&figure("Acorn"), shown, Choice::Auto));
    }
    play(&mut game, [Action::Undo]);
    assert_eq!(game.generation(), 100);
}

#[test]
fn step_and_step_back_go_by_the_size_of_a_step() {
    let mut game = acorn_at(5);
    game.set_step(30);
    let generations =
        [Action::Step, Action::Step, Action::StepBack, Action::StepBack, Action::StepBack].map(|action| {
            play(&mut game, [action]);
            game.generation()
        });
    assert_eq!(generations, [35, 65, 35, 5, 0]);
}

#[test]
fn a_generation_may_be_typed_as_a_way_forward_or_back() {
    let read =
        ["30", "+30", " -30", "−1 000", "+1e3", "+", "+-3", "3+3"].map(|text| read_generation(text, 100));
    assert_eq!(read, [Some(30), Some(130), Some(70), Some(0), Some(1100), None, None, None]);
}
