use kletka::{
    necro::{
        DRAWN, Difficulty, Drawn, Ending, Scenario, Setup, Source, World,
        bots::{Bot, Style},
    },
    rng::Seed,
};
use proptest::prelude::*;

use crate::common::seeded;

fn begin(source: Source, seed: u64) -> World {
    Setup::fight(source, Seed(seed), Difficulty::Normal).world()
}

fn wins(style: Style, source: Source, games: u64, bonuses: bool) -> usize {
    let won = |&seed: &u64| {
        let mut world = begin(source, seed);
        world.bonuses.retain(|_| bonuses);
        Bot::new(style, Seed(seed)).play(&mut world);
        world.ending() == Some(Ending::Won)
    };
    (0..games).filter(won).count()
}

#[test]
fn there_are_eight_drawn_scenarios_in_both_languages_with_ever_more_aliens() {
    let aliens = [0, 1, 2, 3, 4, 5, 6, 7].map(|index| begin(Source::Drawn(index), 1).aliens.len());
    assert!(aliens.is_sorted() && aliens[7] >= 64, "{aliens:?}");
    for Drawn { name, text } in DRAWN {
        let languages: Vec<_> =
            text.parse::<Scenario>().unwrap().blurbs.into_iter().map(|blurb| blurb.language).collect();
        assert_eq!(languages, ["en", "ru"], "{name}");
    }
    let first = begin(Source::LESSON, 1).map;
    assert_eq!((first.width(), first.height()), (26, 12));
}

#[test]
fn a_mistake_is_refused_with_its_line_and_cause() {
    let cases = [
        ("Title\n\nNg", "line 1: expected `lesson`"),
        ("en: A | B\n\nN0g\n0?0", "line 4: '?' is not a map symbol"),
        ("en: A | B\n\nN0g\n0Ж0", "line 4: 'Ж' is not a map symbol"),
        ("en: A | B\n\nN0g\n00", "line 4: this row has 2 cells, and the first has 3"),
        ("en: A | B\n\nN0g\nN00", "line 4: there is a second necromancer"),
        ("en: A | B\n\n00g", "line 3: there is no necromancer"),
        ("en: A | B\n\nN00", "line 3: there are no aliens"),
        ("en: A | B\n\nNX0\n0Xg", "line 4: no path leads to what is in column 3"),
        ("", "line 1: there is no title"),
    ];
    for (text, message) in cases {
        let refusal = text.parse::<Scenario>().unwrap_err().to_string();
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_generated_map_is_connected_and_starts_clear_of_aliens(seed: u64) {
        let world = begin(Source::Generated, seed);
        let paths = world.map.distances(&[world.player.at], u16::MAX);
        prop_assert!(world.map.cells().all(|at| world.map.is_free(at) == (paths.to(at) != u16::MAX)));
        prop_assert!(world.aliens.iter().all(|alien| paths.to(alien.body.at) >= 12));
        prop_assert_eq!(world.check(), Ok(()));
        prop_assert_eq!(world, begin(Source::Generated, seed));
    }
}

#[test]
fn a_newcomer_wins_the_lesson() {
    assert!(wins(Style::Newcomer, Source::LESSON, 100, true) >= 90);
}

#[test]
fn later_scenarios_are_won_by_sense_and_not_by_waiting() {
    for source in Source::all().skip(1) {
        let [idle, camper, sensible] =
            [Style::Idle, Style::Camper, Style::Sensible].map(|style| wins(style, source, 10, true));
        assert!(idle == 0 && camper <= 1 && sensible >= 8, "{source:?}: {idle}, {camper}, {sensible}");
    }
}

#[test]
fn bonuses_matter_in_the_last_scenario() {
    let [with, without] = [true, false].map(|bonuses| wins(Style::Sensible, Source::Drawn(7), 40, bonuses));
    assert!(with >= without + 4, "{with} against {without}");
}
