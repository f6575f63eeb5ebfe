//! My patterns.

use kletka::{
    life::{Board, Caption, Edges, Point, Provenance, Saved},
    stored::{
        Matter, Trouble,
        archive::{List, ShelfEdit, Table},
    },
};

use super::{drawing, named, names, pattern, patterns, rule_file, soup_of};
use crate::memory::{Browser, Tab, now};

fn id_of(tab: &Tab, name: &str) -> u32 {
    let shelf = tab.shelf();
    let mut entries = shelf.list(List::Kept).chain(shelf.list(List::Replaced)).chain(shelf.deleted());
    entries.find(|entry| entry.name() == name).unwrap().id()
}

fn keep(tab: &Tab, saved: &Saved) {
    tab.keep(pattern(saved));
    now(tab.write());
}

fn replace(tab: &Tab, saved: Saved, provenance: Provenance) {
    tab.note_replaced(Saved { provenance, ..saved });
    now(tab.write());
}

fn edit(tab: &Tab, edit: ShelfEdit) {
    tab.edit_shelf(edit);
    now(tab.write());
}

fn opened(browser: &std::rc::Rc<Browser>) -> Tab {
    let tab = browser.tab();
    now(tab.load());
    tab
}

#[test]
fn patterns_are_kept_once_each_and_can_be_renamed_and_deleted() {
    let tab = Browser::new().tab();
    for name in ["a", "b", "c", "a"] {
        keep(&tab, &named(name));
    }
    edit(&tab, ShelfEdit::Rename(id_of(&tab, "a"), " first ".into()));
    edit(&tab, ShelfEdit::Delete(id_of(&tab, "c")));
    keep(&tab, &named("a"));
    assert_eq!(names(&tab, List::Kept), ["a", "first", "b"]);
    assert_ne!(id_of(&tab, "a"), id_of(&tab, "first"));
}

#[test]
fn no_pattern_is_refused_for_its_size_or_their_number() {
    let browser = Browser::new();
    let tab = browser.tab();
    let soups = [1, 2, 3].map(|seed| soup_of(4096, seed));
    soups.iter().for_each(|soup| keep(&tab, soup));
    (0..110).for_each(|number| keep(&tab, &named(number)));
    let kept = patterns(&opened(&browser), List::Kept);
    assert!(kept.len() == 113 && kept[112] == pattern(&soups[0]));
}

#[test]
fn an_edited_board_is_never_pushed_out_and_of_the_others_the_last_ten_stay() {
    let tab = Browser::new().tab();
    (0..5).for_each(|seed| replace(&tab, soup_of(2048, seed), Provenance::Edited));
    keep(&tab, &named(12));
    (1..=12).for_each(|number| replace(&tab, named(number), Provenance::Opened));
    keep(&tab, &named(10));
    assert_eq!(
        names(&tab, List::Replaced),
        ["11", "9", "8", "7", "6", "5", "4", "3", "2", "", "", "", "", ""]
    );
}

#[test]
fn an_edited_board_that_is_opened_from_the_list_and_replaced_again_still_counts_as_edited() {
    let tab = Browser::new().tab();
    replace(&tab, named("mine"), Provenance::Edited);
    replace(&tab, named("mine"), Provenance::Opened);
    (0..11).for_each(|number| replace(&tab, named(number), Provenance::Opened));
    assert_eq!(names(&tab, List::Replaced)[10], "mine");
}

#[test]
fn comments_on_an_empty_board_are_listed_and_an_empty_board_alone_is_not() {
    let tab = Browser::new().tab();
    replace(&tab, drawing([]), Provenance::Edited);
    let described = Saved { caption: Caption::new("", "", "A plan").into(), ..drawing([]) };
    replace(&tab, described.clone(), Provenance::Edited);
    assert_eq!(patterns(&tab, List::Replaced), [pattern(&described)]);
}

