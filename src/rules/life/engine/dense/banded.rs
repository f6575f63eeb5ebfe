//! The usual layout: a word for each row of a tile, and a bit for each band of 64×8 cells that is awake.

use fearless_simd::{Level, dispatch};

use super::{
    band::{self, BandKernel, Bands, DirtyBands, Shape, TileWords},
    tile_map::{Layout, TileMap, TiledEngine},
};
use crate::life::{
    Board, Cells, Edges, PLANE, Point, Rect,
    engine::Limit,
    pattern::{TILE, Tile},
};

/// A file is centred on the origin, where four tiles meet. Moved by this, a small pattern needs only one.
const NUDGE: Point = Point::new(TILE / 2, TILE / 2);
const ALL_DIRECTIONS: [usize; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

pub struct Dense<K> {
    /// Whether the cells are held [`NUDGE`] away from their places.
    is_nudged: bool,
    /// The rule for this generation, and the rule for the next.
    kernels: [K; 2],
}

impl<K: BandKernel> Dense<K> {
    /// The kernels are for even generations and for odd ones.
    pub fn engine(board: &Board, mut kernels: [K; 2]) -> Result<TiledEngine<Self>, Limit> {
        let mut map = TileMap::new(board)?;
        let middle = Rect::new(Point::default() - NUDGE, TILE, TILE);
        let is_nudged = board.edges == Edges::Endless && board.cells.lies_within(middle);
        let cells = if is_nudged { board.cells.moved(NUDGE) } else { board.cells.clone() };
        cells.each_tile(PLANE, &mut |corner, tile| {
            let Some(slot) = map.slot_at(corner) else { return };
            let (words, shape) = (TileWords(tile.plane(0)), map.slots[slot].shape);
            (map.now[slot], map.before[slot]) = (words, words);
            map.wake_around(slot, ALL_DIRECTIONS, DirtyBands::of(&words, shape).around(shape));
        });
        if board.fills_empty_space() {
            for Point { x, y } in board.edges.area().in_dots(TILE.ilog2() as u8).points() {
                let slot = map.slot_at(Point::new(x * TILE, y * TILE)).ok_or(Limit::Memory)?;
                map.wake(slot as u32, map.slots[slot].shape.all_bands());
            }
        }
        kernels.rotate_left((board.generation % 2) as usize);
        TiledEngine::new(map, Self { is_nudged, kernels }, board.strobes())
    }

    #[inline(always)]
    fn step_tiles(&self, map: &mut TileMap<Bands>, due: &[(u32, Bands)]) -> u64 {
        let mut work = 0;
        for &(slot, bands) in due {
            let (slot, shape) = (slot as usize, map.slots[slot as usize].shape);
            // With the shape known to the compiler, the usual tile needs no masks or variable shifts.
            if shape == Shape::WHOLE {
                self.step_tile(map, slot, Shape::WHOLE, bands);
            } else {
                self.step_tile(map, slot, shape, bands);
            }
            work += 1 + self.kernels[0].cost() * u64::from(bands.count_ones());
        }
        work
    }

    #[inline(always)]
    fn step_tile(&self, map: &mut TileMap<Bands>, slot: usize, shape: Shape, bands: Bands) {
        let around = &map.slots[slot].around;
        let around = std::array::from_fn(|direction| &map.now[around[direction] as usize]);
        let dirty = band::step(&self.kernels[0], around, shape, bands, &mut map.before[slot]);
        match dirty.only_within(shape) {
            Some(bands) => map.wake(slot as u32, bands),
            None => map.wake_around(slot, ALL_DIRECTIONS, dirty.around(shape)),
        }
    }
}

impl<K: BandKernel> Layout for Dense<K> {
    type Parts = Bands;
    const TILES_AT_ONCE: usize = 256;

    /// The step is compiled for each generation of processor, since the newer ones need far fewer instructions.
    #[inline(never)]
    fn step(&mut self, map: &mut TileMap<Bands>, due: &[(u32, Bands)]) -> u64 {
        dispatch!(Level::new(), _ => self.step_tiles(map, due))
    }

    fn next_generation(&mut self) {
        self.kernels.swap(0, 1);
    }

    fn cells(&self, map: &TileMap<Bands>) -> Cells {
        let cells =
            Cells::from_tiles(map.tiles().filter_map(|(corner, words)| Some((corner, Tile::new(&words.0)?))));
        if self.is_nudged { cells.moved(Point::default() - NUDGE) } else { cells }
    }
}
