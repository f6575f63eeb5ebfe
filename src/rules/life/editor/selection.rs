//! The selected rectangle, and what it remembers of being moved and turned.

use std::collections::VecDeque;

use crate::life::{
    Action, AtWalls, Event, Game, Lift, MAX_UNDO_STEPS, Placing, Rect, Refusal, Revision, Stamp,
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
    area: Option<Rect>,
    /// What was last put down. Until the board changes it floats: the cells that it came to cover are no part of it.
    floating: Option<(Revision, Lifted)>,
    /// The latest last, for undo and redo to take the frame along.
    moves: VecDeque<Move>,
}

impl Selection {
    pub fn area(&self) -> Option<Rect> {
        self.area
    }

    pub fn set(&mut self, game: &Game, area: Option<Rect>) {
        self.area = area.and_then(|area| area.overlap(game.edges().area()));
        self.floating = None;
    }

    /// Everything within the frame.
    pub fn stamp(&self, game: &Game) -> Result<Option<Stamp>, Refusal> {
        let cut = |area| {
            Stamp::cut(&game.board().cells, area)
                .map(|stamp| stamp.under(&game.board().rule))
                .ok_or(Refusal::TooLargeToHold)
        };
        self.area.map(cut).transpose()
    }

    /// The board keeps the cells until they are put down.
    pub fn lift(&self, game: &Game) -> Result<Option<Lifted>, Refusal> {
        if let Some((revision, lifted)) = &self.floating
            && *revision == game.revision()
        {
            return Ok(Some(lifted.clone()));
        }
        let lifted = |(stamp, frame)| Lifted {
            stamp,
            frame,
            lift: Lift { cells: game.board().cells.clipped(frame), ..Lift::default() },
        };
        Ok(self.stamp(game)?.zip(self.area).map(lifted))
    }

    /// Moves the selected cells, and the frame with them unless the game refuses.
    pub fn put_down(&mut self, game: &mut Game, placing: Placing, at_walls: Option<AtWalls>) -> Vec<Event> {
        let from = self.place(game);
        let Lift { cells, covered } = game.board().gain_from(&placing);
        let events = game.act(Action::Place(placing.clone(), at_walls));
        if !events.contains(&Event::Done) {
            return events;
        }
        // A frame that has gone over a joined edge comes in at the other side.
        let frame = placing.frame();
        let frame = frame.moved(game.edges().wrapped(frame.centre()) - frame.centre());
        self.set(game, Some(frame));
        let lifted = Lifted {
            stamp: placing.stamp,
            frame,
            lift: Lift { cells: cells.clipped(game.edges().area()), covered },
        };
        self.floating = self.area.map(|_| (game.revision(), lifted));
        if game.revision() != from.revision {
            self.moves.push_back(Move { from, to: self.place(game) });
        }
        if self.moves.len() > MAX_UNDO_STEPS {
            self.moves.pop_front();
        }
        events
    }

    /// Goes with the cells, if the step from `before` to the present board has undone or redone a move.
    pub fn retrace(&mut self, game: &Game, before: Revision) {
        let mut ways = self.moves.iter().flat_map(|&Move { from, to }| [(from, to), (to, from)]);
        let taken = ways.find(|(start, end)| start.revision == before && end.revision == game.revision());
        if let Some((_, end)) = taken
            && self.area.is_some()
        {
            self.set(game, end.area);
        }
    }

    fn place(&self, game: &Game) -> Place {
        Place { revision: game.revision(), area: self.area }
    }
}
