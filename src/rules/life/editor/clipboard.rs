//! Copies the selection, and decides where pasted text goes.

use super::{Editor, Tool};
use crate::life::{Event, Game, Refusal, Stamp, formats::write_rle};

#[derive(Debug, Clone)]
pub(super) struct Copied {
    stamp: Stamp,
    /// What the system's clipboard was given.
    text: String,
}

impl Editor {
    pub(super) fn copy(&mut self, game: &Game) -> Result<Option<Event>, Refusal> {
        let Some(stamp) = self.selection.stamp(game)? else { return Ok(None) };
        if stamp.cells().is_empty() {
            return Err(Refusal::NothingToCopy);
        }
        let text =
            write_rle(stamp.cells(), stamp.frame(), &game.board().rule).ok_or(Refusal::TooLargeToHold)?;
        self.copied = Some(Copied { stamp, text: text.clone() });
        Ok(Some(Event::Copied(text)))
    }

    /// What was copied here goes into the hand, and so does any pattern under the Select tool. Other text is opened.
    pub(super) fn paste(&mut self, text: Option<String>) -> Result<Vec<Event>, Refusal> {
        // The system's clipboard may have changed the line ends.
        let is_ours =
            |copied: &&Copied| text.as_ref().is_none_or(|text| text.lines().eq(copied.text.lines()));
        if let Some(copied) = self.copied.as_ref().filter(is_ours) {
            return Ok(self.hold(copied.stamp.clone()));
        }
        let text = text.ok_or(Refusal::NothingToPaste)?;
        Ok(vec![Event::Pasted { text, into_hand: self.tool == Tool::Select }])
    }
}
