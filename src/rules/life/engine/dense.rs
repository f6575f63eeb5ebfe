//! The engine for chaos: every generation in turn, over the tiles where something is happening.
//!
//! Two generations are kept, and the older is overwritten. A band of a tile that, with its surroundings, is
//! as it was two generations ago already holds its next state, so still lifes and blinkers cost nothing.

use rustc_hash::FxHashMap;

use super::{
    Engine, Limit,
    block::{self, Banded, Bands, Block, Shape, Stir},
};
use crate::life::{
    Board, Cells, Edges, Point, Rect, memory,
    pattern::{
        cells::PLANE,
        tile::{TILE, Tile},
    },
};

/// However much room there is, it has no more slots.
const MOST_SLOTS: usize = 5 << 16;
/// Two generations of a tile, and its place in the lists.
const SLOT_BYTES: usize = 2 * size_of::<Block>() + 128;
/// The slot that stands for every missing neighbour. It is always blank.
const VOID: usize = 0;
const CENTRE: usize = 4;
/// A file is centred on the origin, where four tiles meet. Moved by this, a small pattern needs only one.
const NUDGE: Point = Point::new(TILE / 2, TILE / 2);

struct Slot {
    shape: Shape,
    /// The 3×3 slots about this one, row by row.
    around: [u32; 9],
}

impl Slot {
    const UNUSED: Self = Self { shape: Shape::WHOLE, around: [VOID as u32; 9] };
}

pub struct Dense<K> {
    area: Rect,
    /// That of the edges, which have no twist.
    period: Point,
    /// Whether the cells are held [`NUDGE`] away from their places.
    is_nudged: bool,
    /// For this generation, and for the next.
    kernels: [K; 2],
    /// Whether the two differ, and so the first generation says nothing of which bands the second may skip.
    must_repeat: bool,
    /// Under B0 no tile may be dropped, as empty space does not stay empty.
    keeps_blanks: bool,
    slots: Vec<Slot>,
    corners: Vec<Point>,
    now: Vec<Block>,
    before: Vec<Block>,
    /// The bands of each slot that the next generation must make.
    bands: Vec<Bands>,
    index: FxHashMap<Point, u32>,
    free: Vec<u32>,
    /// The first `count` are the slots that have such bands.
    awake: Vec<u32>,
    count: usize,
    sweep_at: usize,
    most_slots: usize,
    /// What keeps it from making the next generation.
    limit: Option<Limit>,
    work: u64,
}

/// The way to one of the 3×3 tiles about another.
fn toward(direction: usize) -> Point {
    Point::new((direction as i64 % 3 - 1) * TILE, (direction as i64 / 3 - 1) * TILE)
}

/// The most tiles that a pattern can have on this engine. Spare slots are for those that it is about to reach.
pub fn most_tiles() -> usize {
    (memory::share() / SLOT_BYTES).min(MOST_SLOTS) / 5 * 4
}

