//! The commands `life`, `identify` and `battle`.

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
