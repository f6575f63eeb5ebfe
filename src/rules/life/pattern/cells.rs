//! A set of live cells on the plane. Cloning is free, and an edit shares what it does not touch.

use std::array;

use rustc_hash::FxHashSet;

use super::{
    Point, Rect, Sheet,
    node::{Inner, Node, quarter},
    tile::{TILE_LEVEL, Tile, ones},
};

const MIN_LEVEL: u8 = TILE_LEVEL + 1;
/// The plane is 2^62 cells a side: room for 2^60 generations at the speed of light.
pub const MAX_LEVEL: u8 = 62;
pub const PLANE: Rect = square(MAX_LEVEL);

const fn square(level: u8) -> Rect {
    let half = 1 << (level - 1);
    Rect { left: -half, top: -half, right: half, bottom: half }
}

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

impl FromIterator<Point> for Cells {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut sheet = Sheet::default();
        for point in points {
            sheet.add_word(point, 1);
        }
        sheet.into_cells()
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

    /// Builds the tree over leaves, each given with its corner.
    pub(crate) fn from_leaves(mut leaves: Vec<(Point, Node)>) -> Self {
        fn build(leaves: &mut [(Point, Node)], level: u8, corner: Point) -> Node {
            if leaves.is_empty() || level == TILE_LEVEL {
                return leaves.first_mut().map_or(Node::Empty, |leaf| std::mem::take(&mut leaf.1));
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
                build(rest.split_off_mut(..inside).unwrap_or_default(), level - 1, area.corner())
            });
            Node::inner(level, children)
        }
        let mut level = MIN_LEVEL;
        for (corner, _) in &leaves {
            while level < MAX_LEVEL && !square(level).contains(*corner) {
                level += 1;
            }
        }
        Self::from_root(build(&mut leaves, level, square(level).corner()), level)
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

    /// How many 64×64 blocks hold a live cell: the measure of what a walk over the pattern costs.
    pub fn tiles(&self) -> u64 {
        self.root.tiles()
    }

    pub fn bounds(&self) -> Option<Rect> {
        Some(self.root.bounds()?.moved(self.corner()))
    }

    pub fn lies_within(&self, area: Rect) -> bool {
        self.bounds().is_none_or(|bounds| area.covers(bounds))
    }

    /// True for a clone. Unlike `==`, it takes no time.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        self.root.address() == other.root.address()
    }

    pub fn contains(&self, point: Point) -> bool {
        !self.clipped(Rect::new(point, 1, 1)).is_empty()
    }

    pub fn union(&self, other: &Self) -> Self {
        self.merged(other, |ours, theirs| ours | theirs)
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.merged(other, |ours, theirs| ours & !theirs)
    }

    fn merged(&self, other: &Self, join: fn(u64, u64) -> u64) -> Self {
        let level = self.level.max(other.level);
        Self::from_root(self.root_at(level).merged(&other.root_at(level), level, join), level)
    }

    pub fn clipped(&self, area: Rect) -> Self {
        Self::from_root(
            self.root.clipped(self.level, area.moved(Point::default() - self.corner())),
            self.level,
        )
    }

    /// Takes time in proportion to [`Self::tiles`].
    pub fn moved(&self, by: Point) -> Self {
        let mut sheet = Sheet::default();
        self.each_tile(PLANE, &mut |corner, tile| sheet.add_tile(corner + by, tile));
        sheet.into_cells()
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

    /// Every live cell, in no promised order.
    pub fn points(&self) -> Vec<Point> {
        let mut points = Vec::new();
        self.each_tile(PLANE, &mut |corner, tile| {
            for (y, word) in tile.lines() {
                points.extend(ones(word).map(|x| corner + Point::new(x, y)));
            }
        });
        points
    }

    /// About how much memory this pattern holds that `other` does not.
    pub fn bytes_beyond(&self, other: &Self) -> usize {
        let level = self.level.max(other.level);
        let ours = self.root_at(level);
        let theirs = other.root_at(level);
        let mut stack = vec![(&ours, &theirs)];
        let mut seen = FxHashSet::default();
        let mut bytes = 0;
        while let Some((ours, theirs)) = stack.pop() {
            match ours {
                _ if ours.address() == theirs.address() || !seen.insert(ours.address()) => {}
                Node::Empty => {}
                Node::Leaf(tile) => bytes += size_of::<Tile>() + size_of_val(&*tile.words),
                Node::Inner(_) => {
                    bytes += size_of::<Inner>();
                    stack.extend((0..4).map(|i| (ours.child(i), theirs.child(i))));
                }
            }
        }
        bytes
    }
}
