//! Rule files, and the ways that they come with a pattern. Also MCell's files.

use std::io::{Cursor, Write};

use kletka::life::{
    Board, Edges, Rule, Saved, Size,
    engine::Choice,
    formats::{Fault, Format, Misreading, Opened, ReadError, Rulebook, read, read_link, write, write_link},
};
use proptest::prelude::*;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::{common::seeded, reloaded, run};

/// A cell of state 1 moves east, and leaves state 2 behind it.
const SNAIL: &str = "@RULE Snail-east\nIt crawls.\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n\
var a={0,2}\n0,0,0,0,1,1 # the head\n1,0,0,0,a,2\n@COLORS\n1 250 200 0 yellow\n9 1 1 1\n@NAMES\n2 slime trail\n@ICONS\nXPM\n";
const TREE: &str =
    "@RULE Twig\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n";
const PATTERN: &str = "x = 1, y = 1, rule = Snail-east\nA!\n";
const MCELL: &str = "#MCell 4.20\n#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0,0\n#BOARD 30x20\n#WRAP 1\n#D A wire\n#L BA2C$\n#L 3.C\n";

fn open(files: &[&[u8]]) -> Result<Opened, ReadError> {
    Rulebook::default().open(files)
}

fn board(files: &[&str]) -> Board {
    Rulebook::default().open(files).unwrap().pattern().unwrap().board
}

pub fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn refusal(rule: &str) -> String {
    open(&[rule.as_bytes()]).unwrap_err().to_string()
}

#[test]
fn a_rule_file_opens_beside_its_pattern_inside_it_in_its_zip_or_fetched() {
    let beside = board(&[PATTERN, SNAIL]);
    let later = run(&beside, 9, Choice::Auto);
    assert_eq!(
        (later.population(), later.cells.odd_population(), later.rule.to_string()),
        (10, 1, "Snail-east".into())
    );

    assert_eq!(board(&[SNAIL, TREE, PATTERN]), beside);
    assert_eq!(board(&[&[PATTERN, TREE, SNAIL].concat()]), beside);
    assert_eq!(board(&[&[PATTERN, SNAIL].concat().replace('\n', " \r\n")]), beside);
    let zip = zipped(&[
        ("__MACOSX/._a.rle", "\0"),
        ("notes.txt", "bob"),
        ("more/b.rle", "o!"),
        ("a.rle", PATTERN),
        ("s.rule", SNAIL),
    ]);
    let Ok(Opened::Pattern(pattern, remarks)) = open(&[&zip]) else { panic!("the zip did not open") };
    assert_eq!((&pattern.board, remarks.patterns.len()), (&beside, 2));
    let fetch = |name: &str| (name == "Snail-east").then(|| SNAIL.into());
    assert_eq!(Rulebook::with(&fetch).open([PATTERN]).unwrap().pattern().unwrap().board, beside);
    assert_eq!(open(&[SNAIL.as_bytes()]), Ok(Opened::Rule(beside.rule)));
}

#[test]
fn a_pattern_whose_rule_is_missing_names_the_file_that_it_needs() {
    let error = open(&[PATTERN.as_bytes(), TREE.as_bytes()]).unwrap_err();
    assert_eq!(error.to_string(), "line 1: the rule Snail-east needs its rule file, Snail-east.rule");
}

#[test]
fn a_rule_that_no_file_could_hold_is_refused_however_it_comes() {
    assert!(SNAIL.parse::<Rule>().is_ok());
    assert_eq!(SNAIL.replace('\n', "\r\n").parse::<Rule>(), SNAIL.parse());
    for odd in ["\0", "a\rb", "\x1a", "a\u{85}b", "a\u{2028}b", "a\u{2029}b"] {
        assert!(SNAIL.replace("crawls", odd).parse::<Rule>().is_err(), "{odd:?}");
    }
}

#[test]
fn a_rule_file_is_stored_shared_and_saved_with_the_board() {
    let board = run(&board(&[PATTERN, SNAIL]), 3, Choice::Auto);
    assert_eq!(reloaded(&Saved { board: board.clone(), ..Saved::default() }).board, board);
    assert_eq!(read_link(&write_link(&board.clone().into()).unwrap()).unwrap().board, board);

    let [rle, macrocell] =
        [Format::Rle, Format::Macrocell].map(|format| write(&board.clone().into(), format).unwrap());
    assert!(rle.contains("It crawls.") && !rle.contains("XPM"));
    assert_eq!((&read(rle.as_bytes()).unwrap().board, &self::board(&[&macrocell, SNAIL])), (&board, &board));
    assert_eq!(Misreading::of(&board, Format::Macrocell), Some(Misreading::RuleFileLeftOut));
}

