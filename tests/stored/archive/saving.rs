//! The board, in tabs that share one database.

use std::collections::BTreeSet;

use kletka::{
    life::{Saved, Settings},
    stored::{
        Choice, Matter, Trouble, Versions,
        archive::{BOARD_KEY, Handover, List, Table},
    },
};
use proptest::prelude::*;

use super::{drawing, pattern, patterns, rule_file, soup_of, under, versions};
use crate::{
    common::seeded,
    memory::{Browser, now},
};

#[test]
fn a_vast_soup_the_start_of_its_run_and_a_long_rule_file_survive_a_reload() {
    let (browser, start) = (Browser::new(), under(rule_file("Long", 2_000_000), soup_of(4096, 1)));
    let board = start.board.at(7, soup_of(4096, 2).board.cells);
    let saved = Saved { board, start: Some(start.board), ..Saved::default() };
    browser.tab().save(&saved);
    assert!(browser.reload() == Some(saved));
    assert!(browser.local.texts.borrow().is_empty());
}

#[test]
fn cells_that_have_not_changed_are_not_written_again_and_those_that_have_gone_are_deleted() {
    let (browser, saved) = (Browser::new(), soup_of(2048, 1));
    browser.tab().save(&saved);
    let tab = browser.tab();
    let loaded = now(tab.load()).unwrap();
    browser.bytes_written.set(0);
    tab.save(&Saved { settings: Settings { percent: 5, ..loaded.settings }, ..loaded });
    assert!((1..2000).contains(&browser.bytes_written.get()));
    tab.save(&drawing([1]));
    assert_eq!(browser.keys(Table::Pieces).len(), 1);
}

#[test]
fn an_untouched_tab_follows_and_then_builds_on_the_other() {
    let browser = Browser::new();
    let [first, second] = [browser.tab(), browser.tab()];
    first.save(&drawing([1]));
    assert_eq!((second.hear(), second.hear()), (Some(drawing([1])), None));
    second.save(&drawing([1, 2]));
    assert_eq!(versions(&browser.tab()), [drawing([1, 2])]);
}

#[test]
fn a_board_that_is_found_while_the_player_draws_is_not_taken_or_written_over() {
    let browser = Browser::new();
    let [first, second] = [browser.tab(), browser.tab()];
    first.save(&drawing([1]));
    let found = now(second.look()).unwrap();
    second.save(&drawing([2]));
    assert_eq!(second.accept(found), None);
    assert_eq!(versions(&browser.tab()), [drawing([1]), drawing([2])]);
}

#[test]
fn where_both_tabs_have_drawn_the_board_that_is_not_kept_goes_to_my_patterns() {
    let browser = Browser::new();
    let [first, second] = [browser.tab(), browser.tab()];
    for (tab, columns) in [(&first, [1, 1]), (&second, [2, 2]), (&first, [1, 3]), (&second, [2, 4])] {
        tab.save(&drawing(columns));
    }
    assert_eq!(
        second.notices()[0],
        Some(Matter::Versions(Versions { number: 2, count: 2, is_imported: false }))
    );
    now(second.choose(BOARD_KEY, Choice::KeepThisOne));
    assert_eq!((first.hear(), first.notices()), (Some(drawing([2, 4])), [None; 2]));
    let tab = browser.tab();
    assert_eq!(
        (versions(&tab), patterns(&tab, List::Replaced)),
        (vec![drawing([2, 4])], vec![pattern(&drawing([1, 3]))])
    );
}

#[test]
fn a_run_gives_way_to_an_edit_in_another_tab_unless_it_follows_an_edit_of_its_own() {
    for has_edited in [false, true] {
        let browser = Browser::new();
        let [running, drawing_tab] = [browser.tab(), browser.tab()];
        drawing_tab.save(&drawing([1]));
        if has_edited {
            running.edit(&drawing([2]));
        }
        running.hand_over(Handover { saved: drawing([3]), is_only_a_run: true });
        assert_eq!(running.hear(), (!has_edited).then(|| drawing([1])));
        assert_eq!(versions(&browser.tab()).len(), 1 + usize::from(has_edited));
    }
}

#[test]
fn a_write_that_fails_is_reported_outlasts_the_page_and_is_tried_again() {
    for trouble in [Trouble::Blocked, Trouble::Full] {
        let browser = Browser::new();
        let tab = browser.tab();
        browser.trouble.set(Some(trouble));
        tab.save(&drawing([1]));
        assert_eq!((now(tab.load()), tab.notices()[0]), (Some(drawing([1])), Some(Matter::Trouble(trouble))));
        browser.trouble.set(None);
        now(tab.write());
        assert_eq!((browser.reload(), tab.notices()), (Some(drawing([1])), [None; 2]));
    }
}

