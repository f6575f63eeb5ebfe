//! One budget for all that Life holds in a tab: the page's boards, and the worker's boards and engines.
//!
//! Each thread has its own room, and keeps count of the nodes of its patterns, however many boards share them. A
//! WebAssembly heap never shrinks, so a worker is given what the page has never needed. That is shared out in sixths:
//! two for HashLife, one for the engine that steps, and one each for the pattern that the worker has, the one that it
//! makes, and the page's copy of that.

use std::cell::Cell;

pub const MEGABYTE: usize = 1 << 20;
/// The page's room. The rest of the budgets that the docs state is for code, pictures and messages.
pub const ON_A_LAPTOP: usize = 540 * MEGABYTE;
pub const ON_A_PHONE: usize = 225 * MEGABYTE;

struct Ledger {
    room: Cell<usize>,
    held: Cell<usize>,
    most_held: Cell<usize>,
    /// The ration is spent once more than this has been held.
    ceiling: Cell<usize>,
    is_spent: Cell<bool>,
}

thread_local! {
    static LEDGER: Ledger = const {
        Ledger {
            room: Cell::new(ON_A_LAPTOP),
            held: Cell::new(0),
            most_held: Cell::new(0),
            ceiling: Cell::new(usize::MAX),
            is_spent: Cell::new(false),
        }
    };
}

pub fn set_room(bytes: usize) {
    LEDGER.with(|ledger| ledger.room.set(bytes));
}

pub fn room_for_a_worker() -> usize {
    LEDGER.with(|ledger| ledger.room.get().saturating_sub(ledger.most_held.get()))
}

/// The most that one pattern may take.
pub fn share() -> usize {
    LEDGER.with(|ledger| ledger.room.get() / 6)
}

/// What all the patterns on this thread take.
pub fn held() -> usize {
    LEDGER.with(|ledger| ledger.held.get())
}

pub(super) fn hold(bytes: usize) {
    LEDGER.with(|ledger| {
        let held = ledger.held.get() + bytes;
        ledger.held.set(held);
        ledger.most_held.set(ledger.most_held.get().max(held));
        ledger.is_spent.set(ledger.is_spent.get() || held > ledger.ceiling.get());
    });
}

pub(super) fn release(bytes: usize) {
    LEDGER.with(|ledger| ledger.held.set(ledger.held.get().saturating_sub(bytes)));
}

/// Gives what `make` makes, unless the patterns that it makes take more than a [`share`].
pub(super) fn rationed<T>(make: impl FnOnce() -> T) -> Option<T> {
    let swap = |(ceiling, is_spent)| {
        LEDGER.with(|ledger| (ledger.ceiling.replace(ceiling), ledger.is_spent.replace(is_spent)))
    };
    let outer = swap((held() + share(), false));
    let made = make();
    let (_, is_spent) = swap(outer);
    (!is_spent).then_some(made)
}

/// Whether what is being made will be thrown away by [`rationed`]. Whatever builds a tree then builds no more of it.
pub(super) fn is_spent() -> bool {
    LEDGER.with(|ledger| ledger.is_spent.get())
}

/// Makes room for `wanted` items in a list that never holds more than `most`. Once it is large it takes all of that, as
/// each doubling would leave a hole in the heap, while room that is not written to costs nothing.
pub(super) fn reserve<T>(list: &mut Vec<T>, wanted: usize, most: usize) {
    if wanted > most / 32 {
        list.reserve_exact(most.saturating_sub(list.len()));
    }
}
