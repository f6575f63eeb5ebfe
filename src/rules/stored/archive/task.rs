//! The reading that would hold up the page, and so is done by the worker.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize};

use super::{
    Batch,
    contents::{
        piece_cache::PieceCache,
        shelf::{Entry, List, Shelf},
    },
    state::JOURNAL_KEY,
};
use crate::{
    Damaged,
    life::{Cells, Rule, Unpacker, formats::Pattern},
    stored::{
        Backup, BackupFault, Envelope, MAX_BACKUP_BYTES, Trouble, Unreadable,
        backup::Value,
        fingerprint::Fingerprint,
        life::{
            self,
            journal::{BesideOthers, BoardWrite, Journal},
            shelf, v4, write_caption,
        },
        slot::{IMPORTED, own_key},
    },
};

/// Each task has some bytes as its input.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// The input is these pieces.
    ReadCells(Vec<Fingerprint>),
    ReadRuleFile(Vec<Fingerprint>),
    /// The input is the JSON that local storage holds under this key.
    ReadLeftover(String),
    /// The input is the file.
    ReadBackup,
}

/// The pieces of a batch travel beside the outcome, as bytes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Cells(#[serde(skip)] Cells),
    RuleFile(Rule),
    Leftover(Batch),
    /// The JSON of a [`Backup`] with the values for local storage, and the rest of the file.
    Backup(String, Batch),
    Unreadable(Trouble),
    BadBackup(BackupFault),
}

impl Task {
    pub fn run(self, input: Vec<Vec<u8>>) -> (Outcome, Vec<u8>) {
        let damaged = Outcome::Unreadable(Trouble::Damaged);
        let mut reader = Reader::default();
        let outcome = match self {
            Self::ReadCells(names) => read_cells(&names, input).map_or(damaged, Outcome::Cells),
            Self::ReadRuleFile(names) => read_rule_file(&names, input).map_or(damaged, Outcome::RuleFile),
            Self::ReadLeftover(key) => match reader.read_leftover(&key, &joined(input)) {
                Ok(()) => Outcome::Leftover(reader.batch()),
                Err(fault) => Outcome::Unreadable(fault.into()),
            },
            Self::ReadBackup => reader.read_backup(&joined(input)).unwrap_or_else(Outcome::BadBackup),
        };
        (outcome, reader.bytes)
    }
}

fn joined(parts: Vec<Vec<u8>>) -> Vec<u8> {
    let mut all = Vec::with_capacity(parts.iter().map(Vec::len).sum());
    parts.into_iter().for_each(|part| all.extend(part));
    all
}

fn are_as_named(names: &[Fingerprint], pieces: &[Vec<u8>]) -> bool {
    pieces.iter().map(|piece| Fingerprint::of(piece)).eq(names.iter().cloned())
}

pub(super) fn read_cells(names: &[Fingerprint], pieces: Vec<Vec<u8>>) -> Option<Cells> {
    let mut unpacker = are_as_named(names, &pieces).then(Unpacker::default)?;
    pieces.into_iter().try_for_each(|piece| unpacker.read(&piece))?;
    unpacker.finish()
}

fn read_rule_file(names: &[Fingerprint], pieces: Vec<Vec<u8>>) -> Option<Rule> {
    let text = String::from_utf8(are_as_named(names, &pieces).then(|| pieces.concat())?).ok()?;
    life::board::read_rule(&text).ok()
}

/// Gathers values of any released version into one batch in the newest.
#[derive(Default)]
struct Reader {
    boards: Vec<BoardWrite>,
    shelf: Shelf,
    /// The pieces, one after another.
    bytes: Vec<u8>,
    names: Vec<Fingerprint>,
}

impl Reader {
    fn batch(&self) -> Batch {
        Batch { boards: self.boards.clone(), shelf: (&self.shelf).into(), pieces: self.names.clone() }
    }

    fn add_piece(&mut self, piece: &[u8]) {
        self.names.push(Fingerprint::of(piece));
        self.bytes.extend(piece);
    }

