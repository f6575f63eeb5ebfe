//! HashLife's memory: each distinct square is kept once, under a number. Number 0 is empty space.

use std::{array, hash::BuildHasher};

use hashbrown::{HashTable, hash_table::Entry};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::life::pattern::{
    node::Node,
    tile::{BLANK, TILE_LEVEL},
};

pub type Id = u32;
/// North-west, north-east, south-west, south-east.
pub type Quad = [Id; 4];
/// 16×16 cells, with bit 0 on the left.
pub type Leaf = [u16; 16];
pub const LEAF_LEVEL: u8 = 4;
/// Set in the number of a leaf, so that squares of different levels never have the same children.
const LEAF: Id = 1 << 31;

#[derive(Clone, Copy, Default)]
pub struct Square {
    pub children: Quad,
    /// The middle half, 2^`step` generations on. It is known if `step` is.
    pub future: Id,
    pub step: Option<u8>,
}

pub struct Store {
    leaves: Vec<Leaf>,
    pub squares: Vec<Square>,
    leaf_ids: HashTable<Id>,
    square_ids: HashTable<Id>,
}

impl Default for Store {
    fn default() -> Self {
        let (leaf_ids, square_ids) = Default::default();
        Self { leaves: vec![Leaf::default()], squares: vec![Square::default()], leaf_ids, square_ids }
    }
}

impl Store {
    pub fn len(&self) -> usize {
        self.leaves.len() + self.squares.len()
    }

    pub fn leaf(&mut self, rows: Leaf) -> Id {
        if rows == [0; 16] {
            return 0;
        }
        let leaves = &self.leaves;
        let hash = |rows: &Leaf| FxBuildHasher.hash_one(rows);
        match self.leaf_ids.entry(
            hash(&rows),
            |&id| leaves[id as usize] == rows,
            |&id| hash(&leaves[id as usize]),
        ) {
            Entry::Occupied(known) => LEAF | *known.get(),
            Entry::Vacant(room) => {
                self.leaves.push(rows);
                LEAF | *room.insert(self.leaves.len() as Id - 1).get()
            }
        }
    }

    #[inline]
    pub fn join(&mut self, children: Quad) -> Id {
        if children == [0; 4] {
            return 0;
        }
        let squares = &self.squares;
        let hash = |quad: &Quad| FxBuildHasher.hash_one(quad);
        let children_of = |id: &Id| &squares[*id as usize].children;
        match self.square_ids.entry(
            hash(&children),
            |id| *children_of(id) == children,
            |id| hash(children_of(id)),
        ) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(room) => {
                self.squares.push(Square { children, ..Square::default() });
                *room.insert(self.squares.len() as Id - 1).get()
            }
        }
    }

    #[inline]
    pub fn children(&self, id: Id) -> Quad {
        self.squares[id as usize].children
    }

    /// The 32 rows of four leaves.
    #[inline]
    pub fn rows(&self, leaves: Quad) -> [u32; 32] {
        let [nw, ne, sw, se] = leaves.map(|id| &self.leaves[(id & !LEAF) as usize]);
        let mut rows = [0; 32];
        for y in 0..16 {
            rows[y] = u32::from(nw[y]) | u32::from(ne[y]) << 16;
            rows[y + 16] = u32::from(sw[y]) | u32::from(se[y]) << 16;
        }
        rows
    }

    /// The middle of 32×32 cells.
    pub fn middle_leaf(&mut self, rows: &[u32; 32]) -> Id {
        self.leaf(array::from_fn(|y| (rows[y + 8] >> 8) as u16))
    }

    /// The middle half of the square of `level` that has these children.
    pub fn middle(&mut self, children: Quad, level: u8) -> Id {
        if level == LEAF_LEVEL + 1 {
            self.middle_leaf(&self.rows(children))
        } else {
            self.join(array::from_fn(|i| self.children(children[i])[3 - i]))
        }
    }

    pub fn import(&mut self, node: &Node, level: u8, seen: &mut FxHashMap<usize, Id>) -> Id {
        if node.is_empty() {
            return 0;
        } else if let Some(&id) = seen.get(&node.address()) {
            return id;
        }
        let children = if level == TILE_LEVEL {
            let rows = node.rows();
            array::from_fn(|outer| {
                let leaves = array::from_fn(|inner| {
                    let (left, top) = leaf_corner(outer, inner);
                    self.leaf(array::from_fn(|y| (rows[top + y] >> left) as u16))
                });
                self.join(leaves)
            })
        } else {
            array::from_fn(|i| self.import(node.child(i), level - 1, seen))
        };
        let id = self.join(children);
        seen.insert(node.address(), id);
        id
    }

    pub fn export(&self, id: Id, level: u8, seen: &mut FxHashMap<Id, Node>) -> Node {
        if id == 0 {
            return Node::Empty;
        } else if let Some(node) = seen.get(&id) {
            return node.clone();
        }
        let node = if level == TILE_LEVEL {
            let mut rows = BLANK;
            for (outer, leaves) in self.children(id).into_iter().enumerate() {
                for (inner, leaf) in self.children(leaves).into_iter().enumerate() {
                    let (left, top) = leaf_corner(outer, inner);
                    for (row, bits) in rows[top..].iter_mut().zip(self.leaves[(leaf & !LEAF) as usize]) {
                        *row |= u64::from(bits) << left;
                    }
                }
            }
            Node::leaf(&rows)
        } else {
            Node::inner(level, self.children(id).map(|child| self.export(child, level - 1, seen)))
        };
        seen.insert(id, node.clone());
        node
    }
}

/// Where a leaf lies in its tile.
fn leaf_corner(outer: usize, inner: usize) -> (usize, usize) {
    (32 * (outer % 2) + 16 * (inner % 2), 32 * (outer / 2) + 16 * (inner / 2))
}
