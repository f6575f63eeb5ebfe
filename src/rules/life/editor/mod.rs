//! The tool, the hand, the selection and the clipboard. The editor turns what the player does into the game's actions.

mod clipboard;
mod moving;
mod selection;

use self::{
    clipboard::Copied,
    moving::WallQuestion,
    selection::{Lifted, Selection},
};
use super::{
    Action, AtWalls, Board, Edges, Event, Game, Lift, Placing, Point, Rect, Refusal, Stamp, Turn,
    sandbox::Frame,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
    Pan,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Edit {
    ChooseTool(Tool),
    /// Puts down what is in the hand, or else flips the cell or places a piece on it.
    Press(Point),
    /// A pointer goes down, moves and comes up. What that does depends on the tool, the hand and the selection.
    Grab(Point),
    DragTo(Point),
    Release(Point),
    /// The pointer that went down has turned out to be the first finger of a pinch.
    Retract,
    Select(Rect),
    SelectAll,
    Hold(Stamp),
    /// Picks the selection up by this cell, or else by its bottom left.
    Lift(Option<Point>),
    /// Empties the hand and the selection.
    PutAway,
    /// Turns what is in the hand, or else the selection where it lies.
    Turn(Turn),
    /// Makes the next generation of what is in the hand, or else of the selection, as if it were alone.
    Advance,
    /// Moves the selection by so many cells.
    Nudge(Point),
    /// Says what to do with the cells that would cross a wall, or gives up putting them down.
    Answer(Option<AtWalls>),
    Erase,
    Copy,
    Cut,
    /// With the clipboard's text, if the browser gives it.
    Paste(Option<String>),
}

/// Cells that are waiting to be put down.
#[derive(Debug, Clone)]
pub struct Hand {
    stamp: Stamp,
    /// From the cell under the pointer to the stamp's bottom left.
    grip: Point,
    /// The board's cells that are being moved. Without them, the stamp can be put down again and again.
    lifted: Option<Lift>,
}

impl Hand {
    pub fn stamp(&self) -> &Stamp {
        &self.stamp
    }

    /// Where the stamp would land if `cell` were pressed.
    pub fn frame_at(&self, cell: Point) -> Rect {
        self.stamp.frame_at(cell + self.grip)
    }
}

/// What a pointer that is down is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Drag {
    Drawing {
        last: Point,
    },
    /// `before` is the selection that this one replaces.
    Selecting {
        from: Point,
        before: Option<Rect>,
    },
    Carrying,
    /// A battle's piece goes down only when the pointer comes up, since the twentieth cannot be taken back.
    PlacingAPiece(Point),
}

