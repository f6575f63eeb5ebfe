//! Identify: the question that has been put to the worker, and its answer.

use kletka::life::{
    Action, Board, Edges, Rect, Rule,
    identify::{Identity, NoApgcode},
    job::{Job, Reply},
};
use leptos::prelude::*;

use super::Life;
use crate::{
    browser::{
        clipboard::PromisedCopy,
        jobs::{Interrupted, WorkerClient},
    },
    text::{
        Phrase,
        life::{self as t, families as f, workbench as w},
    },
};

/// What is being identified.
#[derive(Clone)]
pub struct Specimen {
    pub board: Board,
    pub is_selection: bool,
    /// That of the game's board, of which the answer is true.
    edition: u64,
}

impl Specimen {
    /// Whether the game's board runs as the specimen was taken to.
    fn is_the_whole_plane(&self) -> bool {
        !self.is_selection && self.board.edges == Edges::Endless
    }
}

/// The apgcode of what has been identified, or the reason why it has none.
fn apgcode(identity: Identity, rule: &Rule) -> Result<String, Phrase> {
    match identity {
        Identity::Periodic(periodic) => periodic.apgcode.map_err(|reason| explain(reason, rule)),
        Identity::WithinEdges(identity) => apgcode(*identity, rule),
        Identity::Unknown { generations: 0 } => Err(w::TOO_LARGE_TO_IDENTIFY.into()),
        Identity::Unknown { generations } => Err(f::NO_PERIOD_FOR_APGCODE.with(&[&generations])),
        Identity::Becomes { lifespan, periodic } if periodic.apgcode.is_ok() => {
            Err(f::NO_APGCODE_YET.with(&[&lifespan]))
        }
        _ => Err(w::NO_APGCODE.into()),
    }
}

fn explain(reason: NoApgcode, rule: &Rule) -> Phrase {
    match reason {
        NoApgcode::Rule => f::NO_APGCODE_IN_RULE.with(&[&rule.to_string()]),
        NoApgcode::Walls => f::NO_APGCODE_WITH_WALLS.into(),
        NoApgcode::NeedsEdges => f::NO_APGCODE_WITH_EDGES.into(),
        NoApgcode::TooLarge => f::TOO_LARGE_FOR_APGCODE.into(),
    }
}

#[derive(Clone, Copy)]
pub struct Inquiry {
    life: Life,
    /// It has a worker of its own, since it is cancelled by ending that.
    worker: WorkerClient<Reply>,
    specimen: RwSignal<Option<Specimen>>,
    identity: RwSignal<Option<Identity>>,
    is_outdated: Memo<bool>,
}

impl Inquiry {
    pub fn new(life: Life) -> Self {
        let specimen = RwSignal::new(None::<Specimen>);
        let is_outdated = Memo::new(move |_| {
            specimen
                .read()
                .as_ref()
                .is_some_and(|specimen| specimen.edition != life.game().revision().edition)
        });
        let inquiry =
            Self { life, worker: WorkerClient::new(), specimen, identity: RwSignal::new(None), is_outdated };
        Effect::new(move || {
            if is_outdated.get() {
                life.viewport.mark(None);
                if inquiry.identity.with_untracked(Option::is_none) {
                    inquiry.drop_it();
                }
            }
        });
        inquiry
    }

    /// An answer stays after an edit, since the buttons under it would otherwise move from under the pointer.
    pub fn is_outdated(self) -> bool {
        self.is_outdated.get()
    }

    pub fn specimen(self) -> Option<Specimen> {
        self.specimen.get()
    }

    pub fn identity(self) -> Option<Identity> {
        self.identity.get()
    }

    /// The generations that have been looked at so far.
    pub fn progress(self) -> u64 {
        self.worker.progress()
    }

    pub fn drop_it(self) {
        self.worker.cancel();
        self.specimen.set(None);
        self.identity.set(None);
        self.life.viewport.mark(None);
    }

    /// Identifies the selection, or else the board.
    pub fn begin(self) {
        self.life.when_whole(move || self.ask(None));
    }

    pub fn copy_apgcode(self) {
        let copy = PromisedCopy::begin();
        self.life.when_whole(move || self.ask(Some(copy)));
    }

    fn ask(self, copy: Option<PromisedCopy>) {
        let life = self.life;
        life.act(Action::Stop);
        self.drop_it();
        let (board, is_selection) = match life.editor().specimen(&life.game()) {
            Ok(specimen) => specimen,
            Err(refusal) => return life.refuse(refusal),
        };
        if board.cells.is_empty() {
            return life.status.complain(w::NOTHING_TO_IDENTIFY);
        }
        let rule = board.rule.clone();
        if copy.is_some() && !rule.has_apgcodes() {
            return life.status.complain(explain(NoApgcode::Rule, &rule));
        }
        life.jumps.release();
        let reply = self.worker.run(Job::Identify(board.clone()), Vec::new());
        self.specimen.set(Some(Specimen { board, is_selection, edition: life.game().revision().edition }));
        life.tasks.spawn(async move {
            match reply.await {
                Ok((Reply::Identified(identity), _)) => {
                    self.worker.release();
                    self.identity.set(Some(identity.clone()));
                    let Some(copy) = copy else { return };
                    match apgcode(identity, &rule) {
                        Ok(code) if copy.finish(&code).await => life.status.say(w::APGCODE_COPIED),
                        Ok(_) => life.status.say(w::COPY_THE_APGCODE),
                        Err(reason) => life.status.complain(reason),
                    }
                }
                Err(Interrupted::Cancelled) => {}
                Ok(_) | Err(Interrupted::Failed) => {
                    self.drop_it();
                    life.offer_a_reload(t::WORKER_FAILED);
                }
            }
        });
    }

    /// Goes to the generation in which the specimen has settled, and outlines these places.
    pub fn point_out(self, lifespan: u64, places: Vec<Rect>) {
        let life = self.life;
        let Some(specimen) = self.specimen.get_untracked() else { return };
        if lifespan > 0 && !specimen.is_the_whole_plane() {
            life.status.say(w::LEFT_WHEN_ALONE);
            return life.status.propose(w::RUN_IT_ALONE, move |_| {
                let board = Board { edges: Edges::Endless, ..specimen.board.clone() };
                life.open(board.clone().into(), t::OPENED.into());
                self.specimen.set(Some(Specimen {
                    board,
                    is_selection: false,
                    edition: life.game().revision().edition,
                }));
                self.point_out(lifespan, places.clone());
            });
        }
        let generation = specimen.board.generation + lifespan;
        life.act(Action::GoTo(generation));
        if let Some(all) = places.iter().copied().reduce(Rect::union) {
            life.viewport.look(|camera| camera.frame(all));
        }
        life.viewport.mark(Some((generation, places)));
    }
}
