//! Walls and joined edges, in the editor and on screen.

use std::iter;

use kletka::life::{Action, AtWalls, Edges, Edit, Event, Game, Rect, Seam, Size, Stamp, Turn};

use crate::{
    cells,
    editor::{HOOK, Page, at, hook, hook_at},
    figure, game_of, new_game, play, press,
};

fn asked_about_a_pulsar() -> Page {
    let mut page = Page::with(&[]);
    let pulsar = Stamp::of(&figure("Pulsar").cells).unwrap();
    let events = page.edit([Edit::Hold(pulsar), Edit::Grab(at(10, 10)), Edit::Release(at(10, 10))]);
    assert!(matches!(events[..], [Event::Done, Event::AskedAboutWalls(15)]), "{events:?}");
    assert!(page.cells().is_empty());
    page
}

fn torus(points: &[(i64, i64)]) -> Page {
    let mut page = Page::with(points);
    page.act(Action::SetEdges { edges: Edges::Wrap(Size::FIRST), may_cut: false });
    page
}

#[test]
fn a_figure_across_a_wall_waits_where_it_was_put_for_an_answer() {
    let mut page = asked_about_a_pulsar();
    assert_eq!(page.editor.ghost(Some(at(0, 0))).unwrap().1.bottom_left(), at(10, 10));
    page.edit([Edit::Answer(Some(AtWalls::CutThemOff))]);
    assert_eq!((page.game.population(), page.game.edges()), (33, Edges::Walls(Size::FIRST)));
}

#[test]
fn removing_the_walls_keeps_every_cell_and_is_undone_with_the_figure() {
    let mut page = asked_about_a_pulsar();
    page.edit([Edit::Answer(Some(AtWalls::RemoveTheWalls))]);
    assert_eq!((page.game.population(), page.game.edges()), (48, Edges::Endless));
    page.act(Action::Undo);
    assert_eq!((page.game.population(), page.game.edges()), (0, Edges::Walls(Size::FIRST)));
}

#[test]
fn any_other_edit_withdraws_the_question() {
    for edit in [Edit::Answer(None), Edit::Turn(Turn::Mirror), Edit::Grab(at(1, 15))] {
        let mut page = asked_about_a_pulsar();
        assert_eq!(page.edit([edit]), [Event::Withdrawn]);
        assert_eq!(page.edit([Edit::Answer(Some(AtWalls::CutThemOff))]), []);
    }
}

#[test]
fn a_selection_that_is_moved_or_turned_across_a_wall_stays_until_the_player_answers() {
    let row = [(0, 0), (1, 0), (2, 0), (3, 0), (4, 0)];
    let mut page = Page::with(&row);
    assert_eq!(
        page.edit([Edit::SelectAll, Edit::Turn(Turn::Clockwise)]),
        [Event::Done, Event::AskedAboutWalls(2)]
    );
    page.drag(at(0, 0), at(18, 5));
    assert_eq!((page.cells(), page.editor.selection()), (&cells(&row), cells(&row).bounds()));
    page.edit([Edit::Answer(Some(AtWalls::RemoveTheWalls))]);
    let moved = cells(&row).moved(at(18, 5));
    assert_eq!((page.cells(), page.editor.selection()), (&moved, moved.bounds()));
}

#[test]
fn a_figure_wraps_across_joined_edges() {
    let mut page = torus(&[]);
    page.edit([Edit::Hold(hook()), Edit::Press(at(18, 0))]);
    assert_eq!(page.cells(), &cells(&[(18, 19), (19, 19), (0, 19), (0, 0)]));
}

#[test]
fn a_selection_stays_whole_as_it_is_moved_over_a_joined_edge_and_on() {
    let mut page = torus(&HOOK);
    page.edit([Edit::SelectAll]);
    page.drag(at(4, 4), at(18, 4));
    assert_eq!(page.cells(), &cells(&[(18, 4), (19, 4), (0, 4), (0, 5)]));
    page.drag(at(18, 4), at(9, 9));
    assert_eq!(page.cells(), &hook_at(9, 9));
}

/// The hook has been nudged until the corner of the torus has parted it, and the board has been edited since.
fn parted_by_the_corner() -> Page {
    let mut page = torus(&HOOK);
    page.edit([Edit::SelectAll, Edit::Nudge(at(-5, 0)), Edit::Nudge(at(0, -5))]);
    assert_eq!(page.cells(), &cells(&[(19, 19), (0, 19), (1, 19), (1, 0)]));
    page.act(press(10, 10));
    page
}

