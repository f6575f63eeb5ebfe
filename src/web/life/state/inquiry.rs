//! Identify: the question that has been put to the worker, and its answer.

use kletka::life::{
    Action, Board, Edges, Rect,
    identify::{Identity, Periodic},
    job::{Job, Reply},
};
use leptos::prelude::*;

use super::{
    Life,
    worker::{Interrupted, WorkerClient},
};
use crate::{
    browser::{clipboard::PromisedCopy, effect},
    text::life::{self as t, workbench as w},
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
        effect(move || {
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
        life.jumps.release();
        let reply = self.worker.run(Job::Identify(board.clone()), Vec::new());
        self.specimen.set(Some(Specimen { board, is_selection, edition: life.game().revision().edition }));
        life.tasks.spawn(async move {
            match reply.await {
                Ok((Reply::Identified(identity), _)) => {
                    self.worker.release();
                    self.identity.set(Some(identity.clone()));
                    match (copy, identity) {
                        (None, _) => {}
                        (Some(copy), Identity::Periodic(Periodic { apgcode: Some(code), .. })) => {
                            life.status.say(if copy.finish(&code).await {
                                w::APGCODE_COPIED
                            } else {
                                w::COPY_THE_APGCODE
                            });
                        }
                        (Some(_), _) => life.status.complain(w::NO_APGCODE),
                    }
                }
                Err(Interrupted::Cancelled) => {}
                Ok(_) | Err(Interrupted::Failed) => {
                    self.drop_it();
                    life.status.complain(t::WORKER_FAILED);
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
