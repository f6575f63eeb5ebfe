//! The lesson.

use kletka::life::{
    battle::Colour,
    duel::{
        Action::{Confirm, Pass, Press, Resume, Teach},
        Event, Exercise, Level, Refusal,
    },
};

use super::{act, against, at};

#[test]
fn the_lesson_teaches_each_kind_of_move_and_gives_the_duel_back() {
    let mut table = against(Level::Easy, Colour::Black);
    act(&mut table, &[Pass, Confirm]);
    let before = table.clone();

    assert_eq!(act(&mut table, &[Teach(Exercise::Pass), Pass, Confirm]), Event::ExerciseSolved);
    assert_eq!((table.act(Pass), table.computer_turn()), (Err(Refusal::ExerciseIsSolved), None));

    act(&mut table, &[Teach(Exercise::Birth)]);
    let hinted: Vec<_> = table.hints().into_iter().map(Press).chain([Confirm]).collect();
    assert_eq!(act(&mut table, &hinted), Event::ExerciseSolved);

    assert_eq!(act(&mut table, &[Teach(Exercise::Kill), Press(at(5, 4)), Confirm]), Event::ExerciseSolved);
    act(&mut table, &[Resume]);
    assert_eq!(table, before);
}

#[test]
fn a_move_that_misses_an_exercises_goal_is_not_made() {
    for (exercise, wrong) in
        [(Exercise::Pass, Press(at(0, 0))), (Exercise::Birth, Pass), (Exercise::Kill, Press(at(7, 1)))]
    {
        let mut table = against(Level::Easy, Colour::Black);
        act(&mut table, &[Teach(exercise), wrong]);
        let before = table.clone();
        assert_eq!(table.act(Confirm), Err(Refusal::MissesTheGoal));
        assert_eq!(table, before);
    }
}