#[test]
fn a_selection_across_a_joined_edge_is_cut_copied_and_erased_whole() {
    for (edit, left) in [(Edit::Cut, 1), (Edit::Copy, 5)] {
        let mut page = parted_by_the_corner();
        page.edit([edit, Edit::Paste(None)]);
        assert_eq!((page.editor.hand().unwrap().stamp(), page.game.population()), (&hook(), left));
    }
    let mut page = parted_by_the_corner();
    page.edit([Edit::Erase]);
    assert_eq!(page.cells(), &cells(&[(10, 10)]));
}

#[test]
fn a_selection_across_a_joined_edge_is_shown_on_both_sides_until_a_wall_parts_it() {
    let mut page = torus(&HOOK);
    page.edit([Edit::SelectAll, Edit::Nudge(at(-5, 0))]);
    let (right, left) = (Rect::new(at(19, 4), 1, 2), Rect::new(at(0, 4), 2, 2));
    assert_eq!(page.editor.selected_areas(), [right, left]);
    page.act(Action::SetEdges { edges: Edges::Walls(Size::FIRST), may_cut: false });
    assert_eq!(page.editor.selected_areas(), [left]);
}

#[test]
fn a_selection_across_a_joined_edge_is_dragged_whole_by_any_of_its_parts() {
    for (grabbed, corner) in [(at(19, 19), at(5, 5)), (at(0, 19), at(4, 5)), (at(1, 0), at(3, 4))] {
        let mut page = parted_by_the_corner();
        page.drag(grabbed, at(5, 5));
        assert_eq!(page.cells(), &hook_at(corner.x, corner.y).union(&cells(&[(10, 10)])));
    }
}

#[test]
fn a_selection_across_a_joined_edge_is_turned_whole_also_after_an_undo() {
    let mut page = parted_by_the_corner();
    page.edit([Edit::Nudge(at(7, 7))]);
    page.act(Action::Undo);
    page.edit([Edit::Turn(Turn::Mirror)]);
    assert_eq!(page.cells(), &cells(&[(19, 19), (0, 19), (1, 19), (19, 0), (10, 10)]));
}

#[test]
fn a_selection_across_a_joined_edge_is_identified_in_one_piece() {
    let page = parted_by_the_corner();
    let (board, is_selection) = page.editor.specimen(&page.game).unwrap();
    assert_eq!((Stamp::of(&board.cells).unwrap(), is_selection), (hook(), true));
}

#[test]
fn a_selection_holds_all_its_cells_at_each_step_over_any_joined_edge() {
    let turns =
        |stamp: Stamp| iter::successors(Some(stamp), |stamp| Some(stamp.turned(Turn::Clockwise))).take(4);
    let shapes: Vec<_> = turns(hook()).chain(turns(hook().turned(Turn::Mirror))).collect();
    for grid in
        ["T12,12", "T12+6,12", "T12,12-5", "K12*,12", "K12*+1,12", "K12,12*", "C12,12", "S12", "T0,12"]
    {
        for (way, steps) in [at(1, 0), at(-1, 0), at(0, 1), at(0, -1)]
            .into_iter()
            .flat_map(|way| (1..10).map(move |steps| (way, steps)))
        {
            let mut page = Page::with(&HOOK);
            page.act(Action::SetEdges { edges: grid.parse().unwrap(), may_cut: false });
            page.edit([Edit::SelectAll]);
            page.edit(vec![Edit::Nudge(way); steps]);
            page.edit([Edit::Cut, Edit::Paste(None)]);
            let is_whole = page.editor.hand().is_some_and(|hand| shapes.contains(hand.stamp()));
            assert!(is_whole && page.cells().is_empty(), "{grid}, {steps} times {way:?}");
        }
    }
}

#[test]
fn a_selection_that_is_nudged_over_the_twisted_edge_of_a_klein_bottle_stays_mirrored() {
    let mut page = Page::with(&HOOK);
    page.act(Action::SetEdges { edges: "K20*,20".parse().unwrap(), may_cut: false });
    page.edit([Edit::SelectAll]);
    page.edit(vec![Edit::Nudge(at(0, -1)); 9]);
    assert_eq!(page.cells(), &cells(&[(15, 15), (14, 15), (13, 15), (13, 16)]));
}

