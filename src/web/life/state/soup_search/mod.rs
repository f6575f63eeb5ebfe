//! The soup search: its workers, and its place in storage.

mod finds;

use futures_util::future::join_all;
use js_sys::Uint8Array;
use kletka::life::{
    Revision, Rule,
    job::{Job, Reply},
    search::{FIRST_BATCH, Search, Soups, Tally, next_batch_size, random_root},
};
use leptos::prelude::*;

use super::{library::Library, opener::Opener, session::Session, status::Status, viewport::Viewport};
use crate::{
    browser::{
        clock::{now_ms, tick_while},
        files,
        jobs::{self, JobSlot},
        links,
        storage::{self, Named},
    },
    text::{
        Phrase, Say, Text,
        life::{self, discovery as t},
        site,
    },
};

/// While the search runs, its table is redrawn and stored at these intervals.
const REDRAW_MS: u32 = 700;
const SAVE_MS: u32 = 3000;

impl Named for Search {
    const NAME: Text = t::STORED_SEARCH;

    fn summary(&self) -> Option<String> {
        Some(so_far(self).get())
    }
}

fn so_far(search: &Search) -> Phrase {
    t::SO_FAR.with(&[&search.tally().soups, &search.soups().rule().to_string(), &search.tally().census.len()])
}

/// The time at which the workers were started, and the soups that had been searched by then.
#[derive(Clone, Copy)]
struct Run {
    began_ms: f64,
    soups: u64,
}

#[derive(Clone, Copy)]
pub struct SoupSearch {
    session: Session,
    status: Status,
    viewport: Viewport,
    library: Library,
    opener: Opener,
    /// A batch that comes in does not wake this signal's readers, since batches come too often. A timer does.
    search: RwSignal<Option<Search>>,
    run: RwSignal<Option<Run>>,
    has_unsaved_soups: StoredValue<bool>,
    uses_storage: bool,
    workers: JobSlot,
    locating: JobSlot,
    /// The revision at which the last soup was opened on the board.
    opened_soup: RwSignal<Option<Revision>>,
    pub is_shown: RwSignal<bool>,
}

impl SoupSearch {
    pub(super) fn new(
        session: Session,
        status: Status,
        viewport: Viewport,
        library: Library,
        opener: Opener,
        uses_storage: bool,
    ) -> Self {
        let this = Self {
            session,
            status,
            viewport,
            library,
            opener,
            search: RwSignal::new(uses_storage.then(storage::load).flatten()),
            run: RwSignal::new(None),
            has_unsaved_soups: StoredValue::new(false),
            uses_storage,
            workers: JobSlot::new(),
            locating: JobSlot::new(),
            opened_soup: RwSignal::new(None),
            is_shown: RwSignal::new(false),
        };
        tick_while(move || this.is_running().then_some(REDRAW_MS), move || this.search.notify());
        tick_while(move || this.is_running().then_some(SAVE_MS), move || this.save());
        if uses_storage {
            storage::watch::<Search>(move || this.save(), move |_| this.follow_another_tab());
        }
        this
    }

    pub fn read<T>(self, look: impl FnOnce(&Search) -> T) -> Option<T> {
        self.search.read().as_ref().map(look)
    }

    pub fn is_running(self) -> bool {
        self.run.read().is_some()
    }

    /// How far the search has come, and how fast it goes.
    pub fn progress(self) -> Option<Phrase> {
        self.read(|search| {
            let pace = self.run.get().map_or(t::IS_PAUSED.into(), |run| {
                let ms = ((now_ms() - run.began_ms) as u64).max(1);
                t::PER_SECOND.with(&[&(1000 * (search.tally().soups - run.soups) / ms)])
            });
            site::SENTENCES.with(&[&so_far(search), &pace])
        })
    }

    /// The board's rule, unless it has no census.
    pub fn rule_for_a_new_search(self) -> Option<Rule> {
        Some(self.session.game().rule().without_marks()).filter(Rule::has_apgcodes)
    }

    pub fn suggest_a_root() -> String {
        random_root(&mut links::seed().rng())
    }

    /// Shows the search. The first search begins at once.
    pub fn show(self) {
        if self.search.read_untracked().is_none() {
            self.begin(&Self::suggest_a_root());
        }
        self.read(|search| self.library.want_names(search.soups().rule()));
        self.is_shown.set(true);
    }

    /// Replaces the search with a new one in the board's rule.
    pub fn begin(self, root: &str) {
        let Ok(soups) = Soups::new(self.session.game().rule(), root) else { return };
        self.library.want_names(soups.rule());
        self.search.set(Some(Search::new(soups, Tally::default())));
        self.has_unsaved_soups.set_value(true);
        self.save();
        self.go_on();
    }

    pub fn go_on(self) {
        let Some((soups, searched)) = self.read(|search| (search.soups().clone(), search.tally().soups))
        else {
            return;
        };
        self.run.set(Some(Run { began_ms: now_ms(), soups: searched }));
        let workers = (0..jobs::spare_cores()).map(move |_| self.keep_a_worker_busy(soups.clone()));
        self.workers.start(async { _ = join_all(workers).await });
    }

    pub fn pause(self) {
        self.stop_the_workers();
        self.search.update(|search| _ = search.as_mut().map(Search::pause));
        self.save();
    }

    fn stop_the_workers(self) {
        self.workers.cancel();
        self.run.set(None);
    }

    async fn keep_a_worker_busy(self, soups: Soups) -> Option<()> {
        let mut size = FIRST_BATCH;
        while let Some(run) = self.run.get_untracked() {
            let batch = self.search.write_untracked().as_mut()?.next_batch(size);
            let (first_soup, began_ms) = (batch.soups.start, now_ms());
            let outcome = jobs::run(Job::Search(soups.clone(), batch), Vec::new(), |_| {}).await;
            // Another worker's batch may have paused the search in this same turn, and then this batch is given up.
            self.run.get_untracked()?;
            let Ok((Reply::Searched(tally), _)) = outcome else {
                self.pause();
                self.report_a_failure();
                return None;
            };
            self.has_unsaved_soups.set_value(true);
            let halt = self.search.write_untracked().as_mut()?.finish(first_soup, tally);
            if halt.is_some() {
                self.pause();
            } else if first_soup == run.soups {
                // This stops another tab that is running the search, before that tab can stop this one.
                self.save();
            }
            size = next_batch_size(size, (now_ms() - began_ms) as u64);
        }
        None
    }

    fn report_a_failure(self) {
        self.is_shown.set(false);
        self.status.offer_a_reload(life::WORKER_FAILED);
    }

    fn save(self) {
        if self.uses_storage && self.has_unsaved_soups.try_update_value(std::mem::take) == Some(true) {
            self.search.read_untracked().as_ref().map(storage::save);
        }
    }

    /// One tab runs the search at a time. The soups that this tab has not stored can be searched again.
    fn follow_another_tab(self) {
        if let Some(other) = storage::follow() {
            self.stop_the_workers();
            self.has_unsaved_soups.set_value(false);
            self.search.set(Some(other));
        }
    }

    pub fn export(self) {
        self.read(|search| {
            let names = self.library.names(search.soups().rule());
            let table = search.to_csv(&|apgcode| names.name(apgcode).unwrap_or_default().get());
            let name = format!("soups-{}.csv", search.soups().root());
            if files::download(&name, &Uint8Array::from(&table[..])).is_err() {
                self.is_shown.set(false);
                self.status.complain(site::DOWNLOAD_REFUSED);
            }
        });
    }
}
