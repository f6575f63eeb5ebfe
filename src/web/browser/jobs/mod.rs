//! The pool of workers that runs every one of Life's long jobs.
//!
//! Each job under way has a worker to itself, so it holds up no other. A busy worker hears no message, so a job is
//! cancelled by dropping its future, which ends that worker. Between jobs, a worker waits for the next job of its role.

mod worker;

use std::{cell::RefCell, rc::Rc};

use futures_util::future::{AbortHandle, abortable};
use js_sys::Uint8Array;
use kletka::life::{
    job::{Job, Reply, Request, Role},
    memory,
};
use leptos::{prelude::*, task::spawn_local};

use self::worker::Worker;
use super::links;

/// The worker could not be loaded, or has stopped.
pub struct WorkerFailed;

/// A reply, with the file that has come beside it. The file is empty unless the job was to make one.
pub type Outcome = Result<(Reply, Uint8Array), WorkerFailed>;

thread_local! {
    static IDLE: RefCell<Vec<(Role, Worker)>> = const { RefCell::new(Vec::new()) };
    /// Each file job holds a clone while it runs, so that it is counted however it ends.
    static FILE_JOBS: Rc<()> = Rc::new(());
}

/// `report` is told the generations that the job has made so far, or the percent of its file.
pub async fn run(job: Job, files: Vec<Uint8Array>, report: impl Fn(u64)) -> Outcome {
    let role = job.role();
    let idle = IDLE.with_borrow_mut(|idle| {
        idle.retain(|(_, worker)| !(job.needs_room() && worker.has_grown()));
        Some(idle.remove(idle.iter().position(|&(its_role, _)| its_role == role)?).1)
    });
    let mut worker = idle.or_else(Worker::start).ok_or(WorkerFailed)?;

    // The workers share one budget of memory, so each further file job gets half as much as the one before.
    let halvings = if role == Role::Files { FILE_JOBS.with(Rc::strong_count) - 1 } else { 0 };
    let _counted = (role == Role::Files).then(|| FILE_JOBS.with(Rc::clone));
    let room = memory::room_for_a_worker() >> halvings;

    let outcome = worker.run(Request { job, room }, &files, report).await.ok_or(WorkerFailed)?;
    let stays = match role {
        // The next jump goes on with the same engine.
        Role::Jumps => true,
        // The archive outlives the page, so nothing would end its worker.
        Role::Archive => false,
        // An embed reads one link, and there may be many embeds on a page.
        Role::Files if links::is_embedded() => false,
        Role::Rival | Role::Identify | Role::Search | Role::Collisions | Role::Files => !worker.has_grown(),
    };
    if stays {
        IDLE.with_borrow_mut(|idle| idle.push((role, worker)));
    }
    Ok(outcome)
}

/// The workers that a search may keep busy: one for each of the device's cores but one, which is left to the page.
pub fn spare_cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).saturating_sub(1).max(1)
}

pub fn has_an_idle_worker(role: Role) -> bool {
    IDLE.with_borrow(|idle| idle.iter().any(|&(its_role, _)| its_role == role))
}

/// Ends the idle workers when the component goes. The busy ones end with their [`JobSlot`]s.
pub fn end_workers_on_cleanup() {
    on_cleanup(|| drop(IDLE.take()));
}

/// A place for one piece of work at a time, which the player can watch and cancel. The work ends with the component.
#[derive(Clone, Copy)]
pub struct JobSlot {
    work: StoredValue<Option<AbortOnDrop>>,
    progress: RwSignal<u64>,
}

struct AbortOnDrop(AbortHandle);

impl Drop for AbortOnDrop {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl JobSlot {
    pub fn new() -> Self {
        Self { work: StoredValue::new(None), progress: RwSignal::new(0) }
    }

    /// Cancels any earlier work. Work that has been cancelled is never resumed, so it may use signals after an `await`.
    pub fn start(self, work: impl Future<Output = ()> + 'static) {
        let (work, handle) = abortable(work);
        self.cancel();
        self.work.set_value(Some(AbortOnDrop(handle)));
        spawn_local(async { _ = work.await });
    }

    /// Runs a job as a step of this slot's work, and shows its progress.
    pub async fn run(self, job: Job, files: Vec<Uint8Array>) -> Outcome {
        let outcome = run(job, files, |done| self.progress.set(done)).await;
        self.progress.set(0);
        outcome
    }

    pub fn progress(self) -> u64 {
        self.progress.get()
    }

    pub fn cancel(self) {
        self.work.set_value(None);
        self.progress.set(0);
    }
}
