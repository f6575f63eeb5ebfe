//! The engine for small patterns that are run in great numbers: soups, their objects, and collisions.
//!
//! A universe is cheap to make and to copy. It runs a two-state rule on the endless plane, two generations at a step,
//! in small tiles. A tile sleeps while it and its surroundings are as they were a step ago.

mod tile;

use std::{mem, rc::Rc};

use fearless_simd::{Level, dispatch};
use rustc_hash::FxHashMap;

use self::tile::{HEIGHT, RowKernel, Tile, WIDTH};
use super::kernel::{Conway, LOOKUP_COST, TwoStateRule};
use crate::life::{Point, pattern::ones};

/// The slot that stands for every missing neighbour. Its cells are always dead.
const MISSING: u32 = 0;
/// The 3×3 tiles about a tile are numbered row by row, and this is the tile itself.
const CENTRE: u32 = 4;
/// The blank tiles that spaceships leave behind are dropped once there are this many tiles.
const FIRST_SWEEP: usize = 2048;

#[derive(Clone)]
pub struct Universe {
    kernels: Rc<TwoStateRule>,
    /// The 3×3 slots about each slot, row by row.
    around: Vec<[u32; 9]>,
    corners: Vec<Point>,
    index: FxHashMap<Point, u32>,
    now: Vec<Tile>,
    /// The tiles of the last step, which the next step overwrites. A sleeping tile is the same in both lists.
    before: Vec<Tile>,
    /// The first `awake_count` entries are the slots that are awake. There is an entry to spare.
    awake: Vec<u32>,
    awake_count: usize,
    is_awake: Vec<bool>,
    /// The slots that the last step computed, each with the reach of its changes.
    due: Vec<(u32, u32)>,
    sweep_at: usize,
    generation: u64,
    work: u64,
}

impl Universe {
    pub fn new(kernels: Rc<TwoStateRule>, cells: &[Point]) -> Self {
        fn with_room<T>(first: T) -> Vec<T> {
            let mut list = Vec::with_capacity(64);
            list.push(first);
            list
        }
        let mut universe = Self {
            kernels,
            around: with_room([MISSING; 9]),
            corners: with_room(Point::default()),
            index: FxHashMap::with_capacity_and_hasher(56, Default::default()),
            now: with_room(Tile::default()),
            before: with_room(Tile::default()),
            awake: with_room(MISSING),
            awake_count: 0,
            is_awake: with_room(false),
            due: Vec::with_capacity(32),
            sweep_at: FIRST_SWEEP,
            generation: 0,
            work: 0,
        };
        // The tiles are laid so that the first cell is well inside one, since a small pattern then needs fewer.
        let origin = cells.first().map_or(Point::default(), |&cell| cell - Point::new(WIDTH / 4, HEIGHT / 4));
        for &cell in cells {
            let Point { x, y } = cell - origin;
            let within = Point::new(x.rem_euclid(WIDTH), y.rem_euclid(HEIGHT));
            let slot = universe.slot_at(cell - within);
            universe.now[slot as usize].set(within);
        }
        for slot in 1..universe.now.len() {
            universe.wake_around(slot as u32, universe.now[slot].reach_of_changes(&Tile::default()));
        }
        universe
    }

    /// The generations that have been made, which are always even.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// The work done so far, in steps of one tile of Life.
    pub fn work(&self) -> u64 {
        self.work
    }

    pub fn population(&self) -> u64 {
        population(&self.now)
    }

    /// The population of the tiles that are awake. It is quick to count, and repeats once the pattern has settled.
    pub fn active_population(&self) -> u32 {
        self.awake[..self.awake_count].iter().map(|&slot| self.now[slot as usize].population()).sum()
    }

    /// The live cells, in order.
    pub fn cells(&self) -> Vec<Point> {
        self.listed(&self.now)
    }

    /// Makes steps until the generation is at least this one.
    pub fn advance_to(&mut self, generation: u64) {
        while self.generation < generation {
            if self.now.len() > self.sweep_at {
                let swept = Self::new(self.kernels.clone(), &self.cells());
                let sweep_at = FIRST_SWEEP.max(2 * swept.now.len());
                *self = Self { sweep_at, generation: self.generation, work: self.work, ..swept };
            }
            self.step(&mut []);
        }
    }

    /// Makes a step, and returns the cells of the odd generation in its middle.
    pub fn pass_odd_generation(&mut self) -> Vec<Point> {
        let mut odd = vec![Tile::default(); self.now.len()];
        self.wake_all();
        self.step(&mut odd);
        self.listed(&odd)
    }

