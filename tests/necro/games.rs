use kletka::{
    necro::{
        Difficulty, Ending, Game, Records, Setup, Source,
        bots::{Bot, Style},
    },
    rng::Seed,
    stored::Stored,
};
use proptest::prelude::*;

use crate::common::{reloaded, seeded};

fn setups() -> impl Strategy<Value = Setup> {
    (prop::sample::select(Source::all().collect::<Vec<_>>()), any::<u64>(), 0..3usize)
        .prop_map(|(source, seed, difficulty)| Setup::fight(source, Seed(seed), Difficulty::ALL[difficulty]))
}

/// Lets the sensible bot play, and calls `each` before every frame.
fn play(setup: Setup, frames: u32, each: &dyn Fn(&mut Game)) -> Game {
    let mut game = Game::new(setup);
    let mut bot = Bot::new(Style::Sensible, setup.seed);
    for _ in 0..frames {
        each(&mut game);
        game.step(bot.command(game.world()));
    }
    game
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_two_units_ever_share_a_cell(setup in setups()) {
        play(setup, 2500, &|game| {
            let cells: std::collections::BTreeSet<_> = game.world().bodies().map(|body| body.at).collect();
            assert_eq!(cells.len(), game.world().bodies().count());
            assert_eq!((game.check(), game.world().check()), (Ok(()), Ok(())));
        });
    }

    #[test]
    fn saving_and_loading_at_any_frame_equals_uninterrupted_play(setup in setups(), period in 20..300u32) {
        let interrupted = play(setup, 2000, &|game| {
            if game.world().frame % period == 1 {
                *game = reloaded(game);
            }
        });
        prop_assert_eq!(interrupted, play(setup, 2000, &|_| ()));
    }

    #[test]
    fn a_replay_ends_where_the_game_did(setup in setups()) {
        let game = play(setup, 2500, &|_| ());
        prop_assert_eq!(&game.replay().finish(), game.world());
    }
}

const LESSON: Setup = Setup::fight(Source::LESSON, Seed(1), Difficulty::Normal);

#[test]
fn a_save_that_breaks_the_rules_is_refused() {
    let json = serde_json::to_string(&Game::new(LESSON).write()).unwrap();
    let faults = [
        ("\"mana\":75", "\"mana\":101"),
        ("{\"x\":16,\"y\":10}", "{\"x\":6,\"y\":10}"),
        ("{\"x\":16,\"y\":10}", "{\"x\":1,\"y\":1}"),
        ("{\"x\":16,\"y\":10}", "{\"x\":-9,\"y\":999}"),
        ("\"left\":0", "\"left\":7"),
        ("\"inputs\":[]", "\"inputs\":[[5,\"cast\"]]"),
        ("0XXXXXXXXXXX00000000000000", "0X"),
        ("first-night", "last-night"),
    ];
    for (sound, faulty) in faults {
        let envelope = serde_json::from_str(&json.replacen(sound, faulty, 1)).unwrap();
        assert!(Game::read(&envelope).is_err(), "{faulty}");
    }
}

#[test]
fn the_quickest_win_is_kept_for_each_scenario_and_difficulty() {
    let mut records = Records::default();
    let games = [1, 2, 3].map(|seed| play(Setup { seed: Seed(seed), ..LESSON }, 5000, &|_| ()));
    for game in &games {
        assert_eq!(game.world().ending(), Some(Ending::Won));
        records.enter(game);
    }
    records.enter(&play(LESSON, 10, &|_| ()));
    assert_eq!(records.best(LESSON), games.iter().map(|game| game.world().frame).min());
    assert_eq!(records.best(Setup { difficulty: Difficulty::Hard, ..LESSON }), None);
}