/// Undo and saves leave it alone, so it stands beside the [`Game`] that it acts on.
///
/// ```
/// use kletka::life::{Edit, Editor, Game, Point, Saved};
/// use kletka::rng::Seed;
///
/// let mut game = Game::new(Saved::default(), Seed(1));
/// let mut editor = Editor::default();
/// for edit in [Edit::Press(Point::new(2, 2)), Edit::SelectAll, Edit::Lift(None), Edit::Press(Point::new(7, 3))] {
///     editor.edit(&mut game, edit);
/// }
/// assert_eq!(game.board().cells.points(), [Point::new(7, 3)]);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Editor {
    tool: Tool,
    hand: Option<Hand>,
    selection: Selection,
    copied: Option<Copied>,
    drag: Option<Drag>,
    /// Whether the board was running when the drag began.
    dragged_during_a_run: bool,
    /// It stands until the next edit or action.
    question: Option<WallQuestion>,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    /// It may reach across joined edges.
    pub fn selection(&self) -> Option<Rect> {
        self.selection.area()
    }

    /// The rectangles of the board that are selected. There are several where the selection lies across an edge.
    pub fn selected_areas(&self) -> Vec<Rect> {
        self.selection.frame().into_iter().flat_map(Frame::on_board).collect()
    }

    /// What Identify looks at: the board, or the selected cells on their own. It says whether they are a selection.
    pub fn specimen(&self, game: &Game) -> Result<(Board, bool), Refusal> {
        let board = game.board();
        Ok(match self.selection.frame() {
            // Cells that an edge has parted are put together again, on a plane that has room for them.
            Some(frame) if !board.edges.area().covers(frame.area()) && !board.fills_the_void() => {
                (Board { cells: frame.gather(&board.cells)?, edges: Edges::Endless, ..board.clone() }, true)
            }
            Some(frame) if !board.cells.lies_within(frame.area()) => {
                (board.with_cells(&frame.cut(&board.cells)?), true)
            }
            _ => (board.clone(), false),
        })
    }

    /// Whether there is nothing to put away.
    pub fn is_idle(&self) -> bool {
        self.hand.is_none() && self.selection().is_none()
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// What is about to be put down, and where: that which is being asked about, or else the hand at the cursor.
    pub fn ghost(&self, cursor: Option<Point>) -> Option<(&Stamp, Rect)> {
        match (&self.question, &self.hand) {
            (Some(WallQuestion { placing, .. }), _) => Some((&placing.stamp, placing.frame())),
            (None, hand) => hand.as_ref().zip(cursor).map(|(hand, cell)| (&hand.stamp, hand.frame_at(cell))),
        }
    }

    /// Whether a drag is the camera's, and so not the editor's.
    pub fn pans(&self, game: &Game) -> bool {
        self.tool == Tool::Pan && self.hand.is_none() && game.battle().is_none()
    }

    /// Passes an action to the game, and keeps the hand and the selection true to the board.
    pub fn act(&mut self, game: &mut Game, action: Action) -> Vec<Event> {
        self.question = None;
        let (before, edges_before) = (game.revision(), game.edges());
        let leaves_the_cells = action.leaves_the_cells(game.board());
        let mut events = game.act(action);
        self.selection.retrace(game, before);
        if game.edges().area() != edges_before.area() {
            self.selection.set(game, None);
        } else if game.edges() != edges_before {
            self.selection.set_across_edges(game, self.selection());
        }
        if !leaves_the_cells && events.contains(&Event::Done) {
            events.extend(self.give_up_moving());
        }
        events
    }

    pub fn edit(&mut self, game: &mut Game, edit: Edit) -> Vec<Event> {
        let question = self.question.take();
        let withdrawn = question.is_some() && !matches!(edit, Edit::Answer(Some(_)));
        let events =
            self.try_edit(game, edit, question).unwrap_or_else(|refusal| vec![Event::Refused(refusal)]);
        withdrawn.then_some(Event::Withdrawn).into_iter().chain(events).collect()
    }

    fn try_edit(
        &mut self,
        game: &mut Game,
        edit: Edit,
        question: Option<WallQuestion>,
    ) -> Result<Vec<Event>, Refusal> {
        Ok(match edit {
            Edit::Answer(answer) => match question.zip(answer) {
                Some((question, answer)) => self.place(game, question, Some(answer)),
                None => Vec::new(),
            },
            Edit::ChooseTool(tool) => {
                self.tool = tool;
                match tool {
                    Tool::Draw => self.put_away(game),
                    // With something in the hand, a drag would place it and select nothing.
                    Tool::Select if self.hand.is_some() => self.put_away(game),
                    Tool::Select | Tool::Pan => Vec::new(),
                }
            }
            Edit::Press(cell) => self.press(game, cell),
            Edit::Grab(cell) => self.grab(game, cell)?,
            Edit::DragTo(cell) => self.drag_to(game, cell),
            Edit::Release(cell) => self.release(game, cell),
            Edit::Retract => self.retract(game),
            Edit::Select(area) => {
                self.selection.set(game, Some(area));
                Vec::new()
            }
            Edit::SelectAll => {
                self.tool = Tool::Select;
                self.selection.set(game, game.board().cells.bounds());
                Vec::new()
            }
            Edit::Hold(stamp) => self.hold(stamp),
            Edit::Lift(grabbed) => self.lift(game, grabbed)?,
            Edit::PutAway => self.put_away(game),
            Edit::Turn(turn) => self.turn(game, turn)?,
            Edit::Advance => self.advance(game)?,
            Edit::Nudge(by) => self.nudge(game, by)?,
            Edit::Erase => self.erase(game),
            Edit::Copy => self.copy(game)?.into_iter().collect(),
            Edit::Cut => {
                let copied = self.copy(game)?;
                self.erase(game).into_iter().chain(copied).collect()
            }
            Edit::Paste(text) => self.paste(text)?,
        })
    }

    /// Lifted cells are a copy of some on the board, and are out of date once the board changes.
    fn give_up_moving(&mut self) -> Option<Event> {
        self.hand.take_if(|hand| hand.lifted.is_some())?;
        self.drag = None;
        Some(Event::PutAway)
    }

    fn press(&mut self, game: &mut Game, cell: Point) -> Vec<Event> {
        let mut events = match self.hand.clone() {
            Some(Hand { stamp, grip, lifted: Some(lifted) }) => {
                self.hand = None;
                self.move_selection(game, Placing { stamp, anchor: cell + grip, lifted })
            }
            Some(Hand { stamp, grip, lifted: None }) => {
                let placing = Placing { stamp, anchor: cell + grip, lifted: Lift::default() };
                self.place(game, WallQuestion { placing, moves_the_selection: false }, None)
            }
            None if game.edges().area().contains(cell) => self.act(game, Action::Press(cell)),
            None => return Vec::new(),
        };
        if events.contains(&Event::Done) {
            events.push(Event::Pressed(cell));
        }
        events
    }

    fn grab(&mut self, game: &mut Game, cell: Point) -> Result<Vec<Event>, Refusal> {
        self.drag = None;
        self.dragged_during_a_run = game.is_running();
        if self.hand.is_some() {
            self.drag = Some(Drag::Carrying);
            Ok(Vec::new())
        } else if game.battle().is_some() {
            self.drag = Some(Drag::PlacingAPiece(cell));
            Ok(Vec::new())
        } else if self.tool != Tool::Select {
            if game.edges().area().contains(cell) {
                self.drag = Some(Drag::Drawing { last: cell });
            }
            Ok(self.press(game, cell))
        } else if self.selection.frame().is_some_and(|frame| frame.locate(cell).is_some()) {
            let events = self.lift(game, Some(cell))?;
            self.drag = Some(Drag::Carrying);
            Ok(events)
        } else {
            self.drag = Some(Drag::Selecting { from: cell, before: self.selection() });
            self.selection.set(game, None);
            Ok(self.act(game, Action::Stop))
        }
    }

    fn drag_to(&mut self, game: &mut Game, cell: Point) -> Vec<Event> {
        match self.drag {
            Some(Drag::Drawing { last }) if last != cell => {
                self.drag = Some(Drag::Drawing { last: cell });
                self.act(game, Action::DragTo(cell))
            }
            Some(Drag::Selecting { from, .. }) => {
                self.selection.set(game, Some(Rect::spanning(from, cell)));
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    fn release(&mut self, game: &mut Game, cell: Point) -> Vec<Event> {
        match self.drag.take() {
            Some(Drag::Carrying) => self.press(game, cell),
            Some(Drag::PlacingAPiece(cell)) if game.battle().is_some() => self.press(game, cell),
            Some(Drag::Selecting { from, .. }) if from == cell => vec![Event::NotDrawing],
            _ => Vec::new(),
        }
    }

    /// Leaves the cells, the selection and the run as they were before the drag. A stroke is undone, so Redo brings back
    /// one that was meant after all.
    fn retract(&mut self, game: &mut Game) -> Vec<Event> {
        let mut events = match self.drag.take() {
            Some(Drag::Drawing { .. }) => self.act(game, Action::Undo),
            Some(Drag::Selecting { before, .. }) => {
                self.selection.set_across_edges(game, before);
                Vec::new()
            }
            Some(Drag::Carrying) => Vec::from_iter(self.give_up_moving()),
            Some(Drag::PlacingAPiece(_)) | None => return Vec::new(),
        };
        if self.dragged_during_a_run && !game.is_running() {
            events.extend(self.act(game, Action::StartOrPause));
        }
        events
    }

    fn hold(&mut self, stamp: Stamp) -> Vec<Event> {
        self.hand = Some(Hand { stamp, grip: Point::default(), lifted: None });
        vec![Event::Held]
    }

    fn put_away(&mut self, game: &Game) -> Vec<Event> {
        self.hand = None;
        self.selection.set(game, None);
        vec![Event::PutAway]
    }

    fn lift(&mut self, game: &mut Game, grabbed: Option<Point>) -> Result<Vec<Event>, Refusal> {
        let Some(Lifted { stamp, frame, lift }) = self.selection.lift(game)? else { return Ok(Vec::new()) };
        let grabbed = grabbed.map(|cell| self.selection.grip_at(game, cell));
        let grip = grabbed.map_or(Point::default(), |cell| frame.bottom_left() - cell);
        self.hand = Some(Hand { stamp, grip, lifted: Some(lift) });
        let mut events = self.act(game, Action::Stop);
        events.push(Event::Held);
        Ok(events)
    }

    fn erase(&mut self, game: &mut Game) -> Vec<Event> {
        match self.selection() {
            Some(area) => self.act(game, Action::Erase(area)),
            None => Vec::new(),
        }
    }
}
