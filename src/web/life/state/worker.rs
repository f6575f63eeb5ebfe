//! Life's worker, as an asynchronous call. It does one job at a time.

use futures_channel::oneshot;
use kletka::life::job::{Job, Reply, decode, encode};
use leptos::prelude::*;

use crate::browser::worker::Worker;

/// Why a job has no reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Interrupted {
    /// Another job has taken its place, or it is no longer wanted.
    Cancelled,
    /// The worker could not be loaded, or has stopped.
    Failed,
}

struct Call {
    /// The job, for as long as the worker is still loading.
    unsent: Option<Vec<u8>>,
    is_jump: bool,
    /// Dropping it tells the caller that the job was cancelled.
    answer: oneshot::Sender<Result<Reply, Interrupted>>,
}

#[derive(Clone, Copy)]
pub struct WorkerClient {
    /// It is started for the first job, and kept for the next.
    worker: StoredValue<Option<Worker>, LocalStorage>,
    call: StoredValue<Option<Call>>,
    progress: RwSignal<u64>,
}

impl WorkerClient {
    pub fn new() -> Self {
        Self {
            worker: StoredValue::new_local(None),
            call: StoredValue::new(None),
            progress: RwSignal::new(0),
        }
    }

    /// The generations that a long jump has made so far.
    pub fn progress(self) -> u64 {
        self.progress.get()
    }

    /// Cancels any job that is under way. The new one begins at once, whether or not it is awaited yet.
    pub fn run(self, job: &Job) -> impl Future<Output = Result<Reply, Interrupted>> + use<> {
        self.cancel();
        let (answer, answered) = oneshot::channel();
        let is_jump = matches!(job, Job::Jump { .. });
        self.call.set_value(Some(Call { unsent: Some(encode(job)), is_jump, answer }));
        if self.worker.read_value().is_some() {
            self.send();
        } else if let Some(worker) = Worker::start(move |bytes| self.hear(bytes)) {
            self.worker.set_value(Some(worker));
        } else {
            self.finish(Err(Interrupted::Failed));
        }
        async { answered.await.unwrap_or(Err(Interrupted::Cancelled)) }
    }

    /// A file that is being read or written is left to finish.
    pub fn cancel_jump(self) {
        if self.call.read_value().as_ref().is_some_and(|call| call.is_jump) {
            self.cancel();
        }
    }

    /// A busy worker hears no message, so it is ended.
    fn cancel(self) {
        if self.call.write_value().take().is_some() {
            self.worker.set_value(None);
            self.progress.set(0);
        }
    }

    fn send(self) {
        let job = self.call.write_value().as_mut().and_then(|call| call.unsent.take());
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
        if let Some(call) = self.call.write_value().take() {
            // It fails only if the caller has gone.
            let _ = call.answer.send(outcome);
        }
    }
}
