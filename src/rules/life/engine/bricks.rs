//! The layout for a two-state rule that does not merely count, on the endless plane.
//!
//! A [`Lookup`] costs several times what counting does, so it runs only on the awake blocks of 8×8 cells. Every other
//! generation is stored one cell further right and down. A block then depends on four blocks, and not on nine.

use std::{array, hint::select_unpredictable};

use super::{
    Limit,
    block::Block,
    lookup::{self, Lookup},
    tiling::{Scheme, Tiled, Tiling},
};
use crate::life::{
    Board, Cells, PLANE, Point,
    pattern::tile::{Rows, Tile, ones},
};

/// 8×8 cells, with a byte for each row. A tile's blocks, and the bits for its awake blocks, are in the same order.
type Brick = u64;
const LEFT_COLUMN: Brick = 0x0101_0101_0101_0101;
const MOST_BRICKS: usize = 64 * Bricks::TILES_AT_ONCE;

pub struct Bricks {
    /// The rule for this generation, and the rule for the next.
    lookups: [Lookup; 2],
    /// Whether this generation is stored one cell right and down.
    is_staggered: bool,
    /// The four source blocks of each block that is being computed. The lists are a little longer than they need be, so
    /// that they do not compete for the same lines of the cache.
    gathered: Box<[[Brick; MOST_BRICKS + 24]; 4]>,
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
struct Changes<const ON: bool>([u64; 4]);

impl<const ON: bool> Changes<ON> {
    /// The directions of the tile itself, and of the three neighbours that it reads and wakes.
    const WAYS: [usize; 4] = if ON { [4, 5, 7, 8] } else { [4, 3, 1, 0] };

    #[inline(always)]
    fn add(&mut self, brick: i64, changed: Brick) {
        let (columns, rows) = if ON { (LEFT_COLUMN * 0xc0, 0xffff << 48) } else { (LEFT_COLUMN * 3, 0xffff) };
        for (bricks, cells) in self.0.iter_mut().zip([u64::MAX, columns, rows, columns & rows]) {
            *bricks |= select_unpredictable(changed & cells != 0, 1 << brick, 0);
        }
    }

    #[inline(always)]
    fn wake(self, tiling: &mut Tiling<u64>, slot: usize) {
        // Each closure moves a set of blocks one step on, and gives the part within this tile and the part in the next.
        let across = |bricks: u64| match ON {
            true => (bricks << 1 & !LEFT_COLUMN, bricks >> 7 & LEFT_COLUMN),
            false => ((bricks & !LEFT_COLUMN) >> 1, (bricks & LEFT_COLUMN) << 7),
        };
        let down = |bricks: u64| if ON { (bricks << 8, bricks >> 56) } else { (bricks >> 8, bricks << 56) };
        let [any, columns, rows, corners] = self.0;
        let (beside, corners) = (across(columns), across(corners));
        let (below, far) = (down(rows | corners.0), down(corners.1));
        tiling.wake_around(slot, Self::WAYS, [any | beside.0 | below.0, beside.1 | far.0, below.1, far.1]);
    }
}

/// The 2×2 sources of each block. A source is an index into [`Changes::DIRECTIONS`], and a block of that tile.
const fn sources(on: bool) -> [[(u8, u8); 4]; 64] {
    let mut sources = [[(0, 0); 4]; 64];
    let mut index = 0;
    while index < 256 {
        let back = !on as i16;
        let (x, y) = (index / 4 % 8 + index % 2 - back, index / 32 + index / 2 % 2 - back);
        let tile = (x & 7 != x) as u8 + 2 * (y & 7 != y) as u8;
        sources[index as usize / 4][index as usize % 4] = (tile, (8 * (y & 7) + (x & 7)) as u8);
        index += 1;
    }
    sources
}

/// The four diagonal neighbours of each cell of a block, cut from its 2×2 source blocks.
#[inline(always)]
fn diagonals<const ON: bool>([nw, ne, sw, se]: [Brick; 4]) -> [Brick; 4] {
    let along = |west: Brick, east: Brick, by: u32| {
        let kept = LEFT_COLUMN * (0xff >> by);
        (west >> by & kept) | (east << (8 - by) & !kept)
    };
    if ON {
        let (north, south) = (along(nw, ne, 2), along(sw, se, 2));
        [nw, north, nw >> 16 | sw << 48, north >> 16 | south << 48]
    } else {
        let (north, south) = (along(nw, ne, 6), along(sw, se, 6));
        [north >> 48 | south << 16, ne >> 48 | se << 16, south, se]
    }
}

impl Bricks {
    /// The lookups are for even generations and for odd ones.
    pub fn engine(board: &Board, mut lookups: [Lookup; 2]) -> Result<Tiled<Self>, Limit> {
        let mut tiling = Tiling::new(board)?;
        board.cells.each_tile(PLANE, &mut |corner, tile| {
            let Some(slot) = tiling.slot_at(corner) else { return };
            tiling.now[slot] = Block(transposed(&tile.plane(0)));
            let mut changes = Changes::<false>::default();
            (0..).zip(tiling.now[slot].0).for_each(|(brick, cells)| changes.add(brick, cells));
            changes.wake(&mut tiling, slot);
        });
        lookups.rotate_left((board.generation % 2) as usize);
        Tiled::new(tiling, Self { lookups, is_staggered: false, gathered: Box::new([[0; _]; 4]) }, true)
    }

