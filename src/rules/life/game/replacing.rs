//! Tells when an action takes more from the player than one edit, so that the page can keep the board from before.

use super::{Action, Event, Game, Provenance, Refusal, Saved};

impl Game {
    /// Acts in the sandbox. A lesson's board is not the player's, and so is never kept.
    pub(super) fn act_and_report_losses(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let (before, edition) = (self.saved(), self.saved_revision().edition);
        let replaces = match action {
            Action::Open(_)
            | Action::SetEdges { may_cut: true, .. }
            | Action::SetWorld { may_cut: true, .. } => true,
            Action::Clear | Action::Random { .. } | Action::NewGrid(_) => {
                before.provenance != Provenance::Generated
            }
            _ => false,
        };
        let changes_the_rule = matches!(action, Action::SetRule(_) | Action::SetWorld { .. });
        self.act_in_sandbox(action)?;
        if self.saved_revision().edition == edition {
            return Ok(Vec::new());
        }
        let merged_from = self.classic().merged_from().filter(|_| changes_the_rule);
        let is_lost = (replaces || merged_from == Some(edition)) && !before.is_blank();
        let replaced = is_lost.then(|| Event::Replaced(Box::new(before)));
        Ok(replaced.into_iter().chain(merged_from.map(|edition| Event::StatesMerged { edition })).collect())
    }
}

impl Saved {
    /// Whether it has no cells, has never had any in this run, and has not been described.
    pub fn is_blank(&self) -> bool {
        self.board.cells.is_empty() && self.start.is_none() && *self.caption == Default::default()
    }
}
