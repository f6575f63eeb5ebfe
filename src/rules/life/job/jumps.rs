//! Both ends of a jump. The worker keeps its engine from one jump to the next, so the page sends a board only when the
//! worker lacks it. While a large pattern runs, only a [`ViewSnapshot`] of it comes back.

use serde::{Deserialize, Serialize};

use crate::life::{
    Board, Edges, Jump, Landing, Rect, Rule, ViewArea, ViewSnapshot,
    engine::{Choice, Limit, Runner},
    identify::{reach, subject},
    soup,
};
use crate::rng::Seed;

/// A pattern that packs into so many bytes is smaller than most views of it, and always comes back whole.
const SMALL: usize = 1 << 16;

/// A [`Jump`] as it crosses to the worker.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct JumpRequest {
    /// Without a board, the worker goes on from where its last jump landed.
    pub from: Option<Board>,
    pub to: u64,
    pub may_stop_short: bool,
    /// What is in view, if a snapshot will do.
    pub view_area: Option<ViewArea>,
}

/// The page's end, which remembers what the worker holds.
#[derive(Default)]
pub struct JumpClient {
    /// A board that the worker has, and the generation to which it has run it.
    held: Option<(Board, u64)>,
}

impl JumpClient {
    /// Nothing is known of the worker from now until the jump has landed.
    pub fn request(&mut self, jump: &Jump, view_area: Option<ViewArea>) -> JumpRequest {
        let to = jump.from.generation + jump.generations;
        // The worker goes on if it has the board that the jump starts from, and has not run that board too far.
        let goes_on =
            self.held.take().is_some_and(|(board, at)| board.is_shared_with(&jump.from) && at <= to);
        JumpRequest {
            from: (!goes_on).then(|| jump.from.clone()),
            to,
            may_stop_short: jump.may_stop_short,
            view_area: view_area.filter(|_| jump.allows_snapshot),
        }
    }

    /// Takes note of a jump that has met no limit.
    pub fn landed(&mut self, jump: &Jump, landing: &Landing) {
        self.held = Some(match landing {
            Landing::Whole { cells, generation } => (jump.from.at(*generation, cells.clone()), *generation),
            Landing::Snapshot(snapshot) => (jump.from.clone(), snapshot.generation),
        });
    }
}

/// The worker's end, which keeps the engine.
#[derive(Default)]
pub(super) struct JumpServer {
    runner: Option<Runner>,
    /// The subject of the last snapshot. The next snapshot need not look again at the gliders outside it.
    subject: Option<Rect>,
}

impl JumpServer {
    /// `report` is told of progress, and answers whether a report was due. There is no landing without a board.
    pub fn jump(
        &mut self,
        request: JumpRequest,
        report: &mut dyn FnMut(u64) -> bool,
    ) -> Option<(Landing, Option<Limit>)> {
        if let Some(from) = request.from {
            *self = Self::default();
            match Runner::new(&from, Choice::Auto) {
                Ok(runner) => self.runner = Some(runner),
                Err(limit) => return Some((Landing::from(&from), Some(limit))),
            }
        }
        let runner = self.runner.as_mut()?;
        let began = runner.board().generation;
        // A page that has only snapshots needs the worker for each pan and press, and so must never wait long for it.
        let mut must_stop =
            |done| report(done) && request.may_stop_short && (done > 0 || request.view_area.is_some());
        let limit = runner.run(request.to.checked_sub(began)?, &mut |done| !must_stop(done)).err();
        let board = runner.board();
        let last_subject = self.subject.take();
        let landing = match request.view_area {
            Some(view_area) if limit.is_none() && board.cells.packed_size_within(SMALL).is_none() => {
                self.subject = subject(board, last_subject.map(|last| reach(last, board.generation - began)));
                Landing::Snapshot(Box::new(ViewSnapshot::of(board, self.subject, view_area)))
            }
            _ => Landing::from(board),
        };
        Some((landing, limit))
    }

    /// Takes another snapshot of where the last jump landed.
    pub fn snapshot(&self, view_area: ViewArea) -> Option<ViewSnapshot> {
        Some(ViewSnapshot::of(self.runner.as_ref()?.board(), self.subject, view_area))
    }
}

/// A browser first compiles code quickly, and compiles it well only once it has run for a while.
pub(super) fn warm_up() {
    let board = Board::new(soup(Rect::sized(256, 256), 40, &mut Seed(0).rng()), Rule::LIFE, Edges::Endless);
    for (choice, generations) in [(Choice::Auto, 256), (Choice::Hashlife, 128)] {
        if let Ok(mut runner) = Runner::new(&board, choice) {
            let _ = runner.run(generations, &mut |_| true);
        }
    }
}
