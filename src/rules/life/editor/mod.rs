//! The tool, the hand, the selection and the clipboard. The editor turns what the player does into the game's actions.

mod clipboard;
mod edit;
mod hand;
mod selection;

use self::{
    clipboard::Clipboard,
    hand::advanced,
    selection::{Lifted, Selection},
};
pub use self::{
    edit::{Edit, Tool},
    hand::Hand,
};
use super::{
    Action, AtWalls, Board, Edges, Event, Game, GameState, Placing, Point, Rect, Refusal, Stamp, Turn,
    collision::{Aim, MOST_SHIP_CELLS},
    sandbox::Frame,
};

/// The least width of a cell that can be drawn on, in pixels.
pub const LEAST_CELL_PIXELS: f64 = 4.0;

type Outcome = Result<Vec<Event>, Refusal>;

/// Cells on their way to the board.
#[derive(Debug, Clone)]
struct Placement {
    placing: Placing,
    moves_the_selection: bool,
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

/// Undo and saves leave the editor alone, so it stands beside the [`Game`] that it acts on.
///
/// ```
/// use kletka::life::{Edit, Editor, Game, Point, Saved};
/// use kletka::rng::Seed;
///
/// let mut game = Game::new(Saved::default(), Seed(1));
/// let mut editor = Editor::default();
/// for edit in [Edit::Press(Point::new(2, 2)), Edit::SelectAll, Edit::Lift(None), Edit::Press(Point::new(7, 3))] {
///     editor.edit(&mut game, edit).unwrap();
/// }
/// assert_eq!(game.board().cells.points(), [Point::new(7, 3)]);
/// ```
#[derive(Debug, Clone, Default)]
pub struct Editor {
    tool: Tool,
    hand: Option<Hand>,
    selection: Selection,
    clipboard: Clipboard,
    drag: Option<Drag>,
    /// Whether the board was running when the drag began.
    dragged_during_a_run: bool,
    /// A placement across a wall, which waits for an answer until the next edit or action.
    question: Option<Placement>,
}

impl Editor {
    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn hand(&self) -> Option<&Hand> {
        self.hand.as_ref()
    }

    /// The selection may reach across joined edges.
    pub fn selection(&self) -> Option<Rect> {
        self.selection.area()
    }

    /// The rectangles of the board that are selected. There are several where the selection lies across an edge.
    pub fn selected_areas(&self) -> Vec<Rect> {
        self.selection.frame().into_iter().flat_map(Frame::on_board).collect()
    }

    /// What Identify looks at: the board, or the selected cells on their own. The flag is set for a selection.
    pub fn specimen(&self, game: &Game) -> Result<(Board, bool), Refusal> {
        let board = game.board();
        Ok(match self.selection.frame() {
            // Cells that an edge has parted are put together again, on a plane that has room for them.
            Some(frame) if !board.edges.area().covers(frame.area()) && !board.fills_empty_space() => {
                (Board { cells: frame.gather(&board.cells)?, edges: Edges::Endless, ..board.clone() }, true)
            }
            Some(frame) if !board.cells.lies_within(frame.area()) => {
                (board.with_cells(&frame.cut(&board.cells)?), true)
            }
            _ => (board.clone(), false),
        })
    }

    /// The cells in the hand as they would land if `cell` were pressed, aimed at the rest of the board.
    pub fn aim_at(&self, cell: Point, board: &Board) -> Option<Aim> {
        // This is asked at each move of the pointer, and a large stamp is slow to move.
        let hand = self.hand.as_ref().filter(|hand| hand.stamp().cells().population() <= MOST_SHIP_CELLS)?;
        let placing = hand.placing_at(cell);
        let ship = placing.stamp.cells_for(&board.rule).moved(placing.frame().corner());
        Aim::new(&ship, &board.with_cells(&placing.lifted.taken_from(&board.cells))).ok()
    }

