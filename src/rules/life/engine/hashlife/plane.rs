//! Gosper's algorithm itself, on the endless plane.
//!
//! A jump can be broken off at any depth. The futures that it has found stay in the store, so the jump resumes at
//! little cost. When the store is full, all but the present pattern is dropped, and the jumps are made shorter.

use std::array;

use rustc_hash::FxHashMap;

use super::{
    leaf::{Leaf, LeafRule},
    store::{Future, Id, Quad, Store},
};
use crate::life::{
    Board, Cells,
    engine::kernel::TwoStateRule,
    engine::{Engine, Limit, byte_grid::transition_for},
    memory,
    pattern::MAX_LEVEL,
};

/// The store never takes more than this, however much room there is.
const MOST_BYTES: usize = 400 * memory::MEGABYTE;
/// Jumps begin at 2^this and double, so that there is progress to show.
const FIRST_STEP: u32 = 6;

/// HashLife, whichever kind of leaf it has.
pub trait HashingEngine: Engine {
    /// Takes another pattern, and keeps the known futures if there is room. After an error the engine holds neither.
    fn load(&mut self, board: &Board) -> Result<(), Limit>;

    /// How many distinct squares the engine holds.
    fn size(&self) -> usize;
}

/// HashLife on the endless plane, loaded with the board's cells. The rule must leave empty space empty.
pub fn hashing(board: &Board) -> Result<Box<dyn HashingEngine>, Limit> {
    let mut engine: Box<dyn HashingEngine> = match board.tables() {
        Some(tables) => Box::new(HashLife::new(TwoStateRule::new(tables))),
        None => Box::new(HashLife::new(transition_for(board))),
    };
    engine.load(board)?;
    Ok(engine)
}

enum Interruption {
    OutOfEffort,
    StoreIsFull,
}

struct HashLife<P: LeafRule> {
    store: Store<P::Leaf>,
    rule: P,
    /// Whether odd generations have a rule of their own, and whether this is such a generation.
    strobes: bool,
    is_odd: bool,
    /// The whole pattern, centred on the origin.
    root: Id,
    level: u8,
    elapsed: u64,
    longest_step: u32,
    work: u64,
    work_until: u64,
}

impl<P: LeafRule> HashLife<P> {
    fn new(rule: P) -> Self {
        Self {
            store: Store::within((2 * memory::share()).min(MOST_BYTES)),
            rule,
            strobes: false,
            is_odd: false,
            root: 0,
            level: Cells::default().level,
            elapsed: 0,
            longest_step: 60,
            work: 0,
            work_until: 0,
        }
    }

    fn import(&mut self, cells: &Cells, fits: bool) {
        self.level = cells.level;
        self.root = self.store.import(&cells.root, cells.level, fits, &mut FxHashMap::default());
    }

    /// Keeps only the present pattern, and returns whether that has left room to go on.
    fn collect_garbage(&mut self) -> bool {
        let Ok(cells) = self.cells_within_share() else { return false };
        self.store.clear();
        self.import(&cells, true);
        self.store.is_below(2)
    }

    /// The middle half of a square of `level`, 2^`step` generations on; `step` is at most `level` - 2.
    #[inline(always)]
    fn future(&mut self, id: Id, level: u8, step: u8) -> Result<Id, Interruption> {
        let known = *self.store.future(id);
        // The tag has the step in its low bits and the generation's parity in its top bit.
        let tag = Some(step | u8::from(self.is_odd) << 7);
        if known.step == tag {
            return Ok(known.middle);
        }
        let children = self.store.children(id);
        let middle = match level {
            _ if id == 0 => return Ok(0),
            _ if level == P::Leaf::LEVEL + 1 => self.future_of_leaves(children, step),
            _ => self.future_of_parts(children, level, step)?,
        };
        *self.store.future(id) = Future { middle, step: tag };
        Ok(middle)
    }

    #[inline(never)]
    fn future_of_leaves(&mut self, leaves: Quad, step: u8) -> Id {
        self.work += self.rule.cost();
        let middle = self.rule.future(self.store.leaves(leaves), 1 << step, self.is_odd);
        self.store.leaf(middle)
    }

