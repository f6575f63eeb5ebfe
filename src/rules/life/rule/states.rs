//! The limit on states, and the 26 states of a Super rule. The first seven are those of History, and the
//! odd ones are alive.
//!
//! | States | Meaning |
//! |---|---|
//! | 7, 8 | A second mark, alive and dead |
//! | 9, 10 and 11, 12 | Two colours of live cell, each with its own trail |
//! | 13, 15 … 25 | Live cells that leave no trail |
//! | 14, 16 | A label that fades away once a live cell has touched it |
//! | 18, 20, 22, 24 | A label that cycles through three colours once a live cell has touched it |

pub const MOST_STATES: u16 = 256;
/// In a History or Super rule, the state that never changes, and kills its live neighbours.
pub const WALL: u8 = 6;
pub const SUPER_STATES: u16 = 26;

/// A set of states, with bit `n` for state `n`.
pub type StateSet = u32;

const ALIVE: StateSet = 0xaaaa_aaaa;
const TRAILLESS: StateSet = ALIVE & StateSet::MAX << 13;
const WITH_OWN_TRAIL: StateSet = 1 << 9 | 1 << 11;

/// The next state of a cell, given whether the two-state rule says that it should live, and its neighbours' states.
#[inline]
pub fn next_state(state: u8, should_live: bool, neighbours: StateSet) -> u8 {
    let is_alive = state % 2 == 1;
    let is_beside = |states: StateSet| neighbours & states != 0;
    let is_walled = is_beside(1 << WALL);
    match state {
        7 | 8 | 13.. if is_walled => 0,
        _ if is_alive && should_live && !is_walled => state,
        5 => 4,
        1 | 3 | 7 | 9 | 11 => state + 1,
        _ if is_alive => 0,
        WALL => WALL,
        4 | 8 if should_live => state - 1,
        _ if should_live => inherited(neighbours & ALIVE),
        14 => 0,
        16 if is_beside(ALIVE | 1 << 14) => 14,
        24 if is_beside(ALIVE | 1 << 14 | 1 << 18) => 18,
        18 if is_beside(1 << 22) => 22,
        22 if is_beside(1 << 20) => 20,
        20 if is_beside(1 << 18) => 18,
        _ => state,
    }
}

/// The state of a cell that is born to live neighbours in these states.
#[inline]
fn inherited(parents: StateSet) -> u8 {
    // Each mark lets one group of colours pass over it.
    for (mark, colours) in [(1 << 3, TRAILLESS), (1 << 7, WITH_OWN_TRAIL)] {
        let others = parents & !mark;
        if others.is_power_of_two() && others & colours != 0 {
            return others.trailing_zeros() as u8;
        }
    }
    if parents != 0 && parents & !(TRAILLESS | 1 << 7) == 0 { 13 } else { 1 }
}
