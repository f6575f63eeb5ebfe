//! HashLife's memory, which keeps each distinct square once, under a number. Number 0 is empty space.

use std::array;

use rustc_hash::FxHashMap;

use super::{interner::Interner, leaf::Leaf};
use crate::life::{
    memory,
    pattern::{Node, TILE_LEVEL},
};

pub type Id = u32;
/// North-west, north-east, south-west, south-east.
pub type Quad = [Id; 4];
/// This bit is set in the number of a leaf, so that squares of different levels never have the same children.
const LEAF: Id = 1 << 31;

/// The middle half of a square, some generations on. `step` tags how many generations, and is `None` until known.
#[derive(Clone, Copy, Default)]
pub struct Future {
    pub middle: Id,
    pub step: Option<u8>,
}

pub struct Store<L> {
    leaves: Interner<L, ()>,
    squares: Interner<Quad, Future>,
}

impl<L: Leaf> Store<L> {
    pub fn within(bytes: usize) -> Self {
        Self { leaves: Interner::within(bytes / 4), squares: Interner::within(bytes / 4 * 3) }
    }

    pub fn clear(&mut self) {
        self.leaves.clear();
        self.squares.clear();
    }

    /// Whether the store holds less than 1/`parts` of its capacity.
    #[inline(always)]
    pub fn is_below(&self, parts: usize) -> bool {
        self.leaves.is_below(parts) && self.squares.is_below(parts)
    }

    pub fn len(&self) -> usize {
        self.leaves.entries.len() + self.squares.entries.len()
    }

    #[inline(always)]
    pub fn leaf(&mut self, leaf: L) -> Id {
        let number = self.leaves.number(leaf);
        if number == 0 { 0 } else { LEAF | number }
    }

    #[inline(always)]
    pub fn join(&mut self, children: Quad) -> Id {
        self.squares.number(children)
    }

    #[inline(always)]
    pub fn children(&self, id: Id) -> Quad {
        self.squares.entries[id as usize].0
    }

    #[inline(always)]
    pub fn future(&mut self, id: Id) -> &mut Future {
        &mut self.squares.entries[id as usize].1
    }

    #[inline(always)]
    fn cells_of(&self, leaf: Id) -> &L {
        &self.leaves.entries[(leaf & !LEAF) as usize].0
    }

    #[inline(always)]
    pub fn leaves(&self, leaves: Quad) -> [&L; 4] {
        array::from_fn(|i| self.cells_of(leaves[i]))
    }

    /// The middle half of the square of `level` that has these children.
    pub fn middle(&mut self, children: Quad, level: u8) -> Id {
        if level == L::LEVEL + 1 {
            self.leaf(L::middle(self.leaves(children)))
        } else {
            self.join(array::from_fn(|i| self.children(children[i])[3 - i]))
        }
    }

    /// Copies a pattern's tree into the store. Unless the pattern is known to fit, the copy stops at a full store.
    pub fn import(&mut self, node: &Node, level: u8, fits: bool, seen: &mut FxHashMap<usize, Id>) -> Id {
        if node.is_empty() || !(fits || self.is_below(1)) {
            return 0;
        } else if let Some(&id) = seen.get(&node.address()) {
            return id;
        }
        let id = if let Node::Leaf(tile) = node {
            self.cut(&L::canvas(tile), level, 0, 0)
        } else {
            let children = array::from_fn(|i| self.import(node.child(i), level - 1, fits, seen));
            self.join(children)
        };
        seen.insert(node.address(), id);
        id
    }

    pub fn export(&self, id: Id, level: u8, seen: &mut FxHashMap<Id, Node>) -> Node {
        if id == 0 || memory::is_over_share() {
            return Node::Empty;
        } else if let Some(node) = seen.get(&id) {
            return node.clone();
        }
        let node = if level == TILE_LEVEL {
            let mut canvas = L::BLANK;
            self.paint(id, &mut canvas, level, 0, 0);
            L::tile(&canvas).into()
        } else {
            Node::inner(level, self.children(id).map(|child| self.export(child, level - 1, seen)))
        };
        seen.insert(id, node.clone());
        node
    }

    fn cut(&mut self, canvas: &L::Canvas, level: u8, left: usize, top: usize) -> Id {
        if level == L::LEVEL {
            return self.leaf(L::cut(canvas, left, top));
        }
        let half = 1 << (level - 1);
        let children =
            array::from_fn(|i| self.cut(canvas, level - 1, left + i % 2 * half, top + i / 2 * half));
        self.join(children)
    }

    fn paint(&self, id: Id, canvas: &mut L::Canvas, level: u8, left: usize, top: usize) {
        if level == L::LEVEL {
            return self.cells_of(id).paint(canvas, left, top);
        }
        let half = 1 << (level - 1);
        for (i, child) in self.children(id).into_iter().enumerate().filter(|&(_, child)| child != 0) {
            self.paint(child, canvas, level - 1, left + i % 2 * half, top + i / 2 * half);
        }
    }
}
