use kletka::{
    daily::Day,
    necro::{
        Action, Choice, Controls, DRAWN, Difficulty, Dir, Ending, Game, Key, Mode, Profile, Refusal, Ruleset,
        Session, SessionEvent, Setup, Source, Spell, Upgrade, Waiting, World,
    },
    rng::Seed,
};

use crate::{common::reloaded, world};

fn started(source: Source) -> Session {
    let mut session = Session::new(Seed(1));
    assert_eq!(act(&mut session, Action::Start(source)), [SessionEvent::NewScene]);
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

fn act(session: &mut Session, action: Action) -> Vec<SessionEvent> {
    session.act(action, &Profile::default()).unwrap()
}

fn refusal(session: &mut Session, action: Action) -> Refusal {
    session.act(action, &Profile::default()).unwrap_err()
}

fn press(session: &mut Session, key: Key) {
    session.controls().press(key);
}

fn load(session: &mut Session, game: &Game) {
    act(session, Action::Load(Box::new(game.clone())));
}

/// A session whose game has been won by one cast, on its eleventh frame.
fn won() -> Session {
    let mut session = started(Source::LESSON);
    let duel = Game::with_opening(setup(&session), world(&["N00g"]));
    load(&mut session, &duel);
    act(&mut session, Action::Resume);
    wait(&mut session, 10);
    press(&mut session, Key::Use(Spell::Cast));
    assert_eq!(session.step().last(), Some(&SessionEvent::Ended(Ending::Won)));
    session
}

#[test]
fn next_goes_through_the_drawn_scenarios_and_on_to_new_generated_ones_at_the_same_difficulty() {
    let mut session = Session::new(Seed(1));
    let mut profile = Profile::default();
    profile.difficulty = Difficulty::Hard;
    session.act(Action::Start(Source::LESSON), &profile).unwrap();
    let setups = [(); DRAWN.len() + 1].map(|()| {
        act(&mut session, Action::Next);
        setup(&session)
    });
    let expected: Vec<_> = (1..DRAWN.len()).map(Source::Drawn).chain([Source::Generated; 2]).collect();
    assert_eq!(setups.map(|setup| setup.source), expected[..]);
    assert!(setups.iter().all(|setup| setup.difficulty == Difficulty::Hard));
    let [.., next_to_last, last] = setups;
    assert!(last.seed != next_to_last.seed && last.seed.0 < 1_000_000);
}

#[test]
fn start_begins_a_run_on_a_scenario_picked_by_chance_and_next_begins_another() {
    let mut session = Session::new(Seed(1));
    act(&mut session, Action::StartRun);
    let mut picked: Vec<_> = (0..60)
        .map(|_| {
            assert!(session.world().unwrap().run.is_some());
            act(&mut session, Action::Next);
            setup(&session).source.name()
        })
        .collect();
    picked.sort_unstable();
    picked.dedup();
    assert!(
        picked.len() == Ruleset::CURRENT.regions[0].maps.len() && !picked.contains(&"generated"),
        "{picked:?}"
    );
}

#[test]
fn only_a_first_run_teaches() {
    let mut session = Session::new(Seed(1));
    act(&mut session, Action::StartRun);
    assert_eq!(setup(&session).mode, Mode::FirstRun);
    let mut profile = Profile::default();
    profile.enter(
        &crate::profiles::finished(Setup::fight(Source::LESSON, Seed(1), Difficulty::Normal)),
        &Default::default(),
    );
    for action in [Action::Restart, Action::StartRun] {
        session.act(action, &profile).unwrap();
        assert_eq!(setup(&session).mode, Mode::Run);
    }
}

#[test]
fn todays_run_is_the_same_for_everyone_and_differs_from_day_to_day() {
    let world = |seed, day, difficulty| {
        let mut profile = Profile::default();
        profile.difficulty = difficulty;
        let mut session = Session::new(Seed(seed));
        session.act(Action::StartDaily(Day { year: 2026, month: 12, day }), &profile).unwrap();
        wait(&mut session, 200);
        session.world().unwrap().clone()
    };
    assert_eq!(world(1, 25, Difficulty::Easy), world(2, 25, Difficulty::Hard));
    assert_ne!(world(1, 25, Difficulty::Easy).aliens, world(1, 26, Difficulty::Easy).aliens);
}

#[test]
fn a_choice_stops_the_frames_and_a_key_that_is_held_through_it_goes_on_working() {
    let mut session = started(Source::LESSON);
    let mut opening = world(&["N00000000000000000000g"]);
    opening.edit().upgrades.set_offer(vec![Upgrade::Fork]);
    let game = Game::with_opening(setup(&session), opening);
    load(&mut session, &game);
    assert_eq!(
        refusal(&mut session, Action::Choose(Choice::Upgrade(Upgrade::Fork))),
        Refusal::NotOffered,
        "it is paused"
    );
    act(&mut session, Action::Resume);
    press(&mut session, Key::Go(Dir::Right));
    assert_eq!((session.is_asking(), session.is_running()), (true, false));
    assert_eq!(refusal(&mut session, Action::Choose(Choice::Upgrade(Upgrade::Pack))), Refusal::NotOffered);
    act(&mut session, Action::Choose(Choice::Upgrade(Upgrade::Fork)));
    wait(&mut session, 12);
    assert_eq!((session.is_running(), session.world().unwrap().player.at.x), (true, 2));
}

#[test]
fn a_replay_has_faster_speeds() {
    let mut session = won();
    act(&mut session, Action::WatchReplay);
    let speeds = [(); 3].map(|()| {
        act(&mut session, Action::ChangeReplaySpeed);
        session.speed()
    });
    assert_eq!(speeds, [4, 12, 1]);
}

#[test]
fn restart_brings_back_the_same_opening() {
    let mut session = started(Source::Generated);
    let opening: World = session.world().unwrap().clone();
    wait(&mut session, 30);
    act(&mut session, Action::Restart);
    assert_eq!(session.world(), Some(&opening));
}

#[test]
fn a_pause_stops_the_frames_and_drops_the_presses_made_before_and_during_it() {
    let mut session = started(Source::LESSON);
    let start = session.world().unwrap().player.at;
    press(&mut session, Key::Go(Dir::Right));
    act(&mut session, Action::TogglePause);
    press(&mut session, Key::Go(Dir::Right));
    press(&mut session, Key::Use(Spell::Cast));
    session.controls().release(Dir::Right);
    assert_eq!((wait(&mut session, 5), frame(&session)), (vec![], 0));
    assert_eq!(act(&mut session, Action::TogglePause), [SessionEvent::Resumed]);
    wait(&mut session, 30);
    assert_eq!((frame(&session), session.world().unwrap().player.at), (30, start));
    assert_eq!(session.world().unwrap().vitals.mana, 100);
}

#[test]
fn a_key_or_a_stick_that_is_held_as_play_begins_or_resumes_walks() {
    let holds: [fn(&mut Controls); 3] = [
        |controls| controls.press(Key::Go(Dir::Right)),
        |controls| controls.hold(Dir::Right),
        |controls| controls.tilt(1.0, 0.0),
    ];
    for hold in holds {
        for (before, after) in [(0, Action::TogglePause), (1, Action::Resume), (1, Action::Restart)] {
            let mut session = started(Source::LESSON);
            let start = session.world().unwrap().player.at;
            for step in 0..2 {
                if step == before {
                    hold(session.controls());
                }
                act(&mut session, if step == 0 { Action::Pause } else { after.clone() });
            }
            wait(&mut session, 12);
            assert_eq!(session.world().unwrap().player.at, start.moved(2, 0), "{after:?}");
        }
    }
}

#[test]
fn a_stick_that_was_held_on_the_way_to_the_menu_does_not_walk_in_the_next_game() {
    let mut session = started(Source::LESSON);
    session.controls().tilt(1.0, 0.0);
    act(&mut session, Action::Leave);
    act(&mut session, Action::Start(Source::LESSON));
    wait(&mut session, 12);
    assert_eq!(session.world().unwrap().tally.steps, 0);
}

#[test]
fn a_loaded_game_is_paused_and_one_that_is_over_shows_its_end() {
    let mut session = started(Source::LESSON);
    let save = session.game_to_save().unwrap().clone();
    act(&mut session, Action::Leave);
    assert_eq!((session.game_to_save(), session.is_running()), (None, false));
    load(&mut session, &save);
    assert_eq!((session.game(), session.is_paused()), (Some(&save), true));
    load(&mut session, won().game().unwrap());
    assert_eq!((session.ending(), session.is_paused()), (Some(Ending::Won), false));
}

#[test]
fn a_run_that_is_over_is_not_stepped_paused_or_saved() {
    let mut session = won();
    assert_eq!(refusal(&mut session, Action::TogglePause), Refusal::GameOver);
    assert_eq!((session.is_paused(), session.step()), (false, vec![]));
    assert_eq!(session.game_to_save(), None);
}

#[test]
fn a_replay_shows_the_run_again_and_returns_to_its_end_without_ending_it_twice() {
    let mut session = won();
    act(&mut session, Action::WatchReplay);
    assert_eq!((frame(&session), session.ending(), session.is_running()), (0, None, true));
    let events = wait(&mut session, 11);
    assert_eq!(events.last(), Some(&SessionEvent::NewScene));
    assert!(!events.contains(&SessionEvent::Ended(Ending::Won)));
    assert_eq!((frame(&session), session.ending(), session.is_replaying()), (11, Some(Ending::Won), false));
}

#[test]
fn a_game_that_is_left_waits_paused_and_one_that_is_over_or_not_begun_does_not() {
    let mut session = started(Source::LESSON);
    assert_eq!([session.waiting(), won().waiting()], [Waiting(None), Waiting(None)]);
    wait(&mut session, 30);
    let mut later = Session::new(Seed(2));
    act(&mut later, Action::Restore(reloaded(&session.waiting())));
    assert_eq!((later.game(), later.is_paused()), (session.game(), true));
    act(&mut later, Action::Restore(reloaded(&Waiting(None))));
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
    assert!(session.has_play_beyond(Some(&save)));
}

#[test]
fn an_action_with_nothing_to_act_on_is_refused() {
    let mut menu = Session::new(Seed(1));
    for action in [Action::Restart, Action::Next, Action::Pause, Action::WatchReplay] {
        assert_eq!(refusal(&mut menu, action), Refusal::NoGame);
    }
    assert_eq!(refusal(&mut started(Source::LESSON), Action::ChangeReplaySpeed), Refusal::NoReplay);
}

#[test]
fn a_refused_spell_is_named() {
    let mut session = started(Source::LESSON);
    session.controls().press(Key::Use(Spell::Burst));
    assert_eq!(session.step().first(), Some(&SessionEvent::Refused(Spell::Burst)));
}
