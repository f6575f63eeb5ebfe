//! HashLife on a board whose edges have no twist. It jumps while the pattern is clear of the edges. Near an edge it
//! makes one generation at a time: it copies in the cells across joined edges, steps, and trims the overflow.

use super::plane::{HashingEngine, hashing};
use crate::{
    life::{
        Board, Cells, Rect, Rule,
        engine::{Engine, Limit, dense::most_tiles},
        memory, soup,
    },
    rng::Seed,
};

pub struct BoundedHashLife {
    board: Board,
    plane: Box<dyn HashingEngine>,
    /// Under B0, a board full of live cells. HashLife then runs the opposite rule, whose result is taken from this.
    full: Option<Cells>,
}

impl BoundedHashLife {
    pub fn new(board: &Board) -> Result<Self, Limit> {
        let inverted = board.fills_empty_space();
        if inverted && board.tiles_in_play() > most_tiles() as u64 {
            return Err(Limit::Memory);
        }
        let rule = match board.rule {
            Rule::Plain(table) if inverted => Rule::Plain(table.opposite()),
            _ => board.rule.clone(),
        };
        let plane = hashing(&Board { rule, ..board.clone() })?;
        let full = inverted.then(|| soup(board.edges.area(), 100, &mut Seed(0).rng()));
        Ok(Self { board: board.clone(), plane, full })
    }

    /// For how many generations the edges cannot matter.
    fn margin(&self) -> u64 {
        let area = self.board.edges.area();
        let gap = |cells: Rect| {
            (cells.left - area.left)
                .min(cells.top - area.top)
                .min(area.right - cells.right)
                .min(area.bottom - cells.bottom)
        };
        if self.full.is_some() {
            0
        } else {
            self.board.cells.bounds().map_or(u64::MAX, |bounds| gap(bounds) as u64)
        }
    }

    fn jump(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        let cells = memory::within_share(|| self.board.unrolled(self.board.edges.area().grown(1)))
            .ok_or(Limit::Memory)?;
        self.plane.load(&self.board.at(self.board.generation, cells))?;
        let made = self.plane.advance(self.margin().clamp(1, generations), effort)?;
        if made > 0 {
            self.board.generation += made;
            let next = self.plane.cells_within_share()?;
            self.board =
                self.board.with_cells(&self.full.as_ref().map_or(next.clone(), |full| full.minus(&next)));
        }
        Ok(made)
    }
}

impl Engine for BoundedHashLife {
    fn advance(&mut self, generations: u64, effort: u64) -> Result<u64, Limit> {
        let mut done = 0;
        let enough = self.work().saturating_add(effort);
        while done < generations && self.work() < enough {
            done += match self.jump(generations - done, effort) {
                Err(_) if done > 0 => break,
                made => made?,
            };
        }
        Ok(done)
    }

    fn work(&self) -> u64 {
        self.plane.work()
    }

    fn cells(&self) -> Cells {
        self.board.cells.clone()
    }
}
