//! A tab that is closed, or killed, while it has something to store.

use kletka::stored::{
    Trouble,
    archive::{Handover, List},
};

use super::{drawing, pattern, patterns, rule_file, soup_of, under, versions};
use crate::memory::{Browser, now};

#[test]
fn a_tab_that_is_killed_in_mid_write_leaves_the_old_board_or_the_new() {
    let (old, new) = (soup_of(2048, 1), soup_of(2048, 2));
    for requests in 0.. {
        let browser = Browser::new();
        let tab = browser.tab();
        tab.save(&old);
        tab.edit(&new);
        let is_cut_off = tab.cut_off(requests, tab.write(), || {});
        let stored = versions(&browser.tab());
        assert!(stored == [new.clone()] || (is_cut_off && stored == [old.clone()]), "after {requests}");
        if !is_cut_off {
            break;
        }
    }
}

#[test]
fn a_tab_that_is_closed_in_mid_write_keeps_its_last_edit_and_the_board_that_it_replaced() {
    for requests in 0.. {
        let browser = Browser::new();
        let tab = browser.tab();
        tab.save(&drawing([1]));
        tab.note_replaced(drawing([1]));
        tab.edit(&drawing([2]));
        let is_cut_off = tab.cut_off(requests, tab.write(), || {
            tab.edit(&drawing([2, 3]));
            assert!(tab.write_journal());
        });
        let tab = browser.tab();
        assert_eq!(versions(&tab), [drawing([2, 3])], "after {requests}");
        assert_eq!(patterns(&tab, List::Replaced), [pattern(&drawing([1]))], "after {requests}");
        assert!(browser.local.texts.borrow().is_empty());
        if !is_cut_off {
            break;
        }
    }
}

#[test]
fn a_vast_soup_or_a_long_rule_file_outlasts_a_reload_that_comes_at_once() {
    for saved in [soup_of(4096, 1), under(rule_file("Long", 2_000_000), drawing([1]))] {
        let browser = Browser::new();
        let tab = browser.tab();
        tab.note_rule(saved.board.rule.clone());
        tab.edit(&saved);
        assert!(tab.write_journal());
        assert!(browser.reload() == Some(saved));
    }
}

#[test]
fn closing_is_unsafe_only_while_an_edit_is_neither_in_the_database_nor_in_a_journal() {
    let browser = Browser::new();
    let tab = browser.tab();
    browser.local.is_full.set(true);
    tab.hand_over(Handover { saved: drawing([1]), is_only_a_run: true });
    assert!(tab.write_journal());
    tab.edit(&drawing([2]));
    assert!(!tab.write_journal());
    now(tab.write());
    assert!(tab.write_journal());
    browser.local.is_full.set(false);
    tab.edit(&soup_of(5000, 1));
    assert!(!tab.write_journal());
}

#[test]
fn a_hidden_tab_that_lives_on_removes_its_journal() {
    let browser = Browser::new();
    let tab = browser.tab();
    tab.edit(&drawing([1]));
    tab.write_journal();
    assert_eq!(browser.local.texts.borrow().len(), 1);
    tab.save(&drawing([1, 2]));
    assert_eq!((browser.local.texts.borrow().len(), versions(&browser.tab())), (0, vec![drawing([1, 2])]));
}

#[test]
fn while_the_database_fails_a_drawing_goes_from_visit_to_visit_in_one_journal() {
    for trouble in [Trouble::Blocked, Trouble::Full] {
        let browser = Browser::new();
        browser.trouble.set(Some(trouble));
        for visit in 0..4 {
            let tab = browser.tab();
            assert_eq!(now(tab.load()), (visit > 0).then(|| drawing(0..visit)));
            tab.save(&drawing(0..=visit));
            assert!(tab.write_journal());
            assert_eq!(browser.local.texts.borrow().len(), 1);
        }
        browser.trouble.set(None);
        assert_eq!(versions(&browser.tab()), [drawing(0..4)]);
    }
}
