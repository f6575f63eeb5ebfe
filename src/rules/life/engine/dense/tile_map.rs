//! What both layouts share: a map of tiles that know their neighbours and their awake parts, and the loop that runs it.

use std::ops::BitOrAssign;

use rustc_hash::FxHashMap;

use super::band::{Shape, TileWords};
use crate::life::{
    Board, Cells, PLANE, Point, Rect,
    engine::{Engine, Limit},
    memory,
    pattern::TILE,
};

/// A map never has more slots than this, however much room there is.
const MOST_SLOTS: usize = 5 << 16;
/// The bytes for two generations of a tile, and for the tile's entries in the lists.
const SLOT_BYTES: usize = 2 * size_of::<TileWords>() + 128;
/// The slot that stands for every missing neighbour. Its cells are always dead.
const MISSING: usize = 0;
const CENTRE: usize = 4;

/// A bit for each part of a tile.
pub trait Parts: Copy + Default + Eq + BitOrAssign {}

impl<T: Copy + Default + Eq + BitOrAssign> Parts for T {}

/// A way to lay cells out in tiles, and to make their next generation.
pub trait Layout {
    type Parts: Parts;
    /// The most tiles for one call of [`Self::step`]. A browser swaps in its optimised code only between calls.
    const TILES_AT_ONCE: usize;

    /// Computes these parts over their previous generation, and wakes whatever can see a change. Returns the work.
    fn step(&mut self, map: &mut TileMap<Self::Parts>, due: &[(u32, Self::Parts)]) -> u64;

    /// Is called after each generation, whether or not anything was awake.
    fn next_generation(&mut self);

    fn cells(&self, map: &TileMap<Self::Parts>) -> Cells;
}

pub struct Slot {
    pub shape: Shape,
    /// The 3×3 slots about this one, row by row.
    pub around: [u32; 9],
}

impl Slot {
    const UNUSED: Self = Self { shape: Shape::WHOLE, around: [MISSING as u32; 9] };
}

pub struct TileMap<P> {
    area: Rect,
    /// How far apart the copies of a wrapping board lie.
    period: Point,
    /// Under B0 no tile may be dropped, as empty space does not stay empty.
    keeps_blanks: bool,
    pub slots: Vec<Slot>,
    corners: Vec<Point>,
    pub now: Vec<TileWords>,
    pub before: Vec<TileWords>,
    /// The parts of each slot that the next generation must compute.
    parts: Vec<P>,
    index: FxHashMap<Point, u32>,
    free: Vec<u32>,
    /// The first `count` entries are the slots that have awake parts.
    awake: Vec<u32>,
    count: usize,
    sweep_at: usize,
    most_slots: usize,
    /// The limit that keeps the next generation from being made.
    limit: Option<Limit>,
}

/// The offset of one of the 3×3 tiles about a tile. Directions are numbered row by row, so 4 is the tile itself.
fn toward(direction: usize) -> Point {
    Point::new((direction as i64 % 3 - 1) * TILE, (direction as i64 / 3 - 1) * TILE)
}

/// Wakes parts of a slot, and gives the new count of the slots that are awake.
#[inline(always)]
fn add_awake<P: Parts>(all: &mut [P], awake: &mut [u32], count: usize, slot: u32, parts: P) -> usize {
    let known = &mut all[slot as usize];
    // The list has room to spare, so that this takes no branch.
    awake[count] = slot;
    let is_new = (*known == P::default()) & (parts != P::default());
    *known |= parts;
    count + usize::from(is_new)
}

/// The most tiles that a pattern can have. A fifth of the slots is kept for the tiles that it is about to reach.
pub fn most_tiles() -> usize {
    (memory::share() / SLOT_BYTES).min(MOST_SLOTS) / 5 * 4
}

impl<P: Parts> TileMap<P> {
    /// Makes an empty map, unless the board has too many tiles.
    pub fn new(board: &Board) -> Result<Self, Limit> {
        if board.tiles_in_play() > most_tiles() as u64 {
            return Err(Limit::Memory);
        }
        Ok(Self {
            area: board.edges.area(),
            period: board.edges.period(),
            keeps_blanks: board.fills_empty_space(),
            slots: vec![Slot::UNUSED],
            corners: vec![Point::default()],
            now: vec![TileWords::BLANK],
            before: vec![TileWords::BLANK],
            parts: vec![P::default()],
            index: FxHashMap::default(),
            free: Vec::new(),
            awake: vec![0],
            count: 0,
            sweep_at: 1024,
            most_slots: most_tiles() / 4 * 5,
            limit: None,
        })
    }

    /// The corner of the tile in `direction`, if the edges leave one there.
    fn beside(&self, corner: Point, direction: usize) -> Option<Point> {
        let next = corner + toward(direction);
        let wrap =
            |at: i64, period: i64| if period == 0 { at } else { at.rem_euclid((period + TILE - 1) & -TILE) };
        let next = Point::new(wrap(next.x, self.period.x), wrap(next.y, self.period.y));
        self.area.contains(next).then_some(next)
    }

