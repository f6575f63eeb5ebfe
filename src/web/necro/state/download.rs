//! Fetches the later part of the game when it is wanted, or soon will be.

use kletka::necro::{SECOND, Waiting};
use leptos::prelude::*;

use super::Necro;
use crate::{
    browser::{storage, task::Tasks},
    necro::later::{self, Later},
};

/// A game that has gone on for so many frames will soon offer an upgrade, or end.
const SOON_FRAMES: u32 = 5 * SECOND as u32;

#[derive(Clone, Copy, PartialEq)]
pub enum Download {
    Unasked,
    Pending,
    Failed,
    Done,
}

impl Necro {
    /// There is none until it has come. The reader is woken then.
    pub fn later(self) -> Option<Later> {
        (self.download.get() == Download::Done).then(later::arrived)?
    }

    pub fn has_download_failed(self) -> bool {
        self.download.get() == Download::Failed
    }

    /// After a failure, it tries again.
    pub fn ask_for_later(self) {
        if matches!(self.download.get_untracked(), Download::Unasked | Download::Failed) {
            self.download.set(Download::Pending);
        }
    }

    pub(super) fn fetch_when_wanted(self) {
        if let Some(later) = later::arrived() {
            self.download.set(Download::Done);
            return (later.watch_storage)(self, true);
        }
        let tasks = Tasks::new();
        Effect::new(move || match self.download.get() {
            Download::Unasked if self.world(|world| world.frame > SOON_FRAMES) => self.ask_for_later(),
            Download::Unasked | Download::Failed => {}
            Download::Pending => tasks.spawn(async move {
                self.download.set(later::download().await.map_or(Download::Failed, |()| Download::Done));
            }),
            Download::Done => untrack(|| {
                if let Some(later) = later::arrived() {
                    (later.watch_storage)(self, false);
                }
                // A choice or an end screen that has waited for the download comes on show only now.
                self.guard_screen(true);
            }),
        });
        storage::watch::<Waiting>(
            move || self.keep_waiting(),
            move |_| {
                if later::is_needed_at_once() {
                    self.ask_for_later();
                }
            },
        );
    }
}