    /// Makes at least so many generations, and returns the cells that were alive at any time, in order, unless they are
    /// more than `most_cells`.
    pub fn envelope(&mut self, generations: u64, most_cells: u64) -> Option<Vec<Point>> {
        let mut envelope = self.now.clone();
        self.wake_all();
        for _ in 0..generations.div_ceil(2) {
            envelope.resize(self.now.len(), Tile::default());
            self.step(&mut envelope);
            self.due.iter().for_each(|&(slot, _)| envelope[slot as usize].add(&self.now[slot as usize]));
        }
        (population(&envelope) <= most_cells).then(|| self.listed(&envelope))
    }

    fn listed(&self, tiles: &[Tile]) -> Vec<Point> {
        let mut cells = Vec::new();
        tiles.iter().zip(&self.corners).for_each(|(tile, &corner)| tile.list(corner, &mut cells));
        cells.sort_unstable();
        cells
    }

    /// Makes two generations. The first of them is added to `trail`, which has a tile for each slot or else is empty.
    fn step(&mut self, trail: &mut [Tile]) {
        let kernels = self.kernels.clone();
        // The step is compiled for each generation of processor, since the newer ones need far fewer instructions.
        let cost = match &*kernels {
            TwoStateRule::Conway => {
                dispatch!(Level::new(), _ => self.step_with(&[Conway, Conway], trail));
                1
            }
            TwoStateRule::Totalistic(kernels) => {
                dispatch!(Level::new(), _ => self.step_with(kernels, trail));
                2
            }
            TwoStateRule::Lookups(kernels) => {
                self.step_with(kernels, trail);
                2 * LOOKUP_COST
            }
        };
        self.work += 1 + self.due.len() as u64 * cost;
        self.generation += 2;
    }

    #[inline(always)]
    fn step_with(&mut self, kernels: &[impl RowKernel; 2], trail: &mut [Tile]) {
        let mut due = mem::take(&mut self.due);
        due.clear();
        let (now, before) = (&self.now[..], &mut self.before[..]);
        for &slot in &self.awake[..mem::take(&mut self.awake_count)] {
            let at = slot as usize;
            self.is_awake[at] = false;
            let around = &self.around[at];
            let [odd, even] = Tile::next_two(std::array::from_fn(|way| &now[around[way] as usize]), kernels);
            if let Some(trail) = trail.get_mut(at) {
                trail.add(&odd);
            }
            before[at] = even;
            due.push((slot, even.reach_of_changes(&now[at])));
        }
        mem::swap(&mut self.now, &mut self.before);
        for &(slot, reach) in &due {
            self.wake_around(slot, reach);
        }
        self.due = due;
    }

    /// Wakes the tiles about one that have their bits in `reach`, and makes those that are missing.
    #[inline(always)]
    fn wake_around(&mut self, slot: u32, reach: u32) {
        for way in ones(reach.into()) {
            let other = match self.around[slot as usize][way as usize] {
                MISSING => self.slot_at(self.corners[slot as usize] + toward(way)),
                other => other,
            };
            // The list has an entry to spare, so that this takes no branch.
            self.awake[self.awake_count] = other;
            self.awake_count += usize::from(!mem::replace(&mut self.is_awake[other as usize], true));
        }
    }

    fn wake_all(&mut self) {
        (1..self.now.len() as u32).for_each(|slot| self.wake_around(slot, 1 << CENTRE));
    }

    /// Finds or makes the slot of the tile at `corner`.
    #[inline(never)]
    fn slot_at(&mut self, corner: Point) -> u32 {
        let new = self.now.len() as u32;
        let slot = *self.index.entry(corner).or_insert(new);
        if slot == new {
            self.around.push([MISSING; 9]);
            self.is_awake.push(false);
            self.corners.push(corner);
            self.now.push(Tile::default());
            self.before.push(Tile::default());
            self.awake.push(MISSING);
            for way in 0..9 {
                let Some(&other) = self.index.get(&(corner + toward(way))) else { continue };
                self.around[slot as usize][way as usize] = other;
                self.around[other as usize][8 - way as usize] = slot;
            }
        }
        slot
    }
}

fn population(tiles: &[Tile]) -> u64 {
    tiles.iter().map(|tile| u64::from(tile.population())).sum()
}

/// The offset of one of the 3×3 tiles about a tile.
fn toward(way: i64) -> Point {
    Point::new((way % 3 - 1) * WIDTH, (way / 3 - 1) * HEIGHT)
}