/// Golly refuses leaves of 8×8 cells under a rule file.
#[test]
fn the_macrocell_of_a_two_state_rule_file_has_nodes_of_level_1() {
    let twig = board(&["x = 2, y = 2, rule = Twig\n2o$o!", TREE]);
    let macrocell = write(&twig.clone().into(), Format::Macrocell).unwrap();
    assert!(macrocell.contains("\n1 0 1 0 1\n") && !macrocell.contains('*'), "{macrocell}");
    assert_eq!(board(&[&macrocell, TREE]), twig);
}

#[test]
fn a_rule_file_with_the_name_of_another_rule_keeps_its_own_meaning_in_a_link() {
    for name in ["Maze", "LifeHistory", "WireWorld", "B3_S23"] {
        let Ok(Opened::Rule(rule)) = open(&[SNAIL.replace("Snail-east", name).as_bytes()]) else {
            panic!("{name}")
        };
        let board = Board { rule, ..board(&[PATTERN, SNAIL]) };
        assert_eq!(read_link(&write_link(&board.clone().into()).unwrap()).unwrap().board, board, "{name}");
    }
    assert!(refusal(&SNAIL.replace("Snail-east", "Snail:T9")).contains("':'"));
}

#[test]
fn colours_and_names_come_from_the_file_or_from_the_one_that_its_family_shares() {
    let looks = |files: &[&str]| {
        let rule = board(files).rule;
        let Rule::File(file) = &rule else { panic!("no file") };
        (rule.colour(1), file.state_name(2).map(str::to_owned))
    };
    let shared = "@RULE Snail-shared\n@COLORS\n0 0 0 100 50 10\n@NAMES\n2 goo\n";
    assert_eq!(looks(&[PATTERN, SNAIL, shared]), (Some([250, 200, 0]), Some("slime trail".into())));
    let bare = SNAIL.split("@COLORS").next().unwrap();
    assert_eq!(looks(&[PATTERN, bare, shared]), (Some([0, 0, 0]), Some("goo".into())));
    assert_eq!(board(&[PATTERN, bare, shared]).rule.colour(2), Some([100, 50, 10]));
}

#[test]
fn commas_may_be_left_out_headers_come_in_any_order_and_the_first_of_a_table_and_a_tree_counts() {
    let terse = SNAIL.replace("var a={0,2}\n0,0,0,0,1,1 # the head\n1,0,0,0,a,2", "000011\n100002\n100022");
    let both = [SNAIL, &TREE["@RULE Twig\n".len()..]].concat();
    let shuffled = SNAIL.replace("n_states:3\n", "").replace("none\n", "none\nn_states: 3\n");
    for rule in [terse, both, shuffled] {
        assert_eq!(run(&board(&[PATTERN, &rule]), 9, Choice::Auto).population(), 10);
    }
}

#[test]
fn a_faulty_rule_file_is_refused_with_its_line() {
    for (file, sound, faulty, message) in [
        (SNAIL, "0,a,2", "0,b,2", "line 9: \"b\" cannot be understood"),
        (SNAIL, "0,a,2", "0,a,3", "line 9: there is no state 3 in a rule of 3 states"),
        (SNAIL, "0,a,2", "0,0,a", "line 9: \"1,0,0,0,0,a\" cannot be understood"),
        (SNAIL, "0,a,2", "a,2", "line 9: \"1,0,0,a,2\" cannot be understood"),
        (SNAIL, ":none", ":rotate8", "line 6: \"symmetries:rotate8\" cannot be understood"),
        (SNAIL, "symmetries:none\n", "", "line 6: symmetries is missing"),
        (SNAIL, "@TABLE", "@TABEL", "@TABLE is missing"),
        (TREE, "4 2 2", "4 2 3", "line 9: node 3 is used before it is defined"),
        (TREE, "4 2 2", "4 2 1", "line 9: node 1 has the wrong level"),
        (TREE, "5 3 3\n", "", "the tree does not end in its root"),
    ] {
        let refusal = refusal(&file.replace(sound, faulty));
        assert!(refusal.contains(&format!(".rule, {message}")), "{refusal}");
    }
}

#[test]
fn a_rule_file_that_would_expand_without_bound_is_refused() {
    let head =
        |symmetry| format!("@RULE Bomb\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:{symmetry}\n");
    let all = (0..256).map(|state| state.to_string()).collect::<Vec<_>>().join(",");
    for text in [
        head("permute") + &"0,1,2,3,4,5,6,7,8,1\n".repeat(1000),
        head("none")
            + &format!(
                "var a={{{all}}}\nvar b={{a}}\nvar c={{a}}\nvar d={{a}}\nvar e={{a}}\na,a,b,b,c,c,d,d,e,e\n"
            ),
        head("none") + &format!("var a={{{all}}}\nvar b={{{}}}\n", "a,".repeat(500_000)),
        head("none") + &"# A comment\n".repeat(200_000),
    ] {
        assert!(refusal(&text).contains("the rule is too large"), "{}", refusal(&text));
    }
}

