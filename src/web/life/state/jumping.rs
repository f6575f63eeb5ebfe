//! The generations that the worker makes.
//!
//! While a large pattern runs, its cells stay in the worker, and the game has only a snapshot of them. Whatever reads or
//! changes the cells must go through [`Life::when_whole`], as every action and edit does.

use std::collections::VecDeque;

use futures_channel::oneshot;
use kletka::life::{
    Action, Game, Jump, ViewArea,
    job::{Job, JumpClient, Jumped},
};
use leptos::prelude::*;

use super::Life;
use crate::{
    browser::jobs::{Interrupted, WorkerClient},
    life::words,
    text::life as t,
};

#[derive(Clone, Copy)]
pub(super) struct Jumps {
    worker: WorkerClient<Jumped>,
    client: StoredValue<JumpClient>,
    /// What waits for the whole board, in order.
    waiting: StoredValue<VecDeque<Box<dyn FnOnce()>>, LocalStorage>,
    is_looking: RwSignal<bool>,
}

impl Jumps {
    pub fn new() -> Self {
        Self {
            worker: WorkerClient::new(),
            client: StoredValue::default(),
            waiting: StoredValue::new_local(VecDeque::new()),
            is_looking: RwSignal::new(false),
        }
    }

    pub fn cancel(self) {
        self.worker.cancel();
    }

    /// Gives back the memory of the last jump, if that was much.
    pub fn release(self) {
        if self.worker.release() {
            self.client.set_value(JumpClient::default());
        }
    }

    fn run(self, job: Job) -> impl Future<Output = Result<Jumped, Interrupted>> + use<> {
        let outcome = self.worker.run(job, Vec::new());
        async { outcome.await.map(|(reply, _)| reply) }
    }
}

impl Life {
    /// The generations that a long jump has made so far.
    pub fn jump_progress(self) -> u64 {
        self.jumps.worker.progress()
    }

    /// Gets the worker ready, since a jump is likely to follow.
    pub(super) fn expect_a_jump(self) {
        if !self.jumps.worker.is_started() {
            drop(self.jumps.run(Job::Rehearse));
        }
    }

    /// Calls `then` as soon as the game has the cells that are on show, which is mostly at once.
    pub fn when_whole(self, then: impl FnOnce() + 'static) {
        if self.game.read_untracked().snapshot().is_none() {
            return then();
        }
        self.jumps.waiting.write_value().push_back(Box::new(then));
        self.change(Game::fetch_cells);
    }

    /// Stops the run, and ends when the game has the cells that are on show.
    pub(super) async fn stop(self) {
        let (tell, stopped) = oneshot::channel();
        self.when_whole(move || {
            self.act(Action::Stop);
            let _ = tell.send(());
        });
        let _ = stopped.await;
    }

    /// As much of the board as is in view.
    pub fn view_area(self) -> ViewArea {
        self.viewport.camera().view_area(self.edges().area())
    }

    pub(super) fn jump(self, jump: Jump) {
        // A copy is made during the browser's event, and so cannot wait for the selected cells.
        let view_area = untrack(|| self.editor().selection().is_none().then(|| self.view_area()));
        if !self.jumps.client.read_value().goes_on(&jump) {
            self.jumps.release();
        }
        let request = self.jumps.client.write_value().request(&jump, view_area);
        let reply = self.jumps.run(Job::Jump(request));
        self.tasks.spawn(async move {
            let trouble = match reply.await {
                Ok(Jumped::Landed(landing, limit)) => {
                    if limit.is_none() {
                        self.jumps.client.write_value().landed(&jump, &landing);
                    }
                    self.change(|game| game.land(jump.id, landing));
                    limit.map(words::limit)
                }
                Err(Interrupted::Cancelled) => None,
                Ok(_) | Err(Interrupted::Failed) => Some(t::WORKER_FAILED),
            };
            if let Some(trouble) = trouble {
                let _ = self.try_act(Action::Stop);
                if trouble == t::WORKER_FAILED {
                    self.offer_a_reload(trouble)
                } else {
                    self.status.complain(trouble)
                }
            }
            while self.game.read_untracked().snapshot().is_none()
                && let Some(next) = self.jumps.waiting.try_update_value(VecDeque::pop_front).flatten()
            {
                untrack(next);
            }
        });
    }

    /// Between the generations of a slow run, a pan or a zoom needs another snapshot of the same one.
    pub(super) fn keep_in_view(self) {
        let is_looking = self.jumps.is_looking;
        Effect::new(move |_| {
            let shown = self
                .game()
                .sandbox()
                .filter(|sandbox| sandbox.jump().is_none())?
                .snapshot()?
                .dots
                .view_area();
            let view_area =
                Some(self.view_area()).filter(|&view_area| view_area != shown && !is_looking.get())?;
            is_looking.set(true);
            let reply = self.jumps.run(Job::Look(view_area));
            self.tasks.spawn(async move {
                match reply.await {
                    Ok(Jumped::Seen(snapshot)) => self.game.write().replace_snapshot(snapshot),
                    // The worker has lost the board, and will make it again.
                    _ => {
                        self.jumps.client.set_value(JumpClient::default());
                        self.change(Game::fetch_cells);
                    }
                }
                is_looking.set(false);
            });
            Some(())
        });
    }
}
