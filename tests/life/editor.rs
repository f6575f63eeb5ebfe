use kletka::life::{
    Action, Board, Cells, Edit, Editor, Event, Game, Point, Rect, Refusal, Size, Stamp, Tool, Turn,
    battle::BattleRefusal,
};

use crate::{cells, game_of};

pub const HOOK: [(i64, i64); 4] = [(4, 4), (5, 4), (6, 4), (6, 5)];

pub struct Page {
    pub game: Game,
    pub editor: Editor,
}

impl Page {
    pub fn with(points: &[(i64, i64)]) -> Self {
        Self { game: game_of(Board { cells: cells(points), ..Board::default() }), editor: Editor::default() }
    }

    /// Gives the events of the last edit.
    pub fn edit(&mut self, edits: impl IntoIterator<Item = Edit>) -> Vec<Event> {
        edits
            .into_iter()
            .map(|edit| self.editor.edit(&mut self.game, edit).unwrap())
            .last()
            .unwrap_or_default()
    }

    /// Gives the reason why the edit is refused.
    pub fn refusal(&mut self, edit: Edit) -> Refusal {
        self.editor.edit(&mut self.game, edit).unwrap_err()
    }

    pub fn act(&mut self, action: Action) {
        assert_eq!(self.editor.act(&mut self.game, action).unwrap()[0], Event::Done);
    }

    pub fn drag(&mut self, from: Point, to: Point) {
        self.edit([Edit::Grab(from), Edit::DragTo(to), Edit::Release(to)]);
    }

    pub fn cells(&self) -> &Cells {
        &self.game.board().cells
    }
}

pub fn at(x: i64, y: i64) -> Point {
    Point::new(x, y)
}

pub fn hook_at(x: i64, y: i64) -> Cells {
    cells(&HOOK).moved(at(x - 4, y - 4))
}

pub fn hook() -> Stamp {
    Stamp::of(&cells(&HOOK)).unwrap()
}

#[test]
fn a_drag_draws_with_the_draw_tool_unless_it_begins_off_the_board() {
    let mut page = Page::with(&[]);
    page.drag(at(-1, 0), at(3, 0));
    assert!(page.cells().is_empty());
    page.drag(at(1, 0), at(3, 0));
    page.edit([Edit::DragTo(at(9, 0))]);
    assert_eq!(page.cells(), &cells(&[(1, 0), (2, 0), (3, 0)]));
}

#[test]
fn a_drag_selects_within_the_board_and_stops_the_run() {
    let mut page = Page::with(&HOOK);
    page.edit([Edit::ChooseTool(Tool::Select)]);
    page.act(Action::StartOrPause);
    page.drag(at(15, 3), at(30, -4));
    assert_eq!(page.editor.selection(), Some(Rect::new(at(15, 0), 5, 4)));
    assert_eq!((page.game.is_running(), page.cells()), (false, &cells(&HOOK)));
}

#[test]
fn a_selection_is_dragged_by_the_cell_that_was_grabbed_as_one_step_of_undo() {
    let mut page = Page::with(&HOOK);
    page.edit([Edit::SelectAll]);
    page.drag(at(5, 4), at(11, 12));
    assert_eq!(
        (page.cells(), page.editor.selection()),
        (&hook_at(10, 12), Some(Rect::new(at(10, 12), 3, 2)))
    );
    assert!(page.editor.hand().is_none());
    page.act(Action::Undo);
    assert_eq!(page.cells(), &cells(&HOOK));
}

#[test]
fn a_lifted_selection_stays_on_the_board_until_it_is_put_down() {
    let mut page = Page::with(&HOOK);
    assert_eq!(page.edit([Edit::SelectAll, Edit::Lift(None)]), [Event::Done, Event::Held]);
    assert_eq!(page.editor.hand().unwrap().frame_at(at(0, 9)), Rect::new(at(0, 8), 3, 2));
    assert_eq!(page.edit([Edit::PutAway]), [Event::PutAway]);
    assert_eq!((page.cells(), page.editor.selection()), (&cells(&HOOK), None));
}

