use kletka::life::{
    Action, Edges, Editor, Event, Game, Jump, Landing, Point, Refusal, Size, Speed,
    battle::{Colour, Position, Rival, TRIALS},
    job::{Job, JobRunner, Reply},
};

use crate::{figure, game_of, new_game, play, press};

fn jumping() -> Game {
    let mut game = game_of(figure("Acorn"));
    let jump = Jump {
        id: 1,
        from: figure("Acorn"),
        generations: 5000,
        may_stop_short: false,
        allows_snapshot: false,
    };
    assert_eq!(game.act(Action::GoTo(5000)).unwrap(), [Event::Done, Event::JumpBegan(jump)]);
    game
}

#[test]
fn a_jump_is_dropped_by_the_next_action() {
    assert_eq!(jumping().act(Action::Stop).unwrap(), [Event::Done, Event::JumpDropped]);

    assert_eq!(
        jumping().act(Action::Battle { computer: None }).unwrap(),
        [Event::Done, Event::Resized, Event::JumpDropped]
    );
}

#[test]
fn a_refusal_changes_nothing_and_its_follow_up_drops_a_jump_unless_the_control_was_closed() {
    let out_of_range = Refusal::SideOutOfRange { least: 1, most: 4096 };
    for (action, refusal, events) in [
        (Action::NewGrid(Size::new(0, 0)), out_of_range, vec![Event::Done, Event::JumpDropped]),
        (Action::Redo, Refusal::NothingToRedo, vec![]),
    ] {
        let mut game = jumping();
        assert_eq!(game.act(action), Err(refusal));
        assert_eq!(game.jump(), jumping().jump());
        assert_eq!(Editor::default().follow_up(&mut game, refusal), events);
    }
}

#[test]
fn a_new_jump_replaces_the_old_whose_result_is_then_ignored() {
    let mut game = jumping();
    let events = game.act(Action::GoTo(9000)).unwrap();
    assert!(matches!(events[..], [Event::Done, Event::JumpDropped, Event::JumpBegan(Jump { id: 2, .. })]));
    game.land(1, Landing::from(&figure("Block")));
    assert_eq!(game.board(), &figure("Acorn"));
}

#[test]
fn a_run_asks_for_one_jump_at_a_time_and_lets_it_stop_short() {
    let mut game = game_of(figure("Acorn"));
    game.set_speed(Speed::FASTEST);
    play(&mut game, [Action::StartOrPause]);
    assert!(matches!(game.tick()[..], [Event::JumpBegan(Jump { may_stop_short: true, .. })]));
    assert_eq!(game.tick(), []);
}

#[test]
fn only_another_size_counts_as_resizing() {
    let mut game = new_game();
    let edges = |edges| Action::SetEdges { edges, may_cut: false };
    assert_eq!(game.act(edges(Edges::Wrap(Size::FIRST))).unwrap(), [Event::Done]);
    assert_eq!(game.act(edges(Edges::Endless)).unwrap(), [Event::Done, Event::Resized]);
    assert_eq!(game.act(Action::Undo).unwrap(), [Event::Done, Event::Resized]);
}

#[test]
fn the_end_of_a_battle_is_told_once() {
    let mut game = new_game();
    play(&mut game, [Action::Battle { computer: None }]);
    play(&mut game, (0..20).map(|piece| press(piece % 5 * 3, piece / 5 * 3)));
    assert_eq!([game.tick(), game.tick()], [vec![Event::BattleEnded], vec![]]);
}

#[test]
fn the_computer_places_a_piece_only_in_the_battle_that_it_thought_about() {
    let mut game = new_game();
    play(&mut game, [Action::Battle { computer: Some(Colour::White) }]);
    let position = Position::of(game.battle().unwrap()).unwrap();
    assert_eq!(
        [1, 2].map(|x| game.computer_places(&position, Point::new(x, 1))),
        [vec![Event::ComputerPlaced], vec![]]
    );
    assert_eq!(game.population(), 1);
}

#[test]
fn a_worker_chooses_the_pieces_that_the_rival_does_and_keeps_its_plan() {
    let (mut game, mut worker, mut last) = (new_game(), JobRunner::default(), None);
    play(&mut game, [Action::Battle { computer: Some(Colour::Black) }]);
    for x in 0..2 {
        play(&mut game, [press(x, 0)]);
        let position = Position::of(game.battle().unwrap()).unwrap();
        let mut rival = Rival::new(&position, last);
        (0..TRIALS).for_each(|_| rival.think());
        let job = Job::ChoosePiece { position: position.clone(), is_repeatable: true };
        assert_eq!(worker.run(job, &mut |_| true), Reply::Piece(rival.choice()));
        game.computer_places(&position, rival.choice());
        last = Some(rival);
    }
}
