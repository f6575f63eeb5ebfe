use kletka::{
    necro::{
        Action, Difficulty, Dir, Ending, Game, Key, Session, SessionEvent, Setup, Source, Spell, Waiting,
        World,
    },
    rng::Seed,
};

use crate::{common::reloaded, release_1::world};

fn started(source: Source) -> Session {
    let mut session = Session::new(Seed(1));
    assert_eq!(session.act(Action::Start(source)), [SessionEvent::NewScene]);
    session
}

fn setup(session: &Session) -> Setup {
    session.game().unwrap().setup()
}

fn frame(session: &Session) -> u32 {
    session.world().unwrap().frame
}

fn wait(session: &mut Session, frames: u32) -> Vec<SessionEvent> {
    (0..frames).flat_map(|_| session.step()).collect()
}

fn load(session: &mut Session, game: &Game) {
    session.act(Action::Load(Box::new(game.clone())));
}

/// A session whose game has been won by one cast, on its eleventh frame.
fn won() -> Session {
    let mut session = started(Source::LESSON);
    let duel = Game::with_opening(setup(&session), world(&["N00g"]));
    load(&mut session, &duel);
    session.act(Action::Resume);
    wait(&mut session, 10);
    session.press(Key::Use(Spell::Cast));
    assert_eq!(session.step().last(), Some(&SessionEvent::Ended(Ending::Won)));
    session
}

#[test]
fn next_goes_through_the_drawn_scenarios_and_on_to_new_generated_ones_at_the_same_difficulty() {
    let mut session = Session::new(Seed(1));
    for action in [
        Action::SetDifficulty(Difficulty::Hard),
        Action::Start(Source::LESSON),
        Action::SetDifficulty(Difficulty::Easy),
    ] {
        session.act(action);
    }
    let setups = [(); 9].map(|()| {
        session.act(Action::Next);
        setup(&session)
    });
    let expected: Vec<_> = (1..8).map(Source::Drawn).chain([Source::Generated; 2]).collect();
    assert_eq!(setups.map(|setup| setup.source), expected[..]);
    assert!(setups.iter().all(|setup| setup.difficulty == Difficulty::Hard));
    assert!(setups[7].seed != setups[8].seed && setups[8].seed.0 < 1_000_000);
}

#[test]
fn start_picks_among_all_the_drawn_scenarios() {
    let mut session = Session::new(Seed(1));
    let mut picked: Vec<_> = (0..60)
        .map(|_| {
            session.act(Action::StartAtRandom);
            setup(&session).source.name()
        })
        .collect();
    picked.sort_unstable();
    picked.dedup();
    assert!(picked.len() == 8 && !picked.contains(&"generated"), "{picked:?}");
}

#[test]
fn restart_brings_back_the_same_opening() {
    let mut session = started(Source::Generated);
    let opening: World = session.world().unwrap().clone();
    wait(&mut session, 30);
    session.act(Action::Restart);
    assert_eq!(session.world(), Some(&opening));
}

#[test]
fn a_pause_stops_the_frames_and_lets_go_of_the_keys() {
    let mut session = started(Source::LESSON);
    let start = session.world().unwrap().player.at;
    session.press(Key::Go(Dir::Right));
    session.act(Action::TogglePause);
    session.press(Key::Go(Dir::Right));
    assert_eq!((wait(&mut session, 5), frame(&session)), (vec![], 0));
    assert_eq!(session.act(Action::TogglePause), [SessionEvent::Resumed]);
    wait(&mut session, 30);
    assert_eq!((frame(&session), session.world().unwrap().player.at), (30, start));
}

#[test]
fn a_loaded_game_is_paused_and_the_load_can_be_undone_even_after_a_second() {
    let mut session = started(Source::LESSON);
    let save = session.game_to_save().unwrap().clone();
    wait(&mut session, 40);
    for _ in 0..2 {
        load(&mut session, &save);
        assert_eq!((frame(&session), session.is_paused(), session.can_undo_load()), (0, true, true));
    }
    session.act(Action::UndoLoad);
    assert_eq!((frame(&session), session.is_paused(), session.can_undo_load()), (40, true, false));
}

#[test]
fn a_load_from_the_menu_has_nothing_to_undo() {
    let mut session = started(Source::LESSON);
    let save = session.game_to_save().unwrap().clone();
    session.act(Action::Leave);
    assert_eq!((session.game_to_save(), session.is_running()), (None, false));
    load(&mut session, &save);
    assert_eq!((session.act(Action::UndoLoad), session.game()), (vec![], Some(&save)));
}

#[test]
fn a_run_that_is_over_is_not_stepped_paused_or_saved() {
    let mut session = won();
    session.act(Action::TogglePause);
    assert_eq!((session.is_paused(), session.step()), (false, vec![]));
    assert_eq!(session.game_to_save(), None);
}

#[test]
fn a_replay_shows_the_run_again_and_returns_to_its_end_without_ending_it_twice() {
    let mut session = won();
    session.act(Action::WatchReplay);
    assert_eq!((frame(&session), session.ending(), session.is_running()), (0, None, true));
    let events = wait(&mut session, 11);
    assert_eq!(events.last(), Some(&SessionEvent::NewScene));
    assert!(!events.contains(&SessionEvent::Ended(Ending::Won)));
    assert_eq!((frame(&session), session.ending(), session.is_replaying()), (11, Some(Ending::Won), false));
}

#[test]
fn a_load_can_be_undone_only_until_play_resumes() {
    let mut session = started(Source::LESSON);
    let save = session.game_to_save().unwrap().clone();
    wait(&mut session, 10);
    load(&mut session, &save);
    session.act(Action::Resume);
    wait(&mut session, 70);
    session.act(Action::Pause);
    assert!(!session.can_undo_load());
    load(&mut session, &save);
    session.act(Action::UndoLoad);
    assert_eq!(frame(&session), 70);
}

#[test]
fn a_game_that_is_left_waits_paused_and_one_that_is_over_or_not_begun_does_not() {
    let mut session = started(Source::LESSON);
    assert_eq!([session.waiting(), won().waiting()], [Waiting(None), Waiting(None)]);
    wait(&mut session, 30);
    let mut later = Session::new(Seed(2));
    later.act(Action::Restore(reloaded(&session.waiting())));
    assert_eq!((later.game(), later.is_paused()), (session.game(), true));
    later.act(Action::Restore(reloaded(&Waiting(None))));
    assert_eq!(later.game(), None);
}

#[test]
fn only_play_that_is_not_in_the_save_is_worth_a_question() {
    let mut session = started(Source::LESSON);
    assert!(!session.has_play_beyond(None));
    wait(&mut session, 30);
    let save = session.game_to_save().unwrap().clone();
    assert_eq!([None, Some(&save)].map(|save| session.has_play_beyond(save)), [true, false]);
    wait(&mut session, 1);
    load(&mut session, &save);
    assert!(session.has_play_beyond(Some(&save)), "the game that the load replaced would go");
}