    /// Finds or makes the slot of the tile at `corner`, unless there is no room.
    pub fn slot_at(&mut self, corner: Point) -> Option<usize> {
        if let Some(&slot) = self.index.get(&corner) {
            return Some(slot as usize);
        } else if self.index.len() + 1 >= self.most_slots {
            self.limit = Some(Limit::Memory);
            return None;
        }
        let slot = self.free.pop().unwrap_or_else(|| {
            for words in [&mut self.now, &mut self.before] {
                memory::reserve(words, self.slots.len(), self.most_slots);
            }
            self.slots.push(Slot::UNUSED);
            self.corners.push(corner);
            self.now.push(TileWords::BLANK);
            self.before.push(TileWords::BLANK);
            self.parts.push(P::default());
            self.awake.push(0);
            self.slots.len() as u32 - 1
        });
        self.index.insert(corner, slot);
        let mut around = [MISSING as u32; 9];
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
    pub fn wake(&mut self, slot: u32, parts: P) {
        self.count = add_awake(&mut self.parts, &mut self.awake, self.count, slot, parts);
    }

    /// Wakes parts of some of the 3×3 tiles about one, and makes the tiles that are missing.
    #[inline(always)]
    pub fn wake_around<const N: usize>(&mut self, slot: usize, directions: [usize; N], parts: [P; N]) {
        let mut missing = P::default();
        // These fields are read once, since the compiler cannot tell that a write to a list leaves them alone.
        let (around, mut count) = (self.slots[slot].around, self.count);
        let (all, awake) = (&mut self.parts[..], &mut self.awake[..]);
        for way in 0..N {
            let other = around[directions[way]];
            let is_missing = other == MISSING as u32;
            missing |= if is_missing { parts[way] } else { P::default() };
            count = add_awake(all, awake, count, other, if is_missing { P::default() } else { parts[way] });
        }
        self.count = count;
        if missing != P::default() {
            self.add_neighbours(slot, &directions, &parts);
        }
    }

    #[inline(never)]
    fn add_neighbours(&mut self, slot: usize, directions: &[usize], parts: &[P]) {
        for (&direction, &parts) in directions.iter().zip(parts).filter(|&(_, &parts)| parts != P::default())
        {
            let corner = self.corners[slot];
            if !PLANE.contains(corner + toward(direction)) {
                self.limit = Some(Limit::Space);
            } else if let Some(other) = self.beside(corner, direction).and_then(|corner| self.slot_at(corner))
            {
                self.wake(other as u32, parts);
            }
        }
    }

    /// This generation of each tile, with its corner.
    pub fn tiles(&self) -> impl Iterator<Item = (Point, &TileWords)> {
        self.index.iter().map(|(&corner, &slot)| (corner, &self.now[slot as usize]))
    }

    /// Frees the blank tiles that spaceships leave behind.
    fn free_blank_tiles(&mut self) {
        self.index.retain(|_, &mut slot| {
            let at = slot as usize;
            let needed = self.keeps_blanks
                || self.parts[at] != P::default()
                || self.now[at] != TileWords::BLANK
                || self.before[at] != TileWords::BLANK;
            if !needed {
                for (direction, other) in self.slots[at].around.into_iter().enumerate() {
                    self.slots[other as usize].around[8 - direction] = MISSING as u32;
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

pub struct TiledEngine<S: Layout> {
    map: TileMap<S::Parts>,
    layout: S,
    /// Whether the parts that are awake in the first generation must stay awake for the second, whatever changes.
    must_stay_awake: bool,
    work: u64,
}

impl<S: Layout> TiledEngine<S> {
    pub fn new(map: TileMap<S::Parts>, layout: S, must_stay_awake: bool) -> Result<Self, Limit> {
        if map.limit == Some(Limit::Memory) {
            Err(Limit::Memory)
        } else {
            Ok(Self { map, layout, must_stay_awake, work: 0 })
        }
    }

    fn step(&mut self, due: &mut Vec<(u32, S::Parts)>) {
        let TileMap { awake, count, parts, .. } = &mut self.map;
        due.clear();
        due.extend(
            awake[..std::mem::take(count)]
                .iter()
                .map(|&slot| (slot, std::mem::take(&mut parts[slot as usize]))),
        );
        for tiles in due.chunks(S::TILES_AT_ONCE) {
            self.work += self.layout.step(&mut self.map, tiles);
        }
        if std::mem::take(&mut self.must_stay_awake) {
            due.iter().for_each(|&(slot, parts)| self.map.wake(slot, parts));
        }
        self.next_generation();
    }

    fn next_generation(&mut self) {
        std::mem::swap(&mut self.map.now, &mut self.map.before);
        self.layout.next_generation();
    }
}

impl<S: Layout> Engine for TiledEngine<S> {
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        let mut due = Vec::new();
        let enough = self.work.saturating_add(effort);
        for done in 0..generations {
            if self.map.count == 0 && self.map.limit.is_none() {
                if (generations - done) % 2 == 1 {
                    self.next_generation();
                }
                break;
            }
            if self.work >= enough {
                return Ok(done);
            }
            if self.map.index.len() > self.map.sweep_at {
                self.map.free_blank_tiles();
            }
            if let Some(limit) = self.map.limit {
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
        self.layout.cells(&self.map)
    }
}
