//! Advancing and nudging part of a pattern, to set up a collision.

use kletka::life::{Edit, Rect, Refusal, Stamp, engine::Choice};

use crate::{
    cells,
    editor::{HOOK, Page, at, hook_at},
    figure, run,
};

#[test]
fn advancing_the_hand_leaves_the_board_alone() {
    let mut page = Page::with(&HOOK);
    page.edit([Edit::Hold(Stamp::of(&figure("Glider").cells).unwrap()), Edit::Advance]);
    let next = Stamp::of(&run(&figure("Glider"), 1, Choice::Dense).cells).unwrap();
    assert_eq!((page.editor.hand().unwrap().stamp(), page.cells()), (&next, &cells(&HOOK)));
}

#[test]
fn a_selected_glider_flies_on_while_the_rest_stands_still() {
    let glider = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
    let rest = [(10, 10), (11, 10), (12, 10)];
    let mut page = Page::with(&[glider.as_slice(), &rest].concat());
    page.edit([Edit::Select(Rect::sized(5, 5))]);
    page.edit(vec![Edit::Advance; 12]);
    let flown = cells(&glider).moved(at(3, 3));
    assert_eq!((page.cells(), page.game.generation()), (&flown.union(&cells(&rest)), 0));
    assert_eq!(page.editor.selection(), flown.bounds());
}

#[test]
fn what_would_die_is_not_advanced() {
    let mut page = Page::with(&[(3, 3)]);
    page.edit([Edit::SelectAll]);
    assert_eq!(page.refusal(Edit::Advance), Refusal::NothingWouldBeLeft);
    assert_eq!(page.game.population(), 1);
}

#[test]
fn a_selection_is_nudged_through_other_cells_and_leaves_them_be() {
    let mut page = Page::with(&[HOOK.as_slice(), &[(8, 4)]].concat());
    page.edit([Edit::Select(cells(&HOOK).bounds().unwrap())]);
    page.edit(vec![Edit::Nudge(at(1, 0)); 7]);
    assert_eq!(page.cells(), &hook_at(11, 4).union(&cells(&[(8, 4)])));
}
