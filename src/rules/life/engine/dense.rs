//! The engine for chaos: every generation in turn, over the tiles where something is happening.
//!
//! Two generations are kept, and the older is overwritten. A tile that, with its surroundings, is as it
//! was two generations ago already holds its next state, so still lifes and blinkers cost nothing.

use rustc_hash::FxHashMap;
use wide::u64x2;

use super::{
    Engine, Limit,
    block::{Change, Scratch, Shape},
    kernel::Kernel,
};
use crate::life::{
    Board, Cells, Edges, Point,
    pattern::{
        cells::PLANE,
        node::Node,
        tile::{BLANK, Rows, TILE},
    },
};

/// With two generations of each, 256 MB.
pub const MAX_TILES: usize = 1 << 18;
/// The slot that stands for every missing neighbour. It is always blank.
const VOID: usize = 0;
const CENTRE: usize = 4;

#[derive(Clone, Default)]
struct Slot {
    corner: Point,
    shape: Shape,
    /// The 3×3 slots about this one, row by row.
    around: [u32; 9],
    awake: bool,
}

pub struct Dense {
    edges: Edges,
    kernel: Kernel<u64x2>,
    /// Under B0 no tile may be dropped, as empty space does not stay empty.
    keeps_blanks: bool,
    slots: Vec<Slot>,
    now: Vec<Rows>,
    before: Vec<Rows>,
    index: FxHashMap<Point, u32>,
    free: Vec<u32>,
    awake: Vec<u32>,
    sweep_at: usize,
    /// Something stirs on the last cells of the endless plane.
    at_the_end: bool,
    work: u64,
}

impl Dense {
    pub fn new(board: &Board) -> Result<Self, Limit> {
        if board.tiles_in_play() > MAX_TILES as u64 {
            return Err(Limit::Memory);
        }
        let mut dense = Self {
            edges: board.edges,
            kernel: Kernel::new(board.rule),
            keeps_blanks: board.rule.fills_the_void(),
            slots: vec![Slot::default()],
            now: vec![BLANK],
            before: vec![BLANK],
            index: FxHashMap::default(),
            free: Vec::new(),
            awake: Vec::new(),
            sweep_at: 1024,
            at_the_end: false,
            work: 0,
        };
        board.cells.each_tile(PLANE, &mut |corner, tile| {
            let slot = dense.slot_at(corner);
            let rows = tile.rows();
            dense.now[slot] = rows;
            dense.before[slot] = rows;
            let bottom = rows[usize::from(dense.slots[slot].shape.height - 1)];
            dense.wake_around(
                slot,
                &Change { columns: rows.iter().fold(0, |a, b| a | b), top: rows[0], bottom },
            );
        });
        if dense.keeps_blanks {
            let area = board.edges.area();
            for y in (0..area.bottom).step_by(TILE as usize) {
                for x in (0..area.right).step_by(TILE as usize) {
                    let slot = dense.slot_at(Point::new(x, y));
                    dense.wake(slot);
                }
            }
        }
        Ok(dense)
    }

    /// The corner of the tile in `direction`, if the edges leave one there.
    fn beside(&self, corner: Point, direction: usize) -> Option<Point> {
        let area = self.edges.area();
        let next = corner + Point::new((direction as i64 % 3 - 1) * TILE, (direction as i64 / 3 - 1) * TILE);
        let wrap = |at: i64, side: i64| at.rem_euclid((side + TILE - 1) & -TILE);
        match self.edges {
            Edges::Wrap(_) => Some(Point::new(wrap(next.x, area.right), wrap(next.y, area.bottom))),
            _ => area.contains(next).then_some(next),
        }
    }