#[test]
fn a_deleted_board_goes_back_to_its_own_list_also_after_a_reload() {
    let browser = Browser::new();
    let tab = browser.tab();
    replace(&tab, named("replaced"), Provenance::Edited);
    let id = id_of(&tab, "replaced");
    edit(&tab, ShelfEdit::DeleteForGood(id));
    edit(&tab, ShelfEdit::Delete(id));
    assert!(names(&tab, List::Replaced).is_empty());
    let tab = opened(&browser);
    edit(&tab, ShelfEdit::Restore(id));
    assert_eq!(
        (patterns(&tab, List::Replaced), names(&tab, List::Kept).len()),
        (vec![pattern(&named("replaced"))], 0)
    );
}

#[test]
fn the_patterns_of_two_tabs_add_up() {
    let browser = Browser::new();
    let [first, second] = [browser.tab(), browser.tab()];
    keep(&first, &named("a"));
    keep(&second, &named("b"));
    first.hear();
    assert_eq!(
        (names(&first, List::Kept), first.notices()),
        (vec!["b".to_owned(), "a".to_owned()], [None; 2])
    );
}

#[test]
fn a_pattern_that_does_not_fit_is_listed_and_opens_and_is_stored_once_there_is_room() {
    let browser = Browser::new();
    let tab = browser.tab();
    keep(&tab, &Saved { caption: named("large").caption, ..soup_of(512, 1) });
    browser.trouble.set(Some(Trouble::Full));
    keep(&tab, &named("small"));
    assert_eq!((tab.has_stored_the_shelf(), tab.notices()[1]), (false, Some(Matter::Trouble(Trouble::Full))));
    assert_eq!(patterns(&tab, List::Kept)[0], pattern(&named("small")));

    let large = id_of(&tab, "large");
    tab.edit_shelf(ShelfEdit::Delete(large));
    edit(&tab, ShelfEdit::DeleteForGood(large));
    assert!(browser.keys(Table::Pieces).is_empty());
    browser.trouble.set(None);
    now(tab.write());
    assert_eq!(
        (tab.has_stored_the_shelf(), names(&opened(&browser), List::Kept)),
        (true, vec!["small".to_owned()])
    );
}

#[test]
fn a_rule_file_stays_until_it_is_deleted_and_a_namesake_does_not_displace_it() {
    let browser = Browser::new();
    let tab = browser.tab();
    let [older, newer] = [100, 300_000].map(|bytes| rule_file("Loops", bytes));
    for rule in [&older, &newer, &newer, &"WireWorld".parse().unwrap()] {
        tab.note_rule(rule.clone());
    }
    tab.save(&drawing([1]));
    let tab = opened(&browser);
    for rule in [newer, older] {
        let entry = tab.shelf().rule_file(" loops").unwrap().clone();
        assert!(now(tab.open(&entry)).unwrap().board.rule == rule);
        edit(&tab, ShelfEdit::Delete(entry.id()));
    }
    assert_eq!(tab.shelf().list(List::RuleFiles).count(), 0);
}

#[test]
fn an_entry_tells_its_rule_and_shows_each_state_in_its_colour() {
    let tab = Browser::new().tab();
    let cells = [(Point::new(5, 5), 1), (Point::new(6, 5), 3)].into_iter().collect();
    let board = Board::new(cells, "WireWorld".parse().unwrap(), Edges::Endless);
    keep(&tab, &Saved { board: board.clone(), ..Saved::default() });
    let entry = tab.shelf().list(List::Kept).next().unwrap().clone();
    let thumbnail = entry.thumbnail();
    assert_eq!((entry.rule(), entry.population()), ("WireWorld", 2));
    assert_eq!(thumbnail.dots.states(), [(Point::new(0, 0), 1), (Point::new(1, 0), 3)]);
    assert!(
        [1, 3].iter().all(|&state| thumbnail.colours.contains(&(state, board.rule.colour(state).unwrap())))
    );
}
