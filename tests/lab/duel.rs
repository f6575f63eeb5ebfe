//! The command `duel`, and the strength of the duel's levels.

use crate::{assert_prints, assert_refuses, report};

fn count(field: &str, level: &str, against: &str, games: u32) -> u64 {
    report(&format!("duel --level {level} --against {against} --games {games}"), &[])[field].as_u64().unwrap()
}

#[test]
fn duels_are_counted_and_a_seed_repeats_them() {
    let words = |seed| format!("duel --level random --against random --games 200 --seed {seed}");
    assert_prints(&words(1), &[], r#"{"games":200,"wins":*,"draws":*,"starter_wins":*}"#);
    assert_eq!(report(&words(1), &[]), report(&words(1), &[]));
    assert_ne!(report(&words(1), &[]), report(&words(2), &[]));
}

#[test]
fn each_level_beats_the_one_below_and_they_take_turns_to_start() {
    assert!(count("wins", "easy", "random", 200) >= 180);
    assert!(count("wins", "medium", "easy", 40) >= 30);
    assert_eq!(count("wins", "hard", "medium", 2), 2);
    assert_eq!(count("starter_wins", "medium", "random", 10), 5);
}

#[test]
fn between_easy_equals_the_starter_wins_about_half() {
    assert!((80..=120).contains(&count("starter_wins", "easy", "easy", 200)));
}

#[test]
fn an_unknown_level_or_no_games_is_refused() {
    assert_refuses("duel --level expert --against easy --games 1", &[], "expert");
    assert_refuses("duel --level easy --against easy --games 0", &[], "--games");
}