#[test]
fn a_figure_stays_in_the_hand_and_is_put_down_on_release() {
    let mut page = Page::with(&[]);
    page.edit([Edit::Hold(hook()), Edit::Grab(at(0, 0)), Edit::DragTo(at(2, 3))]);
    assert!(page.cells().is_empty());
    assert_eq!(page.edit([Edit::Release(at(2, 3))]), [Event::Done, Event::Pressed(at(2, 3))]);
    page.edit([Edit::Press(at(10, 11))]);
    assert_eq!(page.cells(), &hook_at(2, 2).union(&hook_at(10, 10)));
    page.edit([Edit::ChooseTool(Tool::Draw)]);
    assert!(page.editor.hand().is_none());
}

#[test]
fn a_turn_turns_the_hand_and_leaves_the_selection_as_it_lies() {
    let mut page = Page::with(&HOOK);
    page.edit([Edit::SelectAll, Edit::Hold(hook()), Edit::Turn(Turn::Mirror)]);
    assert_eq!(page.editor.hand().unwrap().stamp(), &hook().turned(Turn::Mirror));
    assert_eq!(page.cells(), &cells(&HOOK));
}

#[test]
fn a_selection_turns_where_it_lies_and_four_turns_bring_it_back() {
    let mut page = Page::with(&HOOK);
    page.edit([Edit::SelectAll, Edit::Turn(Turn::Clockwise)]);
    assert_eq!(page.cells(), &cells(&[(5, 4), (5, 5), (5, 6), (4, 6)]));
    page.edit(vec![Edit::Turn(Turn::Clockwise); 3]);
    assert_eq!((page.cells(), page.editor.selection()), (&cells(&HOOK), cells(&HOOK).bounds()));
}

#[test]
fn a_cut_empties_the_selection_and_pastes_back_whatever_its_line_ends_have_become() {
    let mut page = Page::with(&[HOOK.as_slice(), &[(15, 15)]].concat());
    let events = page.edit([Edit::Select(Rect::new(at(4, 4), 3, 2)), Edit::Cut]);
    let [Event::Done, Event::Copied(text)] = &events[..] else { panic!("{events:?}") };
    assert_eq!(text, "x = 3, y = 2, rule = B3/S23\n3o$2bo!\n");
    assert_eq!(page.cells(), &cells(&[(15, 15)]));
    for clipboard in [Some(text.replace('\n', "\r\n")), None] {
        assert_eq!(page.edit([Edit::PutAway, Edit::Paste(clipboard)]), [Event::Held]);
        assert_eq!(page.editor.hand().unwrap().stamp(), &hook());
    }
}

#[test]
fn other_text_is_opened_or_under_the_select_tool_goes_into_the_hand() {
    let mut page = Page::with(&HOOK);
    assert_eq!(page.refusal(Edit::Paste(None)), Refusal::NothingToPaste);
    page.edit([Edit::SelectAll, Edit::Copy]);
    for (tool, into_hand) in [(Tool::Select, true), (Tool::Draw, false)] {
        let events = page.edit([Edit::ChooseTool(tool), Edit::Paste(Some("3o!".to_owned()))]);
        assert_eq!(events, [Event::Pasted { text: "3o!".to_owned(), into_hand }]);
    }
}

#[test]
fn without_a_selection_nothing_is_lifted_turned_erased_or_copied() {
    let mut page = Page::with(&HOOK);
    for edit in [Edit::Lift(None), Edit::Turn(Turn::Mirror), Edit::Erase, Edit::Copy, Edit::Cut] {
        assert_eq!(page.refusal(edit), Refusal::NothingSelected);
    }
    assert_eq!(page.cells(), &cells(&HOOK));
}

