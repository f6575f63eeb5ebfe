//! Writes everything that the site stores to a file, and reads such a file back.

use js_sys::Array;
use kletka::stored::{
    BackupFault, LeftOut, MAX_BACKUP_VALUES, Trouble,
    archive::{EXPORT_FILE_BYTES, Exported, ImportFault},
};
use leptos::prelude::*;
use web_sys::{Blob, File};

use crate::{
    browser::{
        files,
        storage::{
            self,
            database::{self, Buffer},
        },
    },
    text::{Phrase, site, storage as t},
};

/// A file is read in parts of this size, so that no part takes long to pass on.
const PART_BYTES: usize = 4 << 20;

/// Downloads a backup, and says how that went. `news` is told how far a long export has come.
pub async fn export(news: RwSignal<Phrase>) -> Phrase {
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

/// Takes a backup in, and says how that went.
pub async fn import(file: File) -> Phrase {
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
