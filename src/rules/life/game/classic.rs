//! What the game's actions do outside a battle: in the sandbox, and on the tour.

use std::mem;

use super::{
    event::Event,
    state::{GameState, Tour},
};
use crate::{
    life::{
        Action, Lesson, Provenance, Refusal, Sandbox, Saved, Script, Settings, Size, Speed,
        battle::{self, Battle},
        caption::Pace,
        formats::Pattern,
        sandbox::Dials,
    },
    rng::Seed,
};

impl GameState {
    /// Acts, and reports a board that the player has lost to more than one edit, so that the page can keep it.
    /// A lesson's board is not the player's, and so is never kept.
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
        let merged_from = self.sandbox.merged_from().filter(|_| changes_the_rule);
        let is_lost = (replaces || merged_from == Some(edition)) && !before.is_blank();
        let replaced =
            is_lost.then(|| Event::Replaced { saved: Box::new(before), is_merged: merged_from.is_some() });
        Ok(replaced.into_iter().chain(merged_from.map(|edition| Event::StatesMerged { edition })).collect())
    }

    pub(super) fn dials(&self) -> Dials {
        Dials { percent: self.settings.percent, pen: self.pen(), step: self.step }
    }

    fn act_in_sandbox(&mut self, action: Action) -> Result<(), Refusal> {
        let (dials, own_settings) = (self.dials(), self.own().1);
        match (&action, &mut self.tour) {
            (Action::Follow(_), Some(tour)) => {
                return tour.sandbox.act(action, dials, &mut self.rng);
            }
            // The player's own settings refuse the battle, and a refusal must leave the tour as it is.
            (Action::Battle { .. }, _) if own_settings.pictures => return Err(Refusal::InPictureMode),
            (Action::Open(_) | Action::Battle { .. } | Action::ShowBattle(_) | Action::EndTour, _) => {
                self.end_tour()
            }
            _ => {}
        }
        self.check(action.control())?;
        let (dials, sandbox) = (self.dials(), &mut self.sandbox);
        let pace_before = sandbox.caption().script().pace;
        sandbox.act(action.clone(), dials, &mut self.rng)?;
        let pace = sandbox.caption().script().pace;
        match action {
            Action::ToggleNeighbours => self.settings.neighbours = !self.settings.neighbours,
            Action::ToggleFlashes => self.settings.flashes = !self.settings.flashes,
            Action::ToggleMode => self.settings.pictures = !self.settings.pictures,
            Action::Describe(_) if pace == pace_before => {}
            Action::Open(_) | Action::Describe(_) if let Some(pace) = pace => {
                self.settings.speed = Speed::nearest(pace.generations_a_second());
            }
            Action::Battle { computer } => {
                let size = sandbox.board().edges.size().filter(|size| size.sides_within(&battle::SIDES));
                self.battle = Some(Battle::new(size.unwrap_or(Size::FIRST), computer, Seed(self.rng.word())));
            }
            Action::Tour(lesson) => self.show_lesson(lesson)?,
            Action::ShowBattle(battle) => self.battle = Some(*battle),
            Action::ResumeBattle => self.battle = self.left_battle.take(),
            _ => {}
        }
        Ok(())
    }

    fn show_lesson(&mut self, lesson: Lesson) -> Result<(), Refusal> {
        self.end_tour();
        let Pattern { board, caption } = lesson.pattern();
        let &Script { pace, starts, .. } = caption.script();
        let shows_why = lesson == Lesson::Rule;
        let settings = Settings {
            speed: Speed::nearest(pace.map_or(0, Pace::generations_a_second)),
            neighbours: shows_why,
            flashes: shows_why,
            ages: lesson == Lesson::Acorn,
            ..Settings::default()
        };
        let sandbox = Sandbox::new(Saved { board, caption: caption.into(), ..Saved::default() });
        let (sandbox, settings) =
            (mem::replace(&mut self.sandbox, sandbox), mem::replace(&mut self.settings, settings));
        self.tour = Some(Tour { lesson, sandbox, settings });
        if starts { self.act_in_sandbox(Action::StartOrPause) } else { Ok(()) }
    }

    fn end_tour(&mut self) {
        if let Some(tour) = self.tour.take() {
            self.sandbox = tour.sandbox;
            self.settings = tour.settings;
        }
    }
}
