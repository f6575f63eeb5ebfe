use kletka::{
    necro::{
        Difficulty, Game, Hero, Mode, Outcome, Profile, Records, Refusal, Ruleset, Setup, Source, Spell,
        Upgrade,
        bots::{Bot, Style},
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
        profile.enter(game);
    }
    profile.enter(&Game::new(LESSON));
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
    for setup in [run(1), run(2), Setup::daily(2026, 12, 24), Setup::daily(2026, 12, 25)] {
        profile.enter(&played(setup, Style::Idle));
    }
    assert_eq!((profile.results().len(), best(&profile, run(3)).is_some()), (3, true));
    assert_eq!(best(&profile, Setup::daily(2026, 12, 26)), None);
}

#[test]
fn only_the_latest_fifty_generated_maps_are_remembered() {
    let mut profile = Profile::default();
    let map = |seed| Setup::fight(Source::Generated, Seed(seed), Difficulty::Normal);
    for setup in [LESSON].into_iter().chain((0..51).map(map)) {
        profile.enter(&duel(setup, world_by(Ruleset::CURRENT, &["N00g"]), 0));
    }
    assert_eq!([LESSON, map(0), map(1)].map(|setup| best(&profile, setup).is_some()), [true, false, true]);
}

#[test]
fn two_more_necromancers_are_earned_by_play_and_start_with_a_spell_and_an_upgrade() {
    let mut profile = Profile::default();
    assert_eq!(profile.choose(Hero::Alchemist), Err(Refusal::NotEarned));
    assert_eq!(profile.hero(), Hero::Necromancer);
    let setup = Setup::run(Mode::Run, Seed(11), Difficulty::Easy, Hero::Necromancer.into());
    let mut game = Game::new(setup);
    let mut bot = Bot::new(Style::Sensible, setup.seed);
    let earned = [2, 3, 5].map(|nights| {
        while game.world().nights_outlived() < nights && game.outcome().is_none() {
            game.step(bot.command(game.world()));
        }
        profile.enter(&game);
        [Hero::Necromancer, Hero::Alchemist, Hero::Witch].map(|hero| profile.has(hero))
    });
    assert_eq!((earned[0], earned[1][1], earned[2]), ([true, false, false], true, [true; 3]));
    let witch = Setup { terms: Hero::Witch.into(), ..setup }.world();
    assert_eq!(
        (witch.spells.cooldown(Spell::GraveStep), witch.upgrades.taken()),
        (Some(0), &[Upgrade::Furrow][..])
    );
}

#[test]
fn necromancers_who_are_earned_together_are_all_announced_even_after_a_reload_and_only_once() {
    let setup = Setup::run(Mode::Run, Seed(11), Difficulty::Easy, Hero::Necromancer.into());
    let mut world = setup.world();
    world.edit().run.as_mut().unwrap().night = 3;
    world.edit().tally.largest_horde = 35;
    let game = Game::with_opening(setup, world);
    let mut profile = Profile::default();
    profile.enter(&game);
    let mut profile = reloaded(&profile);
    assert_eq!(profile.unannounced(), [Hero::Alchemist, Hero::Witch]);
    profile.note_announced(&[Hero::Alchemist]);
    profile.enter(&game);
    assert_eq!(profile.unannounced(), [Hero::Witch]);
}

#[test]
fn the_first_rulesets_best_times_are_kept_apart() {
    let mut profile = Profile::default();
    let mut records = Records::default();
    let old = |frames| duel(LESSON, first_ruleset::world(&["N00g"]), frames);
    for game in [old(5), old(3), old(4), duel(LESSON, world_by(Ruleset::CURRENT, &["N00g"]), 0)] {
        records.enter(&game);
        profile.enter(&game);
    }
    assert_eq!((records.best(LESSON), best(&profile, LESSON).map(|best| best.frames)), (Some(4), Some(1)));
}

#[test]
fn results_of_different_rulesets_never_compete() {
    let mut profile = Profile::default();
    profile.enter(&duel(LESSON, world(&["N00g"]), 0));
    profile.enter(&duel(LESSON, world_by(Ruleset::CURRENT, &["N00g"]), 90));
    let frames = [2, 3].map(|ruleset| reloaded(&profile).best(LESSON, ruleset).map(|best| best.frames));
    assert_eq!(frames, [Some(1), Some(91)]);
}