    #[inline(never)]
    fn make<const ON: bool>(&mut self, tiling: &mut Tiling<u64>, due: &[(u32, u64)]) -> u64 {
        let [nw, ne, sw, se] = &mut *self.gathered;
        let mut count = 0;
        for &(slot, bricks) in due {
            let around = &tiling.slots[slot as usize].around;
            let tile = |way: usize| &tiling.now[around[Changes::<ON>::WAYS[way]] as usize].0;
            let tiles = [tile(0), tile(1), tile(2), tile(3)];
            for brick in ones(bricks) {
                let sources = &const { sources(ON) }[brick as usize % 64];
                let source = |index: usize| {
                    tiles[usize::from(sources[index].0 % 4)][usize::from(sources[index].1 % 64)]
                };
                let at = count % MOST_BRICKS;
                [nw[at], ne[at], sw[at], se[at]] = [source(0), source(1), source(2), source(3)];
                count += 1;
            }
        }
        let [nw, ne, sw, se] = [&mut nw[..count], &mut ne[..count], &mut sw[..count], &mut se[..count]];
        for at in 0..count {
            [nw[at], ne[at], sw[at], se[at]] = diagonals::<ON>([nw[at], ne[at], sw[at], se[at]]);
        }
        self.lookups[0].next([nw, ne, sw, se]);
        let mut made = nw.iter();
        for &(slot, bricks) in due {
            let (tile, mut changes) = (&mut tiling.before[slot as usize].0, Changes::<ON>::default());
            for (brick, &cells) in ones(bricks).zip(&mut made) {
                changes.add(brick, std::mem::replace(&mut tile[brick as usize % 64], cells) ^ cells);
            }
            changes.wake(tiling, slot as usize);
        }
        due.len() as u64 / 2 + count as u64 * lookup::COST / 8 + 1
    }
}

impl Scheme for Bricks {
    type Parts = u64;
    const TILES_AT_ONCE: usize = 16;

    fn step(&mut self, tiling: &mut Tiling<u64>, due: &[(u32, u64)]) -> u64 {
        if self.is_staggered { self.make::<false>(tiling, due) } else { self.make::<true>(tiling, due) }
    }

    fn turn_over(&mut self) {
        self.lookups.swap(0, 1);
        self.is_staggered = !self.is_staggered;
    }

    fn cells(&self, tiling: &Tiling<u64>) -> Cells {
        let tile = |(corner, block): (Point, &Block)| Some((corner, Tile::new(&transposed(&block.0))?));
        let cells = Cells::from_tiles(tiling.tiles().filter_map(tile));
        if self.is_staggered { cells.moved(Point::new(1, 1)) } else { cells }
    }
}
