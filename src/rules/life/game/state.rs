//! All that can be read from the game at any moment.

use std::{ops::RangeInclusive, sync::Arc};

use crate::{
    life::{
        Board, Caption, Control, Edges, Jump, Lesson, MAX_SIDE, Populations, Provenance, Rect, Refusal,
        Revision, Rule, Sandbox, Saved, Settings, Speed, ViewSnapshot,
        battle::{self, Battle, Phase},
        caption::Pace,
    },
    rng::Rng,
};

/// The step of the tour that is on show, and the player's own sandbox and settings, which wait for its end.
#[derive(Debug, Clone)]
pub(super) struct Tour {
    pub lesson: Lesson,
    pub sandbox: Sandbox,
    pub settings: Settings,
}

/// The read-only side of a [`Game`](super::Game), which is what components get.
///
/// While a large pattern runs, its cells are in the worker and the game's own are out of date. This type never gives
/// those out: its only way to the cells is [`Self::board_on_show`].
#[derive(Debug, Clone)]
pub struct GameState {
    /// The sandbox waits unchanged during a battle.
    pub(super) sandbox: Sandbox,
    pub(super) battle: Option<Battle>,
    /// The last battle that was left unfinished.
    pub(super) left_battle: Option<Battle>,
    pub(super) settings: Settings,
    /// The state that was last chosen to draw, with the rule that it was chosen under.
    pub(super) pen: Option<(u8, Rule)>,
    /// How many generations Step and Step back go.
    pub(super) step: u64,
    pub(super) tour: Option<Tour>,
    pub(super) rng: Rng,
}

impl GameState {
    /// The sandbox, unless a battle is on show.
    pub fn sandbox(&self) -> Option<&Sandbox> {
        self.battle.is_none().then_some(&self.sandbox)
    }

    pub fn battle(&self) -> Option<&Battle> {
        self.battle.as_ref()
    }

    /// The jump that the game is waiting for.
    pub fn jump(&self) -> Option<&Jump> {
        self.sandbox()?.jump()
    }

    pub fn can_resume_battle(&self) -> bool {
        self.left_battle.is_some()
    }

    pub(in crate::life) fn board(&self) -> &Board {
        self.sandbox.board()
    }

    /// The sandbox's board, unless its cells are in the worker.
    pub fn board_on_show(&self) -> Option<&Board> {
        self.snapshot().is_none().then(|| self.board())
    }

    pub fn rule(&self) -> &Rule {
        &self.board().rule
    }

    pub fn has_a_background(&self) -> bool {
        self.board().has_a_background()
    }

    /// What is on show, if the run has gone on in the worker.
    pub fn snapshot(&self) -> Option<&ViewSnapshot> {
        self.sandbox.snapshot()
    }

    /// The bounds of the sandbox's cells, as they are on show.
    pub fn bounds(&self) -> Option<Rect> {
        self.snapshot().map_or_else(|| self.board().cells.bounds(), |snapshot| snapshot.bounds)
    }

    pub fn caption(&self) -> &Caption {
        self.sandbox.caption()
    }

    /// The caption, for a reader that keeps it.
    pub fn shared_caption(&self) -> Arc<Caption> {
        self.sandbox.caption().clone()
    }

    /// The revision of the sandbox's board.
    pub fn revision(&self) -> Revision {
        self.sandbox.revision()
    }

    /// The revision at which the sandbox's pattern was opened or begun, which tells that pattern from any other.
    pub fn opened(&self) -> Revision {
        self.sandbox.opened()
    }

    /// The pattern as it was opened, unless the player has changed its cells or its caption since.
    pub fn unchanged_origin(&self) -> Option<&Board> {
        (self.sandbox.provenance() == Provenance::Opened).then(|| self.sandbox.origin())
    }

    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The player's own sandbox and settings, also during the tour.
    pub(super) fn own(&self) -> (&Sandbox, Settings) {
        self.tour.as_ref().map_or((&self.sandbox, self.settings), |tour| (&tour.sandbox, tour.settings))
    }

    /// The revision of the player's own board, also during the tour.
    pub fn saved_revision(&self) -> Revision {
        self.own().0.revision()
    }