#[test]
fn a_zip_that_is_damaged_or_swells_is_refused() {
    let zip = zipped(&[("a.rle", PATTERN)]);
    assert_eq!(open(&[&zip[..zip.len() / 2]]).unwrap_err().fault, Fault::Zip);
    kletka::life::memory::set_room(6 << 20);
    let padded = [TREE, &" ".repeat(600_000)].concat();
    assert_eq!(
        open(&[&zipped(&[("a.rule", &padded), ("b.rule", &padded)])]).unwrap_err().fault,
        Fault::Memory
    );
}

#[test]
fn an_mcell_file_opens_in_the_middle_of_its_board() {
    let opened = read(MCELL.as_bytes()).unwrap();
    let clean = board(&["x = 4, y = 2, rule = WireWorld:T30,20\nBA2C$3.C!"]);
    assert_eq!((opened.board, opened.caption.comments().trim()), (clean, "A wire"));

    let brain = board(&["#MCell 4.00\n#GAME Generations\n#RULE /2/30\n#BOARD 9x9\n#L aB"]);
    assert_eq!((brain.cells.highest_state(), brain.edges), (26, Edges::Walls(Size::new(9, 9))));
    assert!(
        refusal("#MCell 4.00\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM\n#L A").contains("MCell's own families")
    );
}

/// The places are those that bgolly 3.3 gives, counted from the board's corner.
#[test]
fn an_mcell_pattern_lies_where_golly_puts_it() {
    for (size, runs, corner) in [
        ("9x9", "AA$AA", (4, 4)),
        ("9x9", "AAA$A$A", (3, 3)),
        ("10x10", "AA$AA", (4, 4)),
        ("10x10", "AAA$A$A", (4, 4)),
        ("9x9", "$2.AA$2.AA", (6, 5)),
        ("2x3", "AA$AA", (0, 1)),
    ] {
        let opened = board(&[&format!("#MCell 4.00\n#GAME Life\n#RULE 23/3\n#BOARD {size}\n#L {runs}")]);
        let bounds = opened.cells.bounds().unwrap();
        assert_eq!((bounds.left, bounds.top), corner, "{runs} on {size}");
    }
    assert_eq!(board(&["#MCell 4.00\n#L 4A"]), board(&["#CXRLE Pos=0,0\nx = 4, y = 1\n4o!"]));
    assert_eq!(board(&["#MCell 4.00\n#BOARD 5x5\n#L 4.A"]).population(), 1);
}

/// Some bytes of a sound file are changed, dropped or doubled.
fn mutants() -> impl Strategy<Value = Vec<u8>> {
    let with =
        |rule: &str, name: &str| format!("x = 2, y = 1, rule = {name}:T9,9\nA.A!\n{rule}").into_bytes();
    let files = vec![
        with(SNAIL, "Snail-east"),
        with(&SNAIL.replace("none", "permute"), "Snail-east"),
        with(TREE, "Twig"),
        MCELL.into(),
        zipped(&[("a.rle", PATTERN), ("s.rule", SNAIL)]),
        b"[M2]\n#R 345/2/30:K8*+1,8\n1 0 29 1 2\n2 1 0 0 1\n".to_vec(),
        b"x = 3, y = 1, rule = B2-a3i/S12/40:S9\npA2B!".to_vec(),
        b"x = 3, y = 1, rule = R2,C3,S2-4,6,B3,NC:T9,9\nA2B!".to_vec(),
    ];
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"0123456789,\n@ {}a-".to_vec())];
    (prop::sample::select(files), prop::collection::vec((any::<prop::sample::Index>(), 0..3, byte), 1..4))
        .prop_map(|(mut file, changes)| {
            for (place, kind, byte) in changes {
                let place = place.index(file.len());
                match kind {
                    0 => file[place] = byte,
                    1 => file.insert(place, byte),
                    _ => _ = file.remove(place),
                }
            }
            file
        })
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn a_mangled_file_is_refused_or_else_runs_and_is_read_back(file in mutants()) {
        if let Ok(pattern) = read(&file) {
            let board = pattern.board.successor().unwrap_or(pattern.board);
            prop_assert!(board.cells.highest_state() < board.rule.states());
            prop_assert_eq!(read(write(&board.clone().into(), Format::Rle).unwrap().as_bytes()).unwrap().board, board);
        }
    }
}

#[test]
fn a_rule_file_that_has_passed_to_a_worker_runs_the_same() {
    for files in [[PATTERN, SNAIL], [&PATTERN.replace("Snail-east", "Twig"), TREE]] {
        let board = board(&files);
        let rule = postcard::from_bytes(&postcard::to_allocvec(&board.rule).unwrap()).unwrap();
        assert_eq!(run(&Board { rule, ..board.clone() }, 9, Choice::Auto), run(&board, 9, Choice::Auto));
    }
}

#[test]
fn a_long_rule_file_is_left_to_the_worker() {
    let is_slow = |text: &str| matches!(text.parse(), Ok(Rule::File(file)) if file.is_slow_to_start());
    assert!(!is_slow(TREE));
    assert!(is_slow(&[TREE, &"# A comment.\n".repeat(6000)].concat()));
}
