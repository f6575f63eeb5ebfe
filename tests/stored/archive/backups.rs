//! Life's boards and patterns, out to a file and into another browser.

use std::rc::Rc;

use kletka::{
    life::Saved,
    stored::{
        Matter, Trouble, Versions,
        archive::{BOARD_KEY, ImportFault, List},
    },
};

use super::{drawing, named, names, pattern, patterns, rule_file, soup_of, under, versions};
use crate::{
    memory::{Browser, now},
    sample,
};

fn imported(files: &[impl AsRef<[u8]>]) -> Rc<Browser> {
    let browser = Browser::new();
    files.iter().for_each(|file| browser.tab().import(file).unwrap());
    browser
}

#[test]
fn a_vast_soup_and_a_long_rule_file_reach_another_browser() {
    let (tab, rule) = (Browser::new().tab(), rule_file("Long", 2_000_000));
    let (soup, kept) = (soup_of(4096, 1), under(rule.clone(), named("kept")));
    tab.keep(pattern(&kept));
    tab.note_rule(rule.clone());
    tab.save(&soup);
    let tab = imported(&tab.export()).tab();
    assert!(versions(&tab) == [soup] && patterns(&tab, List::Kept) == [pattern(&kept)]);
    assert!(patterns(&tab, List::RuleFiles)[0].board.rule == rule);
}

#[test]
fn patterns_add_up_a_board_becomes_a_further_version_and_a_second_import_adds_nothing() {
    let (old, browser) = (Browser::new().tab(), Browser::new());
    for (tab, name, column) in [(&old, "theirs", 1), (&browser.tab(), "mine", 2)] {
        tab.keep(pattern(&named(name)));
        tab.save(&drawing([column]));
    }
    for _ in 0..2 {
        let tab = browser.tab();
        tab.import(&old.export()[0]).unwrap();
        assert_eq!(versions(&tab), [drawing([2]), drawing([1])]);
        assert_eq!(
            tab.notices(),
            [Some(Matter::Versions(Versions { number: 2, count: 2, is_imported: true })), None]
        );
        assert_eq!(names(&tab, List::Kept), ["theirs", "mine"]);
    }
}

#[test]
fn what_the_database_has_refused_is_exported() {
    for trouble in [Trouble::Blocked, Trouble::Full] {
        let browser = Browser::new();
        browser.trouble.set(Some(trouble));
        let tab = browser.tab();
        tab.keep(pattern(&named("kept")));
        tab.save(&drawing([1]));
        tab.write_journal();
        let tab = imported(&tab.export()).tab();
        assert_eq!(
            (versions(&tab), patterns(&tab, List::Kept)),
            (vec![drawing([1])], vec![pattern(&named("kept"))])
        );
    }
}

#[test]
fn an_export_that_is_too_large_for_one_file_makes_several_which_import_in_any_order() {
    let tab = Browser::new().tab();
    let soups = [1, 2, 3].map(|seed| soup_of(512, seed));
    soups[1..].iter().for_each(|soup| tab.keep(pattern(soup)));
    tab.save(&soups[0]);
    let mut files = tab.export_in_files_of(40_000);
    assert_eq!(files.len(), 3);
    files.reverse();
    let tab = imported(&files).tab();
    assert!(
        versions(&tab) == soups[..1]
            && patterns(&tab, List::Kept) == [2, 1].map(|index| pattern(&soups[index]))
    );
}

#[test]
fn a_file_opens_the_same_however_an_editor_has_saved_it() {
    let tab = Browser::new().tab();
    tab.save(&named("Планер"));
    let text = tab.export().remove(0);
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n").replace('/', "\\/"));
    let utf_16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.replace('\n', "").into_bytes(), marked.into_bytes(), utf_16] {
        assert_eq!(imported(&[file]).reload(), Some(named("Планер")));
    }
}

#[test]
fn a_board_with_a_damaged_piece_is_counted_and_the_rest_is_imported() {
    let tab = Browser::new().tab();
    tab.keep(pattern(&named("sound")));
    tab.save(&soup_of(64, 1));
    let mut lines: Vec<_> = tab.export()[0].lines().map(str::to_owned).collect();
    let pieces = lines.iter().position(|line| line.starts_with("\"pieces\"")).unwrap();
    lines[pieces..].iter_mut().max_by_key(|line| line.len()).unwrap().insert(5, '?');
    let tab = Browser::new().tab();
    assert_eq!(tab.import(lines.join("\n")), Err(ImportFault::Incomplete(1)));
    assert_eq!((now(tab.load()), names(&tab, List::Kept)), (None, vec!["sound".to_owned()]));
}

#[test]
fn a_value_that_cannot_be_read_goes_along_and_is_reported_there() {
    let browser = Browser::new();
    browser.local.put(BOARD_KEY, r#"{"version":99,"data":[]}"#);
    let tab = imported(&browser.tab().export()).tab();
    assert_eq!((now(tab.load()), tab.notices()[0]), (None, Some(Matter::Trouble(Trouble::Newer))));
}

#[test]
fn a_backup_of_version_1_opens_whole() {
    let text = sample("backup-1.json");
    let browser = imported(&[&text, &text]);
    let population = |saved: Saved| saved.board.cells.population();
    assert_eq!(versions(&browser.tab()).into_iter().map(population).collect::<Vec<_>>(), [1, 2]);
    let file: serde_json::Value = serde_json::from_str(&text).unwrap();
    for value in file["values"].as_array().unwrap() {
        let key = value["key"].as_str().unwrap();
        let stored = browser.local.texts.borrow().get(key).map(|text| serde_json::from_str(text).unwrap());
        assert_eq!(stored, (!key.starts_with(BOARD_KEY)).then(|| value["value"].clone()), "{key}");
    }
}
