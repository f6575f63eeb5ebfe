//! The commands `sea` and `puzzle`.

use crate::{assert_prints, assert_refuses, file, report};

fn fleet() -> String {
    format!("{:.<100}", "####.###............###.##.##...........##.#.#.#.#")
}

#[test]
fn fleets_are_read_with_any_line_ends_and_in_utf_16() {
    let fleet = fleet();
    let utf8 = file("fleets.txt", format!("\u{feff}{fleet}\r{fleet}\r\n\n"));
    let units =
        format!("\u{feff}{fleet}\r\n{fleet}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let utf16 = file("fleets-utf-16.txt", units);
    let words = "sea --level captain --fleets";
    let form = r#"{"games":2,"mean_shots":*.###,"standard_error":*.###,"ms_per_shot":*.####}"#;
    assert_prints(words, &[&utf8], form);
    assert_eq!(report(words, &[&utf16])["mean_shots"], report(words, &[&utf8])["mean_shots"]);
}

#[test]
fn a_level_is_measured_on_a_family_of_fleets() {
    let form = r#"{"games":1,"mean_shots":*.000,"standard_error":0.000,"ms_per_shot":*.####}"#;
    assert_prints("sea --level cadet --family border --games 1", &[], form);
}

#[test]
fn two_levels_play_each_other() {
    assert_prints("sea --level cadet --against cadet --games 9", &[], r#"{"games":9,"wins":#}"#);
}

#[test]
fn classic_fleets_are_letters_and_a_salvo_adds_the_turns_and_the_draws() {
    let fleets = file("classic.txt", format!("{:.<100}", "aaaaa.....bbbb......ccc.......ddd.......ee"));
    let form = r#"{"games":1,"mean_shots":*.000,"standard_error":0.000,"ms_per_shot":*.####}"#;
    assert_prints("sea --rules classic --level admiral --fleets", &[&fleets], form);
    let salvo = report("sea --rules salvo --level captain --fleets", &[&fleets]);
    assert_eq!(salvo["mean_shots"].as_f64(), salvo["mean_turns"].as_f64().map(|turns| turns * 5.0));
    let form = r#"{"games":9,"wins":#,"draws":#,"median_turns":*}"#;
    assert_prints("sea --rules salvo --level cadet --against cadet --games 9", &[], form);
    assert_refuses("sea --level cadet --fleets", &[&fleets], "# under School rules, a to e under the others");
}

#[test]
fn a_short_fleet_is_refused_with_its_line() {
    let fleets = file("short-fleet.txt", fleet() + "\n##");
    assert_refuses("sea --level cadet --fleets", &[&fleets], "line 2: a fleet is 100 characters");
}

#[test]
fn puzzles_are_printed_with_counts_and_given_cells_that_fit_their_solutions() {
    let printed = report("puzzle --level hard --count 6 --seed 5", &[]);
    let puzzles = printed["puzzles"].as_array().unwrap();
    assert!(puzzles.len() == 6 && printed["worst_ms"].is_f64());
    for puzzle in puzzles {
        let [solution, given] = ["solution", "given"].map(|field| puzzle[field].as_str().unwrap().as_bytes());
        let is_deck = |row: i32, column: i32| {
            (0..10).contains(&row)
                && (0..10).contains(&column)
                && solution[(row * 10 + column) as usize] == b'#'
        };
        for line in 0..10 {
            assert_eq!(
                puzzle["rows"][line as usize],
                (0..10).filter(|&column| is_deck(line, column)).count()
            );
            assert_eq!(puzzle["columns"][line as usize], (0..10).filter(|&row| is_deck(row, line)).count());
        }
        for (index, &symbol) in (0..).zip(given).filter(|&(_, &symbol)| symbol != b'?') {
            let (row, column) = (index / 10, index % 10);
            let around =
                [(0, -1), (0, 1), (-1, 0), (1, 0)].map(|(down, right)| is_deck(row + down, column + right));
            let expected = match around {
                _ if !is_deck(row, column) => b'.',
                [false, false, false, false] => b'o',
                [false, true, false, false] => b'<',
                [true, false, false, false] => b'>',
                [false, false, false, true] => b'^',
                [false, false, true, false] => b'v',
                _ => b'#',
            };
            assert_eq!(symbol, expected);
        }
    }
    assert_refuses("puzzle --level easy --count 0", &[], "--count");
}
