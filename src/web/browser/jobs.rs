//! Life's worker, as an asynchronous call. It does its jobs one after another.

use std::{collections::VecDeque, iter::Peekable};

use futures_channel::oneshot;
use js_sys::{Array, Uint8Array};
use kletka::life::{
    job::{Answer, Inbox, Job, Message, Parcels, Request},
    memory,
};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::worker::Worker;

/// Why a job has no reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Interrupted {
    /// It is no longer wanted.
    Cancelled,
    /// The worker could not be loaded, or has stopped.
    Failed,
}

/// A reply, with the file that has come beside it. That is empty unless the job was to make one.
pub type Outcome<R> = Result<(R, Uint8Array), Interrupted>;

struct Call<R> {
    /// Each is sent when the worker is ready for it.
    parcels: Peekable<Parcels>,
    /// They go with the last parcel.
    files: Vec<Uint8Array>,
    /// Dropping it tells the caller that the job was cancelled.
    answer: oneshot::Sender<Outcome<R>>,
}

struct Started {
    worker: Worker,
    inbox: Inbox,
    has_grown: bool,
}

/// `R` is the kind of reply that its jobs have.
pub struct WorkerClient<R: 'static> {
    /// It is started for the first job, and kept for the next.
    started: StoredValue<Option<Started>, LocalStorage>,
    /// The first is under way.
    calls: StoredValue<VecDeque<Call<R>>, LocalStorage>,
    progress: RwSignal<u64>,
}

impl<R> Clone for WorkerClient<R> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<R> Copy for WorkerClient<R> {}

impl<R: Message> WorkerClient<R> {
    pub fn new() -> Self {
        Self {
            started: StoredValue::new_local(None),
            calls: StoredValue::new_local(VecDeque::new()),
            progress: RwSignal::new(0),
        }
    }

    /// The generations that the job has made so far, or the percent of its file.
    pub fn progress(self) -> u64 {
        self.progress.get()
    }

    pub fn is_started(self) -> bool {
        self.started.read_value().is_some()
    }

    /// The job takes its turn whether or not it is awaited yet.
    pub fn run(self, job: Job, files: Vec<Uint8Array>) -> impl Future<Output = Outcome<R>> + use<R> {
        self.run_within(memory::room_for_a_worker(), job, files)
    }

    /// The same, in no more than `room` bytes of memory.
    pub fn run_within(
        self,
        room: usize,
        job: Job,
        files: Vec<Uint8Array>,
    ) -> impl Future<Output = Outcome<R>> + use<R> {
        let (answer, answered) = oneshot::channel();
        let parcels = Parcels::of(Request { job, room }).peekable();
        self.calls.write_value().push_back(Call { parcels, files, answer });
        if self.calls.read_value().len() == 1 {
            self.begin();
        }
        async { answered.await.unwrap_or(Err(Interrupted::Cancelled)) }
    }

    /// Drops every job. A busy worker hears no message, so it is ended.
    pub fn cancel(self) {
        if !self.calls.read_value().is_empty() {
            self.calls.write_value().clear();
            self.started.set_value(None);
            self.progress.set(0);
        }
    }

    /// Ends an idle worker whose heap has grown, since nothing else gives that memory back. Says whether it did.
    pub fn release(self) -> bool {
        self.calls.read_value().is_empty()
            && self.started.write_value().take_if(|started| started.has_grown).is_some()
    }

    fn begin(self) {
        if self.is_started() {
            self.send();
        } else if let Some(worker) = Worker::start(move |message| self.hear(message)) {
            self.started.set_value(Some(Started { worker, inbox: Inbox::default(), has_grown: false }));
        } else {
            self.finish(Err(Interrupted::Failed));
        }
    }

    fn send(self) {
        if let Some(Call { parcels, files, .. }) = self.calls.write_value().front_mut()
            && let Some(Started { worker, .. }) = &*self.started.read_value()
            && let Some(parcel) = parcels.next()
        {
            worker.post(&parcel, if parcels.peek().is_none() { files } else { &[] });
        }
    }

    fn hear(self, message: Option<Array>) {
        let Some(message) = message else { return self.fail() };
        let part = |index| message.get(index).dyn_into().unwrap_or_else(|_| Uint8Array::new_with_length(0));
        let answer = self.started.write_value().as_mut().and_then(|started| {
            let answer = started.inbox.open(&part(0).to_vec()).ok()?;
            started.has_grown |= matches!(answer, Some(Answer::Done { has_grown: true, .. }));
            Some(answer)
        });
        match answer {
            None => self.fail(),
            Some(None) => {}
            Some(Some(Answer::Ready)) => self.send(),
            Some(Some(Answer::Progress(done))) => self.progress.set(done),
            Some(Some(Answer::Done { reply, .. })) => self.finish(Ok((reply, part(1)))),
        }
    }

    fn fail(self) {
        self.started.set_value(None);
        self.finish(Err(Interrupted::Failed));
    }

    fn finish(self, outcome: Outcome<R>) {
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
