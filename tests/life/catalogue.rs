//! The catalogue of named patterns: its facts, its search, and how it knows a pattern again.

use std::sync::LazyLock;

use kletka::life::{
    Board, Point, Stamp, Turn,
    catalogue::{Catalogue, Entry, Kind, Query},
    engine::Choice,
    formats::{Fragment, Target, read_apgcode},
    identify::{Identity, identify},
};

use crate::run;

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::read(include_str!("../../data/life-catalogue.json"), &[("Glider", "Планёр")]).unwrap()
});

/// Identify takes seconds to follow a pattern for longer than this.
const PATIENCE: u64 = 1500;

fn identity(board: &Board) -> Identity {
    identify(board, &mut |_| true)
}

fn after(entry: &Entry, generations: u64) -> Board {
    run(&entry.board(), generations, Choice::Auto)
}

/// Whether the population changes by the same in each of several periods, from a generation on.
fn even_growth(entry: &Entry, from: u64, period: u64) -> Option<i128> {
    let mut board = after(entry, from);
    let growths = [(); 4].map(|()| {
        let before = board.population() as i128;
        board = run(&board, period, Choice::Auto);
        board.population() as i128 - before
    });
    growths.iter().all(|&growth| growth == growths[0]).then_some(growths[0])
}

/// The engine alone checks most of what Identify has said.
fn is_as_it_is_said_to_be(entry: &Entry) -> bool {
    let (cells, [x, y]) = (entry.cells(), entry.shift.unwrap_or_default());
    match (entry.kind, entry.period, entry.lifespan) {
        (Kind::Still, ..) => after(entry, 1).cells == cells,
        (Kind::Oscillator | Kind::Spaceship, Some(period), _) => {
            let is_back = |time: u64| Stamp::of(&after(entry, time).cells) == Stamp::of(&cells);
            let moved =
                after(entry, period).cells.bounds().unwrap().corner() - cells.bounds().unwrap().corner();
            // A figure's shift is given without its direction.
            let sides = |Point { x, y }| [x.abs().max(y.abs()), x.abs().min(y.abs())];
            (1..=period).filter(|time| period % time == 0).find(|&time| is_back(time)) == Some(period)
                && sides(moved) == sides(Point::new(x, y))
                && (entry.kind == Kind::Spaceship) == (moved != Point::default())
        }
        (Kind::Gun, Some(period), _) => {
            even_growth(entry, 20 * period, 50 * period).is_some_and(|growth| growth > 0)
                && even_growth(entry, 20 * period, period).is_some()
        }
        (Kind::Dies, _, Some(at)) => {
            after(entry, at).cells.is_empty() && !after(entry, at - 1).cells.is_empty()
        }
        (Kind::Settles, _, Some(at)) if at > PATIENCE => {
            // Trigger leaves a Cordership, of period 96. All other ash has a period that divides 60.
            even_growth(entry, at, 480) == Some(0) && even_growth(entry, at - 100, 60).is_none()
        }
        (Kind::Settles, _, Some(at)) => matches!(
            identity(&entry.board()),
            Identity::Settles { lifespan, .. } | Identity::Becomes { lifespan, .. } if lifespan == at
        ),
        (Kind::Unknown, ..) => {
            matches!(
                identify(&entry.board(), &mut |generation| generation < 300),
                Identity::Unknown { .. } | Identity::Growing { .. }
            )
        }
        _ => false,
    }
}

#[test]
fn each_of_at_least_600_entries_runs_as_it_is_said_to() {
    assert!(CATALOGUE.entries().len() >= 600);
    let is_right = |entry: &&Entry| {
        let (cells, name) = (entry.cells(), &entry.name);
        let bounds = cells.bounds().unwrap();
        assert_eq!(
            ([bounds.width(), bounds.height()], cells.population()),
            (entry.size, entry.population),
            "{name}"
        );
        if let Some(code) = &entry.apgcode {
            let phases = (0..entry.period.unwrap()).scan(entry.board(), |board, _| {
                Some(std::mem::replace(board, run(board, 1, Choice::Auto)).population())
            });
            let coded = read_apgcode(code).unwrap().population();
            assert!(phases.into_iter().any(|population| population == coded), "{name}");
        }
        is_as_it_is_said_to_be(entry)
    };
    let wrong: Vec<_> =
        CATALOGUE.entries().iter().filter(|entry| !is_right(entry)).map(|entry| &entry.name).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn the_link_of_every_entry_opens_that_entry() {
    for entry in CATALOGUE.entries() {
        let link = Fragment { target: Target::named(&entry.name), plays: false, rate: None }.write();
        let Some(Fragment { target: Target::Named(name), .. }) = Fragment::read(&link) else {
            panic!("{link}")
        };
        assert_eq!(CATALOGUE.named(&name).map(|found| &found.name), Some(&entry.name));
    }
}

#[test]
fn the_lexicon_is_credited_and_its_facts_are_there() {
    assert!(CATALOGUE.source.starts_with("Life Lexicon") && CATALOGUE.licence == "CC BY-SA 3.0");
    assert_eq!(CATALOGUE.named("SNARK").unwrap().credit(), "Mike Playle, 2013");
    assert_eq!(CATALOGUE.named("lwss").unwrap().name, "Lightweight spaceship");
    assert!(CATALOGUE.named("no such thing").is_none());
}

fn found(query: Query) -> Vec<&'static Entry> {
    CATALOGUE.search(&query).into_iter().map(|place| &CATALOGUE.entries()[place]).collect()
}

