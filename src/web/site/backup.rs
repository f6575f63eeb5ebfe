//! Export and import of everything that the site stores.

use kletka::stored::{Backup, BackupFault, MAX_BACKUP_BYTES, Trouble};
use leptos::{
    prelude::*,
    wasm_split::{SplitLoaderError, wasm_split},
};
use web_sys::File;

use crate::{
    browser::{files, storage, task::Tasks},
    text::{Phrase, Say, live, site as t},
    widgets::{Button, FileButton},
};

const FILE_NAME: &str = "kletka-backup.json";

#[component]
pub fn Backups() -> impl IntoView {
    let news = RwSignal::new(Phrase::from(t::ABOUT_BACKUPS));
    let tasks = Tasks::new();
    let open = move |files: Vec<File>| tasks.spawn(async move { news.set(import(&files[0]).await) });
    view! {
        <div class="backups">
            <div class="row">
                <Button
                    label=t::EXPORT
                    icon="save"
                    press=move || tasks.spawn(async move { news.set(export().await) })
                />
                <FileButton label=t::IMPORT open />
            </div>
            <p
                class="soft"
                role="status"
                data-testid="message"
                prop:textContent=live(move || news.read().get())
            ></p>
        </div>
    }
}

/// Says what came of it.
pub async fn export() -> Phrase {
    download_backup().await.unwrap_or_else(|_| t::PART_FAILED.into())
}

async fn import(file: &File) -> Phrase {
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return t::BACKUP_TOO_LARGE.into();
    }
    let Some(text) = files::read_text(file).await else { return t::FILE_UNREADABLE.into() };
    restore_backup(text).await.unwrap_or_else(|_| t::PART_FAILED.into())
}

// Few visits need these two, so they are a download of their own. The attribute makes them `async`.

#[wasm_split(backup, wasm_split_path = leptos::wasm_split, fallible)]
fn download_backup() -> Result<Phrase, SplitLoaderError> {
    let backup = storage::export();
    if backup.is_empty() {
        return Ok(t::NOTHING_TO_EXPORT.into());
    }
    Ok(match files::download(FILE_NAME, &backup.write().as_bytes().into()) {
        Ok(()) => t::DOWNLOADING.with(&[&FILE_NAME.to_owned()]),
        Err(_) => t::DOWNLOAD_REFUSED.into(),
    })
}

#[wasm_split(backup, wasm_split_path = leptos::wasm_split, fallible)]
fn restore_backup(text: String) -> Result<Phrase, SplitLoaderError> {
    Ok(match Backup::read(&text).map(|backup| storage::import(&backup)) {
        Ok(Ok(())) => t::IMPORTED.into(),
        Ok(Err(Trouble::Blocked)) => t::IMPORT_BLOCKED.into(),
        Ok(Err(_)) => t::IMPORT_DOES_NOT_FIT.into(),
        Err(BackupFault::NotABackup) => t::NOT_A_BACKUP.into(),
        Err(BackupFault::Damaged { line }) => t::BACKUP_DAMAGED.with(&[&line]),
        Err(BackupFault::Newer) => t::BACKUP_NEWER.into(),
        Err(BackupFault::TooLarge) => t::BACKUP_TOO_LARGE.into(),
    })
}
