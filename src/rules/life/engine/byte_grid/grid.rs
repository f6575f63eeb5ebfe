//! The grid of bytes itself: its chunks, and the rectangles in them that must be computed again.

use rustc_hash::FxHashMap;

use super::transition::Transition;
use crate::life::{
    Board, Cells, Edges, PLANE, Point, Rect,
    engine::{Engine, Limit},
    memory,
    pattern::{TILE, Tile},
};

/// The work of copying a rectangle's surroundings into the window.
const WINDOW_COST: u64 = 12;

pub struct ByteGrid {
    transition: Box<dyn Transition>,
    edges: Edges,
    range: i64,
    /// A chunk's side. It is a power of two, and large enough that a window is at most four times a chunk.
    side: i64,
    /// The chunks that are not empty, by their corners.
    chunks: FxHashMap<Point, Box<[u8]>>,
    /// The rectangle of each chunk that the next generation must compute, by the chunk's corner.
    dirty: FxHashMap<Point, Rect>,
    /// If odd generations have a rule of their own, a live cell that has not changed must still be computed again.
    strobes: bool,
    is_odd: bool,
    /// Whether a cell has changed on the rim of the plane.
    is_at_the_rim: bool,
    window: Vec<u8>,
    /// The new cells of each dirty rectangle, which wait here until the whole generation is computed.
    new_cells: Vec<u8>,
    work: u64,
}

/// Cuts `area` into parts that lie in one chunk each, and gives each part with its chunk's corner.
fn in_chunks(area: Rect, side: i64) -> impl Iterator<Item = (Point, Rect)> {
    area.in_dots(side.ilog2() as u8).points().filter_map(move |Point { x, y }| {
        let corner = Point::new(x * side, y * side);
        Some((corner, Rect::new(corner, side, side).overlap(area)?))
    })
}

/// Where each row of `part` lies among the bytes of `whole`.
fn rows_of(part: Rect, whole: Rect) -> impl Iterator<Item = std::ops::Range<usize>> {
    let (left, width, stride) =
        ((part.left - whole.left) as usize, part.width() as usize, whole.width() as usize);
    let top = (part.top - whole.top) as usize;
    (top..top + part.height() as usize).map(move |y| y * stride + left..y * stride + left + width)
}

fn copy(part: Rect, (from, source): (&[u8], Rect), (to, target): (&mut [u8], Rect)) {
    for (read, written) in rows_of(part, source).zip(rows_of(part, target)) {
        to[written].copy_from_slice(&from[read]);
    }
}

impl ByteGrid {
    pub fn new(board: &Board, transition: Box<dyn Transition>) -> Result<Self, Limit> {
        let range = board.rule.range();
        let mut grid = Self {
            transition,
            edges: board.edges,
            range,
            side: TILE.max((2 * range as u64).next_power_of_two() as i64),
            chunks: FxHashMap::default(),
            dirty: FxHashMap::default(),
            strobes: board.strobes(),
            is_odd: board.generation % 2 == 1,
            is_at_the_rim: false,
            window: Vec::new(),
            new_cells: Vec::new(),
            work: 0,
        };
        if board.tiles_in_play() > memory::share() as u64 / (TILE * TILE) as u64 {
            return Err(Limit::Memory);
        }
        board.cells.each_tile(PLANE, &mut |corner, tile| {
            if grid.has_room() {
                grid.put(Rect::new(corner, TILE, TILE), &tile.states());
                grid.mark_dirty(tile.bounds().moved(corner));
            }
        });
        if board.fills_empty_space() {
            grid.mark_dirty(board.edges.area());
        }
        if grid.has_room() { Ok(grid) } else { Err(Limit::Memory) }
    }

    /// Whether there is memory for the chunks, and for the next generation of the dirty ones.
    fn has_room(&self) -> bool {
        (self.chunks.len() + self.dirty.len()) as i64 * self.side * self.side <= memory::share() as i64
    }

    fn frame(&self, corner: Point) -> Rect {
        Rect::new(corner, self.side, self.side)
    }

    /// Writes the cells of a rectangle that lies in one chunk.
    fn put(&mut self, area: Rect, cells: &[u8]) {
        let frame = self.frame(Point::new(area.left & -self.side, area.top & -self.side));
        let chunk = self
            .chunks
            .entry(frame.corner())
            .or_insert_with(|| vec![0; (self.side * self.side) as usize].into());
        copy(area, (cells, area), (chunk, frame));
        if cells.iter().chain(chunk.iter()).all(|&state| state == 0) {
            self.chunks.remove(&frame.corner());
        }
    }

