//! When a page stores its board, and when it takes another tab's.

use crate::{
    life::{Game, GameState, Revision, Sandbox, Saved},
    stored::Cause,
};

const EDIT_DELAY_MS: u32 = 300;
const RUN_DELAY_MS: u32 = 5000;
/// A run waits a millisecond more for so many bytes of its board, so that storing takes a small share of its time.
const BYTES_A_MILLISECOND: u64 = 1000;

/// A board that a page wants stored.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Handover {
    pub saved: Saved,
    /// Generations that are still being made are no edit. They give way to another tab's board without a question.
    pub is_only_a_run: bool,
}

/// The game as it was when its page last read it from storage or handed it over.
#[derive(Debug, Clone)]
pub struct Saver {
    saved: Saved,
    revision: Revision,
}

impl Saver {
    /// The game counts as stored.
    pub fn new(game: &GameState) -> Self {
        Self { saved: game.saved(), revision: game.saved_revision() }
    }

    fn has_the_choices_of(&self, game: &GameState) -> bool {
        let now = game.saved();
        now.settings == self.saved.settings && now.caption == self.saved.caption
    }

    fn is_behind(&self, game: &GameState) -> bool {
        game.saved_revision() != self.revision || !self.has_the_choices_of(game)
    }

    /// Whether the game is running, and nothing but its generation has changed.
    pub fn has_only_run(&self, game: &GameState) -> bool {
        game.is_running()
            && game.saved_revision().edition == self.revision.edition
            && self.has_the_choices_of(game)
    }

    /// How long the page waits before it stores the game, if there is anything to store. `bytes` is the size of the last
    /// stored board. A hidden run is not stored, since it must not keep changing the board in the tab that is in use.
    pub fn delay_ms(&self, game: &GameState, bytes: u64, is_hidden: bool) -> Option<u32> {
        if self.has_only_run(game) {
            let for_its_size = u32::try_from(bytes / BYTES_A_MILLISECOND).unwrap_or(u32::MAX);
            let has_run = self.is_behind(game) || game.snapshot().is_some();
            (has_run && !is_hidden).then_some(RUN_DELAY_MS.saturating_add(for_its_size))
        } else {
            self.is_behind(game).then_some(EDIT_DELAY_MS)
        }
    }

    /// What has changed since the last call.
    pub fn hand_over(&mut self, game: &GameState) -> Option<Handover> {
        let handover = Handover { saved: game.saved(), is_only_a_run: self.has_only_run(game) };
        self.is_behind(game).then(|| {
            *self = Self::new(game);
            handover
        })
    }

    /// Whether the page may show a board from storage in the place of its own. A jump that the player waits for goes on.
    pub fn may_follow(&self, game: &GameState, cause: Cause) -> bool {
        let awaits_a_jump = !game.is_running() && game.sandbox().and_then(Sandbox::jump).is_some();
        (!self.is_behind(game) || self.has_only_run(game)) && !(awaits_a_jump && cause == Cause::AnotherTab)
    }

    /// Whether a board from storage is the one that the page began with, whatever its settings.
    pub fn knows(&self, saved: &Saved) -> bool {
        saved.board.is_shared_with(&self.saved.board) && saved.caption == self.saved.caption
    }

    /// Takes another tab's settings. A run goes on.
    pub fn follow_settings(&mut self, game: &mut Game, saved: &Saved) {
        game.set_settings(saved.settings);
        self.saved.settings = saved.settings;
    }
}
