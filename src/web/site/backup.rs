//! The buttons for Export and Import, with their progress and a way to cancel.

use futures_util::future::{AbortHandle, abortable};
use kletka::stored::{MAX_BACKUP_BYTES, MAX_BACKUP_VALUES};
use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::downloads;
use crate::{
    text::{Phrase, Say, live, site, storage as t},
    widgets::{Button, FileButton},
};

/// The exports and imports that are under way, and the latest news of them.
#[derive(Clone, Copy)]
pub struct Transfer {
    pub news: RwSignal<Phrase>,
    under_way: RwSignal<Vec<AbortHandle>>,
}

impl Transfer {
    pub fn new(news: Phrase) -> Self {
        Self { news: RwSignal::new(news), under_way: RwSignal::default() }
    }

    pub fn export(self) {
        self.begin(t::EXPORTING.into(), async move { Some(downloads::export(self.news).await.ok()?.await) });
    }

    fn import(self, file: File) {
        if file.size() > MAX_BACKUP_BYTES as f64 {
            return self.news.set(t::BACKUP_TOO_LARGE.with(&[&MAX_BACKUP_VALUES]));
        }
        self.begin(t::IMPORTING.into(), async move { Some(downloads::import(file).await.ok()?.await) });
    }

    /// The work goes on if the page is left. `work` gives no news if its code could not be fetched.
    fn begin(self, news: Phrase, work: impl Future<Output = Option<Phrase>> + 'static) {
        let (work, handle) = abortable(work);
        self.under_way.write().push(handle.clone());
        self.news.set(news);
        spawn_local(async move {
            if let Ok(outcome) = work.await {
                self.news.try_set(outcome.unwrap_or_else(|| site::PART_FAILED.into()));
            }
            handle.abort();
            self.under_way.try_update(|handles| handles.retain(|handle| !handle.is_aborted()));
        });
    }

    /// The database undoes a write that is cut off.
    fn cancel(self) {
        self.under_way.read_untracked().iter().for_each(AbortHandle::abort);
        self.news.set(t::CANCELLED.into());
    }
}

#[component]
pub fn CancelTransfer(transfer: Transfer) -> impl IntoView {
    view! {
        <Show when=move || !transfer.under_way.read().is_empty()>
            <Button label=site::CANCEL press=move || transfer.cancel() />
        </Show>
    }
}

#[component]
pub fn Backups() -> impl IntoView {
    let transfer = Transfer::new(t::ABOUT_BACKUPS.into());
    let open = move |files: Vec<File>| transfer.import(files[0].clone());
    view! {
        <div class="backups">
            <div class="row">
                <Button label=t::EXPORT icon="save" class="once" press=move || transfer.export() />
                <FileButton label=t::IMPORT open />
            </div>
            <div class="backup-news">
                <p
                    class="soft"
                    role="status"
                    data-testid="message"
                    prop:textContent=live(move || transfer.news.read().get())
                ></p>
                <CancelTransfer transfer />
            </div>
        </div>
    }
}
