//! The selected rectangle, and what it remembers of being moved and turned.

use std::collections::VecDeque;

use crate::life::{
    Action, AtWalls, Event, Game, Lift, MAX_UNDO_STEPS, Placing, Point, Rect, Refusal, Revision, Stamp,
    sandbox::Frame,
};

/// The selected cells, ready to be put down elsewhere.
#[derive(Debug, Clone)]
pub struct Lifted {
    pub stamp: Stamp,
    /// Where the stamp lies now.
    pub frame: Rect,
    pub lift: Lift,
}

/// The selection's place while the board was at one revision.
#[derive(Debug, Clone, Copy)]
struct Place {
    revision: Revision,
    area: Option<Rect>,
}

#[derive(Debug, Clone, Copy)]
struct Move {
    from: Place,
    to: Place,
}

#[derive(Debug, Clone, Default)]
pub struct Selection {
    /// After a move the frame may reach across joined edges.
    frame: Option<Frame>,
    /// The cells that were last put down. Until the board changes they float, so the cells under them are not selected.
    floating: Option<(Revision, Lifted)>,
    /// The moves in their order, so that undo and redo can take the frame along.
    moves: VecDeque<Move>,
}

impl Selection {
    pub fn area(&self) -> Option<Rect> {
        self.frame.as_ref().map(Frame::area)
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frame.as_ref()
    }

    /// Selects as much of `area` as is on the board.
    pub fn set(&mut self, game: &Game, area: Option<Rect>) {
        self.set_across_edges(game, area.and_then(|area| area.overlap(game.edges().area())));
    }

    /// Selects `area`, with what it reaches across joined edges.
    pub fn set_across_edges(&mut self, game: &Game, area: Option<Rect>) {
        self.frame = area.and_then(|area| Frame::new(area, game.edges()));
        self.floating = None;
    }

    /// The cell of the frame by which the selection is held when `cell` of the board is grabbed.
    pub fn grip_at(&self, game: &Game, cell: Point) -> Point {
        // Held by the cell that it stands for, a frame across a twisted edge would be turned over without being moved.
        let frame = self.frame().filter(|_| !game.edges().are_twisted());
        frame.and_then(|frame| frame.locate(cell)).unwrap_or(cell)
    }

    /// All the cells within the frame.
    pub fn stamp(&self, game: &Game) -> Result<Stamp, Refusal> {
        let frame = self.frame().ok_or(Refusal::NothingSelected)?;
        let cells = frame.gather(&game.board().cells).ok();
        let stamp =
            cells.and_then(|cells| Stamp::cut(&cells, frame.area())).ok_or(Refusal::TooLargeToHold)?;
        Ok(stamp.under(game.rule()))
    }

    /// The board keeps the cells until they are put down.
    pub fn lift(&self, game: &Game) -> Result<Lifted, Refusal> {
        if let Some((revision, lifted)) = &self.floating
            && *revision == game.revision()
        {
            return Ok(lifted.clone());
        }
        let (stamp, frame) = (self.stamp(game)?, self.frame().ok_or(Refusal::NothingSelected)?);
        let lift = Lift { cells: frame.cut(&game.board().cells)?, ..Lift::default() };
        Ok(Lifted { stamp, frame: frame.area(), lift })
    }

    /// Moves the selected cells, and the frame with them.
    pub fn put_down(
        &mut self,
        game: &mut Game,
        placing: Placing,
        at_walls: Option<AtWalls>,
    ) -> Result<Vec<Event>, Refusal> {
        let from = self.place(game);
        let Lift { cells, covered } = game.board().gain_from(&placing);
        let events = game.act(Action::Place(placing.clone(), at_walls))?;
        let (stamp, frame) = brought_round(game, placing);
        self.set_across_edges(game, Some(frame));
        let lifted =
            Lifted { stamp, frame, lift: Lift { cells: cells.clipped(game.edges().area()), covered } };
        self.floating = self.frame.is_some().then(|| (game.revision(), lifted));
        if game.revision() != from.revision {
            self.moves.push_back(Move { from, to: self.place(game) });
        }
        if self.moves.len() > MAX_UNDO_STEPS {
            self.moves.pop_front();
        }
        Ok(events)
    }

    /// Moves the frame with the cells, if the step from `before` to the present board has undone or redone a move.
    pub fn retrace(&mut self, game: &Game, before: Revision) {
        let mut ways = self.moves.iter().flat_map(|&Move { from, to }| [(from, to), (to, from)]);
        let taken = ways.find(|(start, end)| start.revision == before && end.revision == game.revision());
        if let Some((_, end)) = taken
            && self.frame.is_some()
        {
            self.set_across_edges(game, end.area);
        }
    }

    fn place(&self, game: &Game) -> Place {
        Place { revision: game.revision(), area: self.area() }
    }
}

/// A stamp whose middle has gone over a joined edge comes in at the other side, mirrored or turned if that edge is.
fn brought_round(game: &Game, placing: Placing) -> (Stamp, Rect) {
    let (edges, area, stamp) = (game.edges(), placing.frame(), placing.stamp);
    let frame = edges.are_twisted().then(|| Frame::new(area, edges)).flatten();
    if let Some(piece) = frame.and_then(|frame| frame.middle_piece()).filter(|piece| piece.is_turned()) {
        let rule = &game.board().rule;
        let cells = stamp.cells_for(rule).rearranged(&|cell| piece.on_board_at(cell + area.corner()));
        if let Some(turned) = Stamp::cut(&cells, piece.on_board(area)) {
            return (turned.under(rule), piece.on_board(area));
        }
    }
    (stamp, area.moved(edges.wrapped(area.centre()) - area.centre()))
}
