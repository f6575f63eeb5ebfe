//! The commands `life`, `identify`, `soups` and `battle`.

use serde_json::json;

use crate::{assert_prints, assert_refuses, file, report};

#[test]
fn a_pattern_is_run_and_converted() {
    let (pattern, macrocell) = (file("r-pentomino.txt", "b2o$2o$bo!"), file("r-pentomino.mc", ""));
    let form = r#"{"generation":1103,"population":116,"rule":"B3/S23","seconds":*.######}"#;
    assert_prints("life --generations 1103 --out", &[&macrocell, &pattern], form);
    assert_prints("life --generations 0 --engine dense", &[&macrocell], form);
}

#[test]
fn a_pattern_is_identified_with_only_the_fields_that_apply() {
    let identity = |runs| report("identify", &[&file("to-identify.rle", runs)]);
    assert_eq!(
        identity("bo$2bo$3o!"),
        json!({ "kind": "spaceship", "period": 4, "shift": [1, 1], "apgcode": "xq4_153" })
    );
    assert_eq!(identity("2o$2o!"), json!({ "kind": "still", "period": 1, "apgcode": "xs4_33" }));
    assert_eq!(identity("3o$bo!"), json!({ "kind": "settles", "lifespan": 9, "census": { "xp2_7": 4 } }));
}

#[test]
fn battles_are_counted() {
    assert_prints("battle --games 1", &[], r#"{"games":1,"wins":#}"#);
}

#[test]
fn a_faulty_pattern_is_refused_with_its_line() {
    assert_refuses("life --generations 1", &[&file("faulty.rle", "x = 3, y = 1\no?o!")], "line 2");
}

#[test]
fn a_count_that_is_no_number_is_refused() {
    assert_refuses("life --generations many any.rle", &[], "many");
}

#[test]
fn soups_are_searched_with_one_result_on_any_number_of_threads() {
    let search = |threads: u8| {
        let mut found = report(&format!("soups --root k_kletka --soups 130 --each --threads {threads}"), &[]);
        assert!(found["seconds"].take().is_number());
        found
    };
    let found = search(1);
    assert_eq!((&found["soups"], &found["growing"]), (&json!(130), &json!([])));
    assert_eq!(found["each"]["k_kletka1"], json!({ "xp2_7": 5, "xs6_696": 4 }));
    let each = found["each"].as_object().unwrap().values();
    assert_eq!(found["census"]["xs4_33"], each.filter_map(|census| census["xs4_33"].as_u64()).sum::<u64>());
    assert_eq!(search(3), found);
}

#[test]
fn a_search_of_an_explosive_rule_ends_early_and_says_so() {
    let found = report("soups --root k_ --soups 1000000 --rule B3/S12345", &[]);
    assert_eq!(
        [&found["explosive"], &found["soups"], &found["growing"][99]],
        [&json!(true), &json!(100), &json!("k_99")]
    );
    assert!(found.get("each").is_none());
}

#[test]
fn a_search_is_refused_under_a_rule_with_no_census() {
    assert_refuses("soups --root k_ --soups 1 --rule /2/3", &[], "looks the same turned any way");
    assert_refuses("soups --root k_ --soups 1 --rule B9/S", &[], "--rule");
}
