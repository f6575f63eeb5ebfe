//! Takes one job at a time to the worker. A new job, or a cancel, ends the worker if it is still busy.

use kletka::life::job::{Job, Reply, decode, encode};
use leptos::prelude::*;

use crate::browser::worker::Worker;

/// Gets the last reply, or nothing if the worker has failed.
type Recipient = Box<dyn FnOnce(Option<Reply>)>;

#[derive(Default)]
struct Line {
    worker: Option<Worker>,
    /// A job that waits for the worker to load.
    unsent: Option<Vec<u8>>,
    recipient: Option<Recipient>,
    is_jumping: bool,
}

#[derive(Clone, Copy)]
pub struct Courier {
    line: StoredValue<Line, LocalStorage>,
    /// The generations that a long jump has made so far.
    pub progress: RwSignal<Option<u64>>,
}

impl Courier {
    pub fn new() -> Self {
        Self { line: StoredValue::new_local(Line::default()), progress: RwSignal::new(None) }
    }

    pub fn send(self, job: &Job, recipient: impl FnOnce(Option<Reply>) + 'static) {
        self.dispatch(job, Box::new(recipient));
    }

    fn dispatch(self, job: &Job, recipient: Recipient) {
        self.cancel();
        let mut line = self.line.write_value();
        (line.recipient, line.is_jumping) = (Some(recipient), matches!(job, Job::Jump { .. }));
        let job = encode(job);
        match &line.worker {
            Some(worker) => worker.post(&job),
            None => (line.worker, line.unsent) = (Worker::start(move |bytes| self.hear(bytes)), Some(job)),
        }
        if line.worker.is_none() {
            drop(line);
            self.hear(None);
        }
    }

    /// Reading and writing go on.
    pub fn cancel_jump(self) {
        if self.line.read_value().is_jumping {
            self.cancel();
        }
    }

    fn cancel(self) {
        if self.line.read_value().recipient.is_some() {
            self.line.set_value(Line::default());
            self.progress.set(None);
        }
    }

    fn hear(self, bytes: Option<Vec<u8>>) {
        match bytes.as_deref().and_then(decode) {
            Some(Reply::Ready) => {
                let mut line = self.line.write_value();
                if let Some((job, worker)) = line.unsent.take().zip(line.worker.as_ref()) {
                    worker.post(&job);
                }
            }
            Some(Reply::Progress(done)) => self.progress.set(Some(done)),
            last => {
                let recipient = self.line.write_value().recipient.take();
                self.line.write_value().worker.take_if(|_| last.is_none());
                self.progress.set(None);
                if let Some(recipient) = recipient {
                    recipient(last);
                }
            }
        }
    }
}
