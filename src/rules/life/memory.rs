//! One budget for all that Life holds in a tab: the page's boards, and the worker's boards and engines.
//!
//! Each thread has a room of its own, and counts each node of its patterns once, however many boards share the node. A
//! WebAssembly heap never shrinks, so a worker is given the room that the page has never needed. A room is divided into
//! six shares: two for HashLife, one for the stepping engine, and one each for the worker's present pattern, its next
//! pattern, and the page's copy of the next.

use std::cell::Cell;

pub const MEGABYTE: usize = 1 << 20;
/// The page's room. The rest of the budgets that the docs state is for code, pictures and messages.
pub const ON_A_LAPTOP: usize = 540 * MEGABYTE;
pub const ON_A_PHONE: usize = 225 * MEGABYTE;

struct Ledger {
    room: Cell<usize>,
    held: Cell<usize>,
    most_held: Cell<usize>,
    /// The running call of [`within_share`] fails once more than this many bytes have been held.
    ceiling: Cell<usize>,
    is_over_share: Cell<bool>,
}

thread_local! {
    static LEDGER: Ledger = const {
        Ledger {
            room: Cell::new(ON_A_LAPTOP),
            held: Cell::new(0),
            most_held: Cell::new(0),
            ceiling: Cell::new(usize::MAX),
            is_over_share: Cell::new(false),
        }
    };
}

pub fn set_room(bytes: usize) {
    LEDGER.with(|ledger| ledger.room.set(bytes));
}

pub fn room_for_a_worker() -> usize {
    LEDGER.with(|ledger| ledger.room.get().saturating_sub(ledger.most_held.get()))
}

/// The most bytes that one pattern may take.
pub fn share() -> usize {
    LEDGER.with(|ledger| ledger.room.get() / 6)
}

/// The bytes that all the patterns on this thread take.
pub fn held() -> usize {
    LEDGER.with(|ledger| ledger.held.get())
}

pub(super) fn hold(bytes: usize) {
    LEDGER.with(|ledger| {
        let held = ledger.held.get() + bytes;
        ledger.held.set(held);
        ledger.most_held.set(ledger.most_held.get().max(held));
        ledger.is_over_share.set(ledger.is_over_share.get() || held > ledger.ceiling.get());
    });
}

pub(super) fn release(bytes: usize) {
    LEDGER.with(|ledger| ledger.held.set(ledger.held.get().saturating_sub(bytes)));
}

/// Runs `make` and returns its result, unless the patterns that it builds take more than a [`share`].
pub(super) fn within_share<T>(make: impl FnOnce() -> T) -> Option<T> {
    let swap = |(ceiling, is_over_share)| {
        LEDGER.with(|ledger| (ledger.ceiling.replace(ceiling), ledger.is_over_share.replace(is_over_share)))
    };
    let outer = swap((held() + share(), false));
    let made = make();
    let (_, is_over_share) = swap(outer);
    (!is_over_share).then_some(made)
}

/// Whether [`within_share`] will throw away what is being built. Code that builds a tree checks this, and stops early.
pub(super) fn is_over_share() -> bool {
    LEDGER.with(|ledger| ledger.is_over_share.get())
}

/// Makes room for `wanted` items in a list that never holds more than `most`. A large list reserves `most` at once:
/// each doubling would leave a hole in the heap, while memory that is not written to costs nothing.
pub(super) fn reserve<T>(list: &mut Vec<T>, wanted: usize, most: usize) {
    if wanted > most / 32 {
        list.reserve_exact(most.saturating_sub(list.len()));
    }
}
