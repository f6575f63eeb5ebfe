//! The files that are being read or written. Each has a worker of its own, so that it can be cancelled alone and holds up
//! no other.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    task::Poll,
};

use futures_channel::oneshot;
use js_sys::Uint8Array;
use kletka::life::{
    job::{Job, Reply},
    memory,
};
use leptos::prelude::*;

use super::Life;
use crate::{
    browser::{
        jobs::{Outcome, WorkerClient},
        links,
    },
    text::life::workbench as w,
};

const MOST_AT_ONCE: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Open,
    /// The pattern is the one in the address.
    OpenLink,
    /// It holds the file's extension.
    Save(&'static str),
    Copy,
    Share,
}

/// A place for one job, with the worker that does it.
#[derive(Clone, Copy)]
pub struct FileJob {
    worker: WorkerClient<Reply>,
    /// Dropping it ends the job's task.
    keep_going: StoredValue<Option<oneshot::Sender<()>>>,
    /// The bytes that the worker may take.
    room: StoredValue<usize>,
    pub place: usize,
}

impl FileJob {
    /// There is none for a job that cannot tell.
    pub fn percent(self) -> Option<u64> {
        Some(self.worker.progress()).filter(|&percent| percent > 0)
    }

    pub(super) async fn run(self, job: Job, files: Vec<Uint8Array>) -> Outcome<Reply> {
        let outcome = self.worker.run_within(self.room.get_value(), job, files).await;
        self.worker.release();
        outcome
    }
}

#[derive(Clone, Copy)]
pub(super) struct FileJobs {
    places: [FileJob; MOST_AT_ONCE],
    /// The earliest comes first.
    under_way: RwSignal<Vec<(FileJob, Purpose)>>,
}

impl FileJobs {
    pub fn new() -> Self {
        let place = |place| FileJob {
            worker: WorkerClient::new(),
            keep_going: StoredValue::new(None),
            room: StoredValue::new(0),
            place,
        };
        Self { places: std::array::from_fn(place), under_way: RwSignal::default() }
    }

    /// The workers share one budget of memory, so each further job gets half as much as the one before.
    fn begin(self, purpose: Purpose) -> Option<FileJob> {
        let job = self.places.into_iter().find(|job| job.keep_going.read_value().is_none())?;
        job.room.set_value(memory::room_for_a_worker() >> self.under_way.read_untracked().len());
        self.under_way.write().push((job, purpose));
        Some(job)
    }

    fn end(self, job: FileJob) {
        job.keep_going.set_value(None);
        job.worker.cancel();
        self.under_way.write().retain(|(other, _)| other.place != job.place);
    }

    /// Ends the readings that began before `job`, which would otherwise replace its board when they finish.
    pub fn end_readings_before(self, job: FileJob) {
        let earlier =
            self.under_way.get_untracked().into_iter().take_while(|(other, _)| other.place != job.place);
        for (other, purpose) in earlier {
            if matches!(purpose, Purpose::Open | Purpose::OpenLink) {
                self.give_up(other, purpose);
            }
        }
    }

    /// A link that stayed in the address would be opened again by a reload.
    fn give_up(self, job: FileJob, purpose: Purpose) {
        self.end(job);
        if purpose == Purpose::OpenLink {
            links::drop_fragment();
        }
    }
}

impl Life {
    /// The earliest comes first.
    pub fn file_jobs(self) -> Vec<(FileJob, Purpose)> {
        self.files.under_way.get()
    }

    pub fn cancel_file_job(self, job: FileJob, purpose: Purpose) {
        self.files.give_up(job, purpose);
        self.status.say(w::CANCELLED);
    }

    /// Runs `work` until it ends or is cancelled.
    pub(super) fn begin_file_job(self, purpose: Purpose, work: impl AsyncFnOnce(FileJob) + 'static) {
        let Some(job) = self.files.begin(purpose) else { return self.status.complain(w::TOO_MANY_JOBS) };
        let (keep_going, mut cancelled) = oneshot::channel();
        job.keep_going.set_value(Some(keep_going));
        self.tasks.spawn(async move {
            let mut work = pin!(work(job));
            poll_fn(|context| match Pin::new(&mut cancelled).poll(context) {
                // The place may be another job's by now.
                Poll::Ready(_) => Poll::Ready(()),
                Poll::Pending => work.as_mut().poll(context).map(|()| self.files.end(job)),
            })
            .await
        });
    }
}