    /// Nine overlapping parts give four, and those four give the middle. At the longest step both stages advance, each
    /// by half the time. At a shorter step only the second does.
    fn future_of_parts(&mut self, children: Quad, level: u8, step: u8) -> Result<Id, Interruption> {
        if self.work >= self.work_until {
            return Err(Interruption::OutOfEffort);
        } else if !self.store.is_below(1) {
            return Err(Interruption::StoreIsFull);
        }
        let [a, b, c, d] = children.map(|child| self.store.children(child));
        let grid = [
            [a[0], a[1], b[0], b[1]],
            [a[2], a[3], b[2], b[3]],
            [c[0], c[1], d[0], d[1]],
            [c[2], c[3], d[2], d[3]],
        ];
        let both_stages = step == level - 2;
        let inner_step = step.min(level - 3);
        let quad = |y: usize, x: usize| [grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]];
        // All the parts are looked up before any is run, so that the waits for memory overlap.
        let mut nine = [0; 9];
        if both_stages {
            [nine[0], nine[2], nine[6], nine[8]] = children;
            for i in [1, 3, 4, 5, 7] {
                nine[i] = self.store.join(quad(i / 3, i % 3));
            }
            for part in &mut nine {
                *part = self.future(*part, level - 1, inner_step)?;
            }
        } else {
            nine = array::from_fn(|i| self.store.middle(quad(i / 3, i % 3), level - 1));
        }
        let mut four = [0, 1, 3, 4];
        for part in &mut four {
            let i = *part as usize;
            *part = self.store.join([nine[i], nine[i + 1], nine[i + 3], nine[i + 4]]);
        }
        for part in &mut four {
            *part = self.future(*part, level - 1, inner_step)?;
        }
        self.work += 14;
        Ok(self.store.join(four))
    }

    /// The square of twice the side, with `id` in its middle.
    fn padded(&mut self, id: Id) -> Id {
        let children = self.store.children(id);
        let quarters =
            array::from_fn(|i| self.store.join(array::from_fn(|j| if j == 3 - i { children[i] } else { 0 })));
        self.store.join(quarters)
    }

    fn jump(&mut self, step: u8) -> Result<(Id, u8), Interruption> {
        // The pattern can spread by 2^step each way, and must stay within the middle half.
        let mut root = self.root;
        let mut level = self.level;
        while level < (self.level + 2).max(step + 3) {
            root = self.padded(root);
            level += 1;
        }
        root = self.future(root, level, step)?;
        level -= 1;
        while level > Cells::default().level {
            let middle = self.store.middle(self.store.children(root), level);
            if self.padded(middle) != root {
                break;
            }
            root = middle;
            level -= 1;
        }
        Ok((root, level))
    }
}

impl<P: LeafRule> HashingEngine for HashLife<P> {
    fn load(&mut self, board: &Board) -> Result<(), Limit> {
        self.strobes = board.strobes();
        self.is_odd = self.strobes && board.generation % 2 == 1;
        self.import(&board.cells, false);
        if !self.store.is_below(1) {
            self.store.clear();
            self.import(&board.cells, false);
        }
        self.store.is_below(1).then_some(()).ok_or(Limit::Memory)
    }

    fn size(&self) -> usize {
        self.store.len()
    }
}

impl<P: LeafRule> Engine for HashLife<P> {
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        self.work_until = self.work.saturating_add(effort);
        let mut done = 0;
        let mut collected = false;
        while done < generations {
            let step = (generations - done)
                .ilog2()
                .min(self.elapsed.max(1).ilog2().max(FIRST_STEP))
                .min(self.longest_step);
            let limit = match self.jump(step as u8) {
                Ok((_, level)) if level > MAX_LEVEL => Limit::Space,
                Ok((root, level)) => {
                    self.root = root;
                    self.level = level;
                    collected = false;
                    done += 1 << step;
                    self.is_odd ^= self.strobes && step == 0;
                    self.elapsed = self.elapsed.saturating_add(1 << step);
                    self.longest_step += u32::from(step == self.longest_step && self.store.is_below(8));
                    self.work += u64::from(level);
                    continue;
                }
                Err(Interruption::OutOfEffort) => break,
                Err(Interruption::StoreIsFull) if step == 0 && collected => Limit::Memory,
                Err(Interruption::StoreIsFull) => {
                    self.longest_step = step.saturating_sub(1);
                    collected = true;
                    if self.collect_garbage() {
                        continue;
                    }
                    Limit::Memory
                }
            };
            return if done == 0 { Err(limit) } else { Ok(done) };
        }
        Ok(done)
    }

    fn work(&self) -> u64 {
        self.work
    }

    fn cells(&self) -> Cells {
        Cells::from_root(self.store.export(self.root, self.level, &mut FxHashMap::default()), self.level)
    }
}
