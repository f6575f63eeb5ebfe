//! The soup search, and the census that it takes.

use std::collections::BTreeMap;

use kletka::{
    life::{
        Cells, Film, Point, Rect, Rule,
        engine::Choice,
        formats::read_apgcode,
        identify::{Identity, identify},
        search::{
            Batch, Halt, NoCensus, Search, Searcher, Soups, Tally, is_a_root, next_batch_size, random_root,
        },
    },
    rng::Seed,
};
use serde::Deserialize;

use crate::{common::reloaded, run};

type Census = BTreeMap<String, usize>;

/// Rules of every kind that has a census: counting, with letters, on other neighbourhoods, and with either kind of B0.
const RULES: [&str; 7] =
    ["B3/S23", "B36/S125", "B3/S2-i34q", "B2/S34H", "B2/S013V", "B0123478/S01234678", "B017/S1"];

fn soups(rule: &str, root: &str) -> Soups {
    Soups::new(&rule.parse().unwrap(), root).unwrap()
}

fn tally(soups: &Soups, numbers: std::ops::Range<u64>) -> Tally {
    Searcher::new(soups.clone()).search(Batch { soups: numbers, lifespan_to_match: 0 }, &mut |_, _| {})
}

fn census(soups: &Soups, soup: u64) -> Census {
    let counts = tally(soups, soup..soup + 1).census.into_iter();
    counts.map(|(apgcode, count)| (apgcode, count.objects as usize)).collect()
}

#[test]
fn the_soups_are_those_of_apgsearch() {
    let soups = soups("B3/S23", "k_kletka");
    let populations = |generation| {
        [0, 1, 2, 3, 4].map(|soup| run(&soups.board(soup), generation, Choice::Auto).population())
    };
    assert_eq!([0, 4000].map(populations), [[126, 141, 140, 132, 132], [56, 39, 10, 199, 38]]);
    assert_eq!(soups.id(4), "k_kletka4");
}

#[test]
fn a_soup_has_the_census_that_lifelib_gives_it() {
    /// The censuses of the first soups of a root, by python-lifelib 2.5.6.
    #[derive(Deserialize)]
    struct Case {
        rule: String,
        root: String,
        each: Vec<Census>,
    }
    let cases: Vec<Case> = serde_json::from_str(include_str!("../fixtures/soups.json")).unwrap();
    for Case { rule, root, each } in cases {
        for (soup, expected) in (0..).zip(each) {
            assert_eq!(census(&soups(&rule, &root), soup), expected, "{rule} {root}{soup}");
        }
    }
}

#[test]
fn identify_gives_a_soup_the_census_and_the_lifespan_that_the_search_does() {
    for (rule, soup) in RULES.into_iter().flat_map(|rule| [0, 2, 4].map(|soup| (rule, soup))) {
        let soups = soups(rule, "k_kletka");
        let found = match identify(&soups.board(soup), &mut |_| true) {
            Identity::Dies { lifespan } => (lifespan, Census::new()),
            Identity::Settles { lifespan, census } => (
                lifespan,
                census.into_iter().map(|species| (species.apgcode, species.places.len())).collect(),
            ),
            other => panic!("{rule} {soup}: {other:?}"),
        };
        let lifespan = tally(&soups, soup..soup + 1).methuselahs[0].lifespan;
        assert_eq!(found, (lifespan, census(&soups, soup)), "{rule} {soup}");
    }
}

#[test]
fn each_object_that_is_counted_runs_on_its_own_and_cannot_be_split() {
    for rule in RULES {
        let soups = soups(rule, "alone");
        for apgcode in tally(&soups, 0..25).census.into_keys() {
            let board = soups.board(0).with_cells(&read_apgcode(&apgcode).unwrap());
            let Identity::Periodic(found) = identify(&board, &mut |_| true) else {
                panic!("{rule} {apgcode}")
            };
            assert_eq!((found.apgcode, found.census), (Ok(apgcode), Vec::new()), "{rule}");
        }
    }
}