#[test]
fn a_selection_that_is_too_large_to_hold_is_refused_and_nothing_is_lost() {
    let mut page = Page::with(&[]);
    page.game.set_percent(100);
    page.act(Action::NewGrid(Size::new(501, 500)));
    page.act(Action::Random { view: Rect::default() });
    page.edit([Edit::SelectAll]);
    for edit in [Edit::Lift(None), Edit::Grab(at(1, 1)), Edit::Turn(Turn::Mirror), Edit::Copy, Edit::Cut] {
        assert_eq!(page.refusal(edit), Refusal::TooLargeToHold);
    }
    assert_eq!((page.edit([Edit::Release(at(1, 1))]), page.cells().population()), (vec![], 250_500));
}

#[test]
fn a_board_of_another_size_ends_the_selection() {
    let mut page = Page::with(&HOOK);
    page.edit([Edit::SelectAll]);
    page.act(Action::Step);
    assert!(page.editor.selection().is_some());
    page.act(Action::NewGrid(Size::new(9, 9)));
    assert_eq!(page.editor.selection(), None);
}

#[test]
fn in_a_battle_every_tool_places_one_piece() {
    for tool in [Tool::Draw, Tool::Select, Tool::Pan, Tool::Label] {
        let mut page = Page::with(&[]);
        page.edit([Edit::ChooseTool(tool)]);
        assert_eq!(page.editor.tool_at(&page.game, 10.0), tool);
        page.act(Action::Battle { computer: None });
        assert_eq!(page.editor.tool_at(&page.game, 1.0), Tool::Draw);
        page.drag(at(1, 1), at(5, 5));
        assert_eq!((page.game.population(), page.editor.selection()), (1, None));
        assert_eq!(page.refusal(Edit::Press(at(1, 1))), Refusal::Battle(BattleRefusal::CellIsTaken));
    }
}

#[test]
fn choosing_select_puts_a_figure_away_so_that_a_drag_selects() {
    let mut page = Page::with(&HOOK);
    page.edit([Edit::Hold(hook()), Edit::ChooseTool(Tool::Pan)]);
    assert!(page.editor.hand().is_some());
    page.edit([Edit::ChooseTool(Tool::Select)]);
    page.drag(at(4, 4), at(6, 5));
    page.edit([Edit::ChooseTool(Tool::Select)]);
    assert_eq!(page.editor.selection(), Some(Rect::new(at(4, 4), 3, 2)));
    assert_eq!(page.cells(), &cells(&HOOK));
}

#[test]
fn a_move_is_given_up_when_the_board_changes_under_it() {
    let random = Action::Random { view: Rect::default() };
    for action in [Action::Step, random, Action::StartOrPause, Action::Clear, Action::GoTo(900)] {
        let mut page = Page::with(&HOOK);
        page.edit([Edit::SelectAll, Edit::Lift(None)]);
        page.act(action.clone());
        assert!(page.editor.hand().is_none(), "{action:?}");
        let before = page.cells().clone();
        page.drag(at(15, 15), at(15, 15));
        assert_eq!(page.cells(), &before, "{action:?}");
    }
}

#[test]
fn a_figure_stays_in_the_hand_while_the_board_steps() {
    let mut page = Page::with(&HOOK);
    page.edit([Edit::Hold(hook())]);
    page.act(Action::Step);
    assert!(page.editor.hand().is_some());
}

#[test]
fn a_selection_takes_none_of_the_cells_that_it_has_passed_over() {
    let line = [(3, 5), (4, 5), (5, 5), (6, 5), (7, 5)];
    let beside = cells(&[(5, 3), (5, 7)]);
    let mut page = Page::with(&[line.as_slice(), &[(5, 3), (5, 7)]].concat());
    let start = page.cells().clone();
    page.edit([Edit::ChooseTool(Tool::Select), Edit::Select(Rect::new(at(3, 5), 5, 1))]);
    page.edit(vec![Edit::Turn(Turn::Clockwise); 2]);
    assert_eq!(page.cells(), &start);
    page.drag(at(4, 5), at(4, 7));
    page.drag(at(4, 7), at(4, 12));
    assert_eq!(page.cells(), &cells(&line).moved(at(0, 7)).union(&beside));
}

