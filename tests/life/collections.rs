//! Texts, zips and choices of files that hold several patterns.

use kletka::life::formats::{Opened, Rulebook, stem};

use crate::rule_files::zipped;

const POST: &str = "Look at this:\r\nCode: Select all\r\n#N Blinker\r\nx = 3, y = 1, rule = B3/S23\r\n3o!\r\n\
                    And then this one, by x = y!\r\n\r\nx = 2, y = 2, rule = B36/S23\r\n2o$\r\n2o!\r\n\
                    #N Dot\r\n#C [[ GPS fast ]]\r\nx = 1, y = 1\r\no!\r\nThanks.";

/// The population, the names of all the patterns, and the line of the script's mistake.
fn summary(opened: Opened) -> (u128, Vec<String>, Option<usize>) {
    let Opened::Pattern(pattern, remarks) = opened else { panic!("no pattern") };
    let names = remarks.patterns.into_iter().map(|listed| listed.name).collect();
    (pattern.board.population(), names, remarks.mistake_line)
}

#[test]
fn a_paste_offers_each_of_its_patterns() {
    let names = ["Blinker", "", "Dot"].map(String::from).to_vec();
    for (chosen, (population, line)) in [(3, None), (4, None), (1, Some(12))].into_iter().enumerate() {
        let opened = Rulebook::default().open_pasted(POST, chosen).unwrap();
        assert_eq!(summary(opened), (population, names.clone(), line));
    }
}

#[test]
fn a_zip_and_the_files_beside_it_offer_all_their_patterns() {
    let zip = zipped(&[("deep/one.rle", "o!"), ("readme.txt", "Hello"), ("two.cells", "OO")]);
    let files = [zip, b"#N Three\n3o!".to_vec()];
    for (chosen, population) in [2, 1, 3].into_iter().enumerate() {
        let opened = Rulebook::default().open_one_of(&files, chosen).unwrap();
        assert_eq!(summary(opened), (population, ["two", "one", "Three"].map(String::from).to_vec(), None));
    }
}

#[test]
fn a_files_name_stands_in_for_its_patterns() {
    assert_eq!(
        ["a/b/Turing-Machine.rle", "v1.2.mc.gz", "plain"].map(stem),
        ["Turing-Machine", "v1.2", "plain"]
    );
}
