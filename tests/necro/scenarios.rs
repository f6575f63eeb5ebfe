use kletka::{
    necro::{
        DRAWN, Difficulty, Drawn, Ending, Hero, Mode, Ruleset, SECOND_RULESET, Scenario, Setup, Source,
        VIEW_COLUMNS, VIEW_ROWS, World,
        bots::{Bot, Style},
    },
    rng::Seed,
};
use proptest::prelude::*;

use crate::{common::seeded, wait};

fn begin(source: Source, seed: u64) -> World {
    Setup::fight(source, Seed(seed), Difficulty::Normal).world()
}

fn wins(style: Style, source: Source, games: u64) -> usize {
    let won = |&seed: &u64| {
        let mut world = begin(source, seed);
        Bot::new(style, Seed(seed)).play(&mut world, |_| ());
        world.ending() == Some(Ending::Won)
    };
    (0..games).filter(won).count()
}

/// Graves lie beside the player, an alien is in sight within two seconds, and little of the view is black.
fn assert_starts_well(mut world: World) {
    let start = world.player.at;
    assert!(world.ground.graves.iter().filter(|grave| start.is_within(4, grave.at)).count() >= 3);
    let on_map = world.map.cells().filter(|&at| world.is_in_view(at)).count();
    assert!(100 * on_map >= 80 * usize::from((VIEW_COLUMNS - 1) * VIEW_ROWS), "{on_map}");
    wait(&mut world, 120);
    assert!(world.aliens.iter().any(|alien| world.is_in_view(alien.body.at)));
}

#[test]
fn every_drawn_scenario_starts_well_as_a_fight_and_as_a_run() {
    for index in 0..DRAWN.len() {
        let fight = Setup::fight(Source::Drawn(index), Seed(1), Difficulty::Normal);
        assert_starts_well(fight.world());
        assert_starts_well(Setup { mode: Mode::Run, ..fight }.world());
    }
}

#[test]
fn a_run_is_on_any_drawn_map_of_36_by_28() {
    let runs =
        (0..60).map(|seed| Setup::run(Mode::Daily, Seed(seed), Difficulty::Normal, Hero::Necromancer.into()));
    let mut maps: Vec<_> = runs.map(|setup| (setup.source.name(), setup.world().map.clone())).collect();
    maps.sort_by_key(|(name, _)| *name);
    maps.dedup();
    assert!(
        maps.len() == Ruleset::CURRENT.regions[0].maps.len()
            && maps.iter().all(|(_, map)| (map.width(), map.height()) == (36, 28))
    );
}

/// The maps of a run are named by its ruleset, so a new entry in `DRAWN` must not change this list.
#[test]
fn a_seed_keeps_its_map_whatever_scenarios_are_added() {
    let maps = [1, 2, 3, 4, 5, 6, 7, 8]
        .map(|seed| SECOND_RULESET.run_map(Default::default(), Seed(seed).branch(0)).name());
    assert_eq!(
        maps,
        [
            "shield-wall",
            "mothership",
            "crossroads",
            "firing-range",
            "ring",
            "mothership",
            "ring",
            "shield-wall"
        ]
    );
}

#[test]
fn a_scenario_file_without_graves_is_still_read_and_played() {
    let text = "lesson\nen: The Gate | Two grunts.\n\n0000X0+>~!00\n0N0000000*0g\n0000X00s0w0g";
    let mut world = World::new(Ruleset::CURRENT, &text.parse().unwrap(), Seed(1), Difficulty::Normal);
    Bot::new(Style::Sensible, Seed(1)).play(&mut world, |_| ());
    assert_eq!(world.ending(), Some(Ending::Won));
}

#[test]
fn the_drawn_scenarios_are_in_both_languages_with_ever_more_aliens() {
    let aliens: Vec<_> = (0..DRAWN.len()).map(|index| begin(Source::Drawn(index), 1).aliens.len()).collect();
    assert!(aliens.is_sorted() && aliens[DRAWN.len() - 1] >= 64, "{aliens:?}");
    for Drawn { name, text } in DRAWN {
        let languages: Vec<_> =
            text.parse::<Scenario>().unwrap().blurbs.into_iter().map(|blurb| blurb.language).collect();
        assert_eq!(languages, ["en", "ru"], "{name}");
    }
    let first = begin(Source::LESSON, 1).map.clone();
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
    fn a_generated_map_is_connected_and_starts_well(seed: u64) {
        let world = begin(Source::Generated, seed);
        let paths = world.map.distances(&[world.player.at], u16::MAX);
        prop_assert!(world.map.cells().all(|at| world.map.is_free(at) == (paths.to(at) != u16::MAX)));
        prop_assert!(world.aliens.iter().all(|alien| paths.to(alien.body.at) >= 5));
        prop_assert_eq!(world.check(), Ok(()));
        prop_assert_eq!(&world, &begin(Source::Generated, seed));
        assert_starts_well(world);
    }
}

#[test]
fn a_newcomer_wins_the_lesson() {
    assert!(wins(Style::Newcomer, Source::LESSON, 40) >= 36);
}

#[test]
fn later_scenarios_are_won_by_sense_and_not_by_waiting() {
    for source in Source::all().skip(1) {
        let [idle, camper, sensible] = [(Style::Idle, 2), (Style::Camper, 3), (Style::Sensible, 5)]
            .map(|(style, games)| wins(style, source, games));
        assert!(idle == 0 && camper == 0 && sensible >= 4, "{source:?}: {idle}, {camper}, {sensible}");
    }
}