    /// Whether there is nothing to put away.
    pub fn is_idle(&self) -> bool {
        self.hand.is_none() && self.selection().is_none()
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// What is about to be put down, and where: the cells that are being asked about, or else the hand at the cursor.
    pub fn ghost(&self, cursor: Option<Point>) -> Option<(&Stamp, Rect)> {
        match (&self.question, &self.hand) {
            (Some(Placement { placing, .. }), _) => Some((&placing.stamp, placing.frame())),
            (None, hand) => hand.as_ref().zip(cursor).map(|(hand, cell)| (hand.stamp(), hand.frame_at(cell))),
        }
    }

    /// The tool that a press on the board goes to, where a cell is `scale` pixels wide. Cells that are too small to
    /// aim at are not drawn on. With something in the hand, and in a battle, every press is for placing.
    pub fn tool_at(&self, game: &GameState, scale: f64) -> Tool {
        match self.tool {
            _ if self.hand.is_some() || game.battle().is_some() => Tool::Draw,
            Tool::Draw if scale < LEAST_CELL_PIXELS => Tool::Pan,
            tool => tool,
        }
    }

    /// Passes an action to the game, and keeps the hand and the selection true to the board.
    pub fn act(&mut self, game: &mut Game, action: Action) -> Outcome {
        let action = match (action, self.selection()) {
            (Action::Random { .. }, Some(area)) => Action::FillAtRandom(area),
            (action, _) => action,
        };
        let (before, edges_before) = (game.revision(), game.edges());
        let leaves_the_cells = action.leaves_the_cells(game.board());
        let mut events = game.act(action)?;
        self.question = None;
        self.selection.retrace(game, before);
        if game.edges().area() != edges_before.area() {
            self.selection.set(game, None);
        } else if game.edges() != edges_before {
            self.selection.set_across_edges(game, self.selection());
        }
        if !leaves_the_cells {
            events.extend(self.give_up_moving());
        }
        Ok(events)
    }

    /// After a refusal, neither the editor nor the game has changed.
    pub fn edit(&mut self, game: &mut Game, edit: Edit) -> Outcome {
        let is_withdrawn = self.is_asking() && !matches!(edit, Edit::Answer(Some(_)));
        let mut edited = self.clone();
        let events = edited.apply(game, edit)?;
        *self = edited;
        Ok(is_withdrawn.then_some(Event::Withdrawn).into_iter().chain(events).collect())
    }

    /// A refused press is still a press: it withdraws the question about a wall, and may stop the run or end the tour.
    pub fn follow_up(&mut self, game: &mut Game, refusal: Refusal) -> Vec<Event> {
        let withdrawn = self.question.take().map(|_| Event::Withdrawn);
        let outcome = match refusal {
            // Battle leaves the tour, and is then refused by the picture mode of the player's own board.
            Refusal::InPictureMode if !game.settings().pictures => self.act(game, Action::EndTour),
            _ if refusal.stops_the_run() => self.act(game, Action::Stop),
            _ => Ok(Vec::new()),
        };
        withdrawn.into_iter().chain(outcome.unwrap_or_default()).collect()
    }

    fn apply(&mut self, game: &mut Game, edit: Edit) -> Outcome {
        let question = self.question.take();
        match edit {
            Edit::Answer(answer) => match question.zip(answer) {
                Some((placement, answer)) => self.place(game, placement, Some(answer)),
                None => Ok(Vec::new()),
            },
            Edit::ChooseTool(tool) => {
                self.tool = tool;
                // With something in the hand, a drag would place it and select nothing.
                let puts_away =
                    matches!(tool, Tool::Draw | Tool::Label) || (tool == Tool::Select && self.hand.is_some());
                Ok(if puts_away { self.put_away(game) } else { Vec::new() })
            }
            Edit::Press(cell) => self.press(game, cell),
            Edit::Grab(cell) => self.grab(game, cell),
            Edit::DragTo(cell) => self.drag_to(game, cell),
            Edit::Release(cell) => self.release(game, cell),
            Edit::Retract => self.retract(game),
            Edit::Select(area) => self.select(game, Some(area)),
            Edit::SelectAll => {
                self.tool = Tool::Select;
                self.select(game, game.board().cells.bounds())
            }
            Edit::Hold(stamp) => Ok(self.hold(stamp)),
            Edit::Lift(grabbed) => self.lift(game, grabbed),
            Edit::PutAway => Ok(self.put_away(game)),
            Edit::Turn(turn) => self.turn(game, turn),
            Edit::Advance => self.advance(game),
            Edit::Nudge(by) => self.nudge(game, by),
            Edit::Erase => self.erase(game),
            Edit::Copy => self.copy(game),
            Edit::Cut => {
                let copied = self.copy(game)?;
                Ok([self.erase(game)?, copied].concat())
            }
            Edit::Paste(text) => self.paste(text),
        }
    }

    /// Lifted cells are a copy of some on the board, and are out of date once the board changes.
    fn give_up_moving(&mut self) -> Option<Event> {
        self.hand.take_if(|hand| hand.is_moving_cells())?;
        self.drag = None;
        Some(Event::PutAway)
    }

    fn press(&mut self, game: &mut Game, cell: Point) -> Outcome {
        let mut events = match &self.hand {
            Some(hand) => {
                let placement =
                    Placement { placing: hand.placing_at(cell), moves_the_selection: hand.is_moving_cells() };
                self.hand.take_if(|hand| hand.is_moving_cells());
                self.place(game, placement, None)?
            }
            None if game.edges().area().contains(cell) => self.act(game, Action::Press(cell))?,
            None => return Ok(Vec::new()),
        };
        if !self.is_asking() {
            events.push(Event::Pressed(cell));
        }
        Ok(events)
    }

    fn grab(&mut self, game: &mut Game, cell: Point) -> Outcome {
        self.dragged_during_a_run = game.is_running();
        let (drag, events) = if self.hand.is_some() {
            (Some(Drag::Carrying), Vec::new())
        } else if game.battle().is_some() {
            (Some(Drag::PlacingAPiece(cell)), Vec::new())
        } else if self.tool != Tool::Select {
            (
                game.edges().area().contains(cell).then_some(Drag::Drawing { last: cell }),
                self.press(game, cell)?,
            )
        } else if self.selection.frame().is_some_and(|frame| frame.locate(cell).is_some()) {
            (Some(Drag::Carrying), self.lift(game, Some(cell))?)
        } else {
            let before = self.selection();
            self.selection.set(game, None);
            (Some(Drag::Selecting { from: cell, before }), self.act(game, Action::Stop)?)
        };
        self.drag = drag;
        Ok(events)
    }

    fn drag_to(&mut self, game: &mut Game, cell: Point) -> Outcome {
        match self.drag {
            Some(Drag::Drawing { last }) if last != cell => {
                self.drag = Some(Drag::Drawing { last: cell });
                self.act(game, Action::DragTo(cell))
            }
            Some(Drag::Selecting { from, .. }) => self.select(game, Some(Rect::spanning(from, cell))),
            _ => Ok(Vec::new()),
        }
    }

    fn release(&mut self, game: &mut Game, cell: Point) -> Outcome {
        match self.drag.take() {
            Some(Drag::Carrying) => self.press(game, cell),
            Some(Drag::PlacingAPiece(cell)) if game.battle().is_some() => self.press(game, cell),
            Some(Drag::Selecting { from, .. }) if from == cell => Ok(vec![Event::NotDrawing]),
            _ => Ok(Vec::new()),
        }
    }

    /// Leaves the cells, the selection and the run as they were before the drag. A stroke is undone, so Redo brings back
    /// a stroke that was meant after all.
    fn retract(&mut self, game: &mut Game) -> Outcome {
        let mut events = match self.drag.take() {
            Some(Drag::Drawing { .. }) => self.act(game, Action::Undo)?,
            Some(Drag::Selecting { before, .. }) => {
                self.selection.set_across_edges(game, before);
                Vec::new()
            }
            Some(Drag::Carrying) => Vec::from_iter(self.give_up_moving()),
            Some(Drag::PlacingAPiece(_)) | None => return Ok(Vec::new()),
        };
        if self.dragged_during_a_run && !game.is_running() {
            // A run whose cells have all died cannot be started again.
            events.extend(self.act(game, Action::StartOrPause).unwrap_or_default());
        }
        Ok(events)
    }

    fn select(&mut self, game: &Game, area: Option<Rect>) -> Outcome {
        self.selection.set(game, area);
        Ok(Vec::new())
    }

    fn hold(&mut self, stamp: Stamp) -> Vec<Event> {
        self.hand = Some(Hand::new(stamp, Point::default(), None));
        vec![Event::Held]
    }

    fn put_away(&mut self, game: &Game) -> Vec<Event> {
        self.hand = None;
        self.selection.set(game, None);
        vec![Event::PutAway]
    }

    fn lift(&mut self, game: &mut Game, grabbed: Option<Point>) -> Outcome {
        let Lifted { stamp, frame, lift } = self.selection.lift(game)?;
        let grabbed = grabbed.map(|cell| self.selection.grip_at(game, cell));
        let grip = grabbed.map_or(Point::default(), |cell| frame.bottom_left() - cell);
        self.hand = Some(Hand::new(stamp, grip, Some(lift)));
        Ok([self.act(game, Action::Stop)?, vec![Event::Held]].concat())
    }

    /// Cells that would cross a wall become a question to the player.
    fn place(&mut self, game: &mut Game, placement: Placement, at_walls: Option<AtWalls>) -> Outcome {
        let placing = placement.placing.clone();
        let outcome = if placement.moves_the_selection {
            self.selection.put_down(game, placing, at_walls)
        } else {
            self.act(game, Action::Place(placing, at_walls))
        };
        let Err(Refusal::CrossesAWall(cells)) = outcome else { return outcome };
        let stopped = self.act(game, Action::Stop)?;
        self.question = Some(placement);
        Ok([stopped, vec![Event::AskedAboutWalls(cells)]].concat())
    }

    fn move_selection(&mut self, game: &mut Game, placing: Placing) -> Outcome {
        self.place(game, Placement { placing, moves_the_selection: true }, None)
    }

    fn turn(&mut self, game: &mut Game, turn: Turn) -> Outcome {
        if let Some(hand) = &mut self.hand {
            hand.replace_stamp(hand.stamp().turned(turn));
            return Ok(Vec::new());
        }
        let Lifted { stamp, frame, lift } = self.selection.lift(game)?;
        let stamp = stamp.turned(turn);
        let anchor = stamp.frame().centred_on(frame).bottom_left();
        self.move_selection(game, Placing { stamp, anchor, lifted: lift })
    }

    fn advance(&mut self, game: &mut Game) -> Outcome {
        if let Some(hand) = &mut self.hand {
            hand.replace_stamp(advanced(hand.stamp(), game)?.0);
            return Ok(Vec::new());
        }
        let Lifted { stamp, frame, lift } = self.selection.lift(game)?;
        let (stamp, place) = advanced(&stamp, game)?;
        let anchor = place.moved(frame.corner()).bottom_left();
        self.move_selection(game, Placing { stamp, anchor, lifted: lift })
    }

    fn nudge(&mut self, game: &mut Game, by: Point) -> Outcome {
        let Lifted { stamp, frame, lift } = self.selection.lift(game)?;
        let mut events = Vec::from_iter(self.give_up_moving());
        events.extend(
            self.move_selection(game, Placing { stamp, anchor: frame.bottom_left() + by, lifted: lift })?,
        );
        Ok(events)
    }

    fn erase(&mut self, game: &mut Game) -> Outcome {
        self.act(game, Action::Erase(self.selection().ok_or(Refusal::NothingSelected)?))
    }

    fn copy(&mut self, game: &Game) -> Outcome {
        Ok(vec![Event::Copied(self.clipboard.copy(self.selection.stamp(game)?, game.rule())?)])
    }

    /// What was copied here goes into the hand, and so does any pattern under the Select tool. Other text is opened.
    fn paste(&mut self, text: Option<String>) -> Outcome {
        match (self.clipboard.paste(text.as_deref()), text) {
            (Some(stamp), _) => Ok(self.hold(stamp)),
            (None, Some(text)) => Ok(vec![Event::Pasted { text, into_hand: self.tool == Tool::Select }]),
            (None, None) => Err(Refusal::NothingToPaste),
        }
    }
}
