//! Find a collision: the search that has been put to the worker, and the outcomes to pick from.

use kletka::life::{
    Action, Edges, Edit, Rect, Revision, Rule,
    collision::{Aim, Collision, NoCollisions},
    figures::Figure,
    job::{Job, Reply},
};
use leptos::prelude::*;

use super::{
    library::Library,
    session::{CurrentGame, Session},
    status::Status,
    viewport::Viewport,
};
use crate::{
    browser::{jobs::JobSlot, keys::focus_soon},
    life::words,
    text::life::{self, discovery as t},
};

/// The board that is searched.
#[derive(Clone, Copy, PartialEq)]
struct Target {
    revision: Revision,
    bounds: Rect,
    picked: Option<Picked>,
}

/// The collision that has been set up.
#[derive(Clone, Copy, PartialEq)]
struct Picked {
    index: usize,
    /// The edition of the board once its edges had gone, and once the ship was on it.
    without_edges: u64,
    with_ship: u64,
}

#[derive(Clone, Copy)]
pub struct CollisionFinder {
    session: Session,
    status: Status,
    viewport: Viewport,
    library: Library,
    slot: JobSlot,
    target: RwSignal<Option<Target>>,
    collisions: RwSignal<Option<Vec<Collision>>>,
    is_current: Memo<bool>,
}

impl CollisionFinder {
    pub(super) fn new(session: Session, status: Status, viewport: Viewport, library: Library) -> Self {
        let target = RwSignal::new(None::<Target>);
        let is_current = Memo::new(move |_| {
            target.get().is_some_and(|Target { revision, picked, .. }| {
                let now = session.game().revision();
                let is_ours = |picked: Picked| {
                    now.edition == picked.with_ship
                        || now == Revision { edition: picked.without_edges, ..revision }
                };
                now == revision || picked.is_some_and(is_ours)
            })
        });
        let collisions = RwSignal::new(None);
        Self { session, status, viewport, library, slot: JobSlot::new(), target, collisions, is_current }
    }

    /// The percent that is done, while the search goes on.
    pub fn progress(self) -> Option<u64> {
        (self.target.read().is_some() && self.collisions.read().is_none()).then(|| self.slot.progress())
    }

    /// The outcomes are hidden once the board is another, and come back if that is undone.
    pub fn collisions(self) -> Option<Vec<Collision>> {
        self.collisions.get().filter(|_| self.is_current.get())
    }

    pub fn picked(self) -> Option<usize> {
        let Picked { index, with_ship, .. } = self.target.get()?.picked?;
        (with_ship == self.session.game().revision().edition).then_some(index)
    }

    pub fn cancel(self) {
        self.slot.cancel();
        self.target.set(None);
        self.collisions.set(None);
    }

    pub fn begin(self) {
        self.session.with_cells(move |current| self.ask(current));
    }

    fn ask(self, current: &CurrentGame) {
        _ = current.act(Action::Stop);
        let specimen = self.session.editor().specimen(&current.game());
        let board = match specimen {
            Ok((board, _)) => board,
            Err(refusal) => return self.status.complain(words::refusal(refusal)),
        };
        let Some(bounds) = board.cells.bounds() else { return self.status.complain(t::NO_TARGET) };
        let ship = self.session.editor().hand().map(|hand| hand.stamp().cells_for(&board.rule));
        let aim = match ship.ok_or(NoCollisions::NotAShip).and_then(|ship| Aim::new(&ship, &board)) {
            Ok(aim) => aim,
            Err(reason) => return self.refuse(reason),
        };
        self.library.want_names(&board.rule);
        self.collisions.set(None);
        self.target.set(Some(Target { revision: current.game().revision(), bounds, picked: None }));
        self.slot.start(async move {
            match self.slot.run(Job::FindCollisions(aim), Vec::new()).await {
                Ok((Reply::Collisions(Ok(collisions)), _)) => {
                    // On a phone the list begins out of view, and the focus brings it in.
                    focus_soon(".outcomes button");
                    return self.collisions.set(Some(collisions));
                }
                Ok((Reply::Collisions(Err(reason)), _)) => self.refuse(reason),
                _ => self.status.offer_a_reload(life::WORKER_FAILED),
            }
            self.cancel();
        });
    }

    fn refuse(self, reason: NoCollisions) {
        self.status.complain(match reason {
            NoCollisions::Rule => t::NO_CENSUS,
            NoCollisions::NoBackground => t::NOT_UNDER_B0,
            NoCollisions::Walls => t::NOT_WITH_WALLS,
            NoCollisions::NotAShip => t::NOT_A_SHIP,
            NoCollisions::NotPeriodic => t::NOT_PERIODIC,
            NoCollisions::TooLarge => t::TARGET_TOO_LARGE,
        });
        if reason == NoCollisions::NotAShip
            && untrack(|| self.session.game().rule().without_marks()) == Rule::LIFE
        {
            self.status.propose(t::TAKE_A_GLIDER, move || {
                self.session.edit(Edit::Hold(Figure::named("Glider").expect("a test runs it").stamp()));
                self.begin();
            });
        }
    }

    /// Puts a collision's ship on the board, in place of the one that was picked before. The edges go, since the outcome
    /// is that of the endless plane.
    pub fn pick(self, index: usize) {
        self.session.with_cells(move |current| _ = self.set_up(current, index));
    }

    fn set_up(self, current: &CurrentGame, index: usize) -> Option<()> {
        let target = self.target.get()?;
        let placing = self.collisions.read().as_ref()?.get(index)?.placing(current.game().rule())?;
        if current.game().revision() != target.revision {
            current.act(Action::UndoTo(target.revision.edition)).ok()?;
        }
        let (place, had_edges) = (placing.frame(), current.game().edges() != Edges::Endless);
        current.edit(Edit::PutAway).ok()?;
        if had_edges {
            current.act(Action::SetEdges { edges: Edges::Endless, may_cut: false }).ok()?;
        }
        let without_edges = current.game().revision().edition;
        current.act(Action::Place(placing, None)).ok()?;
        let picked = Picked { index, without_edges, with_ship: current.game().revision().edition };
        self.target.set(Some(Target { picked: Some(picked), ..target }));
        self.viewport.look(|camera| camera.frame(target.bounds.union(place)));
        self.status.say(if had_edges { t::SET_UP_WITHOUT_EDGES } else { t::SET_UP });
        Some(())
    }
}
