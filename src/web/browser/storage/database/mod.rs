//! This tab's [`Archive`], which keeps Life's boards in IndexedDB. The archive outlives the pages, so that a write goes
//! on after its page has been left.

mod host;
mod indexed;

use std::rc::Rc;

use futures_channel::oneshot;
pub use indexed::Buffer;
use kletka::stored::{
    Choice,
    archive::{self, BOARD_KEY},
};
use leptos::task::spawn_local;

use self::host::Browser;
use super::{
    backends::{self, Backend, Report},
    local, watchers,
};
use crate::{browser::secret, text::storage as t};

pub type Archive = archive::Archive<Browser>;

thread_local! {
    static ARCHIVE: Rc<Archive> = start();
}

fn start() -> Rc<Archive> {
    let [a, b, c, d, e, f, ..] = secret::bytes();
    let archive = Rc::new(Archive::new(Browser, u64::from_le_bytes([a, b, c, d, e, f, 0, 0])));
    backends::add(archive.clone());
    archive
}

/// The archive itself, for calls that do not wait or that can be cancelled. A board that is handed over to it is stored
/// by the next [`run`].
pub fn archive() -> Rc<Archive> {
    ARCHIVE.with(Rc::clone)
}

/// Carries the work out to its end, even if nobody awaits it any more, and then brings the notices up to date.
pub fn run<T: 'static, W: AsyncFnOnce(&Archive) -> T + 'static>(
    work: W,
) -> impl Future<Output = T> + use<T, W> {
    let (tell, told) = oneshot::channel();
    spawn_local(async move {
        let outcome = work(&archive()).await;
        backends::refresh_reports();
        let _ = tell.send(outcome);
    });
    async { told.await.expect("the work always ends") }
}

/// Takes a board that has been found, and brings the notices up to date.
pub fn accept(found: archive::Found) -> Option<kletka::life::Saved> {
    archive().accept(found).inspect(|_| backends::refresh_reports())
}

/// Stores all that has been handed over to the archive.
pub fn write() -> impl Future<Output = ()> {
    local::ask_to_persist();
    run(async |archive| archive.write().await)
}

impl Backend for Archive {
    fn reports(&self) -> Vec<Report> {
        let report = |(key, matter): (_, Option<_>)| {
            let name = if key == BOARD_KEY { t::LIFE_BOARD } else { t::LIFE_PATTERNS };
            Some(Report { key, name, matter: matter?, is_in_the_database: true })
        };
        self.matters().into_iter().filter_map(report).collect()
    }

    fn choose(&self, key: &'static str, choice: Choice) {
        let chosen = run(async move |archive| archive.choose(key, choice).await);
        spawn_local(async move {
            chosen.await;
            watchers::follow(Some(key).filter(|_| choice != Choice::KeepThisOne));
        });
    }

    fn try_again(&self) {
        drop(run(async |archive| archive.write().await));
    }

    fn prepare_to_close(&self, accepted: &[Report]) -> bool {
        self.write_journal() || accepted.iter().any(|report| report.is_in_the_database)
    }
}