    fn slot_at(&mut self, corner: Point) -> usize {
        if let Some(&slot) = self.index.get(&corner) {
            return slot as usize;
        }
        let slot = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot::default());
            self.now.push(BLANK);
            self.before.push(BLANK);
            self.slots.len() as u32 - 1
        });
        self.index.insert(corner, slot);
        let mut around = [VOID as u32; 9];
        for (direction, link) in around.iter_mut().enumerate() {
            if let Some(&other) = self.beside(corner, direction).and_then(|corner| self.index.get(&corner)) {
                *link = other;
                self.slots[other as usize].around[8 - direction] = slot;
            }
        }
        let area = self.edges.area();
        let size = |direction| {
            let corner = self.beside(corner, direction).unwrap_or(corner);
            ((area.right - corner.x).min(TILE) as u8, (area.bottom - corner.y).min(TILE) as u8)
        };
        let (width, height) = size(CENTRE);
        let shape = Shape { width, height, west_width: size(3).0, north_height: size(1).1 };
        self.slots[slot as usize] = Slot { corner, shape, around, awake: false };
        slot as usize
    }

    fn wake(&mut self, slot: usize) {
        if !std::mem::replace(&mut self.slots[slot].awake, true) {
            self.awake.push(slot as u32);
        }
    }

    /// Wakes the tile, and each neighbour that can see the change.
    fn wake_around(&mut self, slot: usize, change: &Change) {
        let east = 1 << (self.slots[slot].shape.width - 1);
        let mut touched = 0u32;
        for (row, changed) in [change.top, change.columns, change.bottom].into_iter().enumerate() {
            let sides = u32::from(changed & 1 != 0)
                | u32::from(changed != 0) << 1
                | u32::from(changed & east != 0) << 2;
            touched |= sides << (3 * row);
        }
        while touched != 0 {
            let direction = touched.trailing_zeros() as usize;
            touched &= touched - 1;
            match self.slots[slot].around[direction] as usize {
                VOID => {
                    if let Some(corner) = self.beside(self.slots[slot].corner, direction) {
                        let fresh = self.slot_at(corner);
                        self.wake(fresh);
                    } else {
                        self.at_the_end |= self.edges == Edges::Endless;
                    }
                }
                other => self.wake(other),
            }
        }
    }

    fn step(&mut self, scratch: &mut Scratch, changes: &mut Vec<(u32, Change)>) {
        for slot in self.awake.drain(..) {
            let tile = &mut self.slots[slot as usize];
            tile.awake = false;
            let around = tile.around.map(|other| &self.now[other as usize]);
            let change = scratch.step(&self.kernel, around, tile.shape, &mut self.before[slot as usize]);
            self.work += 1;
            if change.columns != 0 {
                changes.push((slot, change));
            }
        }
        std::mem::swap(&mut self.now, &mut self.before);
        for (slot, change) in changes.drain(..) {
            self.wake_around(slot as usize, &change);
        }
    }

    /// Frees the blank tiles that spaceships leave behind.
    fn sweep(&mut self) {
        self.index.retain(|_, &mut slot| {
            let at = slot as usize;
            let needed = self.keeps_blanks
                || self.slots[at].awake
                || self.now[at] != BLANK
                || self.before[at] != BLANK;
            if !needed {
                for (direction, other) in self.slots[at].around.into_iter().enumerate() {
                    self.slots[other as usize].around[8 - direction] = VOID as u32;
                }
                self.free.push(slot);
            }
            needed
        });
        self.sweep_at = (2 * self.index.len()).clamp(1024, MAX_TILES + MAX_TILES / 4);
    }
}

impl Engine for Dense {
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        let mut scratch = Scratch::default();
        let mut changes = Vec::new();
        let enough = self.work.saturating_add(effort);
        for done in 0..generations {
            if self.awake.is_empty() {
                if (generations - done) % 2 == 1 {
                    std::mem::swap(&mut self.now, &mut self.before);
                }
                break;
            }
            if self.work >= enough {
                return Ok(done);
            }
            if self.at_the_end {
                return if done == 0 { Err(Limit::Space) } else { Ok(done) };
            }
            if self.index.len() > self.sweep_at {
                self.sweep();
                if self.index.len() > MAX_TILES {
                    return if done == 0 { Err(Limit::Memory) } else { Ok(done) };
                }
            }
            self.step(&mut scratch, &mut changes);
        }
        Ok(generations)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn cells(&self) -> Cells {
        let leaves = self.index.iter().map(|(&corner, &slot)| (corner, Node::leaf(&self.now[slot as usize])));
        Cells::from_leaves(leaves.filter(|(_, leaf)| !leaf.is_empty()).collect())
    }
}
