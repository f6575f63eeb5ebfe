//! The lane of the spaceship in the hand, and what it would leave if it were put down where it is.

use kletka::life::{
    Edges, Point, Rule, Stamp,
    collision::{Aim, Forecast, Outcome},
    job::{Job, Reply},
};
use leptos::prelude::*;

use super::{library::Library, session::Session};
use crate::{
    browser::jobs::JobSlot,
    text::{Phrase, life::discovery as t},
};

#[derive(Clone, PartialEq)]
struct Question {
    /// The stamp and the rule decide whether there is a ship, and which way it flies.
    held: (Stamp, Rule),
    aim: Aim,
}

#[derive(Clone, Copy)]
pub struct Forecaster {
    session: Session,
    library: Library,
    question: Memo<Option<Question>>,
    answer: RwSignal<Option<(Question, Option<Forecast>)>>,
    /// The worker is left to finish each question, since to cancel one would end the worker.
    is_busy: RwSignal<bool>,
}

impl Forecaster {
    pub(super) fn new(session: Session, library: Library) -> Self {
        let question = Memo::new(move |_| {
            let editor = session.editor();
            let stamp = editor.hand().filter(|_| !editor.is_asking())?.stamp();
            let game = session.game();
            let board = game.board_on_show().filter(|_| !game.is_running())?;
            let aim = editor.aim_at(session.held_at()?, board)?;
            Some(Question { held: (stamp.clone(), board.rule.clone()), aim })
        });
        let this =
            Self { session, library, question, answer: RwSignal::new(None), is_busy: RwSignal::new(false) };
        let slot = JobSlot::new();
        Effect::new(move || {
            let Some(question) = this.open_question().filter(|_| !this.is_busy.get()) else { return };
            this.is_busy.set(true);
            slot.start(async move {
                let forecast = match slot.run(Job::Forecast(question.aim.clone()), Vec::new()).await {
                    Ok((Reply::Forecast(forecast), _)) => forecast,
                    _ => None,
                };
                if let Some(Forecast { outcome: Some(Outcome::Leaves { .. }), .. }) = forecast {
                    library.want_names(&question.held.1);
                }
                this.answer.set(Some((question, forecast)));
                this.is_busy.set(false);
            });
        });
        this
    }

    /// The question, unless it has its answer. Cells that are no ship in one place are none in any.
    fn open_question(self) -> Option<Question> {
        self.question.get().filter(|question| match &*self.answer.read() {
            Some((asked, Some(_))) => asked != question,
            Some((asked, None)) => asked.held != question.held,
            None => true,
        })
    }

    /// The latest forecast for the ship in the hand. It is for an earlier place while [`Self::is_behind`].
    fn forecast(self) -> Option<Forecast> {
        let (question, answer) = (self.question.read(), self.answer.read());
        let (asked, forecast) = answer.as_ref()?;
        forecast.clone().filter(|_| question.as_ref().is_some_and(|question| question.held == asked.held))
    }

    pub fn is_behind(self) -> bool {
        self.is_busy.get()
    }

    /// How far the ship in the hand moves in a period.
    pub fn shift(self) -> Option<Point> {
        Some(self.forecast()?.shift)
    }

    /// The forecast in words. A finger has no place on the board until it drags the ship, so it is told to do that.
    pub fn outcome(self, is_waiting_for_a_finger: bool) -> Option<Phrase> {
        let forecast = self.forecast().filter(|_| self.session.game().population() > 0)?;
        if is_waiting_for_a_finger {
            return Some(t::DRAG_TO_AIM.into());
        } else if self.answer.read().as_ref()?.0.aim.is_on_its_copy() {
            return None;
        }
        let names = self.library.names(self.session.game().rule());
        Some(match &forecast.outcome {
            None => t::NO_FORECAST.into(),
            Some(Outcome::Misses) if self.session.edges() != Edges::Endless => t::MISSES_BEFORE_EDGE.into(),
            Some(outcome @ Outcome::Leaves { .. }) => t::LEAVES.with(&[&names.outcome(outcome)]),
            Some(outcome) => names.outcome(outcome),
        })
    }
}
