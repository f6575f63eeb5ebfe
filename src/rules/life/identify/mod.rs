//! Says what a pattern is: something that comes round, a gun, or something that dies or settles.

mod apgcode;
mod ash;
mod cycle;
mod gun;
mod lap;
mod objects;
mod rhythm;

use serde::{Deserialize, Serialize};

use self::{ash::Ash, cycle::Cycle, rhythm::Rhythm};
pub use self::{ash::Species, cycle::Periodic, lap::Lap};
use super::{Board, Cells, Edges, Rule, engine::stepping};

/// It gives up after this many generations, or once it has looked at this many tiles in all of them.
const MOST_GENERATIONS: u64 = 100_000;
const MOST_WORK: u64 = 30_000_000;
/// A pattern that takes more tiles than this is not looked at any further.
const MOST_TILES: u64 = 4096;
/// The longest period that is looked for in a gun, in ash, and on a bounded board.
const LONGEST_PERIOD: usize = 2048;
/// The generation of the first look for ash or a gun. Each later look comes an eighth later, and at least half of this.
const FIRST_LOOK: u64 = 64;
/// It also gives up on what has grown evenly at more than this many looks, past this generation, and is no gun.
const MOST_GROWING_LOOKS: u32 = 6;
const LEAST_GROWING_TIME: u64 = 4096;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Identity {
    /// A still life, an oscillator or a spaceship.
    Periodic(Periodic),
    Gun {
        period: u64,
    },
    Dies {
        lifespan: u64,
    },
    /// From generation `lifespan` on, it is objects that never meet. The commonest come first.
    Settles {
        lifespan: u64,
        census: Vec<Species>,
    },
    /// It was none of these within so many generations.
    Unknown {
        generations: u64,
    },
}

/// The pattern is taken as it would run on the endless plane, unless it comes round within its own edges.
/// `go_on` is told each generation that is reached, and may say no.
///
/// ```
/// use kletka::life::{formats, identify::{Identity, identify}};
///
/// let diehard = formats::read(b"6bo$2o$bo3b3o!").unwrap().board;
/// assert_eq!(identify(&diehard, &mut |_| true), Identity::Dies { lifespan: 130 });
/// ```
pub fn identify(board: &Board, go_on: &mut dyn FnMut(u64) -> bool) -> Identity {
    if board.tiles_in_play() > MOST_TILES {
        return Identity::Unknown { generations: 0 };
    }
    let board = board.without_history();
    match look_into(&board, go_on) {
        Identity::Periodic(periodic) if !board.rule.has_apgcodes() => {
            Identity::Periodic(Periodic { apgcode: None, ..periodic })
        }
        identity => identity,
    }
}

fn look_into(board: &Board, go_on: &mut dyn FnMut(u64) -> bool) -> Identity {
    let plane = Board { edges: Edges::Endless, ..board.clone() };
    if board.edges != Edges::Endless {
        let mut reached = 0;
        let mut is_stopped = false;
        let run = generations(board).take(LONGEST_PERIOD + 1).zip(0..).map_while(|(cells, generation)| {
            reached = generation;
            is_stopped = !go_on(generation);
            (!is_stopped).then_some(cells)
        });
        if let Some(cycle) = Cycle::of(run, board) {
            let is_free_standing =
                !board.fills_the_void() && Cycle::within(&plane, cycle.period()).as_ref() == Some(&cycle);
            let periodic = cycle.describe();
            let apgcode = periodic.apgcode.filter(|_| is_free_standing);
            return Identity::Periodic(Periodic { apgcode, ..periodic });
        } else if is_stopped || board.fills_the_void() {
            return Identity::Unknown { generations: reached };
        }
    }
    follow(&plane, go_on)
}

/// No generation is kept, since most patterns never come round. One that does is run again for its phases.
fn follow(start: &Board, go_on: &mut dyn FnMut(u64) -> bool) -> Identity {
    let mut populations = Vec::new();
    let mut next_look = FIRST_LOOK;
    let mut last_gun = None;
    let mut growing_looks = 0;
    let mut reached = 0;
    for (generation, cells) in (0..=MOST_GENERATIONS).zip(generations(start)) {
        reached = generation;
        if cells.is_empty() {
            return Identity::Dies { lifespan: generation };
        } else if generation > 0
            && cycle::shift_between(&start.cells, &cells).is_some()
            && let Some(cycle) = Cycle::within(start, generation)
        {
            return Identity::Periodic(cycle.describe());
        } else if !go_on(generation) {
            break;
        }
        populations.push(cells.population() as i64);
        if generation < next_look || start.rule != Rule::LIFE {
            continue;
        }
        next_look += (generation / 8).max(FIRST_LOOK / 2);
        let rhythm = Rhythm::of(&populations);
        growing_looks = if matches!(rhythm, Some(Rhythm::Growing(_))) { growing_looks + 1 } else { 0 };
        match rhythm {
            Some(Rhythm::Level(period)) if let Some(ash) = Ash::of(&cells, generation, period) => {
                let lifespan = ash.lifespan(&start.cells);
                return Identity::Settles { lifespan, census: ash.census(lifespan) };
            }
            // A gun must be seen twice, since its first ship may have been just about to hit something.
            Some(Rhythm::Growing(period)) => match gun::period(&cells, period) {
                Some(period) if last_gun == Some(period) => return Identity::Gun { period },
                _ if growing_looks > MOST_GROWING_LOOKS && generation > LEAST_GROWING_TIME => break,
                found => last_gun = found,
            },
            _ => last_gun = None,
        }
    }
    Identity::Unknown { generations: reached }
}

/// The board's cells, and then those of each generation. It ends when the pattern is too large or has cost too much.
fn generations(board: &Board) -> impl Iterator<Item = Cells> + use<> {
    let fits = board.tiles_in_play() <= MOST_TILES;
    let mut engine = fits.then(|| stepping(board).ok()).flatten();
    let mut work = 0;
    let later = std::iter::from_fn(move || {
        let engine = engine.as_mut()?;
        engine.advance(1, u64::MAX).ok()?;
        let cells = engine.cells();
        work += cells.tiles();
        (cells.tiles() <= MOST_TILES && work <= MOST_WORK).then_some(cells)
    });
    [board.cells.clone()].into_iter().chain(later)
}

fn in_life(cells: &Cells) -> Board {
    Board::new(cells.clone(), Rule::LIFE, Edges::Endless)
}