fn typed(text: &str) -> Query {
    Query { text: text.to_owned(), ..Query::default() }
}

#[test]
fn the_best_answer_to_a_name_a_part_of_one_or_a_slip_comes_first() {
    for (text, name) in [
        ("snark", "Snark"),
        ("Snar", "Snark"),
        ("r pentomino", "R-pentomino"),
        ("gosper gun", "Gosper glider gun"),
        ("pulser", "Pulsar"),
        ("glidr", "Glider"),
        ("gosper glidder gun", "Gosper glider gun"),
        ("HWSS", "Heavyweight spaceship"),
        ("планер", "Glider"),
        ("playle 2013 snark", "Snark"),
    ] {
        assert_eq!(found(typed(text))[0].name, name, "{text}");
    }
    assert!(found(typed("zzzz")).is_empty());
}

#[test]
fn entries_are_filtered_by_kind_period_speed_and_size() {
    let names = |query| found(query).iter().map(|entry| entry.name.as_str()).collect::<Vec<_>>();
    let small_ships = names(Query { kind: Some(Kind::Spaceship), side: Some(5), ..Query::default() });
    assert!(
        small_ships.starts_with(&["Glider", "Lightweight spaceship"]) && !small_ships.contains(&"Copperhead")
    );
    assert!(names(Query { speed: Some((1, 10)), ..Query::default() }).contains(&"Copperhead"));
    assert_eq!(names(typed("c/10 copper")), ["Copperhead"]);
    let of_period_3 = found(Query { period: Some(3), ..Query::default() });
    assert!(of_period_3.len() > 20 && of_period_3.iter().all(|entry| entry.period == Some(3)));
    assert_eq!(found(Query::default()).len(), CATALOGUE.entries().len());
}

fn recognised(entry: &Entry, generations: u64, turns: &[Turn]) -> Option<&'static str> {
    let stamp = Stamp::of(&after(entry, generations).cells).unwrap();
    let cells = turns.iter().fold(stamp, |stamp, &turn| stamp.turned(turn)).cells().clone();
    let board = entry.board().with_cells(&cells);
    CATALOGUE.recognise(&cells, &identity(&board)).map(|entry| entry.name.as_str())
}

#[test]
fn what_repeats_is_named_in_any_phase_and_orientation() {
    for name in ["Snark", "Loafer", "Kok's galaxy", "Eater2", "Gosper glider gun", "p22 gun"] {
        for (generations, turns) in
            [(0, &[][..]), (7, &[Turn::Clockwise]), (101, &[Turn::Mirror, Turn::Clockwise])]
        {
            assert_eq!(recognised(CATALOGUE.named(name).unwrap(), generations, turns), Some(name));
        }
    }
}

#[test]
fn what_does_not_repeat_is_named_as_it_begins_in_any_orientation() {
    let herschel = CATALOGUE.named("Herschel").unwrap();
    assert_eq!(recognised(herschel, 0, &[Turn::Mirror, Turn::Clockwise]), Some("Herschel"));
    assert_eq!(recognised(herschel, 40, &[]), None);
}

#[test]
fn the_objects_of_a_census_are_named() {
    let Identity::Settles { census, .. } = identity(&CATALOGUE.named("R-pentomino").unwrap().board()) else {
        panic!("no census")
    };
    let mut names: Vec<_> =
        census.iter().map(|species| &CATALOGUE.with_code(&species.apgcode).unwrap().name).collect();
    names.sort();
    assert_eq!(names, ["Beehive", "Blinker", "Block", "Boat", "Glider", "Loaf", "Ship"]);
}
