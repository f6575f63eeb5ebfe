//! Identify: the question that has been put to the worker, and its answer.

use kletka::life::{
    Action, Board, Edges, Rect, Rule,
    identify::{Identity, NoApgcode},
    job::{Job, Reply},
};
use leptos::prelude::*;

use super::{
    library::Library,
    opener::Opener,
    session::{CurrentGame, Session},
    status::Status,
    viewport::Viewport,
};
use crate::{
    browser::{clipboard::PromisedCopy, jobs::JobSlot},
    life::words,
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
    /// The edition of the game's board that the answer is true of.
    edition: u64,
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
pub struct Identifier {
    session: Session,
    status: Status,
    viewport: Viewport,
    library: Library,
    opener: Opener,
    slot: JobSlot,
    specimen: RwSignal<Option<Specimen>>,
    identity: RwSignal<Option<Identity>>,
    is_outdated: Memo<bool>,
}

impl Identifier {
    pub(super) fn new(
        session: Session,
        status: Status,
        viewport: Viewport,
        library: Library,
        opener: Opener,
    ) -> Self {
        let specimen = RwSignal::new(None::<Specimen>);
        let is_outdated = Memo::new(move |_| {
            specimen
                .read()
                .as_ref()
                .is_some_and(|specimen| specimen.edition != session.game().revision().edition)
        });
        let identifier = Self {
            session,
            status,
            viewport,
            library,
            opener,
            slot: JobSlot::new(),
            specimen,
            identity: RwSignal::new(None),
            is_outdated,
        };
        Effect::new(move || {
            if is_outdated.get() && identifier.identity.with_untracked(Option::is_none) {
                identifier.cancel();
            }
        });
        identifier
    }

    /// An answer is hidden after an edit, and comes back if that is undone.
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
        self.slot.progress()
    }

    pub fn cancel(self) {
        self.slot.cancel();
        self.specimen.set(None);
        self.identity.set(None);
    }

    /// Identifies the selection, or else the board.
    pub fn begin(self) {
        self.session.with_cells(move |current| self.ask(current, None));
    }

    pub fn copy_apgcode(self) {
        let copy = PromisedCopy::begin();
        self.session.with_cells(move |current| self.ask(current, Some(copy)));
    }

    fn ask(self, current: &CurrentGame, copy: Option<PromisedCopy>) {
        _ = current.act(Action::Stop);
        self.cancel();
        self.viewport.unmark();
        let specimen = self.session.editor().specimen(&current.game());
        let (board, is_selection) = match specimen {
            Ok(specimen) => specimen,
            Err(refusal) => return self.status.complain(words::refusal(refusal)),
        };
        if board.cells.is_empty() {
            return self.status.complain(w::NOTHING_TO_IDENTIFY);
        }
        let rule = board.rule.clone();
        if copy.is_some() && !rule.has_apgcodes() {
            return self.status.complain(explain(NoApgcode::Rule, &rule));
        }
        self.library.want_names(&rule);
        let edition = current.game().revision().edition;
        self.specimen.set(Some(Specimen { board: board.clone(), is_selection, edition }));
        self.slot.start(async move {
            let Ok((Reply::Identified(identity), _)) = self.slot.run(Job::Identify(board), Vec::new()).await
            else {
                self.cancel();
                return self.status.offer_a_reload(t::WORKER_FAILED);
            };
            self.identity.set(Some(identity.clone()));
            let Some(copy) = copy else { return };
            match apgcode(identity, &rule) {
                Ok(code) if copy.finish(&code).await => self.status.say(w::APGCODE_COPIED),
                Ok(_) => self.status.say(w::COPY_THE_APGCODE),
                Err(reason) => self.status.complain(reason),
            }
        });
    }

    /// Goes to the generation in which the specimen has settled, and outlines these places.
    pub fn point_out(self, lifespan: u64, places: Vec<Rect>) {
        let Some(specimen) = self.specimen.get_untracked() else { return };
        let was_run_within_edges = matches!(*self.identity.read_untracked(), Some(Identity::WithinEdges(_)));
        let runs_so =
            !specimen.is_selection && (specimen.board.edges == Edges::Endless || was_run_within_edges);
        if lifespan > 0 && !runs_so {
            self.status.say(w::LEFT_WHEN_ALONE);
            return self.status.propose(w::RUN_IT_ALONE, move || {
                let edges = if was_run_within_edges { specimen.board.edges } else { Edges::Endless };
                let board = Board { edges, ..specimen.board.clone() };
                self.opener.open(board.clone().into(), t::OPENED.into());
                self.specimen.set(Some(Specimen {
                    board,
                    is_selection: false,
                    edition: self.session.game().revision().edition,
                }));
                self.point_out(lifespan, places.clone());
            });
        }
        let generation = specimen.board.generation + lifespan;
        self.session.act(Action::GoTo(generation));
        self.viewport.mark(generation..=generation, places);
    }
}
