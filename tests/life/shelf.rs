use kletka::{
    life::{
        Board, Caption, Rect,
        formats::Pattern,
        shelf::{Entry, MAX_KEPT, NoRoom, Shelf},
        soup,
    },
    rng::Seed,
};

use crate::figure;

fn named(name: impl ToString) -> Pattern {
    Pattern { board: figure("Glider"), caption: Caption::new(&name.to_string(), "", "") }
}

fn soup_of(side: i64, seed: u64) -> Pattern {
    Board { cells: soup(Rect::sized(side, side), 50, &mut Seed(seed).rng()), ..figure("Glider") }.into()
}

fn names(entries: &[Entry]) -> Vec<&str> {
    entries.iter().map(|entry| entry.pattern.caption.name()).collect()
}

#[test]
fn patterns_are_kept_once_each_and_can_be_renamed_and_deleted() {
    let mut shelf = Shelf::default();
    for name in ["a", "b", "c", "a"] {
        shelf.keep(named(name)).unwrap();
    }
    shelf.rename(shelf.kept[0].id, " first ");
    shelf.delete(shelf.kept[1].id);
    assert_eq!(names(&shelf.kept), ["first", "b"]);
}

#[test]
fn a_full_shelf_refuses_and_loses_nothing() {
    let mut shelf = Shelf::default();
    shelf.keep(soup_of(2048, 1)).unwrap();
    assert_eq!(shelf.keep(soup_of(2048, 2)), Err(NoRoom::TooLarge));
    (1..MAX_KEPT).for_each(|number| shelf.keep(named(number)).unwrap());
    assert_eq!((shelf.keep(named("more")), shelf.kept.len()), (Err(NoRoom::TooMany), MAX_KEPT));
}

#[test]
fn the_last_ten_replaced_boards_stay_unless_they_have_been_kept() {
    let mut shelf = Shelf::default();
    shelf.keep(named(12)).unwrap();
    (1..=12).for_each(|number| shelf.note_replaced(named(number)).unwrap());
    shelf.keep(named(10)).unwrap();
    assert_eq!(names(&shelf.replaced), ["11", "9", "8", "7", "6", "5", "4", "3", "2"]);
}

#[test]
fn a_large_replaced_board_pushes_out_the_oldest_and_a_vast_one_nothing() {
    let mut shelf = Shelf::default();
    for pattern in [soup_of(2048, 1), named("small"), soup_of(2048, 2)] {
        shelf.note_replaced(pattern).unwrap();
    }
    assert_eq!(shelf.note_replaced(soup_of(3000, 3)), Err(NoRoom::TooLarge));
    assert_eq!(names(&shelf.replaced), ["", "small"]);
}