    /// Marks as dirty every cell that has a neighbour in `changed`. Being neighbours is mutual, also across edges.
    fn mark_dirty(&mut self, changed: Rect) {
        let reach = changed.grown(self.range);
        self.is_at_the_rim |= !PLANE.covers(reach);
        self.edges.each_part(reach, &mut |part, offset| {
            for (corner, part) in in_chunks(part.moved(offset), self.side) {
                self.dirty.entry(corner).and_modify(|dirty| *dirty = dirty.union(part)).or_insert(part);
            }
        });
    }

    fn fill_window(&mut self, window: Rect) {
        self.window.clear();
        self.window.resize((window.width() * window.height()) as usize, 0);
        self.edges.each_part(window, &mut |part, offset| {
            for (corner, part) in in_chunks(part.moved(offset), self.side) {
                if let Some(chunk) = self.chunks.get(&corner) {
                    let frame = Rect::new(corner, self.side, self.side);
                    copy(part, (chunk, frame), (&mut self.window, window.moved(offset)));
                }
            }
        });
    }

    /// The box around the new cells of `area` that differ from the old ones in the window.
    fn changes(&self, area: Rect, cells: &[u8]) -> Option<Rect> {
        let mut changed = None::<Rect>;
        let rows = rows_of(area, area.grown(self.range)).zip(cells.chunks(area.width() as usize));
        for ((old, new), y) in rows.map(|(old, new)| (&self.window[old], new)).zip(area.top..) {
            let differs = |(old, new): (&u8, &u8)| old != new || (self.strobes && *new != 0);
            if (self.strobes || old != new)
                && let Some(first) = old.iter().zip(new).position(differs)
            {
                let last = old.iter().zip(new).rposition(differs).unwrap_or(first);
                let [first, last] = [first, last].map(|x| Point::new(area.left + x as i64, y));
                let row = Rect::spanning(first, last);
                changed = Some(changed.map_or(row, |others| others.union(row)));
            }
        }
        changed
    }

    fn step(&mut self) {
        let mut new_cells = std::mem::take(&mut self.new_cells);
        new_cells.clear();
        let mut changes = Vec::new();
        for area in self.dirty.drain().map(|(_, area)| area).collect::<Vec<_>>() {
            let (start, width) = (new_cells.len(), area.width() as usize);
            let end = start + width * area.height() as usize;
            memory::reserve(&mut new_cells, end, memory::share());
            new_cells.resize(end, 0);
            self.fill_window(area.grown(self.range));
            self.work += WINDOW_COST
                + self.transition.apply(&self.window, width, &mut new_cells[start..], self.is_odd);
            match self.changes(area, &new_cells[start..]) {
                Some(changed) => changes.push((area, start..end, changed)),
                None => new_cells.truncate(start),
            }
        }
        for (area, bytes, changed) in changes {
            self.put(area, &new_cells[bytes]);
            self.mark_dirty(changed);
        }
        self.new_cells = new_cells;
        self.is_odd = !self.is_odd;
    }
}

impl Engine for ByteGrid {
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        let enough = self.work.saturating_add(effort);
        for done in 0..generations {
            let limit = if self.is_at_the_rim {
                Some(Limit::Space)
            } else {
                (!self.has_room()).then_some(Limit::Memory)
            };
            match limit {
                Some(limit) if done == 0 => return Err(limit),
                None if self.dirty.is_empty() => break,
                None if self.work < enough => self.step(),
                _ => return Ok(done),
            }
        }
        Ok(generations)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn cells(&self) -> Cells {
        let tiles: Vec<_> =
            self.chunks.keys().flat_map(|&corner| in_chunks(self.frame(corner), TILE)).collect();
        Cells::from_tiles(tiles.into_iter().filter_map(|(corner, area)| {
            let frame = self.frame(Point::new(corner.x & -self.side, corner.y & -self.side));
            let mut states = [0; _];
            copy(area, (&self.chunks[&frame.corner()], frame), (&mut states, area));
            Some((corner, Tile::of_states(&states)?))
        }))
    }
}
