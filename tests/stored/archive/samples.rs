//! A database, a backup and a journal that the site has written, all from one visit.

use std::{collections::BTreeMap, rc::Rc};

use base64::{Engine, prelude::BASE64_STANDARD};
use kletka::{
    life::Provenance,
    stored::archive::{List, Table},
};

use super::patterns;
use crate::{
    memory::{Browser, now},
    sample,
};

/// The sample has the values as text, and the pieces in Base64.
fn with_the_database() -> Rc<Browser> {
    let tables: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(&sample("database-1.json")).unwrap();
    let values =
        tables["values"].iter().map(|(key, text)| ((Table::Values, key.clone()), text.clone().into()));
    let pieces = tables["pieces"]
        .iter()
        .map(|(key, text)| ((Table::Pieces, key.clone()), BASE64_STANDARD.decode(text).unwrap()));
    let browser = Browser::new();
    browser.database.borrow_mut().extend(values.chain(pieces));
    browser
}

/// Each entry as its name, rule, grid, generation and population.
fn listed(browser: &Rc<Browser>, list: List) -> Vec<String> {
    let tab = browser.tab();
    now(tab.load());
    let entries = patterns(&tab, list).into_iter().map(|pattern| (pattern.caption, pattern.board));
    entries
        .map(|(caption, board)| {
            format!(
                "{} {}:{} {} {}",
                caption.name(),
                board.rule,
                board.edges,
                board.generation,
                board.population()
            )
        })
        .collect()
}

#[test]
fn a_database_of_version_1_and_a_backup_of_version_2_open_whole() {
    let imported = Browser::new();
    imported.tab().import(sample("backup-2.json")).unwrap();
    assert_eq!(Vec::from_iter(imported.local.texts.borrow().keys()), ["kletka.preferences", "kletka.sea"]);
    for browser in [with_the_database(), imported] {
        let saved = browser.reload().unwrap();
        let (board, caption) = (&saved.board, &saved.caption);
        assert_eq!(
            [caption.name(), caption.author(), caption.comments()],
            ["Crawler", "Me", "It goes east."]
        );
        assert_eq!((board.generation, board.population(), saved.provenance), (2, 3, Provenance::Opened));
        assert_eq!(saved.start.unwrap().population(), 1);
        assert_eq!(board.successor().unwrap().population(), 4);
        assert_eq!(listed(&browser, List::Kept), ["Планер B3/S23:T9,7 0 5"]);
        assert_eq!(listed(&browser, List::Replaced), ["Wire WireWorld: 0 5"]);
        assert_eq!(listed(&browser, List::RuleFiles), [" Snail: 0 0"]);
    }
}

#[test]
fn a_journal_of_version_1_brings_its_board_and_the_one_that_this_replaced() {
    let browser = with_the_database();
    browser.local.put("kletka.life.journal.4711", &sample("journal-1.json"));
    let saved = browser.reload().unwrap();
    assert_eq!((saved.board.population(), saved.provenance), (1, Provenance::Edited));
    assert_eq!(
        listed(&browser, List::Replaced),
        ["Crawler Snail: 2 3", "Crawler Snail: 0 1", "Wire WireWorld: 0 5"]
    );
    assert!(browser.local.texts.borrow().is_empty());
}
