//! Fetches the later download when something needs it, and hands it its work.

use leptos::prelude::*;

use super::{
    Life,
    transfer::{Destination, Input},
};
use crate::{
    browser::links,
    life::later::{self, Later},
    text::{Text, site},
};

/// Work for the later download. It waits until that has come.
pub enum Errand {
    Identify,
    Read(Input, Destination),
}

impl Life {
    /// There is none until it has come. The reader is woken then.
    pub fn later(self) -> Option<Later> {
        self.has_later.get().then(later::arrived)?
    }

    /// Says whether it has come. After a failure it can be asked for again.
    pub(super) async fn fetch_later(self) -> bool {
        let has_come = later::download().await.is_ok();
        self.has_later.maybe_update(|had| has_come && !std::mem::replace(had, true));
        if has_come && untrack(|| self.status.message()) == Some(site::PART_FAILED.into()) {
            self.status.clear();
        }
        has_come
    }

    /// Says that the later download or the worker has failed. After a new release, only a reload can fetch them.
    pub(super) fn offer_a_reload(self, failure: Text) {
        self.status.complain(failure);
        self.status.propose(site::RELOAD_THE_PAGE, |_| links::reload());
    }

    /// Tells `then` whether the download has come, at once if it is there already.
    pub fn with_later(self, then: impl FnOnce(bool) + 'static) {
        if self.has_later.get_untracked() {
            return then(true);
        }
        self.tasks.spawn(async move {
            let has_come = self.fetch_later().await;
            if !has_come {
                self.offer_a_reload(site::PART_FAILED);
            }
            then(has_come);
        });
    }

    pub fn send(self, errand: Errand) {
        self.errands.write().push(errand);
        self.with_later(drop);
    }

    /// The reader is woken when there are more.
    pub fn take_errands(self) -> Vec<Errand> {
        self.errands.track();
        std::mem::take(&mut self.errands.write_untracked())
    }

    pub fn shows_panel(self) -> bool {
        self.panel_open.get() && !self.is_away.get()
    }

    pub fn show_panel(self, open: bool) {
        self.panel_open.set(open);
        if open {
            self.with_later(move |has_come| self.panel_open.update(|open| *open &= has_come));
        }
    }
}
