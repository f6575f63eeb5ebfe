//! Moves a pattern as a tree, so that parts that are shared stay shared.

use std::array;

use super::{BLANK, Cells, Node, Point, TILE, TILE_LEVEL, Tile, cells::level_for, node::NodeCache};
use crate::life::memory;

impl Cells {
    /// Cells that leave the plane are lost.
    pub fn moved(&self, by: Point) -> Self {
        let Some(bounds) = self.bounds() else { return Self::default() };
        let level = level_for(bounds.moved(by)).max(self.level);
        let root = self.root_at(level);
        let place = usize::from(by.x > 0) + 2 * usize::from(by.y > 0);
        let block = array::from_fn(|index| if index == place { &root } else { &Node::Empty });
        let mut shift = Shift { offset: Point::default() - by, cache: NodeCache::default() };
        Self::from_root(shift.square(block, level), level)
    }
}

struct Shift {
    /// At each level, only the offset modulo the node's side counts.
    offset: Point,
    cache: NodeCache,
}

impl Shift {
    /// Cuts a square of `level` out of 2×2 nodes of that level, at the offset from their corner.
    fn square(&mut self, block: [&Node; 4], level: u8) -> Node {
        let [x, y] = [self.offset.x, self.offset.y].map(|offset| offset & ((1 << level) - 1));
        let key = block.map(Node::address);
        if (x, y) == (0, 0) {
            return block[0].clone();
        } else if key == [0; 4] || memory::is_over_share() {
            return Node::Empty;
        } else if let Some(node) = self.cache.get(&key) {
            return node.clone();
        }
        let node = if level == TILE_LEVEL {
            tile(block, x, y)
        } else {
            let [left, top] = [x, y].map(|offset| (offset >> (level - 1)) as usize);
            let part = |x: usize, y: usize| block[x / 2 + y / 2 * 2].child(x % 2 + y % 2 * 2);
            let parts = |i: usize| array::from_fn(|j| part(left + i % 2 + j % 2, top + i / 2 + j / 2));
            Node::inner(level, array::from_fn(|i| self.square(parts(i), level - 1)))
        };
        self.cache.insert(key, node.clone());
        node
    }
}

fn tile(block: [&Node; 4], left: i64, top: i64) -> Node {
    let tiles = || block.into_iter().zip(0..).filter_map(|(node, index)| Some((node.tile()?, index)));
    let plane = |plane| {
        let mut rows = BLANK;
        for (tile, index) in tiles() {
            for (y, word) in tile.lines_of(plane) {
                if let Some(row) = rows.get_mut((y + TILE * (index / 2) - top) as usize) {
                    *row |= (u128::from(word) << (TILE * (index % 2)) >> left) as u64;
                }
            }
        }
        rows
    };
    Tile::of_planes(tiles().map(|(tile, _)| tile.planes()).max().unwrap_or(1), &plane).into()
}
