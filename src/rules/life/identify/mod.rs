//! Says what a pattern is: periodic, a gun, or something that dies or settles.

mod census_taker;
mod growth;
mod gun;
mod periodic;
mod repeats;
mod run;
mod subject;

use serde::{Deserialize, Serialize};

pub use self::periodic::{NoApgcode, Periodic};
use self::{
    census_taker::CensusTaker,
    growth::GrowthWatcher,
    periodic::shift_between,
    repeats::RepeatFinder,
    run::{MOST_TILES, boards, generations},
};
pub(super) use self::{
    periodic::needs_edges,
    repeats::first_repeat,
    subject::{reach, subject},
};
use super::{Board, Edges, Point, Rule, census::Species};

/// The search gives up after this many generations.
const MOST_GENERATIONS: u64 = 100_000;
/// The longest period that is looked for in a gun, and in a pattern that moves on a bounded board.
const LONGEST_PERIOD: usize = 2048;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Identity {
    /// A still life, an oscillator or a spaceship.
    Periodic(Periodic),
    Gun {
        period: u64,
        /// The same for a gun of gliders in any phase and orientation, however long it has run.
        code: Option<String>,
    },
    Dies {
        lifespan: u64,
    },
    /// From generation `lifespan` on, the pattern is objects that never meet. The commonest come first.
    Settles {
        lifespan: u64,
        census: Vec<Species>,
    },
    /// From generation `lifespan` on, the pattern repeats as a whole. It has edges, too many cells for a census, or a
    /// rule with none.
    Becomes {
        lifespan: u64,
        periodic: Periodic,
    },
    /// The population was still growing evenly after these generations, and the pattern was not seen to be a gun.
    Growing {
        generations: u64,
    },
    /// The whole pattern neither died nor repeated in these generations. They are 0 if it is too large to look at.
    Unknown {
        generations: u64,
    },
    /// The pattern dies, becomes periodic or is unknown when it runs within the edges of its board.
    WithinEdges(Box<Self>),
}

/// Identifies a pattern within the edges of its board. A pattern of Life that is not periodic there is first tried on
/// the endless plane, where it can be a gun or have a census. `go_on` is told each generation that is reached, and ends
/// the search by returning false.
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
    let board = &board.without_history();
    if board.edges == Edges::Endless {
        return run_until_known(board, go_on);
    }
    if let Some(periodic) = first_return(board, go_on) {
        return Identity::Periodic(periodic);
    }
    if board.rule == Rule::LIFE {
        match run_until_known(&Board { edges: Edges::Endless, ..board.clone() }, go_on) {
            Identity::Unknown { generations } | Identity::Growing { generations } if go_on(generations) => {}
            identity => return identity,
        }
    }
    match run_until_known(board, go_on) {
        periodic @ Identity::Periodic(_) => periodic,
        identity => Identity::WithinEdges(identity.into()),
    }
}

/// Looks for the board's first shape anywhere on it, so that a ship is known before it reaches an edge.
fn first_return(board: &Board, go_on: &mut dyn FnMut(u64) -> bool) -> Option<Periodic> {
    let least_period = 1 + u64::from(board.strobes());
    let run = (0..=LONGEST_PERIOD as u64).zip(generations(board)).skip(1);
    let (period, _) = run.take_while(|(generation, _)| go_on(*generation)).find(|(generation, cells)| {
        generation % least_period == 0 && shift_between(&board.cells, cells).is_some()
    })?;
    // A pattern that an edge has pushed aside once is no ship, unless the board is the same everywhere.
    let is_uniform = board.edges.period() != Point::default();
    Periodic::of(board, period)
        .filter(|found| found.shift == Point::default() || is_uniform || !needs_edges(board, period))
}

/// Identifies a pattern that has just repeated for the first time: `now` is as it was `period` generations ago.
fn identify_repeat(start: &Board, now: &Board, period: u64, census: Option<CensusTaker>) -> Option<Identity> {
    let generation = now.generation - start.generation;
    let lifespan = generation - period;
    if lifespan > 0
        && let Some(settled) = census.and_then(|census| census.look(generation, period))
    {
        return Some(settled);
    }
    let periodic = Periodic::of(now, period)?;
    Some(if lifespan == 0 { Identity::Periodic(periodic) } else { Identity::Becomes { lifespan, periodic } })
}

/// Runs a pattern within its edges until it can be named. No generation is kept, so a periodic pattern is run again for
/// its phases.
fn run_until_known(start: &Board, go_on: &mut dyn FnMut(u64) -> bool) -> Identity {
    let mut repeats = RepeatFinder::default();
    let mut census = CensusTaker::new(start);
    let mut growth = GrowthWatcher::new(start);
    let mut reached = 0;
    for (generation, now) in boards(start).take(MOST_GENERATIONS as usize + 1) {
        if now.population() == 0 && !start.fills_empty_space() {
            return Identity::Dies { lifespan: generation };
        } else if let Some(period) = repeats.see(&now) {
            return identify_repeat(start, &now, period, census)
                .unwrap_or(Identity::Unknown { generations: reached });
        }
        reached = generation;
        if !go_on(generation) {
            break;
        }
        // The census waits while the pattern grows evenly, since few such patterns ever settle.
        let is_growing = growth.as_ref().is_some_and(GrowthWatcher::is_growing);
        let settled = census
            .as_mut()
            .filter(|_| !is_growing)
            .and_then(|census| census.keep_ahead(generation, now.cells.tiles()));
        if let Some(identity) = settled.or_else(|| growth.as_mut()?.see(&now.cells)) {
            return identity;
        }
    }
    census.and_then(CensusTaker::into_answer).unwrap_or(Identity::Unknown { generations: reached })
}
