//! The page's end of the worker that makes jumps. That worker keeps its engine, so its jobs take turns.

use std::sync::Arc;

use futures_util::lock::{Mutex, OwnedMutexGuard};
use kletka::life::{
    Jump, Landing, ViewArea, ViewSnapshot,
    engine::Limit,
    job::{Job, JumpClient, Reply, Role},
};
use leptos::prelude::*;

use crate::browser::jobs::{self, JobSlot};

#[derive(Clone, Copy)]
pub struct Jumps {
    /// What the worker is known to hold. Whoever has the lock has the worker.
    client: StoredValue<Arc<Mutex<JumpClient>>>,
    jump: JobSlot,
    /// The place for a warm-up, or for another snapshot.
    aside: JobSlot,
}

impl Jumps {
    pub fn new() -> Self {
        Self { client: StoredValue::default(), jump: JobSlot::new(), aside: JobSlot::new() }
    }

    pub fn progress(self) -> u64 {
        self.jump.progress()
    }

    pub fn cancel(self) {
        self.jump.cancel();
    }

    async fn take_turn(self) -> OwnedMutexGuard<JumpClient> {
        let mut client = self.client.get_value().lock_owned().await;
        if !jobs::has_an_idle_worker(Role::Jumps) {
            *client = JumpClient::default();
        }
        client
    }

    /// With `in_view`, a snapshot may come back in place of the cells. `then` gets nothing if the worker has failed.
    pub fn begin(
        self,
        jump: Jump,
        in_view: Option<ViewArea>,
        then: impl FnOnce(Option<(Landing, Option<Limit>)>) + 'static,
    ) {
        self.jump.start(async move {
            let mut client = self.take_turn().await;
            let reply = self.jump.run(Job::Jump(client.request(&jump, in_view)), Vec::new()).await;
            let Ok((Reply::Landed(landing, limit), _)) = reply else { return untrack(|| then(None)) };
            if limit.is_none() {
                client.landed(&jump, &landing);
            }
            untrack(|| then(Some((landing, limit))));
        });
    }

    /// Asks for another snapshot of the last landing. `then` gets nothing if the worker has lost the board.
    pub fn take_snapshot(self, area: ViewArea, then: impl FnOnce(Option<ViewSnapshot>) + 'static) {
        self.aside.start(async move {
            let mut client = self.take_turn().await;
            match self.aside.run(Job::Snapshot(area), Vec::new()).await {
                Ok((Reply::Snapshot(snapshot), _)) => then(Some(snapshot)),
                _ => {
                    *client = JumpClient::default();
                    then(None);
                }
            }
        });
    }

    /// Starts the worker, unless there is one.
    pub fn warm_up(self) {
        if self.client.read_value().try_lock().is_some() && !jobs::has_an_idle_worker(Role::Jumps) {
            self.aside.start(async move {
                let _turn = self.take_turn().await;
                _ = self.aside.run(Job::WarmUp, Vec::new()).await;
            });
        }
    }
}
