use std::{fmt::Debug, fs, path::Path};

use base64::{Engine, prelude::BASE64_STANDARD};
use kletka::{
    life::{
        self, Edges, Point, Saved, Size,
        battle::{Colour, Phase},
        formats::{Pattern, read_link},
        search::Search,
    },
    necro::{self, Difficulty, EarlierGames, Hero, Mode, Pos, Profile, Records, Setup, Source, Waiting},
    rng::Seed,
    sea::{Game, Logbook, puzzle::PuzzleBook},
    stored::{
        Envelope, OpenBattle, Preferences, SavedDuel, Stored, Unreadable,
        archive::{BOARD_KEY, List, SHELF_KEY},
        read_older_board, read_older_shelf,
    },
};

use crate::{
    fixtures,
    memory::{Browser, now},
    open, read, sample, write,
};

/// Reads a value, and checks that it is the same once it has been stored again.
type Opener = fn(&str) -> Result<(), Unreadable>;

fn entry<T: Stored + Debug>() -> (&'static str, Opener) {
    (T::KEY, |text| {
        let value = read::<T>(text)?;
        let written = write(&value);
        assert_eq!(format!("{:?}", read::<T>(&written)?), format!("{value:?}"));
        let version = |text| serde_json::from_str::<Envelope>(text).map(|envelope| envelope.version);
        assert!(
            version(&written)? > version(text)? || written == text,
            "the newest version is written as it was"
        );
        Ok(())
    })
}

/// The board that a visit opens with, where a release has left this in local storage.
fn migrated_board(text: &str) -> Saved {
    let browser = Browser::new();
    browser.local.put(BOARD_KEY, text);
    browser.reload();
    assert!(browser.local.texts.borrow().is_empty());
    browser.reload().unwrap()
}

/// The same for the kept and the replaced patterns.
fn migrated_shelf(text: &str) -> [Vec<Pattern>; 2] {
    let browser = Browser::new();
    browser.local.put(SHELF_KEY, text);
    browser.reload();
    assert!(browser.local.texts.borrow().is_empty());
    let tab = browser.tab();
    now(tab.load());
    [List::Kept, List::Replaced]
        .map(|list| tab.shelf().list(list).map(|entry| now(tab.open(entry)).unwrap()).collect())
}

/// Every text and every run of cells that the sample holds is found among the boards and captions that it opens as.
fn assert_holds_all_of(text: &str, patterns: &[Pattern]) {
    fn visit(value: &serde_json::Value, check: &dyn Fn(&str, &str)) {
        for (name, field) in value.as_object().into_iter().flatten() {
            field.as_str().inspect(|text| check(name, text));
            visit(field, check);
        }
        value.as_array().into_iter().flatten().for_each(|item| visit(item, check));
    }
    visit(&serde_json::from_str(text).unwrap(), &|name, text| {
        let field = |Pattern { board, caption }: &Pattern| match name {
            "cells" => BASE64_STANDARD.encode(board.cells.pack()),
            "rule" => board.rule.file_text().map_or_else(|| board.rule.to_string(), str::to_owned),
            "grid" => board.edges.to_string(),
            "edges" => format!("{:?}", board.edges).to_lowercase(),
            "generation" => board.generation.to_string(),
            "name" => caption.name().to_owned(),
            "author" => caption.author().to_owned(),
            "notes" => caption.comments().to_owned(),
            _ => panic!("{name} is not checked"),
        };
        assert!(patterns.iter().any(|pattern| field(pattern) == text), "{name} is lost");
    });
}

fn open_a_board(text: &str) -> Result<(), Unreadable> {
    let saved = read_older_board(&serde_json::from_str(text)?)?;
    assert!(migrated_board(text).settings == saved.settings);
    let Saved { board, start, caption, .. } = migrated_board(text);
    let pattern = |board| Pattern { board, caption: (*caption).clone() };
    assert_holds_all_of(text, &Vec::from_iter(start.into_iter().chain([board]).map(pattern)));
    Ok(())
}

fn open_a_shelf(text: &str) -> Result<(), Unreadable> {
    assert_eq!(read_older_shelf(&serde_json::from_str(text)?)?, migrated_shelf(text));
    assert_holds_all_of(text, &migrated_shelf(text).concat());
    Ok(())
}

