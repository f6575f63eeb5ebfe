//! A pattern as bytes, for storage and for the worker. Shared parts are written once.
//!
//! Nodes come children first, are numbered from 1 (0 is empty), and the last is the root. Each starts
//! with its level. A tile goes on with its mask of occupied rows and those rows, 8 bytes each; any
//! other node with its four children's numbers, 4 bytes each. All are little-endian.
//!
//! Version 1 of `kletka.life` holds these bytes, so `unpack` must always read this layout.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{
    Cells,
    cells::MAX_LEVEL,
    node::Node,
    tile::{BLANK, TILE_LEVEL, ones},
};

#[derive(Default)]
struct Packer {
    bytes: Vec<u8>,
    numbers: FxHashMap<usize, u32>,
}

impl Packer {
    fn add(&mut self, node: &Node, level: u8) -> u32 {
        if let Some(&number) = self.numbers.get(&node.address()) {
            return number;
        }
        match node {
            Node::Empty => return 0,
            Node::Leaf(tile) => {
                self.bytes.push(level);
                for word in [tile.occupied].iter().chain(&tile.words) {
                    self.bytes.extend_from_slice(&word.to_le_bytes());
                }
            }
            Node::Inner(inner) => {
                let children =
                    inner.children.each_ref().map(|child| self.add(child, level - 1).to_le_bytes());
                self.bytes.push(level);
                self.bytes.extend_from_slice(children.as_flattened());
            }
        }
        let number = self.numbers.len() as u32 + 1;
        self.numbers.insert(node.address(), number);
        number
    }
}

impl Cells {
    pub fn pack(&self) -> Vec<u8> {
        let mut packer = Packer::default();
        packer.add(&self.root, self.level);
        packer.bytes
    }

    /// The length of [`Self::pack`], unless it is over `most`. A larger pattern takes no longer to measure.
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

    pub fn unpack(mut bytes: &[u8]) -> Option<Self> {
        fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
            bytes.split_off(..N)?.try_into().ok()
        }
        let mut nodes: Vec<(u8, Node)> = Vec::new();
        while let Some([level]) = take(&mut bytes) {
            let node = if level == TILE_LEVEL {
                let mut rows = BLANK;
                for y in ones(u64::from_le_bytes(take(&mut bytes)?)) {
                    rows[y as usize] = u64::from_le_bytes(take(&mut bytes)?);
                }
                Node::leaf(&rows)
            } else if (TILE_LEVEL..=MAX_LEVEL).contains(&level) {
                let mut children: [Node; 4] = Default::default();
                for child in &mut children {
                    if let Some(index) = u32::from_le_bytes(take(&mut bytes)?).checked_sub(1) {
                        *child = nodes.get(index as usize).filter(|known| known.0 + 1 == level)?.1.clone();
                    }
                }
                Node::inner(level, children)
            } else {
                return None;
            };
            nodes.push((level, node));
        }
        match nodes.pop() {
            None => Some(Self::default()),
            Some((level, root)) => (level > TILE_LEVEL).then(|| Self::from_root(root, level)),
        }
    }
}

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.pack())
    }
}

impl<'de> Deserialize<'de> for Cells {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::unpack(<&[u8]>::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("damaged cells"))
    }
}
