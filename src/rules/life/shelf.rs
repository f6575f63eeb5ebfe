//! My patterns: those that the player has kept, and the boards that opening another has replaced.

use super::formats::Pattern;

pub const MAX_KEPT: usize = 100;
const MAX_REPLACED: usize = 10;
/// Browsers give a site about 5 MB, which these share with the board and the other games.
const MAX_KEPT_BYTES: usize = 1_000_000;
const MAX_REPLACED_BYTES: usize = 1_000_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// No other entry of the shelf has had it, so that two tabs mean the same by it.
    pub id: u32,
    pub pattern: Pattern,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoRoom {
    TooMany,
    TooLarge,
}

/// The latest of each list comes first.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Shelf {
    pub kept: Vec<Entry>,
    pub replaced: Vec<Entry>,
    pub last_id: u32,
}

impl Shelf {
    /// A pattern that is there already only comes to the front.
    pub fn keep(&mut self, pattern: Pattern) -> Result<(), NoRoom> {
        let mut kept = self.kept.clone();
        put_first(&mut kept, self.entry(pattern));
        if kept.len() > MAX_KEPT {
            return Err(NoRoom::TooMany);
        } else if !fit_into(&kept, MAX_KEPT_BYTES) {
            return Err(NoRoom::TooLarge);
        }
        self.replaced.retain(|entry| !is_same(entry, &kept[0]));
        self.kept = kept;
        Ok(())
    }

    /// The oldest boards make room for it. One that has been kept is not listed twice.
    pub fn note_replaced(&mut self, pattern: Pattern) -> Result<(), NoRoom> {
        let entry = self.entry(pattern);
        if self.kept.iter().any(|kept| is_same(kept, &entry)) {
            return Ok(());
        } else if !fit_into(std::slice::from_ref(&entry), MAX_REPLACED_BYTES) {
            return Err(NoRoom::TooLarge);
        }
        put_first(&mut self.replaced, entry);
        while self.replaced.len() > MAX_REPLACED || !fit_into(&self.replaced, MAX_REPLACED_BYTES) {
            self.replaced.pop();
        }
        Ok(())
    }

    pub fn rename(&mut self, id: u32, name: &str) {
        if let Some(Entry { pattern, .. }) =
            self.kept.iter_mut().chain(&mut self.replaced).find(|entry| entry.id == id)
        {
            pattern.caption = pattern.caption.with_name(name);
        }
    }

    pub fn delete(&mut self, id: u32) {
        self.kept.retain(|entry| entry.id != id);
        self.replaced.retain(|entry| entry.id != id);
    }

    fn entry(&mut self, pattern: Pattern) -> Entry {
        self.last_id = self.last_id.wrapping_add(1);
        Entry { id: self.last_id, pattern }
    }
}

fn is_same(a: &Entry, b: &Entry) -> bool {
    a.pattern.caption == b.pattern.caption && a.pattern.board.is_same_as(&b.pattern.board)
}

fn put_first(entries: &mut Vec<Entry>, entry: Entry) {
    entries.retain(|other| !is_same(other, &entry));
    entries.insert(0, entry);
}

fn fit_into(entries: &[Entry], bytes: usize) -> bool {
    let take = |left: usize, Entry { pattern, .. }: &Entry| {
        left.checked_sub(pattern.board.stored_size_within(left)? + pattern.caption.notes().len())
    };
    entries.iter().try_fold(bytes, take).is_some()
}
