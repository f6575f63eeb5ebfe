//! The commands `necro` and `replay`.

use std::fs;

use serde_json::{Value, json};

use crate::{assert_prints, assert_refuses, file, in_project, printed, report};

#[test]
fn the_scenarios_are_listed() {
    assert_eq!(report("necro --list", &[]).as_array().unwrap().len(), 8);
}

#[test]
fn a_scenario_is_read_with_any_line_ends() {
    let lesson = fs::read_to_string(in_project("scenarios/first-night.txt")).unwrap();
    let scenario = file("lesson.txt", lesson.replace('\n', "\r"));
    let form = r#"{"games":3,"wins":3,"median_seconds":*.#}"#;
    assert_prints("necro --bot newcomer --games 3 --scenario", &[&scenario], form);
}

#[test]
fn a_step_is_timed_on_request() {
    let form = r#"{"games":1,"wins":#,"median_seconds":*.#,"microseconds_per_step":*.##}"#;
    assert_prints("necro --bot newcomer --scenario ring --games 1 --timed", &[], form);
}

#[test]
fn a_whole_run_is_reported_and_its_save_replays_to_the_same_end() {
    let save = file("run.json", "");
    let run = report("necro --run --bot newcomer --games 1 --save", &[&save]);
    assert_eq!((&run["games"], &run["wins"]), (&json!(1), &json!(0)));
    assert_eq!(run.get("winning_seconds"), Some(&Value::Null));
    assert!(run["horde_at_20_s"].is_number() && run["empty_share"].is_number(), "{run}");

    let world = report("replay", &[&save]);
    let last_night = world["run"]["night"].as_u64().unwrap();
    assert_eq!(run["nights"], json!([1, 2, 3, 4, 5].map(|night| u8::from(night <= last_night))));
    let number = |value: &Value| value.as_f64().unwrap();
    assert!((number(&run["median_seconds"]) - number(&world["frame"]) / 60.0).abs() < 0.5);
    assert_eq!(number(&run["peak_horde"]), number(&world["tally"]["largest_horde"]));
}

#[test]
fn a_run_is_played_without_upgrades_on_request() {
    let run = report("necro --run --bot sensible --games 1 --no-upgrades", &[]);
    assert_eq!(run["upgrades"].as_f64(), Some(0.0));
}

#[test]
fn a_save_of_the_first_ruleset_replays_to_the_world_that_it_always_did() {
    let world = printed("replay", &[&in_project("tests/fixtures/v1/kletka.necro.json")]);
    assert_eq!(world.trim(), include_str!("../fixtures/v1/replayed.txt").trim());
}

#[test]
fn an_unknown_scenario_is_refused() {
    assert_refuses(
        "necro --bot idle --games 1 --scenario moon",
        &[],
        "moon is neither a scenario nor a file",
    );
}

#[test]
fn the_catalogue_names_what_the_flags_take_and_the_picks_count() {
    let catalogue = report("necro --catalogue", &[]);
    let names = |list: &str| -> Vec<_> {
        catalogue[list].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect()
    };
    assert_eq!(
        ["heroes", "regions", "upgrades", "evolutions", "feats"].map(|list| names(list).len()),
        [6, 3, 44, 8, 30]
    );
    let terms = format!("--hero {} --region {} --curse 10", names("heroes")[5], names("regions")[2]);
    let run = report(&format!("necro --run --bot idle --games 1 {terms}"), &[]);
    assert!(
        [names("upgrades"), names("evolutions")].concat().iter().all(|&name| run["picks"][name].is_number())
    );
    assert_eq!(
        (&run["picks"]["thunder"], &run["evolved"], &run["shared_picks"]),
        (&json!(1), &json!(0), &Value::Null)
    );
}

#[test]
fn endless_nights_are_played_unhurt_by_a_bot_that_can_win() {
    let stretches = report("necro --run --bot sensible --endless 10", &[]);
    assert_eq!((stretches.as_array().unwrap().len(), &stretches[0]["minute"]), (1, &json!(10)));
    assert!(stretches[0]["night"].as_u64() > Some(2), "{stretches}");
    assert_refuses("necro --run --bot idle --endless 10", &[], "does not get past the boss");
}

#[test]
fn a_career_does_not_wait_at_the_hints_of_a_first_run() {
    assert_eq!(report("necro --run --bot newcomer --career --games 1", &[])["nights"][0], 1);
}

#[test]
fn a_curse_beyond_the_last_is_refused() {
    assert_refuses("necro --run --bot idle --games 1 --curse 11", &[], "11 is not in");
}

/// A short form of the table in the docs. Its bounds are wider than the targets, by what so few runs leave to chance.
#[test]
fn the_bots_fare_as_the_balance_asks() {
    let runs =
        |games: u32, words: &str| report(&format!("necro --run --seed 5 --games {games} --bot {words}"), &[]);
    let number = |value: &Value| value.as_f64().unwrap();
    assert_eq!(runs(6, "statue")["nights"][1], 0);
    let newcomer = runs(6, "newcomer");
    assert!(number(&newcomer["nights"][1]) >= 4.0 && number(&newcomer["wins"]) <= 1.0, "{newcomer}");
    assert_eq!(
        (&runs(2, "sensible --no-upgrades")["wins"], &runs(2, "sensible --curse 10")["wins"]),
        (&json!(0), &json!(0))
    );
    let career = runs(6, "sensible --career");
    assert!(number(&career["wins"]) >= 2.0 && number(&career["evolved"]) >= 1.0, "{career}");
    assert!(
        (480.0..=720.0).contains(&number(&career["winning_seconds"])) && number(&career["empty_share"]) < 0.1
    );
    assert!(number(&career["horde_at_20_s"]) >= 5.0 && number(&career["peak_horde"]) >= 25.0, "{career}");
    assert!(
        career["unlocks"].as_array().unwrap().iter().filter(|&count| count != 0).count() >= 4,
        "{career}"
    );
}