#[test]
fn a_board_that_cannot_be_read_is_reported_and_stays_until_it_is_discarded() {
    type Harm = fn(&mut Vec<u8>);
    let harms: [(Table, Harm, Trouble); 4] = [
        (Table::Values, |text| text.truncate(9), Trouble::Damaged),
        (Table::Values, |text| text[11] = b'9', Trouble::Newer),
        (Table::Pieces, |piece| piece[10] ^= 1, Trouble::Damaged),
        (Table::Pieces, Vec::clear, Trouble::Damaged),
    ];
    for (table, harm, trouble) in harms {
        let browser = Browser::new();
        browser.tab().save(&drawing([1]));
        browser
            .database
            .borrow_mut()
            .iter_mut()
            .filter(|(key, _)| key.0 == table)
            .for_each(|(_, bytes)| harm(bytes));
        let harmed = browser.database.borrow().clone();
        let tab = browser.tab();
        assert_eq!((now(tab.load()), tab.notices()[0]), (None, Some(Matter::Trouble(trouble))));
        tab.save(&drawing([2]));
        assert!(harmed.iter().all(|(key, bytes)| browser.database.borrow()[key] == *bytes));
        now(tab.choose(BOARD_KEY, Choice::Discard));
        assert_eq!((tab.notices(), versions(&browser.tab())), ([None; 2], vec![drawing([2])]));
        assert_eq!(browser.keys(Table::Pieces).len(), 1);
    }
}

#[test]
fn a_board_whose_worker_cannot_be_loaded_is_not_called_damaged_or_written_over() {
    let (browser, soup) = (Browser::new(), soup_of(1024, 1));
    browser.tab().save(&soup);
    browser.lacks_the_worker.set(true);
    let tab = browser.tab();
    assert_eq!((now(tab.load()), tab.notices()[0]), (None, Some(Matter::Trouble(Trouble::NoWorker))));
    tab.save(&drawing([1]));
    browser.lacks_the_worker.set(false);
    assert!(versions(&browser.tab()) == [soup, drawing([1])]);
}

#[derive(Debug, Clone, Copy)]
enum Step {
    Draw,
    Write,
    Hear,
    /// The tab is hidden, and lives on.
    Hide,
    /// The tab is closed after so many requests of a write, and another is opened.
    Close(usize),
    ShowTheOther,
    KeepThisOne,
    Break(Option<Trouble>),
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    use Step::*;
    let troubles = [None, None, Some(Trouble::Full), Some(Trouble::Blocked)].map(Break);
    let rare = prop::sample::select([&[Hide, Hide, ShowTheOther, KeepThisOne][..], &troubles].concat());
    let step = prop_oneof![4 => Just(Draw), 2 => Just(Write), 2 => Just(Hear), 2 => (0..20usize).prop_map(Close), 3 => rare];
    prop::collection::vec((0..2usize, step), 0..50)
}

fn columns(saved: &Saved) -> Vec<i64> {
    saved.board.cells.points().iter().map(|cell| cell.x).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_cell_that_was_drawn_is_ever_lost(steps in steps()) {
        let browser = Browser::new();
        let mut tabs = [(); 2].map(|()| (browser.tab(), Vec::new()));
        let mut drawn = BTreeSet::new();
        for (column, (index, step)) in (0..).zip(steps) {
            let (tab, shown) = &mut tabs[index];
            match step {
                Step::Draw => {
                    shown.push(column);
                    drawn.insert(column);
                    tab.edit(&drawing(shown.clone()));
                }
                Step::Write => now(tab.write()),
                Step::Hide => prop_assert!(tab.write_journal()),
                Step::Close(requests) => {
                    tab.cut_off(requests, tab.write(), || assert!(tab.write_journal()));
                    *tab = browser.tab();
                    *shown = now(tab.load()).as_ref().map(columns).unwrap_or_default();
                }
                Step::ShowTheOther => now(tab.choose(BOARD_KEY, Choice::ShowTheNext)),
                Step::KeepThisOne => now(tab.choose(BOARD_KEY, Choice::KeepThisOne)),
                Step::Break(trouble) => browser.trouble.set(trouble),
                Step::Hear => {}
            }
            if matches!(step, Step::Hear | Step::ShowTheOther | Step::KeepThisOne) && let Some(saved) = tab.hear() {
                *shown = columns(&saved);
            }
        }
        browser.trouble.set(None);
        tabs.iter().for_each(|(tab, _)| now(tab.write()));
        let tab = browser.tab();
        let mut stored: BTreeSet<_> = versions(&tab).iter().flat_map(columns).collect();
        stored.extend(patterns(&tab, List::Replaced).iter().flat_map(|pattern| pattern.board.cells.points()).map(|cell| cell.x));
        prop_assert_eq!(stored, drawn);
        prop_assert!(browser.local.texts.borrow().is_empty());
    }
}