impl<K: Banded> Dense<K> {
    /// The kernels are for even generations and for odd ones.
    pub fn new(board: &Board, mut kernels: [K; 2]) -> Result<Self, Limit> {
        if board.tiles_in_play() > most_tiles() as u64 {
            return Err(Limit::Memory);
        }
        let middle = Rect::new(Point::default() - NUDGE, TILE, TILE);
        let is_nudged = board.edges == Edges::Endless && board.cells.lies_within(middle);
        let cells = if is_nudged { board.cells.moved(NUDGE) } else { board.cells.clone() };
        kernels.rotate_left((board.generation % 2) as usize);
        let mut dense = Self {
            area: board.edges.area(),
            period: board.edges.period(),
            is_nudged,
            kernels,
            must_repeat: board.strobes(),
            keeps_blanks: board.fills_the_void(),
            slots: vec![Slot::UNUSED],
            corners: vec![Point::default()],
            now: vec![Block::BLANK],
            before: vec![Block::BLANK],
            bands: vec![0],
            index: FxHashMap::default(),
            free: Vec::new(),
            awake: vec![0],
            count: 0,
            sweep_at: 1024,
            most_slots: most_tiles() / 4 * 5,
            limit: None,
            work: 0,
        };
        cells.each_tile(PLANE, &mut |corner, tile| {
            let Some(slot) = dense.slot_at(corner) else { return };
            let block = Block(tile.plane(0));
            dense.now[slot] = block;
            dense.before[slot] = block;
            let shape = dense.slots[slot].shape;
            dense.spread(slot, Stir::of(&block, shape).around(shape));
        });
        if dense.keeps_blanks {
            let area = board.edges.area();
            for y in (0..area.bottom).step_by(TILE as usize) {
                for x in (0..area.right).step_by(TILE as usize) {
                    let slot = dense.slot_at(Point::new(x, y)).ok_or(Limit::Memory)?;
                    dense.wake(slot as u32, dense.slots[slot].shape.all_bands());
                }
            }
        }
        if dense.limit == Some(Limit::Memory) { Err(Limit::Memory) } else { Ok(dense) }
    }

    /// The corner of the tile in `direction`, if the edges leave one there.
    fn beside(&self, corner: Point, direction: usize) -> Option<Point> {
        let next = corner + toward(direction);
        let wrap =
            |at: i64, period: i64| if period == 0 { at } else { at.rem_euclid((period + TILE - 1) & -TILE) };
        let next = Point::new(wrap(next.x, self.period.x), wrap(next.y, self.period.y));
        self.area.contains(next).then_some(next)
    }

