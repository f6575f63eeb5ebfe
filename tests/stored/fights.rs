use kletka::{
    necro::{
        Challenge, Command, Controls, Difficulty, Dir, DisplacedBy, EarlierGames, Ending, FIRST_RULESET,
        Game, Hero, Key, Objective, Pos, Profile, SECOND_RULESET, Setup, Source, Spell, Waiting, World,
        ruleset::Prize,
    },
    rng::Seed,
    stored::{Stored, necro::world_as_json},
};

use crate::{open, read, sample, write};

/// Each of these saves is of the first ruleset, and was made on the last frame before the end, with a bot at the controls.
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
fn the_fights_of_the_first_ruleset_replay_exactly() {
    let fights = FIGHTS.map(|name| format!("v1/fights/{name}.json"));
    for name in fights.iter().map(String::as_str).chain(["v2/kletka.necro.json"]) {
        let game: Game = open(name);
        assert_eq!(&game.replay().finish(), game.world(), "{name}");
    }
}

#[test]
fn a_save_of_any_version_is_written_in_the_newest_with_nothing_lost() {
    let first_ruleset = FIGHTS.map(|name| format!("v1/fights/{name}.json"));
    let others =
        ["v1/kletka.necro.json", "v2/kletka.necro.json", "v3/kletka.necro.json", "v3/fights/elite.json"];
    for name in first_ruleset.iter().map(String::as_str).chain(others) {
        let mut game: Game = open(name);
        // The fights end on their next frame, and a finished game is stored among the earlier games.
        for command in [None, Some(Command::Use(Spell::Cast, None))] {
            assert_eq!((game.write().version, &read::<Game>(&write(&game)).unwrap()), (5, &game), "{name}");
            game.step(command);
        }
    }
    let none: Waiting = open("v1/kletka.necro.waiting-none.json");
    assert_eq!((none.write().version, read::<Waiting>(&write(&none)).unwrap()), (5, Waiting(None)));
}

