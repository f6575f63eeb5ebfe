//! The layout for a two-state rule that does not merely count, on the endless plane.
//!
//! A [`Lookup`] costs several times what counting does, so it runs only on the awake blocks of 8×8 cells. Every other
//! generation is stored one cell further right and down. A block then depends on four blocks, and not on nine.

use std::{array, hint::select_unpredictable};

use super::{
    band::TileWords,
    tile_map::{Layout, TileMap, TiledEngine},
};
use crate::life::{
    Board, Cells, PLANE, Point,
    engine::{
        Limit,
        kernel::{LOOKUP_COST, Lookup},
    },
    pattern::{Rows, Tile, ones},
};

/// 8×8 cells, with a byte for each row. A tile's blocks, and the bits for its awake blocks, are in the same order.
type Block = u64;
const LEFT_COLUMN: Block = 0x0101_0101_0101_0101;
const MOST_BLOCKS: usize = 64 * Staggered::TILES_AT_ONCE;

pub struct Staggered {
    /// The rule for this generation, and the rule for the next.
    lookups: [Lookup; 2],
    /// Whether this generation is stored one cell right and down.
    is_staggered: bool,
    /// The four source blocks of each block that is being computed. The lists are a little longer than they need be, so
    /// that they do not compete for the same lines of the cache.
    sources: Box<[[Block; MOST_BLOCKS + 24]; 4]>,
}

/// Turns a tile's rows into its blocks, or its blocks into its rows.
fn transposed(words: &Rows) -> Rows {
    array::from_fn(|index| {
        u64::from_le_bytes(array::from_fn(|byte| words[index / 8 * 8 + byte].to_le_bytes()[index % 8]))
    })
}

/// Four sets of a tile's blocks: those that changed anywhere, in the two columns that the next block sees, in the two
/// rows that it sees, and in the corner where these cross. "Next" is right and down if `FORWARD`, else left and up.
#[derive(Default)]
struct Changes<const FORWARD: bool>([u64; 4]);

impl<const FORWARD: bool> Changes<FORWARD> {
    /// The directions of the tile itself, and of the three neighbours that it reads and wakes.
    const DIRECTIONS: [usize; 4] = if FORWARD { [4, 5, 7, 8] } else { [4, 3, 1, 0] };

    #[inline(always)]
    fn add(&mut self, block: i64, changed: Block) {
        let (columns, rows) =
            if FORWARD { (LEFT_COLUMN * 0xc0, 0xffff << 48) } else { (LEFT_COLUMN * 3, 0xffff) };
        for (blocks, cells) in self.0.iter_mut().zip([u64::MAX, columns, rows, columns & rows]) {
            *blocks |= select_unpredictable(changed & cells != 0, 1 << block, 0);
        }
    }

    #[inline(always)]
    fn wake(self, map: &mut TileMap<u64>, slot: usize) {
        // Each closure moves a set of blocks one step on, and gives the part within this tile and the part in the next.
        let across = |blocks: u64| match FORWARD {
            true => (blocks << 1 & !LEFT_COLUMN, blocks >> 7 & LEFT_COLUMN),
            false => ((blocks & !LEFT_COLUMN) >> 1, (blocks & LEFT_COLUMN) << 7),
        };
        let down =
            |blocks: u64| if FORWARD { (blocks << 8, blocks >> 56) } else { (blocks >> 8, blocks << 56) };
        let [any, columns, rows, corners] = self.0;
        let (beside, corners) = (across(columns), across(corners));
        let (below, far) = (down(rows | corners.0), down(corners.1));
        map.wake_around(slot, Self::DIRECTIONS, [any | beside.0 | below.0, beside.1 | far.0, below.1, far.1]);
    }
}

/// The 2×2 sources of each block. A source is an index into [`Changes::DIRECTIONS`], and a block of that tile.
const fn sources(forward: bool) -> [[(u8, u8); 4]; 64] {
    let mut sources = [[(0, 0); 4]; 64];
    let mut index = 0;
    while index < 256 {
        let back = !forward as i16;
        let (x, y) = (index / 4 % 8 + index % 2 - back, index / 32 + index / 2 % 2 - back);
        let tile = (x & 7 != x) as u8 + 2 * (y & 7 != y) as u8;
        sources[index as usize / 4][index as usize % 4] = (tile, (8 * (y & 7) + (x & 7)) as u8);
        index += 1;
    }
    sources
}

