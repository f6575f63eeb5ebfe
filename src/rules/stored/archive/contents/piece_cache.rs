//! The cells and rule files that a tab has in memory, each known by the fingerprints of its pieces.
//!
//! A board's stored form only names its pieces. Their bytes are made from here whenever the database lacks them, so
//! nothing large is kept twice, and what has not changed is neither written nor read again.

use std::{collections::BTreeSet, iter, rc::Rc};

use super::{bytes::Bytes, preview};
use crate::{
    life::{Board, Cells, Packer, Rule, Saved},
    stored::{
        LongNumber,
        fingerprint::Fingerprint,
        life::{self, v4},
    },
};

/// A piece of about this size takes a few milliseconds to make.
pub const PIECE_BYTES: usize = 1 << 18;

/// The part of a board that is stored as pieces.
#[derive(Clone)]
pub enum Content {
    Cells(Cells),
    RuleFile(Rule),
}

impl Content {
    /// The cells and any rule file of a board.
    pub fn of(board: &Board) -> impl Iterator<Item = Self> + use<> {
        let rule_file = board.rule.file_text().map(|_| Self::RuleFile(board.rule.clone()));
        iter::once(Self::Cells(board.cells.clone())).chain(rule_file)
    }

    /// The contents of a board and of the start of its run.
    pub fn of_saved(saved: &Saved) -> Vec<Self> {
        iter::once(&saved.board).chain(&saved.start).flat_map(Self::of).collect()
    }

    pub fn pieces(&self) -> Box<dyn Iterator<Item = Vec<u8>> + '_> {
        match self {
            Self::Cells(cells) => {
                let mut packer = Packer::new(cells);
                Box::new(iter::from_fn(move || (!packer.is_done()).then(|| packer.next_part(PIECE_BYTES))))
            }
            Self::RuleFile(rule) => {
                Box::new(rule.file_text().unwrap_or_default().as_bytes().chunks(PIECE_BYTES).map(Vec::from))
            }
        }
    }

    /// The length of all the pieces, unless it is over `most`.
    pub fn length_within(&self, most: usize) -> Option<usize> {
        match self {
            Self::Cells(cells) => cells.packed_size_within(most),
            Self::RuleFile(rule) => rule.file_text().map(str::len).filter(|&length| length <= most),
        }
    }

    fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cells(cells), Self::Cells(other)) => cells.is_shared_with(other),
            (Self::RuleFile(rule), Self::RuleFile(other)) => rule == other,
            _ => false,
        }
    }
}

#[derive(Clone)]
enum Source<B> {
    Content(Content),
    /// Pieces that have come from a backup or from local storage, one after another.
    Bytes(B),
}

#[derive(Clone)]
struct Cached<B> {
    names: Vec<Fingerprint>,
    source: Source<B>,
}

/// A clone is cheap, and is not changed by what is added later.
#[derive(Clone)]
pub struct PieceCache<B>(Vec<Rc<Cached<B>>>);

impl<B> Default for PieceCache<B> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<B: Bytes> PieceCache<B> {
    pub fn add(&mut self, names: Vec<Fingerprint>, content: Content) {
        self.0.push(Rc::new(Cached { names, source: Source::Content(content) }));
    }

    pub fn add_bytes(&mut self, names: Vec<Fingerprint>, bytes: B) {
        self.0.push(Rc::new(Cached { names, source: Source::Bytes(bytes) }));
    }

    /// Lets go of whatever has none of these pieces, and of all but the latest of equal entries.
    pub fn keep_only(&mut self, wanted: &BTreeSet<Fingerprint>) {
        let all = std::mem::take(&mut self.0);
        for (index, cached) in all.iter().enumerate() {
            let is_repeated = all[index + 1..].iter().any(|later| later.names == cached.names);
            if !is_repeated && cached.names.iter().any(|name| wanted.contains(name)) {
                self.0.push(cached.clone());
            }
        }
    }

    fn contents(&self) -> impl Iterator<Item = (&[Fingerprint], &Content)> {
        self.0.iter().filter_map(|cached| match &cached.source {
            Source::Content(content) => Some((&cached.names[..], content)),
            Source::Bytes(_) => None,
        })
    }

    pub fn names_of(&self, content: &Content) -> Option<&[Fingerprint]> {
        self.contents().find(|(_, held)| held.is_same(content)).map(|(names, _)| names)
    }

    pub fn content_named(&self, names: &[Fingerprint]) -> Option<Content> {
        self.contents().find(|(held, _)| *held == names).map(|(_, content)| content.clone())
    }

    /// Makes those of the wanted pieces that are held, one at a time, and strikes each from the set. The iterator gives
    /// `None` for an unwanted piece that had to be made on the way, so that the caller can pause there too.
    pub fn take<'a>(
        &'a self,
        wanted: &'a mut BTreeSet<Fingerprint>,
    ) -> impl Iterator<Item = Option<(Fingerprint, Vec<u8>)>> + 'a {
        let useful: Vec<_> =
            self.0.iter().filter(|held| held.names.iter().any(|name| wanted.contains(name))).collect();
        useful.into_iter().flat_map(|cached| cached.names.iter().zip(cached.pieces())).map_while(
            |(name, bytes)| (!wanted.is_empty()).then(|| wanted.take(name).map(|name| (name, bytes))),
        )
    }

    /// The stored form of a board. The names of any pieces that are not known yet are worked out without a pause.
    pub fn describe(&mut self, board: &Board) -> v4::Board {
        let mut names = Content::of(board).map(|content| {
            if self.names_of(&content).is_none() {
                self.add(content.pieces().map(|piece| Fingerprint::of(&piece)).collect(), content.clone());
            }
            self.names_of(&content).unwrap_or_default().to_vec()
        });
        v4::Board {
            cells: names.next().unwrap_or_default(),
            rule_file: names.next().unwrap_or_default(),
            rule: board.rule.to_string(),
            grid: board.edges.to_string(),
            generation: LongNumber(board.generation),
            preview: preview::of(board),
        }
    }

    pub fn describe_saved(&mut self, saved: &Saved) -> v4::Saved {
        let (board, start) =
            (self.describe(&saved.board), saved.start.as_ref().map(|start| self.describe(start)));
        life::write_v4(saved, board, start)
    }
}

impl<B: Bytes> Cached<B> {
    fn pieces(&self) -> Box<dyn Iterator<Item = Vec<u8>> + '_> {
        match &self.source {
            Source::Content(content) => content.pieces(),
            Source::Bytes(bytes) => Box::new(self.names.iter().scan(0, |end, name| {
                let start = std::mem::replace(end, *end + name.length());
                Some(bytes.part(start..*end))
            })),
        }
    }
}

/// The pieces that a stored board names.
pub fn pieces_of(board: &v4::Board) -> impl Iterator<Item = Fingerprint> + '_ {
    board.cells.iter().chain(&board.rule_file).cloned()
}

pub fn pieces_of_saved(saved: &v4::Saved) -> impl Iterator<Item = Fingerprint> + '_ {
    iter::once(&saved.board).chain(&saved.start).flat_map(pieces_of)
}