#[test]
fn version_4_holds_a_game_of_the_first_ruleset_which_version_3_cannot() {
    let game: Game = open("v4/kletka.necro.json");
    assert_eq!((game.world().rules.number, &game), (1, &open::<Game>("v2/kletka.necro.json")));
    let as_version_3 = sample("v4/kletka.necro.json").replacen('4', "3", 1);
    let run_by_the_first_ruleset =
        write(&open::<Game>("v3/kletka.necro.json")).replace(r#""ruleset":2"#, r#""ruleset":1"#);
    let with_a_later_spell = sample("v4/kletka.necro.json").replace(r#""heal""#, r#""charge""#);
    for faulty in [as_version_3, run_by_the_first_ruleset, with_a_later_spell] {
        assert_eq!(read::<Game>(&faulty).unwrap_err().to_string(), "the save is damaged: ruleset");
    }
}

#[test]
fn the_earlier_games_keep_their_worlds_and_what_displaced_them() {
    let earlier: EarlierGames = open("v1/kletka.necro.earlier.json");
    let fates: Vec<_> = earlier.all().iter().map(|earlier| earlier.displaced_by).collect();
    assert_eq!(fates, [DisplacedBy::Save, DisplacedBy::Undo, DisplacedBy::Load]);
    for earlier in earlier.all() {
        assert_eq!(&earlier.game.replay().finish(), earlier.game.world());
    }
}

#[test]
fn the_profile_keeps_its_news_from_version_2_on() {
    let news = ["v1", "v2"].map(|folder| open::<Profile>(&format!("{folder}/kletka.necro.profile.json")));
    assert_eq!(
        news.each_ref().map(Profile::unannounced),
        [&[][..], &[Hero::Alchemist, Hero::Witch].map(Prize::Hero)]
    );
}

#[test]
fn an_older_profile_keeps_every_upgrade_and_result_and_its_win_counts_toward_the_feats() {
    let mut profile: Profile = open("v1/kletka.necro.profile.json");
    assert!(SECOND_RULESET.upgrades.everything().all(|upgrade| !profile.terms().locked.contains(upgrade)));
    assert!(profile.results().iter().all(|result| result.ruleset == 2));
    profile.give_prizes();
    assert!(
        profile.has(Prize::Hero(Hero::Drummer))
            && profile.has(Prize::Curse(1))
            && !profile.has(Prize::Curse(2))
    );
}

/// A bot played each run by the second ruleset, and the site saved it on the frame before the win.
fn whole_run(build: &str) -> Game {
    open(&format!("v3/fights/{build}.json"))
}

fn assert_replays(game: &Game) {
    assert_eq!(&game.replay().finish(), game.world());
    assert_eq!(game.world().objective(), Objective::RaiseWreck);
}

#[test]
fn whole_runs_of_swarm_and_bombs_replay_exactly() {
    assert_replays(&whole_run("swarm"));
    assert_replays(&whole_run("bombs"));
}

#[test]
fn whole_runs_of_elite_and_caster_replay_exactly() {
    assert_replays(&whole_run("elite"));
    assert_replays(&whole_run("caster"));
}

#[test]
fn those_runs_have_every_upgrade_of_the_second_ruleset_among_them() {
    let runs = ["swarm", "bombs", "elite", "caster"].map(whole_run);
    for row in SECOND_RULESET.upgrades.all() {
        assert!(runs.iter().any(|run| run.world().upgrades.rank(row.upgrade) > 0), "{row:?}");
    }
}

/// A bot played each of these to its win, by the third ruleset.
#[test]
fn a_whole_run_in_each_region_replays_exactly() {
    for region in ["graveyard", "marsh", "abbey"] {
        let game: Game = open(&format!("v5/fights/{region}.json"));
        assert!(&game.replay().finish() == game.world() && game.world().is_won(), "{region}");
    }
}

#[test]
fn a_link_to_a_run_keeps_its_terms_and_its_score() {
    let challenge =
        Challenge::read_link(sample("v1/necro-run.txt").trim().strip_prefix("#run=").unwrap()).unwrap();
    let game: Game = open("v5/fights/marsh.json");
    assert_eq!((challenge.setup, challenge.to_beat), (game.setup(), Some(game.world().score())));
    assert!(challenge.game().world() == game.replay().world());
}

/// This sample was saved on a draft of the lesson's map, so its replay ends in another world than its own.
/// `replayed.txt` is what `cargo lab replay` printed for it when it was made.
#[test]
fn a_save_from_a_draft_map_replays_as_it_always_has() {
    let world = open::<Game>("v1/kletka.necro.json").replay().finish();
    assert_eq!(world_as_json(&world).unwrap(), sample("v1/replayed.txt"));
}

/// Walks at the nearest alien with the keys, and casts when one is in line.
fn play_by_keys(game: &mut Game, frames: u32) {
    let mut controls = Controls::default();
    for _ in 0..frames {
        let world = game.world();
        let aliens: Vec<_> = world.aliens.cells().collect();
        let paths = world.map.distances(&aliens, u16::MAX);
        let way = Dir::ALL.into_iter().min_by_key(|&dir| paths.to(world.player.at.toward(dir))).unwrap();
        if world.is_free_for(Command::Move(way)) {
            controls.drop_presses();
            controls.press(if world.cast_plan(None).is_empty() {
                Key::Go(way)
            } else {
                Key::Use(Spell::Cast)
            });
            controls.release(way);
        }
        game.step(controls.next(game.world()));
    }
}

#[test]
fn a_save_of_the_first_ruleset_plays_on_by_its_own_rules_to_a_win() {
    let mut game: Game = open("v1/kletka.necro.json");
    play_by_keys(&mut game, 60);
    assert_eq!((game.world().rules.number, game.write().version), (1, 5));
    game = read(&write(&game)).unwrap();
    play_by_keys(&mut game, 3000);
    assert_eq!(game.world().ending(), Some(Ending::Won));
}

#[test]
fn whatever_is_pressed_in_a_game_of_the_first_ruleset_its_save_holds_all_of_it() {
    let pressable: Vec<_> = Dir::ALL.map(Key::Go).into_iter().chain(Spell::ALL.map(Key::Use)).collect();
    let opening = open::<Game>("v1/fights/old-rows.json").replay().world().clone();
    for seed in 0..10 {
        let mut rng = Seed(seed).rng();
        let mut game = Game::with_opening(LESSON, opening.clone());
        let mut controls = Controls::default();
        for _ in 0..600 {
            if rng.percent(10) {
                controls.release_all();
                controls.point(rng.percent(50).then_some(Pos::new(2, 1)));
                controls.press(rng.pick(&pressable).unwrap());
            }
            game.step(controls.next(game.world()).or(Some(Command::Use(Spell::Burst, None))));
        }
        let loaded: Game = read(&write(&game)).unwrap();
        assert!(game.world().tally.steps > 0);
        assert_eq!((&loaded, &loaded.replay().finish()), (&game, game.world()));
    }
}

#[test]
fn a_game_on_an_edited_map_is_saved_with_that_map() {
    let edited = "en: First Night | Edited\n\nN0000g0*\n00XX000g".parse().unwrap();
    let mut game =
        Game::with_opening(LESSON, World::new(&FIRST_RULESET, &edited, LESSON.seed, LESSON.difficulty));
    play_by_keys(&mut game, 60);
    let loaded: Game = read(&write(&game)).unwrap();
    assert_eq!((game.write().version, &loaded), (5, &game));
    assert_eq!(&loaded.replay().finish(), game.world());
}

/// This is how a save looks to a release that has lowered its numbers.
#[test]
fn a_save_with_more_than_todays_tuning_allows_opens_and_plays_on() {
    let rich = "en: Rich | Bonuses in a row\n\nN+*000000000000000000g".parse().unwrap();
    let mut world = World::new(&FIRST_RULESET, &rich, LESSON.seed, LESSON.difficulty);
    world.edit().vitals.health = FIRST_RULESET.player.health + 50;
    world.edit().vitals.mana = FIRST_RULESET.player.mana + 50;
    let mut game: Game = read(&write(&Game::with_opening(LESSON, world))).unwrap();
    assert!(game.world().allows(Spell::Heal).is_err());
    for _ in 0..40 {
        game.step(Some(Command::Move(Dir::Right)));
    }
    let world = game.world();
    assert_eq!(
        (world.ground.bonuses.len(), world.vitals.health, world.vitals.mana),
        (0, FIRST_RULESET.player.health + 50, FIRST_RULESET.player.mana + 50)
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