#[test]
fn only_a_two_state_rule_that_looks_the_same_turned_any_way_is_searched() {
    let searched = |rule: &str| Soups::new(&rule.parse().unwrap(), "k_").map(|soups| soups.rule().clone());
    assert_eq!(searched("LifeHistory"), Ok(Rule::LIFE));
    for rule in ["/2/3", "W30", "WireWorld", "R2,C2,S3-8,B20"] {
        assert_eq!(searched(rule), Err(NoCensus), "{rule}");
    }
}

#[test]
fn the_result_does_not_depend_on_the_workers_or_on_pauses_and_reloads() {
    const SOUPS: u64 = 150;
    let soups = soups("B3/S23", "shared");
    for seed in 0..3 {
        let mut rng = Seed(seed).rng();
        let mut search = Search::new(soups.clone(), Tally::default());
        let mut workers: Vec<_> = (0..=seed * 2).map(|_| Searcher::new(soups.clone())).collect();
        while search.tally().soups < SOUPS {
            let mut left = SOUPS - search.tally().soups;
            let mut finished = Vec::new();
            for worker in &mut workers {
                let size = left.min(1 + u64::from(rng.below(12)));
                left -= size;
                let batch = search.next_batch(size);
                finished
                    .extend((size > 0).then(|| (batch.soups.start, worker.search(batch, &mut |_, _| {}))));
            }
            // The batches come back in any order, and a pause may cut off the last of them.
            while let Some((first_soup, tally)) = rng.take(&mut finished).filter(|_| rng.percent(90)) {
                assert_eq!(search.finish(first_soup, tally), None);
            }
            search.pause();
            if rng.percent(30) {
                search = reloaded(&search);
            }
        }
        assert_eq!(search.tally(), &tally(&soups, 0..SOUPS), "{seed}");
    }
}

#[test]
fn a_batch_grows_or_shrinks_towards_a_quarter_of_a_second() {
    let sizes =
        [(1, 0), (100, 250), (100, 1000), (1, 5000), (9000, 1)].map(|(last, ms)| next_batch_size(last, ms));
    assert_eq!(sizes, [2, 100, 25, 1, 10_000]);
}

#[test]
fn the_table_is_rarest_first_and_the_longest_lives_are_kept() {
    let soups = soups("B3/S23", "k_kletka");
    let whole = tally(&soups, 0..60);
    let counts: Vec<_> = whole.rarest_first().iter().map(|(_, count)| count.objects).collect();
    assert!(counts.is_sorted() && counts.len() > 10);
    let mut lives: Vec<_> = (0..60).map(|soup| tally(&soups, soup..soup + 1).methuselahs[0]).collect();
    lives.sort_by_key(|life| std::cmp::Reverse(life.lifespan));
    assert_eq!(whole.methuselahs, lives[..5]);
}

#[test]
fn a_find_is_located_in_its_first_soup_in_the_generation_that_it_forms() {
    let soups = soups("B3/S23", "k_kletka");
    for (apgcode, count) in tally(&soups, 0..12).census {
        assert!((0..count.first_soup).all(|soup| !census(&soups, soup).contains_key(&apgcode)));
        let sighting = Searcher::new(soups.clone()).locate(count.first_soup, &apgcode).unwrap();
        let board = run(&soups.board(count.first_soup), sighting.generation, Choice::Auto);
        let there = board.with_cells(&board.cells.clipped(sighting.place));
        assert!(
            matches!(identify(&there, &mut |_| true), Identity::Periodic(found) if found.apgcode == Ok(apgcode))
        );
    }
    assert_eq!(Searcher::new(soups).locate(2, "xq4_153"), None);
}

