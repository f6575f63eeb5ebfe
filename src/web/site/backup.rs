//! Export and import of everything that the site stores.

use futures_util::future::{AbortHandle, abortable};
use js_sys::Array;
use kletka::stored::{
    BackupFault, LeftOut, MAX_BACKUP_BYTES, MAX_BACKUP_VALUES, Trouble,
    archive::{EXPORT_FILE_BYTES, Exported, ImportFault},
};
use leptos::{
    prelude::*,
    task::spawn_local,
    wasm_split::{SplitLoaderError, wasm_split},
};
use web_sys::{Blob, File};

use crate::{
    browser::{
        files,
        storage::{
            self,
            database::{self, Buffer},
        },
        task::Work,
    },
    text::{Phrase, Say, live, site, storage as t},
    widgets::{Button, FileButton},
};

/// A file is read in parts of this size, so that none takes long to pass on.
const PART_BYTES: usize = 4 << 20;

/// An export or an import: what there is to say of it, and the way to cancel it.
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
        self.begin(t::EXPORTING.into(), async move { Some(begin_export(self.news).await.ok()?.await) });
    }

    fn import(self, file: File) {
        if file.size() > MAX_BACKUP_BYTES as f64 {
            return self.news.set(t::BACKUP_TOO_LARGE.with(&[&MAX_BACKUP_VALUES]));
        }
        self.begin(t::IMPORTING.into(), async move { Some(begin_import(file).await.ok()?.await) });
    }

    /// The work goes on if the page is left. It gives nothing if its code could not be fetched.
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

// Few visits need these two, so they are a download of their own.

#[wasm_split(backup, wasm_split_path = leptos::wasm_split, fallible)]
fn begin_export(news: RwSignal<Phrase>) -> Result<Work<Phrase>, SplitLoaderError> {
    Ok(Box::pin(download_backup(news)))
}

#[wasm_split(backup, wasm_split_path = leptos::wasm_split, fallible)]
fn begin_import(file: File) -> Result<Work<Phrase>, SplitLoaderError> {
    Ok(Box::pin(restore_backup(file)))
}

async fn download_backup(news: RwSignal<Phrase>) -> Phrase {
    let mut small = storage::small_values();
    let left_out = small.leave_out_live_battles();
    let (mut parts, mut length) = (Vec::<Array>::new(), 0);
    // The browser keeps a blob outside the page, so a large export is never in the page's memory as a whole.
    let mut write = |number: usize, text: &str| {
        parts.resize_with(parts.len().max(number + 1), Array::new);
        parts[number]
            .push(&Blob::new_with_str_sequence(&Array::of1(&text.into())).expect("text makes a blob"));
        length += text.len() as u64;
        if length >= PART_BYTES as u64 {
            news.try_set(t::EXPORTED_SO_FAR.with(&[&(length >> 20)]));
        }
    };
    let exported = database::archive().export(small, EXPORT_FILE_BYTES, &mut write).await;
    let download = |(number, parts): (usize, &Array)| {
        files::download_blob(&file_name(number), &Blob::new_with_blob_sequence(parts)?)
    };
    match parts.iter().enumerate().try_for_each(download) {
        Ok(()) => describe_export(exported, &left_out),
        Err(_) => site::DOWNLOAD_REFUSED.into(),
    }
}

fn file_name(number: usize) -> String {
    if number == 0 { "kletka-backup.json".to_owned() } else { format!("kletka-backup-{}.json", number + 1) }
}

fn describe_export(Exported { files, lacks_the_database }: Exported, left_out: &[LeftOut]) -> Phrase {
    let news = match files {
        0 => t::NOTHING_TO_EXPORT.into(),
        1 => site::DOWNLOADING.with(&[&file_name(0)]),
        _ => t::IN_SEVERAL_FILES.with(&[&files]),
    };
    let battle = |left_out: &LeftOut| match left_out {
        LeftOut::Battle { friend } if friend.is_empty() => t::NAMELESS_BATTLE.into(),
        LeftOut::Battle { friend } => t::BATTLE_WITH.with(&[friend]),
        LeftOut::Unreadable => t::UNREADABLE_BATTLE.into(),
    };
    let battles = left_out.iter().map(battle).reduce(|all, next: Phrase| t::AND_THEN.with(&[&all, &next]));
    let remarks = [
        battles.map(|battles| t::BATTLES_LEFT_OUT.with(&[&battles])),
        lacks_the_database.then(|| t::LACKS_THE_DATABASE.into()),
    ];
    remarks.into_iter().flatten().fold(news, |news, remark| site::SENTENCES.with(&[&news, &remark]))
}

async fn restore_backup(file: File) -> Phrase {
    let Some(parts) = files::read_in_parts(&file, PART_BYTES).await else {
        return site::FILE_UNREADABLE.into();
    };
    storage::flush();
    let outcome = database::archive().import(parts.into_iter().map(Buffer).collect()).await;
    storage::follow_an_import();
    match outcome {
        Ok(()) => t::IMPORTED.into(),
        Err(ImportFault::Incomplete(boards)) => t::IMPORT_INCOMPLETE.with(&[&boards]),
        Err(ImportFault::Storage(Trouble::Blocked)) => t::IMPORT_BLOCKED.into(),
        Err(ImportFault::Storage(Trouble::Full)) => t::IMPORT_DOES_NOT_FIT.into(),
        Err(ImportFault::Storage(Trouble::Damaged | Trouble::Newer)) => t::IMPORT_MEETS_DAMAGE.into(),
        Err(ImportFault::Storage(Trouble::NoWorker)) => site::PART_FAILED.into(),
        Err(ImportFault::File(BackupFault::NotABackup)) => t::NOT_A_BACKUP.into(),
        Err(ImportFault::File(BackupFault::Damaged { line })) => t::BACKUP_DAMAGED.with(&[&line]),
        Err(ImportFault::File(BackupFault::Newer)) => t::BACKUP_NEWER.into(),
        Err(ImportFault::File(BackupFault::TooLarge)) => t::BACKUP_TOO_LARGE.with(&[&MAX_BACKUP_VALUES]),
    }
}
