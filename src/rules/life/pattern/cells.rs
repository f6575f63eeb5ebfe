//! The cells on the plane that are not in state 0. Cloning is free, and an edit shares what it does not touch.

use std::array;

use super::{Node, Point, Rect, TILE_LEVEL, Tile, interner::NodeInterner, ones, quarter};
use crate::life::memory;

const MIN_LEVEL: u8 = TILE_LEVEL + 1;
/// The plane is 2^62 cells a side: room for 2^60 generations at the speed of light.
pub const MAX_LEVEL: u8 = 62;
pub const PLANE: Rect = square(MAX_LEVEL);

/// The most tiles that one edit cuts through or moves.
pub const MAX_CUT_TILES: u64 = 16_384;

const fn square(level: u8) -> Rect {
    let half = 1 << (level - 1);
    Rect { left: -half, top: -half, right: half, bottom: half }
}

/// The level of the smallest root that holds `area`, or the part of `area` that is on the plane.
pub(super) fn level_for(area: Rect) -> u8 {
    (MIN_LEVEL..MAX_LEVEL).find(|&level| square(level).covers(area)).unwrap_or(MAX_LEVEL)
}

/// Tiles that lie in a row, from left to right, each with its left column.
type Band<'a> = &'a [(i64, &'a Tile)];

/// The root is centred on the origin, and is the smallest that holds every cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Cells {
    pub(crate) level: u8,
    pub(crate) root: Node,
}

impl Default for Cells {
    fn default() -> Self {
        Self { level: MIN_LEVEL, root: Node::Empty }
    }
}

impl Cells {
    pub(crate) fn from_root(mut root: Node, mut level: u8) -> Self {
        let fits_half = |root: &Node, level: u8| {
            root.bounds().is_none_or(|bounds| square(level - 1).covers(bounds.moved(square(level).corner())))
        };
        while level > MIN_LEVEL && fits_half(&root, level) {
            level -= 1;
            root = Node::inner(level, array::from_fn(|i| root.child(i).child(3 - i).clone()));
        }
        Self { level, root }
    }

    /// Builds the tree over tiles, each given with its corner.
    pub(crate) fn from_tiles(tiles: impl Iterator<Item = (Point, Tile)>) -> Self {
        fn build(
            leaves: &mut [(Point, Node)],
            level: u8,
            corner: Point,
            interner: &mut NodeInterner,
        ) -> Node {
            if leaves.is_empty() || memory::is_over_share() {
                return Node::Empty;
            } else if level == TILE_LEVEL {
                return std::mem::take(&mut leaves[0].1);
            }
            let mut rest = leaves;
            let children = array::from_fn(|index| {
                let area = Rect::new(corner + quarter(level, index), 1 << (level - 1), 1 << (level - 1));
                let mut inside = 0;
                for at in 0..rest.len() {
                    if area.contains(rest[at].0) {
                        rest.swap(at, inside);
                        inside += 1;
                    }
                }
                build(rest.split_off_mut(..inside).unwrap_or_default(), level - 1, area.corner(), interner)
            });
            interner.inner(level, children)
        }
        let mut interner = NodeInterner::for_tiles(tiles.size_hint().1.unwrap_or(usize::MAX));
        let tiles = tiles.take_while(|_| !memory::is_over_share());
        let mut leaves: Vec<_> = tiles.map(|(corner, tile)| (corner, interner.leaf(tile))).collect();
        let corners = leaves.iter().map(|&(corner, _)| Rect::new(corner, 1, 1));
        let level = corners.reduce(Rect::union).map_or(MIN_LEVEL, level_for);
        Self::from_root(build(&mut leaves, level, square(level).corner(), &mut interner), level)
    }

    /// The root, padded with empty space up to `level`.
    pub(crate) fn root_at(&self, level: u8) -> Node {
        (self.level..level).fold(self.root.clone(), |root, level| {
            let padded =
                |i: usize| array::from_fn(|j| if j == 3 - i { root.child(i).clone() } else { Node::Empty });
            Node::inner(level + 1, array::from_fn(|i| Node::inner(level, padded(i))))
        })
    }

    pub(crate) fn corner(&self) -> Point {
        square(self.level).corner()
    }

    pub fn is_empty(&self) -> bool {
        self.root.is_empty()
    }

    pub fn population(&self) -> u128 {
        self.root.population()
    }

    pub fn odd_population(&self) -> u128 {
        self.root.odd_population()
    }

    pub fn highest_state(&self) -> u16 {
        self.root.highest_state()
    }

    /// How many 64×64 tiles hold a cell. This measures the cost of a walk over the pattern.
    pub fn tiles(&self) -> u64 {
        self.root.tiles()
    }

    pub fn bounds(&self) -> Option<Rect> {
        Some(self.root.bounds()?.moved(self.corner()))
    }

    pub fn lies_within(&self, area: Rect) -> bool {
        self.bounds().is_none_or(|bounds| area.covers(bounds))
    }

    /// Whether one pattern is a clone of the other. Unlike `==`, the check takes constant time.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        self.root.address() == other.root.address()
    }

    pub fn contains(&self, point: Point) -> bool {
        self.state_at(point) != 0
    }

    pub fn state_at(&self, point: Point) -> u8 {
        self.clipped(Rect::new(point, 1, 1)).highest_state() as u8
    }

    pub fn clipped(&self, area: Rect) -> Self {
        Self::from_root(
            self.root.clipped(self.level, area.moved(Point::default() - self.corner())),
            self.level,
        )
    }

    /// The cells in `area`, unless the border of `area` may cross too many tiles.
    pub fn clipped_if_quick(&self, area: Rect) -> Option<Self> {
        let crossed = self.tiles().min(area.longer_side() as u64 / 16);
        (crossed <= MAX_CUT_TILES || self.lies_within(area)).then(|| self.clipped(area))
    }

    /// Visits each tile that has live cells in or near `area`, with its corner.
    pub(crate) fn each_tile<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(Point, &'a Tile)) {
        let mut stack = vec![(&self.root, self.level, self.corner())];
        while let Some((node, level, corner)) = stack.pop() {
            match node {
                _ if node.bounds().is_none_or(|bounds| bounds.moved(corner).overlap(area).is_none()) => {}
                Node::Leaf(tile) => visit(corner, tile),
                _ => {
                    stack.extend((0..4).rev().map(|i| (node.child(i), level - 1, corner + quarter(level, i))))
                }
            }
        }
    }

    /// Visits each horizontal band of tiles from the top, with the number of its top row, until `visit` fails.
    pub(crate) fn each_band<E>(&self, visit: &mut dyn FnMut(i64, Band) -> Result<(), E>) -> Result<(), E> {
        let mut stack = vec![(self.corner().y, self.level, vec![(self.corner().x, &self.root)])];
        while let Some((top, level, nodes)) = stack.pop() {
            if level == TILE_LEVEL {
                visit(
                    top,
                    &nodes.iter().filter_map(|&(left, node)| Some((left, node.tile()?))).collect::<Vec<_>>(),
                )?;
                continue;
            }
            for first in [2, 0] {
                let mut half = Vec::new();
                for &(left, node) in &nodes {
                    for index in (first..first + 2).filter(|&index| !node.child(index).is_empty()) {
                        half.push((left + quarter(level, index).x, node.child(index)));
                    }
                }
                stack.extend((!half.is_empty()).then_some((top + quarter(level, first).y, level - 1, half)));
            }
        }
        Ok(())
    }

    /// Every cell with its state, in no promised order.
    pub fn states(&self) -> Vec<(Point, u8)> {
        let mut states = Vec::new();
        self.each_tile(PLANE, &mut |corner, tile| {
            for y in ones(tile.occupied) {
                for (state, word) in tile.by_state(y, u64::MAX) {
                    states.extend(ones(word).map(|x| (corner + Point::new(x, y), state)));
                }
            }
        });
        states
    }

    pub fn points(&self) -> Vec<Point> {
        self.states().into_iter().map(|(point, _)| point).collect()
    }

    /// Each cell goes where `place` says, and keeps its state.
    pub fn rearranged(&self, place: &dyn Fn(Point) -> Point) -> Self {
        self.states().into_iter().map(|(point, state)| (place(point), state)).collect()
    }
}
