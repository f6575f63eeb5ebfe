//! The named rules and their examples.

use kletka::life::{Action, NAMED_RULES, Rule, Speed, engine::Choice, examples::EXAMPLES};

use crate::{new_game, play, run};

#[test]
fn every_example_is_alive_and_still_changing_after_twenty_generations() {
    for example in EXAMPLES {
        let [now, next] = [20, 21].map(|generations| run(&example.board(), generations, Choice::Auto));
        assert!(now.population() > 0 && now.cells != next.cells, "{}", example.name);
    }
}

#[test]
fn of_the_two_diodes_only_the_upper_lets_signals_through() {
    let start = EXAMPLES.iter().find(|example| example.name == "WireWorld").unwrap().board();
    let heads = (30..50).flat_map(|generations| run(&start, generations, Choice::Auto).cells.states());
    let rows: Vec<_> =
        heads.filter(|&(cell, state)| cell.x == 20 && state == 1).map(|(cell, _)| cell.y).collect();
    assert_eq!(rows, [1, 1]);
}

#[test]
fn each_name_is_that_of_a_different_rule() {
    let rules: Vec<Rule> = NAMED_RULES.iter().map(|(name, _)| name.parse().unwrap()).collect();
    for (place, (name, notation)) in NAMED_RULES.iter().enumerate() {
        assert_eq!(
            rules.iter().position(|rule| Ok(rule) == notation.parse().as_ref()),
            Some(place),
            "{name}"
        );
    }
}

#[test]
fn an_example_runs_when_it_is_tried_but_not_when_it_is_kept_and_opened_again() {
    for example in EXAMPLES {
        let mut game = new_game();
        play(&mut game, [Action::open(example.pattern())]);
        game.run_at(Speed(4));
        let kept = game.pattern();
        assert_eq!((game.is_running(), kept.caption.comments()), (true, ""), "{}", example.name);
        play(&mut game, [Action::open(kept)]);
        assert!(!game.is_running());
    }
}