    pub(crate) fn saved(&self) -> Saved {
        let (sandbox, settings) = self.own();
        Saved {
            board: sandbox.board().clone(),
            start: Some(sandbox.origin())
                .filter(|start| start.generation != sandbox.board().generation)
                .cloned(),
            caption: sandbox.caption().clone(),
            settings,
            provenance: sandbox.provenance(),
        }
    }

    /// The edges of the board on show.
    pub fn edges(&self) -> Edges {
        self.battle().map_or(self.board().edges, |battle| Edges::Walls(battle.size()))
    }

    pub fn generation(&self) -> u64 {
        self.battle().map_or(self.sandbox.generation(), Battle::generation)
    }

    pub fn population(&self) -> u128 {
        self.battle().map_or_else(|| self.sandbox.population(), |battle| battle.population().into())
    }

    /// The populations of the latest generations, for the graph.
    pub fn populations(&self) -> &Populations {
        self.battle().map_or(self.sandbox.populations(), Battle::populations)
    }

    pub fn is_running(&self) -> bool {
        self.battle()
            .map_or(self.sandbox.is_running(), |battle| matches!(battle.phase(), Phase::Running { .. }))
    }

    /// The sides that New grid takes now.
    pub fn grid_sides(&self) -> RangeInclusive<u32> {
        if self.battle.is_some() { battle::SIDES } else { 1..=MAX_SIDE }
    }

    /// A battle shows every generation.
    pub fn top_speed(&self) -> Speed {
        if self.battle.is_some() { Speed::EVERY_FRAME } else { Speed::FASTEST }
    }

    /// Whether the player's own board is out of sight.
    pub fn is_away(&self) -> bool {
        self.battle().is_some() || self.tour.is_some()
    }

    /// The state that is drawn. It is the rule's usual one until another is chosen under that rule.
    pub fn pen(&self) -> u8 {
        let rule = &self.board().rule;
        match &self.pen {
            Some((pen, chosen_under)) if chosen_under == rule && u16::from(*pen) < rule.states() => *pen,
            _ => rule.usual_state(),
        }
    }

    /// Whether cells are drawn in the rule's colours. Flashes, ages and pictures are of the live cells alone.
    pub fn shows_states(&self) -> bool {
        let Settings { flashes, ages, pictures, .. } = self.settings;
        self.battle().is_none() && self.board().rule.has_colours() && !(flashes || ages || pictures)
    }

    /// The pace that a pattern's commands ask for stands in for the nearest place on the speed control.
    pub fn pace(&self) -> Pace {
        let speed = Speed(self.settings.speed.0.min(self.top_speed().0));
        let script = self.sandbox().map(|sandbox| sandbox.caption().script());
        let scripted = script.and_then(|script| {
            let first = script.pace.filter(|pace| Speed::nearest(pace.generations_a_second()) == speed)?;
            Some(script.waypoints.pace_at(self.sandbox.age()).unwrap_or(first))
        });
        scripted.unwrap_or(speed.pace())
    }

    pub fn lesson(&self) -> Option<Lesson> {
        self.tour.as_ref().map(|tour| tour.lesson)
    }

    /// Passes if `control` is open now.
    pub fn check(&self, control: Control) -> Result<(), Refusal> {
        match &self.battle {
            None => match control {
                Control::Mode if self.settings.flashes => Err(Refusal::FlashesAreOn),
                Control::Flashes | Control::Battle if self.settings.pictures => Err(Refusal::InPictureMode),
                Control::Undo if !self.sandbox.can_undo() => Err(Refusal::NothingToUndo),
                Control::Redo if !self.sandbox.can_redo() => Err(Refusal::NothingToRedo),
                Control::Rewind if !self.sandbox.can_rewind() => Err(Refusal::AtTheStart),
                _ => Ok(()),
            },
            Some(battle) => match (control, battle.phase()) {
                (Control::NewGrid | Control::Clear, _) | (Control::Run, Phase::Running { .. }) => Ok(()),
                (Control::Undo, Phase::Placing) => battle.last_move().map(drop).map_err(Refusal::Battle),
                (_, Phase::Placing) => Err(Refusal::PiecesAreBeingPlaced),
                (_, Phase::Running { .. }) => Err(Refusal::BattleIsRunning),
                (_, Phase::Over { .. }) => Err(Refusal::BattleIsOver),
            },
        }
    }
}
