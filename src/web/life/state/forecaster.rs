//! The lane of the spaceship in the hand, and what it would leave if it were put down where it is.

use kletka::life::{
    Edges, Point, Rule, Stamp,
    collision::{Aim, Outcome},
    job::{Job, Reply},
};
use leptos::prelude::*;

use super::{library::Library, session::Session, status::Status};
use crate::{
    browser::jobs::JobSlot,
    text::{
        Phrase,
        life::{self, discovery as t},
    },
};

/// The stamp and the rule decide whether there is a ship, and which way it flies.
#[derive(Clone, PartialEq)]
struct Held {
    stamp: Stamp,
    rule: Rule,
}

#[derive(Clone, PartialEq)]
struct Question {
    held: Held,
    aim: Aim,
}

#[derive(Clone, Copy)]
pub struct Forecaster {
    session: Session,
    status: Status,
    library: Library,
    slot: JobSlot,
    question: Memo<Option<Question>>,
    /// The question that the worker has now.
    asked: RwSignal<Option<Question>>,
    /// The worker's last answers. The shift is asked for first, so that the lane does not wait for the outcome.
    shift: RwSignal<Option<(Held, Option<Point>)>>,
    outcome: RwSignal<Option<(Question, Option<Outcome>)>>,
}

impl Forecaster {
    pub(super) fn new(session: Session, status: Status, library: Library) -> Self {
        let question = Memo::new(move |_| {
            let editor = session.editor();
            let stamp = editor.hand().filter(|_| !editor.is_asking())?.stamp();
            let game = session.game();
            let board = game.board_on_show().filter(|_| !game.is_running())?;
            let aim = editor.aim_at(session.held_at()?, board)?;
            Some(Question { held: Held { stamp: stamp.clone(), rule: board.rule.clone() }, aim })
        });
        let this = Self {
            session,
            status,
            library,
            slot: JobSlot::new(),
            question,
            asked: RwSignal::new(None),
            shift: RwSignal::new(None),
            outcome: RwSignal::new(None),
        };
        // To cancel a question ends the worker, so only a slow one gives way to a newer.
        Effect::new(move || {
            let (question, asked) = (this.open_question(), this.asked.get());
            if question != asked && (asked.is_none() || this.is_slow()) {
                this.ask(question);
            }
        });
        this
    }

    /// The question, unless it has its answer. Cells that are no ship in one place are none in any.
    fn open_question(self) -> Option<Question> {
        let is_answered =
            |question: &Question| self.outcome.read().as_ref().is_some_and(|(asked, _)| asked == question);
        self.question.get().filter(|question| self.known_shift() != Some(None) && !is_answered(question))
    }

    fn ask(self, question: Option<Question>) {
        self.asked.set(question.clone());
        let Some(question) = question else { return self.slot.cancel() };
        let job = if self.known_shift().is_some() { Job::Forecast } else { Job::Shift };
        self.slot.start(async move {
            match self.slot.run(job(question.aim.clone()), Vec::new()).await {
                Ok((Reply::Shift(shift), _)) => self.shift.set(Some((question.held, shift))),
                Ok((Reply::Forecast(outcome), _)) => {
                    if let Some(Outcome::Leaves { .. }) = outcome {
                        self.library.want_names(&question.held.rule);
                    }
                    self.outcome.set(Some((question, outcome)));
                }
                _ => {
                    // The cells count as no ship, so that the worker is not started again at each move of the pointer.
                    self.shift.set(Some((question.held, None)));
                    self.status.offer_a_reload(life::WORKER_FAILED);
                }
            }
            self.asked.set(None);
        });
    }

    fn is_in_the_hand(self, held: &Held) -> bool {
        self.question.read().as_ref().is_some_and(|question| question.held == *held)
    }

    /// The worker's answer to whether the cells in the hand fly, once it has come.
    fn known_shift(self) -> Option<Option<Point>> {
        self.shift.read().as_ref().filter(|(held, _)| self.is_in_the_hand(held)).map(|&(_, shift)| shift)
    }

    /// A worker reports no progress until it has been busy for a while.
    fn is_slow(self) -> bool {
        self.slot.progress() > 0
    }

    /// How far the ship in the hand moves in a period.
    pub fn shift(self) -> Option<Point> {
        self.known_shift()?
    }

    /// Whether [`Self::words`] are those for an earlier place.
    pub fn is_behind(self) -> bool {
        self.asked.read().is_some() && !self.is_slow()
    }

    /// The forecast in words. A finger has no place on the board until it drags the ship, so it is told to do that.
    pub fn words(self, is_waiting_for_a_finger: bool) -> Option<Phrase> {
        self.shift().filter(|_| self.session.game().population() > 0)?;
        if is_waiting_for_a_finger {
            return Some(t::DRAG_TO_AIM.into());
        } else if self.is_slow() {
            return Some(t::WORKING_IT_OUT.into());
        }
        let answer = self.outcome.read();
        let (_, outcome) = answer
            .as_ref()
            .filter(|(asked, _)| self.is_in_the_hand(&asked.held) && !asked.aim.is_on_its_copy())?;
        let names = self.library.names(self.session.game().rule());
        Some(match outcome {
            None => t::NO_FORECAST.into(),
            Some(Outcome::Misses) if self.session.edges() != Edges::Endless => t::MISSES_BEFORE_EDGE.into(),
            Some(outcome @ Outcome::Leaves { new, .. }) if !new.is_empty() => {
                t::LEAVES.with(&[&names.outcome(outcome)])
            }
            Some(outcome) => names.outcome(outcome),
        })
    }
}
