use kletka::{
    daily::Day,
    necro::{
        Deeds, Difficulty, Game, Hero, Mode, Outcome, Profile, Records, Refusal, Ruleset, Setup, Source,
        Spell, Upgrade,
        bots::{Bot, Style},
        ruleset::Prize,
    },
    rng::Seed,
};

use crate::{CAST, common::reloaded, first_ruleset, world, world_by};

const LESSON: Setup = Setup::fight(Source::LESSON, Seed(1), Difficulty::Normal);

fn best(profile: &Profile, setup: Setup) -> Option<Outcome> {
    profile.best(setup, Ruleset::CURRENT.number)
}

fn played(setup: Setup, style: Style) -> Game {
    let mut game = Game::new(setup);
    let mut bot = Bot::new(style, setup.seed);
    while game.outcome().is_none() {
        game.step(bot.command(game.world()));
    }
    game
}

pub fn finished(setup: Setup) -> Game {
    played(setup, Style::Sensible)
}

/// A fight that is won by one cast, after so many frames.
fn duel(setup: Setup, opening: kletka::necro::World, frames: u32) -> Game {
    let mut game = Game::with_opening(setup, opening);
    for _ in 0..frames {
        game.step(None);
    }
    game.step(Some(CAST));
    game
}

#[test]
fn the_best_score_is_kept_for_each_scenario_and_difficulty() {
    let mut profile = Profile::default();
    let games = [1, 2, 3].map(|seed| finished(Setup { seed: Seed(seed), ..LESSON }));
    for game in &games {
        profile.enter(game, &Deeds::default());
    }
    profile.enter(&Game::new(LESSON), &Deeds::default());
    assert_eq!(
        best(&profile, LESSON).map(|best| best.score),
        games.iter().map(|game| game.world().score()).max()
    );
    assert_eq!(
        (profile.results().len(), best(&profile, Setup { difficulty: Difficulty::Hard, ..LESSON })),
        (1, None)
    );
    assert_eq!(reloaded(&profile), profile);
}

#[test]
fn a_win_scores_for_the_aliens_the_health_that_is_left_and_the_time_under_par() {
    assert_eq!(duel(LESSON, world(&["N00g"]), 0).outcome().unwrap().score, 10 + 20 * (100 + 120));
}

#[test]
fn runs_compete_whatever_their_maps_but_each_day_stands_alone() {
    let mut profile = Profile::default();
    let run = |seed| Setup::run(Mode::Run, Seed(seed), Difficulty::Normal, Hero::Necromancer.into());
    for setup in [
        run(1),
        run(2),
        Setup::daily(Day { year: 2026, month: 12, day: 24 }),
        Setup::daily(Day { year: 2026, month: 12, day: 25 }),
    ] {
        profile.enter(&played(setup, Style::Idle), &Deeds::default());
    }
    assert_eq!((profile.results().len(), best(&profile, run(3)).is_some()), (3, true));
    assert_eq!(best(&profile, Setup::daily(Day { year: 2026, month: 12, day: 26 })), None);
}

#[test]
fn only_the_latest_fifty_generated_maps_are_remembered() {
    let mut profile = Profile::default();
    let map = |seed| Setup::fight(Source::Generated, Seed(seed), Difficulty::Normal);
    for setup in [LESSON].into_iter().chain((0..51).map(map)) {
        profile.enter(&duel(setup, world_by(Ruleset::CURRENT, &["N00g"]), 0), &Deeds::default());
    }
    assert_eq!([LESSON, map(0), map(1)].map(|setup| best(&profile, setup).is_some()), [true, false, true]);
}

#[test]
fn a_necromancer_starts_with_a_spell_and_an_upgrade_once_earned() {
    let mut profile = Profile::default();
    assert_eq!(profile.choose(Prize::Hero(Hero::Witch)), Err(Refusal::NotEarned));
    let mut world = profile.next_run(Seed(1)).world();
    world.edit().tally.largest_horde = 35;
    profile.enter(&Game::with_opening(profile.next_run(Seed(1)), world), &Deeds::default());
    profile.choose(Prize::Hero(Hero::Witch)).unwrap();
    let witch = reloaded(&profile).next_run(Seed(1)).world();
    assert_eq!(
        (witch.spells.cooldown(Spell::GraveStep), witch.upgrades.taken()),
        (Some(0), &[Upgrade::Furrow][..])
    );
}

#[test]
fn the_first_rulesets_best_times_are_kept_apart() {
    let mut profile = Profile::default();
    let mut records = Records::default();
    let old = |frames| duel(LESSON, first_ruleset::world(&["N00g"]), frames);
    for game in [old(5), old(3), old(4), duel(LESSON, world_by(Ruleset::CURRENT, &["N00g"]), 0)] {
        records.enter(&game);
        profile.enter(&game, &Deeds::default());
    }
    assert_eq!((records.best(LESSON), best(&profile, LESSON).map(|best| best.frames)), (Some(4), Some(1)));
}

#[test]
fn results_of_different_rulesets_never_compete() {
    let mut profile = Profile::default();
    profile.enter(&duel(LESSON, world(&["N00g"]), 0), &Deeds::default());
    profile.enter(&duel(LESSON, world_by(Ruleset::CURRENT, &["N00g"]), 90), &Deeds::default());
    let frames = [2, 3].map(|ruleset| reloaded(&profile).best(LESSON, ruleset).map(|best| best.frames));
    assert_eq!(frames, [Some(1), Some(91)]);
}
