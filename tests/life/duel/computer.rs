//! The computer's moves. The lab's tests hold the levels to their strength.

use kletka::{
    life::{
        battle::Colour,
        duel::{Action, ComputerTurn, Level, Opponent, Outcome},
        job::{Job, JobRunner, Reply},
    },
    rng::Seed,
};

use super::{act, against, duel, let_the_computer_move};

#[test]
fn the_hard_level_takes_a_win_at_once_and_saves_its_last_cells() {
    let after_its_move = |rows: &[&str]| {
        let position = *duel(rows).position();
        position.play(ComputerTurn::new(position, Level::Hard, Seed(1)).choose()).unwrap()
    };
    assert_eq!(after_its_move(&["ww", "ww...bbb"]).outcome(), Some(Outcome::Won(Colour::White)));
    assert_eq!(after_its_move(&["ww..w..w..bb", "..........bb"]).field.counts().white, 4);
}

#[test]
fn a_worker_chooses_the_move_that_is_chosen_without_one() {
    let turn = against(Level::Medium, Colour::White).computer_turn().unwrap();
    assert_eq!(JobRunner::default().run(Job::ChooseMove(turn), &mut |_| false), Reply::Move(turn.choose()));
}

/// The browser's test plays the same duel with `?seed=1`, and reads the same file.
#[test]
fn a_seed_fixes_the_whole_duel() {
    let mut table = against(Level::Easy, Colour::Black);
    act(&mut table, &[Action::Start(Opponent::Computer { level: Level::Hard, colour: Colour::White })]);
    while !table.shows_a_result() {
        match table.computer_turn() {
            Some(_) => let_the_computer_move(&mut table),
            None => _ = act(&mut table, &[Action::Pass, Action::Confirm]),
        }
    }
    let expected: Vec<_> = include_str!("../../fixtures/duel-of-seed-1.txt").lines().collect();
    assert_eq!(table.duel().position().field.to_rows(), expected);
}