    fn add_encoded(&mut self, piece: &str) -> Result<(), Damaged> {
        self.add_piece(&BASE64_STANDARD.decode(piece).map_err(|_| Damaged("piece"))?);
        Ok(())
    }

    fn read_leftover(&mut self, key: &str, json: &[u8]) -> Result<(), Unreadable> {
        let envelope: Envelope = serde_json::from_slice(json)?;
        if !key.starts_with(JOURNAL_KEY) {
            let beside =
                if key.contains(IMPORTED) { BesideOthers::KeptAsImported } else { BesideOthers::KeptApart };
            return self.migrate(own_key(key), &envelope, beside);
        }
        let Journal { board, shelf, pieces } =
            if envelope.version == 1 { envelope.parse()? } else { return Err(envelope.unknown_version()) };
        (self.boards, self.shelf) = (Vec::from_iter(board), shelf.into());
        Ok(pieces.iter().try_for_each(|piece| self.add_encoded(piece))?)
    }

    /// Takes a board or a shelf of a version that has its cells inside it. Its rule files join the list.
    fn migrate(
        &mut self,
        key: &str,
        envelope: &Envelope,
        beside_others: BesideOthers,
    ) -> Result<(), Unreadable> {
        let mut cache = PieceCache::<Vec<u8>>::default();
        let mut entries = Vec::new();
        let mut boards = Vec::new();
        if key == shelf::KEY {
            for (list, patterns) in
                [List::Kept, List::Replaced].into_iter().zip(shelf::read_older_shelf(envelope)?)
            {
                for Pattern { board, caption } in patterns {
                    let entry = Entry::new(list, true, cache.describe(&board), write_caption(&caption));
                    entries.extend(Entry::for_the_rule_of(&entry.0.board).into_iter().chain([entry]));
                }
            }
        } else {
            let saved = cache.describe_saved(&life::read_older_board(envelope)?);
            entries.extend(Entry::for_the_rule_of(&saved.board));
            boards.push(BoardWrite { saved, replaces: Vec::new(), beside_others });
        }
        let shelf = Shelf { entries };
        let migrated = Batch { boards, shelf: (&shelf).into(), pieces: Vec::new() };
        for (_, piece) in cache.take(&mut migrated.needs()).flatten() {
            self.add_piece(&piece);
        }
        self.boards.extend(migrated.boards);
        self.shelf.merge(&shelf);
        Ok(())
    }

    /// Takes one of Life's values from a backup.
    fn import(&mut self, Value { key, value }: &Value) -> Result<(), Unreadable> {
        let beside_others = BesideOthers::KeptAsImported;
        match (own_key(key), value.version) {
            (life::KEY, life::VERSION) => {
                let saved: v4::Saved = value.parse()?;
                self.boards.push(BoardWrite { saved, replaces: Vec::new(), beside_others });
            }
            (shelf::KEY, shelf::VERSION) => self.shelf.merge(&value.parse::<shelf::v3::Shelf>()?.into()),
            (key @ (life::KEY | shelf::KEY), _) => self.migrate(key, value, beside_others)?,
            _ => return Err(Damaged("key").into()),
        }
        Ok(())
    }

    /// A value of Life's that cannot be read goes to local storage with the other games', where Life reports it.
    fn read_backup(&mut self, file: &[u8]) -> Result<Outcome, BackupFault> {
        if file.len() > MAX_BACKUP_BYTES {
            return Err(BackupFault::TooLarge);
        }
        let (text, ..) = encoding_rs::UTF_8.decode(file);
        let (mut backup, pieces) = Backup::read(&text)?;
        self.bytes.reserve(pieces.iter().map(|piece| base64::decoded_len_estimate(piece.len())).sum());
        for piece in pieces {
            // The boards that need a damaged piece are found to lack it.
            let _ = self.add_encoded(&piece);
        }
        backup.values.retain(|value| self.import(value).is_err());
        Ok(Outcome::Backup(serde_json::to_string(&backup).expect("a backup is plain data"), self.batch()))
    }
}