#[test]
fn an_edit_that_changes_no_cell_keeps_the_way_back_to_the_start() {
    let mut page = Page::with(&HOOK);
    page.act(Action::Step);
    page.edit([Edit::SelectAll]);
    let inside = page.editor.selection().unwrap().centre();
    page.drag(inside, inside);
    page.edit([Edit::Select(Rect::new(at(15, 15), 3, 3)), Edit::Erase, Edit::Turn(Turn::Mirror)]);
    page.act(Action::Reset);
    assert_eq!(page.cells(), &cells(&HOOK));
}

#[test]
fn the_frame_goes_back_and_forth_with_undo_and_redo() {
    let mut page = Page::with(&HOOK);
    page.edit([Edit::SelectAll]);
    page.drag(at(5, 4), at(11, 12));
    page.edit([Edit::Turn(Turn::Clockwise)]);
    for action in [Action::Undo, Action::Undo, Action::Redo, Action::Redo] {
        page.act(action);
        assert_eq!(page.editor.selection(), page.cells().bounds());
    }
}

#[test]
fn a_stroke_that_is_retracted_leaves_the_cells_and_the_run_as_they_were() {
    let mut page = Page::with(&HOOK);
    page.act(Action::StartOrPause);
    page.edit([Edit::Grab(at(9, 9)), Edit::DragTo(at(12, 9)), Edit::Retract, Edit::DragTo(at(14, 9))]);
    assert_eq!((page.cells(), page.game.is_running()), (&cells(&HOOK), true));
}

#[test]
fn a_second_cut_leaves_the_cut_cells_on_the_clipboard() {
    for again in [Edit::Cut, Edit::Copy] {
        let mut page = Page::with(&HOOK);
        page.edit([Edit::SelectAll, Edit::Cut]);
        assert_eq!(page.refusal(again), Refusal::NothingToCopy);
        page.edit([Edit::Paste(None)]);
        assert_eq!(page.editor.hand().unwrap().stamp(), &hook());
    }
}

#[test]
fn a_pinch_in_a_battle_places_no_piece() {
    let mut page = Page::with(&[]);
    page.act(Action::Battle { computer: None });
    page.edit([Edit::Grab(at(9, 9)), Edit::DragTo(at(10, 9)), Edit::Retract, Edit::Release(at(10, 9))]);
    assert_eq!(page.game.population(), 0);
}

#[test]
fn a_pinch_under_the_select_tool_leaves_the_selection_and_the_run_as_they_were() {
    for first_finger in [at(5, 4), at(15, 15)] {
        let mut page = Page::with(&HOOK);
        page.edit([Edit::SelectAll]);
        page.act(Action::StartOrPause);
        page.edit([Edit::Grab(first_finger), Edit::DragTo(at(12, 9)), Edit::Retract]);
        assert_eq!((page.editor.selection(), page.game.is_running()), (cells(&HOOK).bounds(), true));
    }
}

#[test]
fn a_press_under_the_select_tool_says_why_it_has_drawn_nothing() {
    let mut page = Page::with(&[]);
    page.edit([Edit::ChooseTool(Tool::Select)]);
    assert_eq!(page.edit([Edit::Grab(at(3, 3)), Edit::Release(at(3, 3))]), [Event::NotDrawing]);
    assert_eq!(page.edit([Edit::Grab(at(3, 3)), Edit::DragTo(at(4, 4)), Edit::Release(at(4, 4))]), []);
}

#[test]
fn an_advance_that_is_refused_lets_the_run_go_on() {
    let board = Board { cells: cells(&HOOK), rule: "B03/S23".parse().unwrap(), ..Board::default() };
    let mut page = Page { game: game_of(board), editor: Editor::default() };
    page.edit([Edit::Hold(hook())]);
    page.act(Action::StartOrPause);
    let refusal = page.refusal(Edit::Advance);
    assert_eq!(refusal, Refusal::CannotAdvanceUnderB0);
    page.editor.follow_up(&mut page.game, refusal);
    assert!(page.game.is_running());
}
