//! The link to a run, with its score to beat.

use kletka::{
    daily::Day,
    necro::{
        Action, Challenge, Difficulty, Game, Mode, Outcome, Profile, Ruleset, Session, Setup, Source,
        bots::{Bot, Style},
    },
    packing::{LinkError, pack, unpack},
    rng::Seed,
};

use crate::{CAST, common::reloaded, first_ruleset, world};

const LESSON: Setup = Setup::fight(Source::LESSON, Seed(u64::MAX), Difficulty::Hard);

fn lost(setup: Setup) -> Outcome {
    Bot::new(Style::Idle, setup.seed).record(setup).outcome().unwrap()
}

fn sent(outcome: Outcome) -> Challenge {
    Challenge::read_link(&(Challenge::of(outcome).write_link() + ").")).unwrap()
}

#[test]
fn a_link_starts_the_same_game_whatever_the_friend_has_earned_and_keeps_its_score_through_a_restart() {
    let newcomers = Setup { mode: Mode::Run, ..Profile::default().next_run(Seed(7)) };
    for setup in [newcomers, Setup::daily(Day { year: 2027, month: 1, day: 2 })] {
        let outcome = Outcome { score: 1234, ..lost(setup) };
        let mut session = Session::new(Seed(1));
        for action in [Action::TakeUp(sent(outcome)), Action::Restart] {
            session.act(action, &Profile::default()).unwrap();
            let game = reloaded(session.game().unwrap());
            assert!(game == Game::new(setup) && game.marks().to_beat == Some(1234));
        }
    }
}

#[test]
fn a_friend_is_spared_the_lesson_of_a_first_run() {
    let outcome = lost(Setup { mode: Mode::Run, ..Profile::default().next_run(Seed(7)) });
    assert_eq!(
        sent(Outcome { setup: Setup { mode: Mode::FirstRun, ..outcome.setup }, ..outcome }).setup,
        outcome.setup
    );
}

#[test]
fn a_friend_who_is_new_can_be_taught_in_the_same_run_with_any_necromancer() {
    for hero in Ruleset::CURRENT.heroes.iter().map(|row| row.hero) {
        let setup = Setup::run(Mode::Run, Seed(7), Difficulty::Normal, hero.into());
        let challenge = Challenge { setup, rules: Ruleset::CURRENT, to_beat: Some(5) };
        let mut game = reloaded(&challenge.with_hints().unwrap().game());
        assert_eq!((game.world().terms, game.marks().to_beat), (setup.terms, Some(5)));
        assert_eq!(game.world().map, challenge.game().world().map);
        game.step(None);
        assert!(game.world().guide.holds_the_fight());
    }
    assert_eq!(Challenge { setup: LESSON, rules: Ruleset::CURRENT, to_beat: None }.with_hints(), None);
}

#[test]
fn an_ending_by_earlier_rules_is_sent_with_those_rules_or_else_with_no_score() {
    let challenges = [world(&["N00g"]), first_ruleset::world(&["N00g"])].map(|opening| {
        let mut game = Game::with_opening(LESSON, opening);
        game.step(Some(CAST));
        let challenge = sent(game.outcome().unwrap());
        (challenge.setup, challenge.game().world().rules.number, challenge.to_beat.is_some())
    });
    assert_eq!(challenges, [(LESSON, 2, true), (LESSON, Ruleset::CURRENT.number, false)]);
}

#[test]
fn a_link_that_is_cut_short_or_newer_is_refused_as_such() {
    let link = Challenge { setup: LESSON, rules: Ruleset::CURRENT, to_beat: Some(5) }.write_link();
    assert!((0..link.len()).all(|length| Challenge::read_link(&link[..length]) == Err(LinkError::Damaged)));
    let mut content = unpack(1, &link).unwrap();
    content[0] += 1;
    for newer in [pack(1, &content), link.replacen('1', "2", 1)] {
        assert_eq!(Challenge::read_link(&newer), Err(LinkError::Newer));
    }
}
