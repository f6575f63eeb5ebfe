//! Life's boards and patterns, into a backup and out of one.

use std::collections::BTreeSet;

use base64::{Engine, prelude::BASE64_STANDARD};

use super::leftovers::{Search, is_leftover};
use crate::stored::{
    Backup, BackupFault, Trouble,
    archive::{
        Access, Archive, BOARD_KEY, Bytes, Host, Outcome, SHELF_KEY, Shelf, Table, Task, Transaction,
        contents::{piece_cache::pieces_of, records::envelope},
    },
    backup::Value,
    fingerprint::{Fingerprint, total_length},
};

/// The pieces in one file of an export. With Base64 and the board that passes this size, the file stays well under
/// [`crate::stored::MAX_BACKUP_BYTES`].
pub const EXPORT_FILE_BYTES: u64 = 256 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Exported {
    /// There are none if nothing is stored. Each is a backup that can be imported by itself.
    pub files: usize,
    /// The database could not be read, so the files hold only those boards that this tab has in memory.
    pub lacks_the_database: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ImportFault {
    File(BackupFault),
    Storage(Trouble),
    /// This many boards lack a piece. All else has been imported.
    Incomplete(usize),
}

/// One file of an export.
#[derive(Default)]
struct Volume {
    backup: Backup,
    shelf: Shelf,
    pieces: BTreeSet<Fingerprint>,
}

/// The file that takes these pieces: the last, or a new one if the last would grow past `most`.
fn volume_for(volumes: &mut Vec<Volume>, pieces: BTreeSet<Fingerprint>, most: u64) -> &mut Volume {
    let last = volumes.last().map(|last| &last.pieces);
    if last.is_none_or(|held| !held.is_empty() && total_length(held.union(&pieces)) > most) {
        volumes.push(Volume::default());
    }
    let volume = volumes.last_mut().expect("one has just been added");
    volume.pieces.extend(pieces);
    volume
}

impl<H: Host> Archive<H> {
    /// Writes `small`, which is what local storage holds, together with all of Life's boards and patterns, those that wait
    /// to be stored included. `write` gets each file's text a part at a time, with the file's number from 0.
    pub async fn export(
        &self,
        small: Backup,
        file_bytes: u64,
        write: &mut dyn FnMut(usize, &str),
    ) -> Exported {
        let _turn = self.catch_up(Search::All).await;
        let mut transaction = self.host.begin(Access::Read).await.ok();
        if let Some(open) = &transaction
            && self.read_records(open).await.is_err()
        {
            transaction = None;
        }
        let mut lacks_the_database = transaction.is_none();
        let volumes = self.volumes(small, file_bytes);
        let cache = self.state().cache.clone();
        let mut counts = vec![0; volumes.len()];
        for (number, volume) in volumes.iter().enumerate() {
            write(number, &volume.backup.beginning());
        }
        let mut write_piece = |number: usize, bytes: &[u8]| {
            let comma = if counts[number] == 0 { "" } else { "," };
            counts[number] += 1;
            write(number, &format!("{comma}\n\"{}\"", BASE64_STANDARD.encode(bytes)));
        };
        // Every piece is read from the database first, since a pause would end the transaction.
        let mut unstored = vec![BTreeSet::new(); volumes.len()];
        for (number, volume) in volumes.iter().enumerate() {
            for name in &volume.pieces {
                let piece = match &transaction {
                    Some(open) => open.get(Table::Pieces, name.as_str()).await,
                    None => Ok(None),
                };
                lacks_the_database |= piece.is_err();
                match piece {
                    Ok(Some(bytes)) => write_piece(number, &bytes.whole()),
                    _ => _ = unstored[number].insert(name.clone()),
                }
            }
        }
        drop(transaction);
        for (number, wanted) in unstored.iter_mut().enumerate() {
            for piece in cache.take(wanted) {
                piece.inspect(|(_, bytes)| write_piece(number, bytes));
                self.host.pause().await;
            }
        }
        (0..volumes.len()).for_each(|number| write(number, Backup::END));
        Exported { files: volumes.len(), lacks_the_database }
    }

    fn volumes(&self, mut small: Backup, most: u64) -> Vec<Volume> {
        let shelf = self.shelf();
        let mut state = self.state();
        let is_unreadable =
            |key: &str| state.leftovers.iter().any(|found| found.key == key && found.batch.is_err());
        small.values.retain(|value| !is_leftover(&value.key) || is_unreadable(&value.key));

        let (mut records, mut place) = (state.expected(), state.board_key.clone());
        if let Some(waiting) = state.outbox.board.clone() {
            place = records.write_board(&state.send(&waiting)).unwrap_or(place);
            state.outbox.sent.pop();
        }
        let mut versions = records.versions();
        versions.sort_by_key(|version| version.key != place);
        let boards =
            versions.into_iter().map(|version| Value { key: version.key, value: envelope(&version.saved) });
        let unreadable = [BOARD_KEY, SHELF_KEY].into_iter().flat_map(|key| records.unreadable(key));
        let unreadable = unreadable.filter_map(|(key, _)| {
            Some(Value { value: serde_json::from_str(&records.texts()[&key]).ok()?, key })
        });

        let mut volumes = Vec::new();
        for value in small.values.into_iter().chain(boards).chain(unreadable) {
            let pieces = Fingerprint::all_in(value.value.data.get()).collect();
            volume_for(&mut volumes, pieces, most).backup.values.push(value);
        }
        for entry in shelf.entries {
            volume_for(&mut volumes, pieces_of(&entry.0.board).collect(), most).shelf.entries.push(entry);
        }
        for Volume { backup, shelf, .. } in volumes.iter_mut().filter(|volume| !volume.shelf.is_empty()) {
            backup.values.push(Value { key: SHELF_KEY.to_owned(), value: shelf.envelope() });
        }
        volumes
    }

    /// Takes a backup of any version, in parts. Its patterns join My patterns. Where a board is stored already, the file's
    /// becomes a further version for the player to choose.
    pub async fn import(&self, file: Vec<H::Bytes>) -> Result<(), ImportFault> {
        let _turn = self.catch_up(Search::All).await;
        let (small, mut batch, bytes) = match self.host.work(Task::ReadBackup, file).await {
            Ok((Outcome::Backup(small, batch), bytes)) => (small, batch, bytes),
            Ok((Outcome::BadBackup(fault), _)) => return Err(ImportFault::File(fault)),
            _ => return Err(ImportFault::Storage(Trouble::NoWorker)),
        };
        let small: Backup = serde_json::from_str(&small).expect("the worker is of the same release");
        let restored = small.restore(self.host.local());
        let incomplete = batch.drop_incomplete();
        let mut delivered = Ok(());
        if !batch.is_empty() {
            self.state().cache.add_bytes(batch.pieces.clone(), bytes);
            delivered = self.transact(|records| batch.apply_to(records)).await;
            self.state().trim_cache();
        }
        restored.and(delivered).map_err(ImportFault::Storage)?;
        if incomplete == 0 { Ok(()) } else { Err(ImportFault::Incomplete(incomplete)) }
    }
}
