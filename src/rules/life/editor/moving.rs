//! Puts cells down, and turns, advances and nudges them.

use super::{Editor, selection::Lifted};
use crate::life::{
    Action, AtWalls, Board, Clash, Edges, Event, Game, Placing, Point, Rect, Refusal, Stamp, Turn,
};

/// A placing that crosses a wall.
#[derive(Debug, Clone)]
pub(super) struct WallQuestion {
    pub placing: Placing,
    pub moves_the_selection: bool,
}

impl Editor {
    pub(super) fn move_selection(&mut self, game: &mut Game, placing: Placing) -> Vec<Event> {
        self.place(game, WallQuestion { placing, moves_the_selection: true }, None)
    }

    pub(super) fn place(
        &mut self,
        game: &mut Game,
        question: WallQuestion,
        at_walls: Option<AtWalls>,
    ) -> Vec<Event> {
        let placing = question.placing.clone();
        let events = if question.moves_the_selection {
            self.selection.put_down(game, placing, at_walls)
        } else {
            self.act(game, Action::Place(placing, at_walls))
        };
        if matches!(events[0], Event::Refused(Refusal::CrossesAWall(_))) {
            self.question = Some(question);
        }
        events
    }

    pub(super) fn turn(&mut self, game: &mut Game, turn: Turn) -> Result<Vec<Event>, Refusal> {
        if let Some(hand) = &mut self.hand {
            hand.stamp = hand.stamp.turned(turn);
            hand.grip = Point::default();
            return Ok(Vec::new());
        }
        let Some(Lifted { stamp, frame, lift }) = self.selection.lift(game)? else { return Ok(Vec::new()) };
        let stamp = stamp.turned(turn);
        let anchor = stamp.frame().centred_on(frame).bottom_left();
        Ok(self.move_selection(game, Placing { stamp, anchor, lifted: lift }))
    }

    pub(super) fn advance(&mut self, game: &mut Game) -> Result<Vec<Event>, Refusal> {
        if let Some(hand) = &mut self.hand {
            hand.stamp = advanced(&hand.stamp, game)?.0;
            hand.grip = Point::default();
            return Ok(Vec::new());
        }
        let Some(Lifted { stamp, frame, lift }) = self.selection.lift(game)? else { return Ok(Vec::new()) };
        let (stamp, place) = advanced(&stamp, game)?;
        let anchor = place.moved(frame.corner()).bottom_left();
        Ok(self.move_selection(game, Placing { stamp, anchor, lifted: lift }))
    }

    pub(super) fn nudge(&mut self, game: &mut Game, by: Point) -> Result<Vec<Event>, Refusal> {
        let Some(Lifted { stamp, frame, lift }) = self.selection.lift(game)? else { return Ok(Vec::new()) };
        let mut events = Vec::from_iter(self.give_up_moving());
        events.extend(
            self.move_selection(game, Placing { stamp, anchor: frame.bottom_left() + by, lifted: lift }),
        );
        Ok(events)
    }
}

/// The next generation of a stamp that is alone on the plane, and where it lies in the old one's frame.
fn advanced(stamp: &Stamp, game: &Game) -> Result<(Stamp, Rect), Refusal> {
    if game.board().fills_the_void() {
        return Err(Refusal::Clash(Clash::VoidWouldFill));
    }
    let alone =
        Board { cells: stamp.cells_for(&game.board().rule), edges: Edges::Endless, ..game.board().clone() };
    let next = alone.successor().ok_or(Refusal::TooLargeToEdit)?;
    let place = next.cells.bounds().ok_or(Refusal::NothingWouldBeLeft)?;
    Ok((Stamp::cut(&next.cells, place).ok_or(Refusal::TooLargeToHold)?.under(&alone.rule), place))
}
