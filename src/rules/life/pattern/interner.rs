//! Makes nodes, and gives equal ones the same memory. A regular pattern then takes next to none.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Node, Tile, node::NodeCache};

/// Up to this many tiles, looking for equal ones costs more than it saves.
const FEW: usize = 1024;

pub struct NodeInterner {
    is_worth_it: bool,
    tiles: FxHashSet<Arc<Tile>>,
    /// Each inner node is found by the addresses of its children, which the node itself keeps alive.
    inners: NodeCache,
}

impl NodeInterner {
    pub fn for_tiles(tiles: usize) -> Self {
        Self { is_worth_it: tiles > FEW, tiles: FxHashSet::default(), inners: NodeCache::default() }
    }

    pub fn leaf(&mut self, tile: Tile) -> Node {
        if let Some(equal) = self.tiles.get(&tile) {
            return Node::Leaf(equal.clone());
        }
        let tile = Arc::new(tile);
        if self.is_worth_it {
            self.tiles.insert(tile.clone());
        }
        Node::Leaf(tile)
    }

    pub fn inner(&mut self, level: u8, children: [Node; 4]) -> Node {
        if !self.is_worth_it {
            return Node::inner(level, children);
        }
        let key = children.each_ref().map(Node::address);
        self.inners.entry(key).or_insert_with(|| Node::inner(level, children)).clone()
    }
}
