//! The computer's levels. All are one search, with different limits.
//!
//! A move is rated by running the board on for a few generations in which both sides pass. The hardest level
//! then searches the best-rated moves and replies by alpha-beta. No limit is a time, so a seed gives the same
//! move on every machine.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Cell, Move, Position};
use crate::{
    life::battle::Colour,
    rng::{Rng, Seed},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn limits(self) -> Limits {
        match self {
            Self::Easy => Limits { noticed_percent: 15, horizon: 1, births: 2, depth: 1, beam: 1 },
            Self::Medium => Limits { noticed_percent: 50, horizon: 2, births: 4, depth: 1, beam: 1 },
            Self::Hard => Limits { noticed_percent: 100, horizon: 2, births: 4, depth: 3, beam: 6 },
        }
    }
}

#[derive(Clone, Copy)]
struct Limits {
    /// The share of the live cells that the search thinks of killing or sacrificing.
    noticed_percent: u32,
    /// How many generations a rating looks ahead.
    horizon: u32,
    /// How many of the best places for a birth are tried, each with every pair of as many cheapest sacrifices.
    births: usize,
    /// How many moves of both sides are searched, one after another.
    depth: u32,
    /// How many of a position's best-rated moves are searched further.
    beam: usize,
}

/// A rating is a side's lead as a share of all live cells, in these units.
const WHOLE: i32 = 10_000;
const INFINITY: i32 = i32::MAX;

/// All that the computer's move depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComputerTurn {
    position: Position,
    level: Level,
    seed: u64,
}

impl ComputerTurn {
    /// The duel must not be over.
    pub fn new(position: Position, level: Level, seed: Seed) -> Self {
        Self { position, level, seed: seed.0 }
    }

    pub fn choose(&self) -> Move {
        let limits = self.level.limits();
        let mut search = Search { limits, rng: Seed(self.seed).rng() };
        search.best(&self.position, limits.depth, -INFINITY, INFINITY).1
    }
}

struct Search {
    limits: Limits,
    rng: Rng,
}

impl Search {
    /// Negamax: the best move for the side to move, and its rating.
    fn best(&mut self, position: &Position, depth: u32, alpha: i32, beta: i32) -> (i32, Move) {
        let moves = self.rated_moves(position);
        if depth == 1 {
            return moves[0];
        }
        let mut best = (-INFINITY, Move::Pass);
        for &(rating, candidate) in moves.iter().take(self.limits.beam) {
            let next = position.after(candidate);
            let rating = match next.outcome() {
                Some(_) => rating,
                None => -self.best(&next, depth - 1, -beta, -alpha.max(best.0)).0,
            };
            if rating > best.0 {
                best = (rating, candidate);
            }
            if rating >= beta {
                break;
            }
        }
        best
    }

    /// The moves that are worth a look, the best first.
    ///
    /// There are some 100,000 ways to give birth. So a birth's place and its sacrifices are first rated apart, and only
    /// the best of each are put together.
    fn rated_moves(&mut self, position: &Position) -> Vec<(i32, Move)> {
        let Limits { noticed_percent, horizon, births, .. } = self.limits;
        let (field, side) = (&position.field, position.side_to_move());
        let rate = |next: Position| rating(next, side, horizon);

        let noticed =
            Cell::all().filter(|&cell| field.owner(cell).is_some() && self.rng.percent(noticed_percent));
        let kills = ranked(noticed, |cell| rate(position.after(Move::Kill(cell))));
        let mut moves: Vec<_> = kills.iter().map(|&(rating, cell)| (rating, Move::Kill(cell))).collect();
        moves.push((rate(position.after(Move::Pass)), Move::Pass));

        let own = kills.iter().map(|&(_, cell)| cell).filter(|&cell| field.owner(cell) == Some(side));
        let cheapest: Vec<_> = own.take(births).collect();
        if cheapest.len() >= 2 {
            let free = Cell::all().filter(|&cell| field.owner(cell).is_none() && field.has_life_near(cell));
            let places = ranked(free, |cell| rate(position.after_edit(Some(cell), &[])));
            for &(_, cell) in places.iter().take(births) {
                let births = pairs(&cheapest).map(|sacrifices| Move::Birth { cell, sacrifices });
                moves.extend(births.map(|birth| (rate(position.after(birth)), birth)));
            }
        }
        moves.sort_by_key(|&(rating, _)| Reverse(rating));
        moves
    }
}

/// The cells with their ratings, the best first.
fn ranked(cells: impl Iterator<Item = Cell>, rate: impl Fn(Cell) -> i32) -> Vec<(i32, Cell)> {
    let mut rated: Vec<_> = cells.map(|cell| (rate(cell), cell)).collect();
    rated.sort_by_key(|&(rating, _)| Reverse(rating));
    rated
}

fn pairs(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    (1..cells.len()).flat_map(move |last| cells[..last].iter().map(move |&first| [first, cells[last]]))
}

/// A side's lead in this generation and the next ones, added up. A finished duel counts in full for the
/// generations that are left.
fn rating(mut position: Position, side: Colour, horizon: u32) -> i32 {
    let mut total = 0;
    for left in (1..=horizon as i32).rev() {
        let counts = position.field.counts();
        let lead = counts.of(side) as i32 - counts.of(side.other()) as i32;
        if position.is_over_with(counts) {
            return total + lead.signum() * WHOLE * left;
        }
        total += lead * WHOLE / (counts.white + counts.black) as i32;
        if left > 1 {
            position = position.after(Move::Pass);
        }
    }
    total
}

/// A pass, a kill or a birth with equal chances, on random cells. The levels are measured against this.
pub fn random_move(position: &Position, rng: &mut Rng) -> Move {
    let (field, side) = (&position.field, position.side_to_move());
    let mut own = field.cells_of(Some(side));
    let chosen = match rng.below(3) {
        0 => rng.pick(&[own, field.cells_of(Some(side.other()))].concat()).map(Move::Kill),
        1 => (rng.pick(&field.cells_of(None)).zip(rng.take(&mut own)).zip(rng.take(&mut own)))
            .map(|((cell, first), second)| Move::Birth { cell, sacrifices: [first, second] }),
        _ => None,
    };
    chosen.unwrap_or(Move::Pass)
}