    fn slot_at(&mut self, corner: Point) -> Option<usize> {
        if let Some(&slot) = self.index.get(&corner) {
            return Some(slot as usize);
        } else if self.index.len() + 1 >= self.most_slots {
            self.limit = Some(Limit::Memory);
            return None;
        }
        let slot = self.free.pop().unwrap_or_else(|| {
            for blocks in [&mut self.now, &mut self.before] {
                memory::reserve(blocks, self.slots.len(), self.most_slots);
            }
            self.slots.push(Slot::UNUSED);
            self.corners.push(corner);
            self.now.push(Block::BLANK);
            self.before.push(Block::BLANK);
            self.bands.push(0);
            self.awake.push(0);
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
        let area = self.area;
        let size = |direction| {
            let corner = self.beside(corner, direction).unwrap_or(corner);
            ((area.right - corner.x).min(TILE) as u8, (area.bottom - corner.y).min(TILE) as u8)
        };
        let (width, height) = size(CENTRE);
        let shape = Shape { width, height, west_width: size(3).0, north_height: size(1).1 };
        self.slots[slot as usize] = Slot { shape, around };
        self.corners[slot as usize] = corner;
        Some(slot as usize)
    }

    #[inline(always)]
    fn wake(&mut self, slot: u32, bands: Bands) {
        let awake = &mut self.bands[slot as usize];
        // The list has room to spare, so that this takes no branch.
        self.awake[self.count] = slot;
        self.count += usize::from((*awake == 0) & (bands != 0));
        *awake |= bands;
    }

    /// Wakes each band that can see a change in the tile, and makes the tiles that are missing.
    #[inline(always)]
    fn wake_around(&mut self, slot: usize, shape: Shape, stir: Stir) {
        if let Some(bands) = stir.only_within(shape) {
            return self.wake(slot as u32, bands);
        }
        let mut missing = 0;
        for (other, bands) in self.slots[slot].around.into_iter().zip(stir.around(shape)) {
            let is_void = other == VOID as u32;
            missing |= if is_void { bands } else { 0 };
            self.wake(other, if is_void { 0 } else { bands });
        }
        if missing != 0 {
            self.spread(slot, stir.around(shape));
        }
    }

    #[inline(never)]
    fn spread(&mut self, slot: usize, around: [Bands; 9]) {
        for (direction, bands) in around.into_iter().enumerate().filter(|&(_, bands)| bands != 0) {
            let corner = self.corners[slot];
            if !PLANE.contains(corner + toward(direction)) {
                self.limit = Some(Limit::Space);
            } else if let Some(other) = self.beside(corner, direction).and_then(|corner| self.slot_at(corner))
            {
                self.wake(other as u32, bands);
            }
        }
    }

    /// A browser swaps its optimised code in only between calls, so this one is kept short.
    #[inline(never)]
    fn step_tiles(&mut self, tiles: &[(u32, Bands)]) {
        for &(slot, bands) in tiles {
            let (slot, shape) = (slot as usize, self.slots[slot as usize].shape);
            // With the shape known to the compiler, the usual tile needs no masks or variable shifts.
            if shape == Shape::WHOLE {
                self.step_tile(slot, Shape::WHOLE, bands);
            } else {
                self.step_tile(slot, shape, bands);
            }
        }
    }

    #[inline(always)]
    fn step_tile(&mut self, slot: usize, shape: Shape, bands: Bands) {
        let around = &self.slots[slot].around;
        let around = std::array::from_fn(|direction| &self.now[around[direction] as usize]);
        let stir = block::step(&mut self.kernels[0], around, shape, bands, &mut self.before[slot]);
        self.wake_around(slot, shape, stir);
        self.work += 1 + self.kernels[0].cost() * u64::from(bands.count_ones());
    }

    fn step(&mut self, due: &mut Vec<(u32, Bands)>) {
        let awake = self.awake[..std::mem::take(&mut self.count)].iter();
        due.clear();
        due.extend(awake.map(|&slot| (slot, std::mem::take(&mut self.bands[slot as usize]))));
        for tiles in due.chunks(256) {
            self.step_tiles(tiles);
        }
        if std::mem::take(&mut self.must_repeat) {
            due.iter().for_each(|&(slot, bands)| self.wake(slot, bands));
        }
        self.turn_over();
    }

    fn turn_over(&mut self) {
        std::mem::swap(&mut self.now, &mut self.before);
        self.kernels.swap(0, 1);
    }

    /// Frees the blank tiles that spaceships leave behind.
    fn sweep(&mut self) {
        self.index.retain(|_, &mut slot| {
            let at = slot as usize;
            let needed = self.keeps_blanks
                || self.bands[at] != 0
                || self.now[at] != Block::BLANK
                || self.before[at] != Block::BLANK;
            if !needed {
                for (direction, other) in self.slots[at].around.into_iter().enumerate() {
                    self.slots[other as usize].around[8 - direction] = VOID as u32;
                }
                self.free.push(slot);
            }
            needed
        });
        self.sweep_at = (2 * self.index.len()).max(1024).min(self.most_slots / 10 * 9);
        if self.index.len() > self.most_slots / 5 * 4 {
            self.limit = Some(Limit::Memory);
        }
    }
}

impl<K: Banded> Engine for Dense<K> {
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        let mut due = Vec::new();
        let enough = self.work.saturating_add(effort);
        for done in 0..generations {
            if self.count == 0 && self.limit.is_none() {
                if (generations - done) % 2 == 1 {
                    self.turn_over();
                }
                break;
            }
            if self.work >= enough {
                return Ok(done);
            }
            if self.index.len() > self.sweep_at {
                self.sweep();
            }
            if let Some(limit) = self.limit {
                return if done == 0 { Err(limit) } else { Ok(done) };
            }
            self.step(&mut due);
        }
        Ok(generations)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn cells(&self) -> Cells {
        let tile = |(&corner, &slot)| Some((corner, Tile::new(&self.now[slot as usize].0)?));
        let cells = Cells::from_tiles(self.index.iter().filter_map(tile));
        if self.is_nudged { cells.moved(Point::default() - NUDGE) } else { cells }
    }
}
