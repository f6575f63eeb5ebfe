//! Combines two patterns, or maps the states of one. A node that is shared is worked on once.

use std::array;

use super::{Cells, Node, Tile, node::NodeCache};

/// What becomes of our cells where the other pattern has some.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Overlap {
    Replaced,
    Removed,
    RemovedIfAlike,
}

impl Cells {
    /// Where both patterns have a cell, the state in `other` wins.
    pub fn union(&self, other: &Self) -> Self {
        self.merged(other, Overlap::Replaced)
    }

    /// The cells at the places where `other` has none.
    pub fn minus(&self, other: &Self) -> Self {
        self.merged(other, Overlap::Removed)
    }

    /// The cells that `other` does not have in the same state.
    pub fn unlike(&self, other: &Self) -> Self {
        self.merged(other, Overlap::RemovedIfAlike)
    }

    fn merged(&self, other: &Self, overlap: Overlap) -> Self {
        let level = self.level.max(other.level);
        let roots = [self.root_at(level), other.root_at(level)];
        Self::from_root(merged(roots.each_ref(), level, overlap, &mut NodeCache::default()), level)
    }

    /// Maps each cell's state. Cells that are mapped to state 0 are left out.
    pub fn mapped(&self, map: &dyn Fn(u8) -> u8) -> Self {
        Self::from_root(mapped(&self.root, self.level, map, &mut NodeCache::default()), self.level)
    }
}

fn merged(nodes: [&Node; 2], level: u8, overlap: Overlap, cache: &mut NodeCache) -> Node {
    let key = [nodes[0].address(), nodes[1].address(), 0, 0];
    let node = match nodes {
        [ours, Node::Empty] => return ours.clone(),
        [ours, theirs] if ours.is_empty() || key[0] == key[1] => {
            return if overlap == Overlap::Replaced { theirs.clone() } else { Node::Empty };
        }
        _ if let Some(node) = cache.get(&key) => return node.clone(),
        [Node::Leaf(ours), Node::Leaf(theirs)] => merged_tiles(ours, theirs, overlap).into(),
        _ => Node::inner(
            level,
            array::from_fn(|i| merged(nodes.map(|node| node.child(i)), level - 1, overlap, cache)),
        ),
    };
    cache.insert(key, node.clone());
    node
}

fn merged_tiles(ours: &Tile, theirs: &Tile, overlap: Overlap) -> Option<Tile> {
    let count = ours.planes().max(theirs.planes());
    let mut gone = theirs.plane(0);
    for plane in (1..count).filter(|_| overlap == Overlap::RemovedIfAlike) {
        let (ours, theirs) = (ours.plane(plane), theirs.plane(plane));
        gone = array::from_fn(|y| gone[y] & !(ours[y] ^ theirs[y]));
    }
    Tile::of_planes(count, &|plane| {
        let (ours, theirs) = (ours.plane(plane), theirs.plane(plane));
        array::from_fn(|y| (ours[y] & !gone[y]) | if overlap == Overlap::Replaced { theirs[y] } else { 0 })
    })
}

fn mapped(node: &Node, level: u8, map: &dyn Fn(u8) -> u8, cache: &mut NodeCache) -> Node {
    let key = [node.address(), 0, 0, 0];
    let mapped = match node {
        Node::Empty => return Node::Empty,
        _ if let Some(known) = cache.get(&key) => return known.clone(),
        Node::Leaf(tile) => tile.mapped(map).into(),
        Node::Inner(_) => {
            Node::inner(level, array::from_fn(|i| mapped(node.child(i), level - 1, map, cache)))
        }
    };
    cache.insert(key, mapped.clone());
    mapped
}
