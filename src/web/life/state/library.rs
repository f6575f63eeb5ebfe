//! The catalogue of named patterns, which is fetched when it is first wanted.

use std::sync::Arc;

use futures_util::lock::Mutex;
use kletka::life::{Rule, catalogue::Catalogue};
use leptos::prelude::*;

use crate::{
    browser::{data, task::Tasks},
    life::words::Names,
    text::life::objects,
};

#[derive(Clone, Copy)]
pub struct Library {
    catalogue: RwSignal<Option<Arc<Catalogue>>>,
    has_failed: RwSignal<bool>,
    /// Whoever has the lock may fetch, so that the file is fetched once.
    turn: StoredValue<Arc<Mutex<()>>>,
    tasks: Tasks,
}

impl Library {
    pub(super) fn new() -> Self {
        Self {
            catalogue: RwSignal::new(None),
            has_failed: RwSignal::new(false),
            turn: StoredValue::default(),
            tasks: Tasks::new(),
        }
    }

    pub fn catalogue(self) -> Option<Arc<Catalogue>> {
        self.catalogue.get()
    }

    /// The names of a rule's objects. A reactive caller runs again when the catalogue comes.
    pub fn names(self, rule: &Rule) -> Names {
        Names::new(rule, self.catalogue())
    }

    /// Fetches the catalogue, if it has names for this rule's objects.
    pub(super) fn want_names(self, rule: &Rule) {
        if rule.without_marks() == Rule::LIFE {
            self.want();
        }
    }

    /// Whether the last try to fetch the catalogue has failed. The next call that wants it tries again.
    pub fn has_failed(self) -> bool {
        self.has_failed.get()
    }

    pub fn want(self) {
        self.tasks.spawn(async move { _ = self.load().await });
    }

    pub(super) async fn load(self) -> Option<Arc<Catalogue>> {
        let _turn = self.turn.get_value().lock_owned().await;
        if self.catalogue.read_untracked().is_none() {
            self.has_failed.set(false);
            let json = data::fetch_text("catalogue").await;
            let catalogue = json.and_then(|json| Catalogue::read(&json, &objects::translations()));
            self.has_failed.set(catalogue.is_none());
            self.catalogue.set(catalogue.map(Arc::new));
        }
        self.catalogue.get_untracked()
    }
}