fn keys() -> [(&'static str, Opener); 14] {
    [
        entry::<Preferences>(),
        (BOARD_KEY, open_a_board),
        (SHELF_KEY, open_a_shelf),
        entry::<OpenBattle>(),
        entry::<Search>(),
        entry::<SavedDuel>(),
        entry::<Game>(),
        entry::<Logbook>(),
        entry::<PuzzleBook>(),
        entry::<necro::Game>(),
        entry::<Profile>(),
        entry::<Records>(),
        entry::<Waiting>(),
        entry::<EarlierGames>(),
    ]
}

/// The names of the files in a folder of the fixtures, and in the folders within it.
fn names_in(folder: &str) -> Vec<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(fixtures().join(folder)).unwrap().map(Result::unwrap) {
        let name = format!("{folder}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            names.extend(names_in(&name));
        } else {
            names.push(name);
        }
    }
    names
}

/// A sample is named for its key, and may have a hyphen and more words after that.
fn key_of(name: &str) -> &str {
    if name.contains("/fights/") {
        return necro::Game::KEY;
    }
    let stem = Path::new(name).file_stem().unwrap().to_str().unwrap();
    stem.split_once('-').map_or(stem, |(key, _)| key)
}

#[test]
fn every_sample_opens_whole() {
    let names: Vec<_> = ["v1", "v2", "v3", "v4", "v5"].map(names_in).concat();
    for (key, _) in keys() {
        assert!(names.iter().any(|name| key_of(name) == key), "{key} has no sample");
    }
    for name in names.iter().filter(|name| name.ends_with(".json")) {
        let (_, opener) = keys().into_iter().find(|(key, _)| *key == key_of(name)).expect(name);
        opener(&sample(name)).expect(name);
    }
}

