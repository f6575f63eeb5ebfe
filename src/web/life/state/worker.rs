//! Life's worker, as an asynchronous call. It does its jobs one after another.

use std::collections::VecDeque;

use futures_channel::oneshot;
use kletka::life::job::{Job, Reply, decode, encode};
use leptos::prelude::*;

use crate::browser::worker::Worker;

/// Why a job has no reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Interrupted {
    /// It is no longer wanted.
    Cancelled,
    /// The worker could not be loaded, or has stopped.
    Failed,
}

struct Call {
    /// The job, until the worker is ready for it.
    unsent: Option<Vec<u8>>,
    /// Dropping it tells the caller that the job was cancelled.
    answer: oneshot::Sender<Result<Reply, Interrupted>>,
}

#[derive(Clone, Copy)]
pub struct WorkerClient {
    /// It is started for the first job, and kept for the next.
    worker: StoredValue<Option<Worker>, LocalStorage>,
    /// The first is under way.
    calls: StoredValue<VecDeque<Call>>,
    progress: RwSignal<u64>,
}

impl WorkerClient {
    pub fn new() -> Self {
        Self {
            worker: StoredValue::new_local(None),
            calls: StoredValue::default(),
            progress: RwSignal::new(0),
        }
    }

    /// The generations that a long jump has made so far.
    pub fn progress(self) -> u64 {
        self.progress.get()
    }

    pub fn is_started(self) -> bool {
        self.worker.read_value().is_some()
    }

    /// The job takes its turn whether or not it is awaited yet.
    pub fn run(self, job: &Job) -> impl Future<Output = Result<Reply, Interrupted>> + use<> {
        let (answer, answered) = oneshot::channel();
        self.calls.write_value().push_back(Call { unsent: Some(encode(job)), answer });
        if self.calls.read_value().len() == 1 {
            self.begin();
        }
        async { answered.await.unwrap_or(Err(Interrupted::Cancelled)) }
    }

    /// Drops every job. A busy worker hears no message, so it is ended.
    pub fn cancel(self) {
        if !self.calls.read_value().is_empty() {
            self.calls.write_value().clear();
            self.worker.set_value(None);
            self.progress.set(0);
        }
    }

    fn begin(self) {
        if self.is_started() {
            self.send();
        } else if let Some(worker) = Worker::start(move |bytes| self.hear(bytes)) {
            self.worker.set_value(Some(worker));
        } else {
            self.finish(Err(Interrupted::Failed));
        }
    }

    fn send(self) {
        let job = self.calls.write_value().front_mut().and_then(|call| call.unsent.take());
        if let (Some(job), Some(worker)) = (job, &*self.worker.read_value()) {
            worker.post(&job);
        }
    }

    fn hear(self, bytes: Option<Vec<u8>>) {
        match bytes.as_deref().and_then(decode) {
            Some(Reply::Ready) => self.send(),
            Some(Reply::Progress(done)) => self.progress.set(done),
            Some(reply) => self.finish(Ok(reply)),
            None => {
                self.worker.set_value(None);
                self.finish(Err(Interrupted::Failed));
            }
        }
    }

    fn finish(self, outcome: Result<Reply, Interrupted>) {
        self.progress.set(0);
        if let Some(call) = self.calls.write_value().pop_front() {
            // It fails only if the caller has gone.
            let _ = call.answer.send(outcome);
        }
        if !self.calls.read_value().is_empty() {
            self.begin();
        }
    }
}
