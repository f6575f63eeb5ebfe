use kletka::{
    necro::{
        Build, Difficulty, Ending, Game, Hero, Mode, Ruleset, Setup, Source, Terms,
        bots::{Bot, Style},
    },
    rng::Seed,
    stored::Stored,
};
use proptest::{prelude::*, sample::select};

use crate::common::{reloaded, seeded};

fn setups() -> impl Strategy<Value = Setup> {
    let rules = Ruleset::CURRENT;
    let modes = select(vec![Mode::Fight, Mode::FirstRun, Mode::Run, Mode::Run]);
    let sources = select(Source::all().collect::<Vec<_>>());
    let terms =
        (0..rules.heroes.len(), 0..rules.regions.len(), 0..=10u8).prop_map(|(hero, region, curse)| Terms {
            hero: rules.heroes[hero].hero,
            region: rules.regions[region].region,
            curse,
            ..Terms::PLAIN
        });
    (sources, any::<u64>().prop_map(Seed), select(Difficulty::ALL.to_vec()), modes, terms)
        .prop_map(|(source, seed, difficulty, mode, terms)| Setup { source, seed, difficulty, mode, terms })
}

/// Lets the sensible bot play, and calls `each` before every frame.
fn play(setup: Setup, frames: u32, each: impl Fn(&mut Game)) -> Game {
    let mut game = Game::new(setup);
    let mut bot = Bot::new(Style::Sensible, setup.seed);
    for _ in 0..frames {
        each(&mut game);
        game.step(bot.command(game.world()));
    }
    game
}

fn assert_sound(game: &mut Game) {
    let cells: std::collections::BTreeSet<_> = game.world().bodies().map(|body| body.at).collect();
    assert_eq!(cells.len(), game.world().bodies().count());
    assert_eq!((game.check(), game.world().check()), (Ok(()), Ok(())));
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn no_two_units_ever_share_a_cell_and_a_replay_ends_where_the_game_did(setup in setups()) {
        let game = play(setup, 2500, assert_sound);
        prop_assert_eq!(&game.replay().finish(), game.world());
    }

    #[test]
    fn saving_and_loading_at_any_frame_equals_uninterrupted_play(setup in setups(), period in 20..300u32) {
        let interrupted = play(setup, 1500, |game| {
            if game.world().frame % period == 1 {
                *game = reloaded(game);
            }
        });
        prop_assert_eq!(interrupted, play(setup, 1500, |_| ()));
    }
}

const LESSON: Setup = Setup::fight(Source::LESSON, Seed(1), Difficulty::Normal);

/// The stored runs in `tests/stored/fights.rs` are the replays of every build.
#[test]
fn a_whole_run_can_be_saved_at_any_moment_and_replays_to_the_same_world() {
    let game = won_run(Build::Elite, 13, |game| {
        if game.world().frame.is_multiple_of(1999) || !game.world().upgrades.offer().is_empty() {
            assert!(reloaded(game) == *game, "at frame {}", game.world().frame);
        }
    });
    assert!(&game.replay().finish() == game.world());
}

#[test]
fn a_swarm_wins_a_run() {
    won_run(Build::Swarm, 15, |_| ());
}

#[test]
fn bombs_win_a_run() {
    won_run(Build::Bombs, 12, |_| ());
}

#[test]
fn a_caster_wins_a_run() {
    won_run(Build::Caster, 14, |_| ());
}

/// Lets the sensible bot win a run, and calls `each` before every frame. The world must stay sound, and storable.
fn won_run(build: Build, seed: u64, each: impl Fn(&Game)) -> Game {
    let mut game = Game::new(Setup::run(Mode::Run, Seed(seed), Difficulty::Easy, Hero::Necromancer.into()));
    let mut bot = Bot::new(Style::Sensible, Seed(seed)).with_build(build);
    while game.world().ending().is_none() {
        each(&game);
        game.step(bot.command(game.world()));
        if game.world().frame.is_multiple_of(19) {
            assert_eq!(game.world().check(), Ok(()));
        }
    }
    assert_eq!(game.world().ending(), Some(Ending::Won));
    assert!(reloaded(&game) == game);
    game
}

#[test]
fn the_first_choice_comes_at_about_twenty_seconds() {
    let mut times = [1, 2, 3, 4, 5, 6, 7].map(|seed| {
        let mut world =
            Setup::run(Mode::Run, Seed(seed), Difficulty::Normal, Hero::Necromancer.into()).world();
        let mut bot = Bot::new(Style::Sensible, Seed(seed));
        while world.upgrades.offer().is_empty() {
            world.step(bot.command(&world));
        }
        world.frame / 60
    });
    times.sort_unstable();
    assert!((16..=25).contains(&times[3]), "{times:?}");
}

#[test]
fn a_save_that_breaks_the_rules_is_refused_with_its_fault() {
    let mut game = Game::new(Setup { mode: Mode::Daily, ..LESSON });
    game.step(None);
    let json = serde_json::to_string(&game.write()).unwrap();
    let ruleset = format!(r#""ruleset":{}"#, Ruleset::CURRENT.number);
    let faults = [
        (r#""mana":100"#, r#""mana":50000"#, "health or mana"),
        (r#""at":{"x":12,"y":6}"#, r#""at":{"x":1,"y":1}"#, "a unit in a wall"),
        (r#""at":{"x":9,"y":7}"#, r#""at":{"x":-9,"y":999}"#, "a unit in a wall"),
        (r#""left":0"#, r#""left":7"#, "time"),
        (r#""inputs":[]"#, r#""inputs":[[5,{"move":"up"}]]"#, "inputs"),
        ("0XXXXXXXXXXX00000000000000", "0X", "map"),
        ("first-night", "last-night", "scenario"),
        (&ruleset, r#""ruleset":1"#, "ruleset"),
        (r#""night":0"#, r#""night":5"#, "run"),
        (r#""kinds":1"#, r#""kinds":8"#, "run"),
        (r#""upgrades":[]"#, r#""upgrades":["chosen","chosen"]"#, "run"),
        (r#""grunts":1"#, r#""grunts":60000"#, "run"),
    ];
    for (sound, faulty, fault) in faults {
        let envelope = serde_json::from_str(&json.replacen(sound, faulty, 1)).unwrap();
        assert_eq!(
            Game::read(&envelope).expect_err(faulty).to_string(),
            format!("the save is damaged: {fault}")
        );
    }
}