#[test]
fn a_value_of_an_unknown_version_is_newer_or_damaged_whatever_its_data() {
    for (key, opener) in keys() {
        let of_version = |version: &str| sample(&format!("v1/{key}.json")).replacen("1", version, 1);
        assert!(matches!(opener(&of_version("99")), Err(Unreadable::Newer(99))), "{key}");
        assert!(matches!(opener(r#"{"version":99}"#), Err(Unreadable::Newer(99))), "{key}");
        assert!(matches!(opener(&of_version("0")), Err(Unreadable::Damaged(_))), "{key}");
        assert!(matches!(opener(r#"{"version":1}"#), Err(Unreadable::Misshapen(_))), "{key}");
    }
}

#[test]
fn a_value_that_breaks_the_rules_is_refused_with_its_fault() {
    let cases = [
        ("kletka.life.search", "B3/S23", "/2/3", "rule"),
        ("kletka.life.search", r#""root":""#, r#""root":"="#, "root"),
        ("kletka.life.search", r#"["xp2_7","#, r#"["blinker","#, "census"),
        ("kletka.life.search", r#""growing":{"count":"#, r#""growing":{"count":99999999"#, "soups"),
        ("more/kletka.life-torus", r#""cells":"Bn8"#, r#""cells":"An8"#, "cells"),
        ("more/kletka.life-torus", r#""width":9"#, r#""width":8"#, "cells off the board"),
        ("more/kletka.life-torus", r#""width":9"#, r#""width":0"#, "size"),
        (
            "more/kletka.life-torus",
            r#""generation":"1""#,
            r#""generation":"1152921504606846977""#,
            "generation",
        ),
        ("more/kletka.life-torus", r#""speed":11"#, r#""speed":12"#, "speed"),
        ("more/kletka.life-torus", r#""flashes":false"#, r#""flashes":true"#, "settings"),
        ("kletka.life", "B3/S23", "B39/S23", "rule"),
        ("kletka.life.battle", "[4,3]", "[3,3]", "pieces"),
        ("kletka.life.battle", "[4,3]", "[4,20]", "pieces"),
        ("kletka.life.battle", r#""width":20"#, r#""width":65"#, "size"),
        ("more/kletka.life.battle-over", r#""100""#, r#""101""#, "generation"),
        ("kletka.life.duel", "....b.....w....w..", "....w.....w....w..", "opening"),
        ("kletka.life.duel", "....b.....w....w..", "....b.....w....w", "opening"),
        ("kletka.life.duel", "[5,4]", "[0,0]", "moves"),
        ("kletka.life.duel", "[5,4]", "[18,4]", "cell"),
        ("kletka.life.patterns", r#""width":9"#, r#""width":2"#, "cells off the board"),
        ("kletka.sea", "[0,2,3,", "[0,0,3,", "shots"),
        ("kletka.sea", "[0,2,3,", "[0,2,100,", "cell"),
        ("kletka.sea", "[[13],", "[[2],", "marks"),
        ("kletka.sea", "450", "451", "pace"),
        ("kletka.sea", r#"["..#"#, r#"["..."#, "fleet"),
        ("more/kletka.sea-placing", r#""column":2"#, r#""column":8"#, "layout"),
        ("more/kletka.sea-second-to-place", r#""person""#, r#"{"computer":"cadet"}"#, "a second placing"),
        ("kletka.sea.puzzles", "400080002000200000000240", "0", "puzzle"),
        ("kletka.sea.puzzles", r#"["100","#, r#"["140","#, "marks"),
        ("kletka.sea.puzzles", "20270101", "20271301", "day"),
        ("kletka.sea.logbook", "........#", "#.......#", "fleet"),
        ("kletka.necro.records", "first-night", "last-night", "scenario"),
    ];
    for (name, sound, faulty, fault) in cases {
        let name = format!("v1/{name}.json");
        let (_, opener) = keys().into_iter().find(|(key, _)| *key == key_of(&name)).unwrap();
        let refusal = opener(&sample(&name).replacen(sound, faulty, 1)).expect_err(faulty);
        assert_eq!(refusal.to_string(), format!("the save is damaged: {fault}"));
    }
}

#[test]
fn the_preferences_keep_language_theme_and_sound() {
    let expected = Preferences { lang: Some("ru".to_owned()), dark: Some(true), muted: false };
    assert_eq!(open::<Preferences>("v1/kletka.preferences.json"), expected);
}

#[test]
fn a_vast_board_keeps_its_cells_generation_and_settings() {
    let Saved { board, settings, .. } = migrated_board(&sample("v1/kletka.life.json"));
    assert_eq!((board.cells.population(), board.generation), (183_251_938_004, 1 << 40));
    assert_eq!((board.rule, board.edges), (life::Rule::LIFE, Edges::Endless));
    assert_eq!((settings.percent, settings.speed.generations_a_second(), settings.flashes), (30, 8, true));
}

#[test]
fn a_torus_keeps_each_cell_in_its_place() {
    let Saved { board, settings, .. } = migrated_board(&sample("v1/more/kletka.life-torus.json"));
    let row = |y| (0..9).map(|x| if board.cells.contains(Point::new(x, y)) { 'O' } else { '.' }).collect();
    let expected =
        ["..OOOOOO.", "O.OO...O.", "...O.OO.O", ".....OO..", "O...OO.O.", "..OOO...O", "..OO.O..."];
    assert_eq!((0..7).map(row).collect::<Vec<String>>(), expected);
    assert_eq!((board.edges, board.rule.to_string()), (Edges::Wrap(Size::new(9, 7)), "B36/S23".to_owned()));
    assert_eq!((settings.speed, settings.neighbours, settings.pictures), (life::Speed::FASTEST, true, true));
}

#[test]
fn a_board_keeps_its_states_its_twisted_grid_and_its_rule_file() {
    let Saved { board, start, .. } = migrated_board(&sample("v3/kletka.life.json"));
    let start = start.unwrap();
    assert_eq!((board.rule.to_string(), board.edges.to_string()), ("345/2/30".into(), "K8*+1,6".into()));
    assert_eq!((start.cells.population(), start.cells.state_at(Point::new(4, 3))), (5, 27));
    let [_, replaced] = migrated_shelf(&sample("v2/kletka.life.patterns.json"));
    assert_eq!([0, 1].map(|place| &replaced[place].board), [&board, &start]);

    let Saved { board, .. } = migrated_board(&sample("v3/kletka.life-rule-file.json"));
    assert_eq!((board.rule.to_string(), board.successor().unwrap().population()), ("Snail".into(), 5));
    assert_eq!(
        read_link(sample("v1/link-with-rule-file.txt").strip_prefix("#p=").unwrap()).unwrap().board,
        board
    );
}

#[test]
fn a_link_keeps_its_cells_rule_and_grid() {
    let board = read_link(sample("v1/link.txt").strip_prefix("#p=").unwrap()).unwrap().board;
    let glider = [(4, 2), (5, 3), (3, 4), (4, 4), (5, 4)].map(|(x, y)| Point::new(x, y));
    assert_eq!(board.cells, glider.into_iter().collect());
    assert_eq!((board.edges, board.rule.to_string()), (Edges::Wrap(Size::new(9, 7)), "B36/S23".to_owned()));
}

#[test]
fn a_captioned_board_keeps_its_words_in_storage_on_the_shelf_and_in_a_link() {
    let expected =
        life::Caption::new("Планер <1>", "Richard Guy", "[[ STOP 40 ]]\nIt flies.\n\n  South-east.");
    let saved = migrated_board(&sample("v2/kletka.life.json"));
    assert_eq!((&*saved.caption, saved.settings.ages), (&expected, true));
    assert_eq!((saved.board.generation, saved.start.unwrap().generation), (2, 0));
    let [kept, replaced] = migrated_shelf(&sample("v1/kletka.life.patterns.json"));
    let linked = read_link(sample("v1/link-with-caption.txt").strip_prefix("#p=").unwrap()).unwrap();
    assert_eq!((&linked.caption, &linked.board), (&expected, &saved.board));
    assert_eq!((&kept[0], replaced[0].board.cells.population()), (&linked, 3));
}

#[test]
fn a_start_that_does_not_lead_to_the_board_is_refused() {
    let later = sample("v2/kletka.life.json").replace(r#""generation":"0""#, r#""generation":"3""#);
    assert_eq!(open_a_board(&later).unwrap_err().to_string(), "the save is damaged: start");
}

#[test]
fn a_life_battle_keeps_its_pieces_its_result_and_its_series() {
    let resumed = |name| open::<OpenBattle>(name).0.unwrap().resume(Seed(1)).unwrap();
    let placing = resumed("v1/kletka.life.battle.json");
    assert_eq!((placing.turn(), placing.population(), placing.is_timed()), (Some(Colour::Black), 3, true));
    assert_eq!((placing.series().first_player(), placing.series().wins.black), (Colour::Black, 1));
    let over = resumed("v1/more/kletka.life.battle-over.json");
    assert_eq!((over.phase(), over.score(Colour::White)), (Phase::Over { seconds_left: 20 }, 800));
}

#[test]
fn a_fight_keeps_its_world_and_the_best_times_are_found() {
    let run: necro::Game = open("v1/kletka.necro.json");
    let world = run.world();
    assert_eq!(
        (world.frame, world.player.at, world.vitals.health, world.vitals.mana),
        (181, Pos::new(6, 10), 65, 50)
    );
    assert_eq!((world.horde[0].health, world.aliens.len(), world.ground.bonuses.len()), (39, 4, 3));
    let lesson = Setup::fight(Source::named("first-night").unwrap(), Seed(1), Difficulty::Normal);
    assert_eq!(open::<Records>("v1/kletka.necro.records.json").best(lesson), Some(876));
}

#[test]
fn a_run_and_a_fight_that_waits_keep_their_worlds() {
    let run: necro::Game = open("v3/kletka.necro.json");
    let world = run.world();
    assert_eq!((run.setup().mode, run.setup().difficulty), (Mode::FirstRun, Difficulty::Hard));
    assert_eq!(
        (world.time(), world.player.at, world.vitals.health, world.vitals.mana),
        (209, Pos::new(14, 14), 70, 82)
    );
    assert_eq!((world.horde.len(), world.aliens.len()), (5, 2));
    let fight = open::<Waiting>("v3/kletka.necro.waiting.json").0.unwrap();
    assert_eq!((fight.setup().source.name(), fight.world().aliens.len()), ("ring", 58));
    for game in [&run, &fight] {
        assert_eq!(&game.replay().finish(), game.world());
    }
}

#[test]
fn the_profile_keeps_its_choices_and_results() {
    let profile: Profile = open("v1/kletka.necro.profile.json");
    assert_eq!((profile.difficulty, profile.terms().hero), (Difficulty::Easy, Hero::Alchemist));
    assert!(profile.is_music_muted && profile.has(necro::ruleset::Prize::Hero(Hero::Witch)));
    let results: Vec<_> =
        profile.results().iter().map(|best| (best.is_won, best.score, best.frames)).collect();
    assert_eq!(results, [(true, 72_410, 35_281), (false, 0, 1380)]);
    let daily = profile.results()[1].setup;
    assert_eq!((daily.mode, daily.seed.0, daily.terms), (Mode::Daily, 20_261_225, necro::Terms::PLAIN));
}
