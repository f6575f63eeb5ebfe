//! What a press on a cell does, and the hand, the selection and the clipboard.

use kletka::life::{Action, Point, Rect, Stamp, Turn, formats::write_rle};
use leptos::prelude::*;

use super::{Hand, Life, Tool};
use crate::{
    browser::sound,
    text::{Text, life as t},
};

impl Life {
    /// Puts down what is in the hand, or else flips the cell or places a piece on it.
    pub fn press(self, cell: Point) {
        let action = match self.hand.get_untracked() {
            Some(Hand { stamp, grip, lifted }) => {
                if lifted.is_some() {
                    self.hand.set(None);
                    self.select(stamp.frame_at(cell + grip));
                }
                Action::Place { stamp, anchor: cell + grip, lifted }
            }
            None if self.edges.get_untracked().area().contains(cell) => Action::Press(cell),
            None => return,
        };
        if self.try_act(action).is_ok() {
            self.pressed.set(Some(cell));
            sound::play(sound::TAP);
        }
    }

    pub fn select(self, area: Rect) {
        self.selection.set(area.overlap(self.edges.get_untracked().area()));
    }

    pub fn select_all(self) {
        self.tool.set(Tool::Select);
        self.selection.set(self.game.read_untracked().board().cells.bounds());
    }

    pub fn choose_tool(self, tool: Tool) {
        self.tool.set(tool);
        if tool == Tool::Draw {
            self.put_away();
        }
    }

    pub fn hold(self, stamp: Stamp) {
        self.hand.set(Some(Hand { stamp, grip: Point::default(), lifted: None }));
        self.say(t::PLACE_IT);
    }

    pub fn put_away(self) {
        self.hand.set(None);
        self.selection.set(None);
        self.say(crate::text::Phrase::default());
    }

    pub fn why_nothing_selected(self) -> Option<Text> {
        self.selection.read().is_none().then_some(t::SELECT_FIRST)
    }

    fn selected(self) -> Option<(Rect, Stamp)> {
        let area = self.selection.get_untracked()?;
        let stamp = Stamp::cut(&self.game.read_untracked().board().cells, area);
        if stamp.is_none() {
            self.complain(t::TOO_LARGE_TO_HOLD);
        }
        Some((area, stamp?))
    }

    /// Picks the selection up by the cell `grabbed`, or by its bottom left.
    pub fn lift(self, grabbed: Option<Point>) {
        let Some((area, stamp)) = self.selected() else { return };
        let anchor = Point::new(area.left, area.bottom - 1);
        self.act(Action::Stop);
        self.hand.set(Some(Hand { stamp, grip: anchor - grabbed.unwrap_or(anchor), lifted: Some(area) }));
        self.say(t::PLACE_IT);
    }

    /// Turns what is in the hand; or else the selection, where it lies.
    pub fn turn(self, turn: Turn) {
        if let Some(hand) = self.hand.get_untracked() {
            self.hand.set(Some(Hand { stamp: hand.stamp.turned(turn), grip: Point::default(), ..hand }));
        } else if let Some((area, stamp)) = self.selected() {
            let stamp = stamp.turned(turn);
            let place = stamp.frame().centred_on(area).nudged_into(self.edges.get_untracked().area());
            self.act(Action::Place {
                stamp,
                anchor: Point::new(place.left, place.bottom - 1),
                lifted: Some(area),
            });
            self.select(place);
        }
    }

    pub fn erase(self) {
        self.selection.get_untracked().into_iter().for_each(|area| self.act(Action::Erase(area)));
    }

    /// The selection as RLE, for the clipboard.
    pub fn copy(self, cuts: bool) -> Option<String> {
        let (_, stamp) = self.selected()?;
        let text = write_rle(stamp.cells(), stamp.frame(), self.game.read_untracked().board().rule);
        self.copied.set_value(Some((stamp, text.clone())));
        if cuts {
            self.erase();
        }
        self.say(t::COPIED);
        Some(text)
    }

    /// What was copied here goes into the hand, and so does any pattern under the Select tool. Other text is opened.
    pub fn paste(self, text: Option<String>) {
        let is_own = |own: &str| text.as_ref().is_none_or(|text| text.lines().eq(own.lines()));
        match (self.copied.get_value().filter(|copied| is_own(&copied.1)), text) {
            (Some((stamp, _)), _) => self.hold(stamp),
            (None, Some(text)) => self.open_text(text, self.tool.get_untracked() == Tool::Select),
            (None, None) => self.complain(t::NOTHING_TO_PASTE),
        }
    }
}
