//! What becomes of cells when they come under another rule.

use super::{Rule, WALL};
use crate::life::Cells;

impl Rule {
    /// Converts cells from another rule to this one. A state that means the same in both rules is kept, and otherwise
    /// live cells stay alive. A rule file's states may mean anything, so they are kept wherever there is room.
    pub fn adopt(&self, cells: &Cells, from: &Self) -> Cells {
        if self.takes_as_they_are(cells, from) {
            return cells.clone();
        }
        let is_alike = self.reads_states_like(from);
        cells.mapped(&|state| match state {
            _ if !is_alike => from.is_alive(state).into(),
            _ if u16::from(state) < self.states() => state,
            // Super's further states become History's live cell and its trail.
            _ if self.has_marks() => 2 - state % 2,
            _ => 0,
        })
    }

    /// Drops the trails and marks of a History or Super rule. The cells of any other rule come back unchanged.
    pub(in crate::life) fn live_cells_and_walls(&self, cells: Cells) -> Cells {
        if self.has_marks() {
            cells.mapped(&|state| if state == WALL { WALL } else { state % 2 })
        } else {
            cells
        }
    }

    /// Whether [`Self::adopt`] would change no cell. The check takes constant time.
    pub(in crate::life) fn takes_as_they_are(&self, cells: &Cells, from: &Self) -> bool {
        let keeps_states = self.reads_states_like(from) || matches!(from, Self::File(_));
        cells.highest_state() < if keeps_states { self.states() } else { 2 }
    }

    fn reads_states_like(&self, other: &Self) -> bool {
        let decays = |rule: &Self| matches!(rule, Self::Generations(..) | Self::Larger(_));
        matches!(self, Self::File(_))
            || (self.has_marks() && other.has_marks())
            || (decays(self) && decays(other))
    }
}
