//! The immutable quadtree that holds a pattern. A node of level `n` is a square of side 2^n.
//!
//! Equal parts may be shared, so a tree can stand for far more cells than it has bytes.

use std::{array, sync::Arc};

use rustc_hash::FxHashMap;

use super::{Point, Rect, Tile, span, tile::OVERHEAD};
use crate::life::memory;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Node {
    #[default]
    Empty,
    Leaf(Arc<Tile>),
    Inner(Arc<Inner>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Inner {
    population: u128,
    odd_population: u128,
    highest_state: u16,
    bounds: Rect,
    tiles: u64,
    coarse: u64,
    /// North-west, north-east, south-west, south-east.
    pub children: [Node; 4],
}

impl Drop for Inner {
    fn drop(&mut self) {
        memory::release(size_of::<Self>() + OVERHEAD);
    }
}

/// A cache of nodes that were computed from up to four other nodes. The key is the addresses of those inputs.
pub type NodeCache = FxHashMap<[usize; 4], Node>;

/// Where child `index` of a node of `level` starts, from that node's corner.
pub fn quarter(level: u8, index: usize) -> Point {
    Point::new((index as i64 & 1) << (level - 1), (index as i64 >> 1) << (level - 1))
}

/// Shrinks a map of 8×8 bits to 4×4, setting each bit if any of its four is set. A row is still a byte.
fn shrunk(map: u64) -> u64 {
    let pairs = map | map >> 1;
    let squares = (pairs | pairs >> 8) & 0x0055_0055_0055_0055;
    [(1, 0x0033_0033_0033_0033), (2, 0x000f_000f_000f_000f), (8, 0x0000_0f0f_0000_0f0f), (16, 0x0f0f_0f0f)]
        .into_iter()
        .fold(squares, |map, (gap, kept)| (map | map >> gap) & kept)
}

impl From<Option<Tile>> for Node {
    fn from(tile: Option<Tile>) -> Self {
        tile.map_or(Self::Empty, |tile| Self::Leaf(Arc::new(tile)))
    }
}

impl Node {
    pub fn inner(level: u8, children: [Self; 4]) -> Self {
        let (mut population, mut odd_population, mut highest_state) = (0, 0, 0);
        let mut tiles = 0u64;
        let mut coarse = 0;
        let mut bounds = None::<Rect>;
        for (index, child) in children.iter().enumerate() {
            let Some(own) = child.bounds().map(|own| own.moved(quarter(level, index))) else { continue };
            bounds = Some(bounds.map_or(own, |others| others.union(own)));
            population += child.population();
            odd_population += child.odd_population();
            highest_state = highest_state.max(child.highest_state());
            tiles = tiles.saturating_add(child.tiles());
            coarse |= shrunk(child.coarse()) << (4 * (index % 2) + 32 * (index / 2));
        }
        bounds.map_or(Self::Empty, |bounds| {
            memory::hold(size_of::<Inner>() + OVERHEAD);
            Self::Inner(Arc::new(Inner {
                population,
                odd_population,
                highest_state,
                bounds,
                tiles,
                coarse,
                children,
            }))
        })
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    /// Nodes that share their memory have the same address.
    pub fn address(&self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Leaf(tile) => Arc::as_ptr(tile).addr(),
            Self::Inner(inner) => Arc::as_ptr(inner).addr(),
        }
    }

    pub fn population(&self) -> u128 {
        match self {
            Self::Empty => 0,
            Self::Leaf(tile) => tile.population.into(),
            Self::Inner(inner) => inner.population,
        }
    }

    pub fn odd_population(&self) -> u128 {
        match self {
            Self::Empty => 0,
            Self::Leaf(tile) => tile.odd_population.into(),
            Self::Inner(inner) => inner.odd_population,
        }
    }

    pub fn highest_state(&self) -> u16 {
        match self {
            Self::Empty => 0,
            Self::Leaf(tile) => tile.highest_state,
            Self::Inner(inner) => inner.highest_state,
        }
    }

    /// How many tiles the node would have if none were shared.
    pub fn tiles(&self) -> u64 {
        match self {
            Self::Empty => 0,
            Self::Leaf(_) => 1,
            Self::Inner(inner) => inner.tiles,
        }
    }

    /// The node as 8×8 squares, with a bit for each that has a live cell.
    pub fn coarse(&self) -> u64 {
        match self {
            Self::Empty => 0,
            Self::Leaf(tile) => tile.coarse,
            Self::Inner(inner) => inner.coarse,
        }
    }

    /// The box around the live cells, from the node's corner.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Empty => None,
            Self::Leaf(tile) => Some(tile.bounds()),
            Self::Inner(inner) => Some(inner.bounds),
        }
    }

    pub fn tile(&self) -> Option<&Tile> {
        if let Self::Leaf(tile) = self { Some(tile) } else { None }
    }

    pub fn child(&self, index: usize) -> &Self {
        match self {
            Self::Inner(inner) => &inner.children[index],
            _ => &Self::Empty,
        }
    }

    /// Keeps the cells inside `area`, which is measured from the node's corner.
    pub fn clipped(&self, level: u8, area: Rect) -> Self {
        let Some(bounds) = self.bounds() else { return Self::Empty };
        let Some(area) = area.overlap(bounds) else { return Self::Empty };
        if area == bounds {
            self.clone()
        } else if let Self::Leaf(tile) = self {
            let columns = span(area.left, area.right);
            let kept = area.top as usize..area.bottom as usize;
            let plane = |plane| {
                let rows = tile.plane(plane);
                array::from_fn(|y| if kept.contains(&y) { rows[y] & columns } else { 0 })
            };
            Tile::of_planes(tile.planes(), &plane).into()
        } else {
            let child =
                |i| self.child(i).clipped(level - 1, area.moved(Point::default() - quarter(level, i)));
            Self::inner(level, array::from_fn(child))
        }
    }
}
