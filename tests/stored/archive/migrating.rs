//! The boards and patterns that earlier releases kept in local storage, on their way into the database.

use std::rc::Rc;

use kletka::{
    life::{Provenance, Saved, formats::Pattern},
    stored::{
        Choice, Matter, Trouble,
        archive::{BOARD_KEY, List, SHELF_KEY},
    },
};

use super::{drawing, named, names, patterns, versions};
use crate::{
    memory::{Browser, now},
    sample,
};

const RELEASED: [(&str, &str); 4] = [
    ("kletka.life", "v3/kletka.life-rule-file.json"),
    ("kletka.life.other.1", "v2/kletka.life.json"),
    ("kletka.life.patterns", "v1/kletka.life.patterns.json"),
    ("kletka.life.patterns.other.imported.1", "v2/kletka.life.patterns.json"),
];

fn as_released() -> Rc<Browser> {
    let browser = Browser::new();
    put_the_released_values(&browser);
    browser
}

fn put_the_released_values(browser: &Browser) {
    for (key, name) in RELEASED {
        browser.local.put(key, &sample(name));
    }
}

/// All that a visit finds. The order of the patterns is left out.
fn everything(browser: &Rc<Browser>) -> (Vec<Saved>, [Vec<Pattern>; 3]) {
    let tab = browser.tab();
    let boards = versions(&tab);
    let sorted = |list| {
        let mut patterns = patterns(&tab, list);
        patterns.sort_by_key(|pattern| (pattern.board.cells.pack(), pattern.board.generation));
        patterns
    };
    (boards, [List::Kept, List::Replaced, List::RuleFiles].map(sorted))
}

#[test]
fn every_version_and_every_pattern_moves_and_rule_files_join_their_list() {
    let browser = as_released();
    let (boards, lists) = everything(&browser);
    let rules: Vec<_> = boards.iter().map(|saved| saved.board.rule.to_string()).collect();
    assert_eq!(rules, ["Snail", "B3/S23"]);
    assert_eq!(lists.each_ref().map(Vec::len), [1, 3, 1]);
    assert_eq!(lists[2][0].board.rule, boards[0].board.rule);
    assert!(browser.local.texts.borrow().is_empty());
}

#[test]
fn a_move_that_is_cut_off_anywhere_or_made_twice_ends_the_same() {
    let whole = everything(&as_released());
    for requests in 0.. {
        let browser = as_released();
        let tab = browser.tab();
        let is_cut_off = tab.cut_off(requests, tab.load(), || {});
        assert!(everything(&browser) == whole, "after {requests}");
        put_the_released_values(&browser);
        assert!(everything(&browser) == whole, "again, after {requests}");
        assert!(browser.local.texts.borrow().is_empty());
        if !is_cut_off {
            break;
        }
    }
}

#[test]
fn nothing_leaves_local_storage_until_its_copy_has_been_read_back_and_meanwhile_it_opens_from_there() {
    let whole = everything(&as_released());
    for trouble in [Trouble::Blocked, Trouble::Full] {
        let browser = as_released();
        browser.trouble.set(Some(trouble));
        assert_eq!(browser.reload().as_ref(), whole.0.first());
        assert!(everything(&browser).1 == whole.1);
        assert_eq!(browser.local.texts.borrow().len(), RELEASED.len());
    }
    let browser = as_released();
    browser.garbles_pieces.set(true);
    browser.reload();
    assert_eq!(browser.local.texts.borrow().len(), RELEASED.len());
}

#[test]
fn an_edit_made_before_the_move_could_happen_follows_it_without_a_question() {
    let browser = Browser::new();
    browser.local.put(BOARD_KEY, &sample("v2/kletka.life.json"));
    browser.trouble.set(Some(Trouble::Full));
    let tab = browser.tab();
    now(tab.load()).unwrap();
    tab.save(&drawing([1]));
    tab.write_journal();
    browser.trouble.set(None);
    assert_eq!(versions(&browser.tab()), [drawing([1])]);
}

#[test]
fn what_a_tab_of_an_earlier_release_stores_later_becomes_a_further_version() {
    let browser = Browser::new();
    browser.tab().save(&drawing([1]));
    browser.local.put(BOARD_KEY, &sample("v2/kletka.life.json"));
    let boards = versions(&browser.tab());
    assert_eq!((&boards[0], boards[1].caption.author()), (&drawing([1]), "Richard Guy"));
}

#[test]
fn a_migrated_pattern_counts_as_edited_and_is_never_pushed_out() {
    let browser = as_released();
    let tab = browser.tab();
    now(tab.load());
    for number in 0..20 {
        tab.note_replaced(Saved { provenance: Provenance::Opened, ..named(number) });
    }
    now(tab.write());
    assert_eq!(names(&tab, List::Replaced).len(), 13);
}

#[test]
fn a_value_that_cannot_be_read_is_reported_and_stays_until_it_is_discarded() {
    let sound = sample("v2/kletka.life.json");
    let harms = [
        ("{".to_owned(), Trouble::Damaged),
        (sound.replace("B3/S23", "B39/S23"), Trouble::Damaged),
        (r#"{"version":99}"#.to_owned(), Trouble::Newer),
    ];
    for (index, key) in [BOARD_KEY, SHELF_KEY].into_iter().enumerate() {
        for (text, trouble) in &harms {
            let browser = Browser::new();
            browser.local.put(key, text);
            let tab = browser.tab();
            now(tab.load());
            tab.save(&drawing([1]));
            assert_eq!(
                (tab.notices()[index], &browser.local.texts.borrow()[key]),
                (Some(Matter::Trouble(*trouble)), text)
            );
            now(tab.choose(key, Choice::Discard));
            assert_eq!((tab.notices(), browser.local.texts.borrow().len()), ([None; 2], 0));
            assert_eq!(browser.reload(), Some(drawing([1])));
        }
    }
}

#[test]
fn without_the_worker_nothing_moves_or_can_be_discarded() {
    let browser = as_released();
    browser.lacks_the_worker.set(true);
    let tab = browser.tab();
    assert_eq!((now(tab.load()), tab.notices()[0]), (None, Some(Matter::Trouble(Trouble::NoWorker))));
    now(tab.choose(BOARD_KEY, Choice::Discard));
    browser.lacks_the_worker.set(false);
    assert_eq!(tab.hear().unwrap().board.rule.to_string(), "Snail");
}
