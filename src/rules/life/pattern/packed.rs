//! A pattern as bytes, for storage and for the worker. Shared parts are written once.
//!
//! Nodes come children first, are numbered from 1 (0 is empty), and the last is the root. Each node starts with its
//! level. A tile goes on with its mask of occupied rows and those rows, 8 bytes each. Any other node goes on with its
//! four children's numbers, 4 bytes each. All numbers are little-endian.
//!
//! A tile of several planes starts with 64 plus their number instead, and has the occupied rows of each plane in turn.
//!
//! Version 1 of `kletka.life` holds these bytes, so `unpack` must always read this layout.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cells, MAX_LEVEL, MOST_PLANES, Node, TILE_LEVEL, Tile};

/// This is added to the number of a tile's planes, to tell that number from a level.
const PLANES: u8 = 64;

/// Writes a pattern a part at a time.
pub struct Packer {
    /// The nodes from the root down to the next one, with their levels. Holding the root keeps every address valid.
    path: Vec<(Node, u8)>,
    numbers: FxHashMap<usize, u32>,
}

impl Packer {
    pub fn new(cells: &Cells) -> Self {
        let path = Vec::from_iter((!cells.is_empty()).then(|| (cells.root.clone(), cells.level)));
        Self { path, numbers: FxHashMap::default() }
    }

    pub fn is_done(&self) -> bool {
        self.path.is_empty()
    }

    /// Writes the next nodes, until they come to at least `length` bytes.
    pub fn next_part(&mut self, length: usize) -> Vec<u8> {
        let mut bytes = Vec::new();
        while let Some((node, level)) = self.path.last().filter(|_| bytes.len() < length) {
            let number = |child: &Node| {
                if child.is_empty() { Some(0) } else { self.numbers.get(&child.address()).copied() }
            };
            let children = [0, 1, 2, 3].map(|index| number(node.child(index)));
            if let Some(index) = children.iter().position(Option::is_none) {
                self.path.push((node.child(index).clone(), level - 1));
                continue;
            }
            if let Node::Leaf(tile) = node {
                bytes.push(if tile.planes() == 1 { *level } else { PLANES + tile.planes() as u8 });
                for word in [tile.occupied].iter().chain(&tile.words) {
                    bytes.extend_from_slice(&word.to_le_bytes());
                }
            } else {
                bytes.push(*level);
                bytes
                    .extend_from_slice(children.map(|child| child.unwrap_or(0).to_le_bytes()).as_flattened());
            }
            self.numbers.insert(node.address(), self.numbers.len() as u32 + 1);
            self.path.pop();
        }
        bytes
    }
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    bytes.split_off(..N)?.try_into().ok()
}

fn take_tile(bytes: &mut &[u8], planes: usize) -> Option<Tile> {
    let occupied = Some(u64::from_le_bytes(take(bytes)?)).filter(|&rows| rows != 0)?;
    let height = occupied.count_ones() as usize;
    let words: Vec<_> = bytes
        .split_off(..8 * planes * height)?
        .as_chunks()
        .0
        .iter()
        .copied()
        .map(u64::from_le_bytes)
        .collect();
    let is_sound = words
        .iter()
        .zip(words[..height].iter().cycle())
        .all(|(word, &cells)| cells != 0 && word & !cells == 0);
    is_sound.then(|| Tile::of_lines(occupied, words))
}

/// Reads a pattern a part at a time.
#[derive(Default)]
pub struct Unpacker {
    nodes: Vec<(u8, Node)>,
}

impl Unpacker {
    /// Fails unless the bytes are whole nodes.
    pub fn read(&mut self, mut bytes: &[u8]) -> Option<()> {
        while let Some([level]) = take(&mut bytes) {
            let node = if level == TILE_LEVEL {
                Node::Leaf(take_tile(&mut bytes, 1)?.into())
            } else if (PLANES + 2..=PLANES + MOST_PLANES as u8).contains(&level) {
                Node::Leaf(take_tile(&mut bytes, (level - PLANES).into())?.into())
            } else if (TILE_LEVEL..=MAX_LEVEL).contains(&level) {
                let mut children: [Node; 4] = Default::default();
                for child in &mut children {
                    if let Some(index) = u32::from_le_bytes(take(&mut bytes)?).checked_sub(1) {
                        *child =
                            self.nodes.get(index as usize).filter(|known| known.0 + 1 == level)?.1.clone();
                    }
                }
                Node::inner(level, children)
            } else {
                return None;
            };
            self.nodes.push((if level > PLANES { TILE_LEVEL } else { level }, node));
        }
        Some(())
    }

    pub fn finish(mut self) -> Option<Cells> {
        match self.nodes.pop() {
            None => Some(Cells::default()),
            Some((level, root)) => (level > TILE_LEVEL).then(|| Cells::from_root(root, level)),
        }
    }
}

impl Cells {
    pub fn pack(&self) -> Vec<u8> {
        Packer::new(self).next_part(usize::MAX)
    }

    /// The length of [`Self::pack`], unless that is over `most`. The count stops at `most`, so a vast pattern is quick.
    pub fn packed_size_within(&self, most: usize) -> Option<usize> {
        let mut seen = FxHashSet::default();
        let mut stack = vec![&self.root];
        let mut size = 0;
        while let Some(node) = stack.pop().filter(|_| size <= most) {
            match node {
                Node::Leaf(tile) if seen.insert(node.address()) => size += 1 + 8 * (1 + tile.words.len()),
                Node::Inner(inner) if seen.insert(node.address()) => {
                    size += 1 + 4 * inner.children.len();
                    stack.extend(&inner.children);
                }
                _ => {}
            }
        }
        (size <= most).then_some(size)
    }

    pub fn unpack(bytes: &[u8]) -> Option<Self> {
        let mut unpacker = Unpacker::default();
        unpacker.read(bytes)?;
        unpacker.finish()
    }
}
