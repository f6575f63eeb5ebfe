use kletka::{
    necro::{
        Command, Difficulty, Dir, Ending, Game, RELEASE_1, Setup, Source, Spell, World,
        bots::{Bot, Style},
    },
    rng::Seed,
    stored::{Stored, necro::world_as_json},
};

use crate::{open, read, sample, write};

/// Each of these saves was made by release 1 on the last frame before the end, with a bot at the controls.
const FIGHTS: [&str; 9] = [
    "first-night",
    "old-rows",
    "firing-range",
    "shield-wall",
    "catacombs",
    "ring",
    "crossroads",
    "mothership",
    "generated",
];

const LESSON: Setup = Setup::fight(Source::LESSON, Seed(1), Difficulty::Normal);

/// If this fails, the fight has changed, and the replays that players have saved would end differently.
#[test]
fn the_fights_of_release_1_replay_exactly() {
    let fights = FIGHTS.map(|name| format!("v1/fights/{name}.json"));
    for name in fights.iter().map(String::as_str).chain(["v2/kletka.necro.json"]) {
        let game: Game = open(name);
        assert_eq!(&game.replay().finish(), game.world(), "{name}");
    }
}

/// This sample was saved on a draft of the lesson's map, so its replay ends in another world than its own.
/// `replayed.txt` is what release 1's `cargo lab replay` prints for it.
#[test]
fn a_save_from_a_draft_map_replays_as_it_did_in_release_1() {
    let world = open::<Game>("v1/kletka.necro.json").replay().finish();
    assert_eq!(world_as_json(&world).unwrap(), sample("v1/replayed.txt"));
}

#[test]
fn a_save_of_release_1_plays_on_to_a_win() {
    let mut game: Game = open("v1/kletka.necro.json");
    let mut bot = Bot::new(Style::Sensible, Seed(1));
    for _ in 0..3000 {
        game.step(bot.command(game.world()));
    }
    assert_eq!(game.world().ending(), Some(Ending::Won));
}

#[test]
fn a_game_on_an_edited_map_is_saved_with_that_map() {
    let edited = "en: First Night | Edited\n\nN0000g0*\n00XX000g".parse().unwrap();
    let mut game =
        Game::with_opening(LESSON, World::new(&RELEASE_1, &edited, LESSON.seed, LESSON.difficulty));
    let mut bot = Bot::new(Style::Newcomer, Seed(1));
    for _ in 0..60 {
        game.step(bot.command(game.world()));
    }
    let loaded: Game = read(&write(&game)).unwrap();
    assert_eq!((game.write().version, &loaded), (2, &game));
    assert_eq!(&loaded.replay().finish(), game.world());
}

/// This is how a save looks to a release that has lowered its numbers.
#[test]
fn a_save_with_more_than_todays_tuning_allows_opens_and_plays_on() {
    let rich = "en: Rich | Bonuses in a row\n\nN+*000000000000000000g".parse().unwrap();
    let mut world = World::new(&RELEASE_1, &rich, LESSON.seed, LESSON.difficulty);
    world.health = RELEASE_1.player.health + 50;
    world.mana = RELEASE_1.player.mana + 50;
    let mut game: Game = read(&write(&Game::with_opening(LESSON, world))).unwrap();
    assert!(game.world().allows(Spell::Heal).is_err());
    for _ in 0..40 {
        game.step(Some(Command::Move(Dir::Right)));
    }
    let world = game.world();
    assert_eq!(
        (world.bonuses.len(), world.health, world.mana),
        (0, RELEASE_1.player.health + 50, RELEASE_1.player.mana + 50)
    );
}

#[test]
fn version_1_has_limits_of_its_own() {
    let with = |health: u16| {
        read::<Game>(
            &sample("v1/kletka.necro.json").replace(r#""health":39"#, &format!(r#""health":{health}"#)),
        )
    };
    assert_eq!([0, 1, 40, 41].map(|health| with(health).is_ok()), [false, true, true, false]);
}