#[test]
fn a_pattern_that_leaves_the_endless_plane_goes_to_the_middle_of_its_board() {
    let mut game = game_of(figure("Gosper glider gun"));
    play(&mut game, [Action::SetEdges { edges: Edges::Walls(Size::new(56, 29)), may_cut: false }]);
    assert_eq!(game.board().cells.bounds(), Some(Rect::new(at(10, 10), 36, 9)));
}

/// Chooses walls as the Edges control does.
fn put_walls(game: &mut Game) {
    let edges = Edges::Walls(game.size_for_edges());
    play(game, [Action::SetEdges { edges, may_cut: false }]);
}

#[test]
fn new_edges_leave_room_round_the_pattern() {
    for (name, size) in [("Glider", Size::FIRST), ("Gosper glider gun", Size::new(52, 25))] {
        let mut game = game_of(figure(name));
        put_walls(&mut game);
        assert_eq!(game.edges(), Edges::Walls(size));
        assert!(size.rect().covers(game.board().cells.bounds().unwrap().grown(8)), "{name}");
    }
}

#[test]
fn walls_come_back_as_they_were_and_grow_if_the_pattern_has() {
    for away in ["", "T0,30"] {
        let mut game = new_game();
        let leave = Action::SetEdges { edges: away.parse().unwrap(), may_cut: false };
        play(&mut game, [Action::NewGrid(Size::new(40, 30)), press(1, 1), leave.clone(), press(30, 2)]);
        put_walls(&mut game);
        assert_eq!(game.edges(), Edges::Walls(Size::new(40, 30)));
        assert_eq!(game.board().cells, cells(&[(1, 1), (30, 2)]));
        play(&mut game, [leave, press(100, 2)]);
        put_walls(&mut game);
        assert_eq!((game.edges(), game.population()), (Edges::Walls(Size::new(116, 30)), 3));
    }
}

#[test]
fn walls_come_back_as_they_were_after_clear() {
    let mut game = new_game();
    let leave = Action::SetEdges { edges: Edges::Endless, may_cut: false };
    play(&mut game, [Action::NewGrid(Size::new(40, 30)), press(1, 1), leave, Action::Clear]);
    put_walls(&mut game);
    assert_eq!(game.edges(), Edges::Walls(Size::new(40, 30)));
}

#[test]
fn a_figure_comes_in_reversed_across_the_twisted_edge_of_a_klein_bottle() {
    let mut page = Page::with(&[]);
    page.act(Action::SetEdges { edges: "K20*,20".parse().unwrap(), may_cut: false });
    page.edit([Edit::Hold(hook()), Edit::Press(at(2, 0))]);
    assert_eq!(page.cells(), &cells(&[(17, 19), (16, 19), (15, 19), (4, 0)]));
}

#[test]
fn the_arrows_of_two_joined_edges_lie_where_they_are_glued_together() {
    for grid in ["T9,8", "T9+2,8", "T9,8-3", "K8*,9", "K8*+1,9", "K9,7*", "C9,8", "S9", "T0,8", "T8,0"] {
        let edges: Edges = grid.parse().unwrap();
        let seams = edges.seams(Rect::sized(9, 9).grown(5));
        assert_eq!(seams.len(), if edges.size().is_some() { 4 } else { 2 }, "{grid}");
        // The two cells that lie along the edge just past an arrow, the one off the board first.
        let past = |seam: &Seam| {
            let cell = seam.arrow + at(seam.way.x.min(0), seam.way.y.min(0));
            let both = [cell, cell - at(seam.way.y.abs(), seam.way.x.abs())];
            if edges.area().contains(cell) { [both[1], both[0]] } else { both }
        };
        for seam in &seams {
            let other = seams.iter().find(|other| other.pair == seam.pair && *other != seam).unwrap();
            assert_eq!(edges.wrapped(past(seam)[0]), past(other)[1], "{grid}");
        }
    }
    assert_eq!(Edges::Walls(Size::FIRST).seams(Size::FIRST.rect()), []);
}

#[test]
fn new_grid_keeps_the_way_that_the_edges_are_joined() {
    for (before, after) in [("K20*,20", "K9*,7"), ("T20+10,20", "T9+1,7"), ("S20", "T9,7"), ("T0,20", "P9,7")]
    {
        let mut page = Page::with(&[]);
        page.act(Action::SetEdges { edges: before.parse().unwrap(), may_cut: false });
        page.act(Action::NewGrid(Size::new(9, 7)));
        assert_eq!(page.game.edges().to_string(), after);
    }
}
