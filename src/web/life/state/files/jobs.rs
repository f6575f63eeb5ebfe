//! The files that are being read or written, each of which the player can watch and cancel.

use futures_channel::oneshot;
use js_sys::Uint8Array;
use kletka::life::{
    Action,
    formats::Pattern,
    job::{Job, Reply},
};
use leptos::prelude::*;

use crate::{
    browser::jobs::JobSlot,
    life::state::{session::Session, status::Status},
    text::life::{self as t, workbench as w},
};

const MOST_AT_ONCE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Open,
    /// Opens the pattern in the address.
    OpenLink,
    /// Saves a file with this extension.
    Save(&'static str),
    Copy,
    Share,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct FileJob {
    slot: usize,
    pub purpose: Purpose,
}

#[derive(Clone, Copy)]
pub struct FileJobs {
    session: Session,
    status: Status,
    slots: [JobSlot; MOST_AT_ONCE],
    under_way: RwSignal<Vec<FileJob>>,
}

impl FileJobs {
    pub(in crate::life::state) fn new(session: Session, status: Status) -> Self {
        Self {
            session,
            status,
            slots: std::array::from_fn(|_| JobSlot::new()),
            under_way: RwSignal::default(),
        }
    }

    /// The earliest job comes first.
    pub fn under_way(self) -> Vec<FileJob> {
        self.under_way.get()
    }

    /// A job that cannot tell its progress has no percent.
    pub fn percent(self, job: FileJob) -> Option<u64> {
        Some(self.slots[job.slot].progress()).filter(|&percent| percent > 0)
    }

    pub fn cancel(self, job: FileJob) {
        self.give_up(job);
        self.status.say(w::CANCELLED);
    }

    /// Runs `work` until it ends or is cancelled.
    pub(super) fn begin(self, purpose: Purpose, work: impl AsyncFnOnce(FileJob) + 'static) {
        let is_free = |slot: &usize| self.under_way.read_untracked().iter().all(|job| job.slot != *slot);
        let Some(slot) = (0..MOST_AT_ONCE).find(is_free) else {
            return self.status.complain(w::TOO_MANY_JOBS);
        };
        let job = FileJob { slot, purpose };
        self.under_way.write().push(job);
        self.slots[slot].start(async move {
            work(job).await;
            self.end(job);
        });
    }

    /// Stops the run, and gives a worker the job that `make_job` makes of the pattern on show. A failure has been put
    /// into words when this returns.
    pub(super) async fn run(
        self,
        job: FileJob,
        make_job: impl FnOnce(Pattern) -> Job,
        files: Vec<Uint8Array>,
    ) -> Option<(Reply, Uint8Array)> {
        let (sender, pattern) = oneshot::channel();
        self.session.with_cells(|current| {
            _ = current.act(Action::Stop);
            _ = sender.send(current.game().pattern());
        });
        let work = make_job(pattern.await.ok()?);
        self.status.say(t::WORKING);
        self.slots[job.slot]
            .run(work, files)
            .await
            .inspect_err(|_| self.status.offer_a_reload(t::WORKER_FAILED))
            .ok()
    }

    /// Ends the readings that began before `job`, which would otherwise replace its board when they finish.
    pub(super) fn end_readings_before(self, job: FileJob) {
        for earlier in self.under_way.get_untracked().into_iter().take_while(|&other| other != job) {
            if matches!(earlier.purpose, Purpose::Open | Purpose::OpenLink) {
                self.give_up(earlier);
            }
        }
    }

    /// A link that stayed in the address would be opened again by a reload.
    fn give_up(self, job: FileJob) {
        self.end(job);
        if job.purpose == Purpose::OpenLink {
            super::reader::drop_link();
        }
    }

    fn end(self, job: FileJob) {
        self.slots[job.slot].cancel();
        self.under_way.write().retain(|&other| other != job);
    }
}