#[test]
fn an_explosive_rule_halts_the_search_once_within_a_few_soups() {
    let soups = soups("B3/S12345", "k_");
    let mut search = Search::new(soups.clone(), Tally::default());
    let halts: Vec<_> = (0..8).map(|soup| search.finish(soup, tally(&soups, soup..soup + 1))).collect();
    assert_eq!(halts, [None, None, None, None, None, Some(Halt::Explosive), None, None]);
    assert_eq!((search.tally().growing.count, search.tally().objects()), (8, 0));
}

#[test]
fn a_soup_that_grows_for_ever_is_listed_apart_and_does_grow() {
    let soups = soups("B3/S23", "k_million");
    let found = tally(&soups, 14_329..14_331);
    assert_eq!((found.growing.count, found.growing.first[0].soup, found.methuselahs.len()), (1, 14_329, 1));
    let [early, late] =
        [100_000, 1_000_000].map(|at| run(&soups.board(14_329), at, Choice::Hashlife).population());
    assert!(late > 5 * early);
}

#[test]
fn a_soup_that_churns_within_a_fixed_rim_is_given_up_and_is_not_said_to_grow() {
    let soups = soups("B45678/S2345", "k_");
    let found = tally(&soups, 0..1);
    assert_eq!((found.unsettled.count, found.growing.count, found.objects()), (1, 0, 0));
    let [early, late] = [100_000, 200_000].map(|at| run(&soups.board(0), at, Choice::Dense).cells);
    assert!(early != late && early.bounds() == late.bounds());
}

#[test]
fn a_search_halts_when_its_census_would_not_fit_in_storage() {
    let soups = soups("B/S012345678", "k_");
    let mut search = Search::new(soups.clone(), Tally::default());
    let halt =
        (0..100).find_map(|batch| search.finish(500 * batch, tally(&soups, 500 * batch..500 * (batch + 1))));
    assert_eq!(halt, Some(Halt::Full));
    assert!((350_000..500_000).contains(&kletka::stored::Stored::write(&search).data.get().len()));
}

#[test]
fn the_census_is_exported_as_csv() {
    let soups = soups("B3/S23", "k_kletka");
    let search = Search::new(soups.clone(), tally(&soups, 0..2));
    let name =
        |apgcode: &str| if apgcode == "xs6_356" { "Ship, \"the\" still one".into() } else { String::new() };
    let expected = [
        "\u{feff}apgcode,name,count,share,first_soup,rule,soups",
        "xs6_356,\"Ship, \"\"the\"\" still one\",1,0.045454545,k_kletka0,B3/S23,2",
        "xq4_153,,2,0.090909090,k_kletka0,B3/S23,2",
        "xs4_33,,4,0.181818181,k_kletka0,B3/S23,2",
        "xs6_696,,6,0.272727272,k_kletka0,B3/S23,2",
        "xp2_7,,9,0.409090909,k_kletka0,B3/S23,2",
    ];
    assert_eq!(String::from_utf8(search.to_csv(&name)).unwrap().lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_root_is_plain_enough_for_a_file_and_a_spreadsheet() {
    assert!(is_a_root(&random_root(&mut Seed(1).rng())) && is_a_root("k_Kletka7"));
    assert!(["", "=1+1", "a b", "../a", "суп", &"a".repeat(41)].iter().all(|root| !is_a_root(root)));
}

#[test]
fn a_moving_picture_has_a_square_frame_for_each_phase() {
    let strip = |apgcode| {
        let mut film = Film::of(apgcode, &Rule::LIFE).unwrap();
        while !film.is_finished() {
            film.add_frame();
        }
        film.strip()
    };
    let blinker: Cells = [(3, 2), (3, 3), (3, 4), (9, 3), (10, 3), (11, 3)]
        .map(|(x, y)| Point::new(x, y))
        .into_iter()
        .collect();
    assert_eq!(strip("xp2_7"), (blinker, Rect::sized(14, 7)));
    assert_eq!((strip("xq4_153").0.population(), strip("xq4_153").1), (20, Rect::sized(28, 7)));
    assert_eq!(Film::of("ov_p177", &Rule::LIFE), None);
}