/// The four diagonal neighbours of each cell of a block, cut from its 2×2 source blocks.
#[inline(always)]
fn diagonals<const FORWARD: bool>([nw, ne, sw, se]: [Block; 4]) -> [Block; 4] {
    let along = |west: Block, east: Block, by: u32| {
        let kept = LEFT_COLUMN * (0xff >> by);
        (west >> by & kept) | (east << (8 - by) & !kept)
    };
    if FORWARD {
        let (north, south) = (along(nw, ne, 2), along(sw, se, 2));
        [nw, north, nw >> 16 | sw << 48, north >> 16 | south << 48]
    } else {
        let (north, south) = (along(nw, ne, 6), along(sw, se, 6));
        [north >> 48 | south << 16, ne >> 48 | se << 16, south, se]
    }
}

impl Staggered {
    /// The lookups are for even generations and for odd ones.
    pub fn engine(board: &Board, mut lookups: [Lookup; 2]) -> Result<TiledEngine<Self>, Limit> {
        let mut map = TileMap::new(board)?;
        board.cells.each_tile(PLANE, &mut |corner, tile| {
            let Some(slot) = map.slot_at(corner) else { return };
            map.now[slot] = TileWords(transposed(&tile.plane(0)));
            let mut changes = Changes::<false>::default();
            (0..).zip(map.now[slot].0).for_each(|(block, cells)| changes.add(block, cells));
            changes.wake(&mut map, slot);
        });
        lookups.rotate_left((board.generation % 2) as usize);
        TiledEngine::new(map, Self { lookups, is_staggered: false, sources: Box::new([[0; _]; 4]) }, true)
    }

    #[inline(never)]
    fn step_blocks<const FORWARD: bool>(&mut self, map: &mut TileMap<u64>, due: &[(u32, u64)]) -> u64 {
        let [nw, ne, sw, se] = &mut *self.sources;
        let mut count = 0;
        for &(slot, blocks) in due {
            let around = &map.slots[slot as usize].around;
            let tile =
                |direction: usize| &map.now[around[Changes::<FORWARD>::DIRECTIONS[direction]] as usize].0;
            let tiles = [tile(0), tile(1), tile(2), tile(3)];
            for block in ones(blocks) {
                let sources = &const { sources(FORWARD) }[block as usize % 64];
                let source = |index: usize| {
                    tiles[usize::from(sources[index].0 % 4)][usize::from(sources[index].1 % 64)]
                };
                let at = count % MOST_BLOCKS;
                [nw[at], ne[at], sw[at], se[at]] = [source(0), source(1), source(2), source(3)];
                count += 1;
            }
        }
        let [nw, ne, sw, se] = [&mut nw[..count], &mut ne[..count], &mut sw[..count], &mut se[..count]];
        for at in 0..count {
            [nw[at], ne[at], sw[at], se[at]] = diagonals::<FORWARD>([nw[at], ne[at], sw[at], se[at]]);
        }
        self.lookups[0].next([nw, ne, sw, se]);
        let mut made = nw.iter();
        for &(slot, blocks) in due {
            let (tile, mut changes) = (&mut map.before[slot as usize].0, Changes::<FORWARD>::default());
            for (block, &cells) in ones(blocks).zip(&mut made) {
                changes.add(block, std::mem::replace(&mut tile[block as usize % 64], cells) ^ cells);
            }
            changes.wake(map, slot as usize);
        }
        due.len() as u64 / 2 + count as u64 * LOOKUP_COST / 8 + 1
    }
}

impl Layout for Staggered {
    type Parts = u64;
    const TILES_AT_ONCE: usize = 16;

    fn step(&mut self, map: &mut TileMap<u64>, due: &[(u32, u64)]) -> u64 {
        if self.is_staggered {
            self.step_blocks::<false>(map, due)
        } else {
            self.step_blocks::<true>(map, due)
        }
    }

    fn next_generation(&mut self) {
        self.lookups.swap(0, 1);
        self.is_staggered = !self.is_staggered;
    }

    fn cells(&self, map: &TileMap<u64>) -> Cells {
        let tile = |(corner, words): (Point, &TileWords)| Some((corner, Tile::new(&transposed(&words.0))?));
        let cells = Cells::from_tiles(map.tiles().filter_map(tile));
        if self.is_staggered { cells.moved(Point::new(1, 1)) } else { cells }
    }
}
