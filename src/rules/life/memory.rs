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

thread_local! {
    static ROOM: Cell<usize> = const { Cell::new(ON_A_LAPTOP) };
    static HELD: Cell<usize> = const { Cell::new(0) };
    static MOST_HELD: Cell<usize> = const { Cell::new(0) };
    /// The running call of [`within_share`] fails once more than this many bytes have been held.
    static CEILING: Cell<usize> = const { Cell::new(usize::MAX) };
    static IS_OVER_SHARE: Cell<bool> = const { Cell::new(false) };
}

pub fn set_room(bytes: usize) {
    ROOM.set(bytes);
}

pub fn room_for_a_worker() -> usize {
    ROOM.get().saturating_sub(MOST_HELD.get())
}

/// The most bytes that one pattern may take.
pub fn share() -> usize {
    ROOM.get() / 6
}

/// The bytes that all the patterns on this thread take.
pub fn held() -> usize {
    HELD.get()
}

pub(super) fn hold(bytes: usize) {
    let held = HELD.get() + bytes;
    HELD.set(held);
    MOST_HELD.set(MOST_HELD.get().max(held));
    IS_OVER_SHARE.set(IS_OVER_SHARE.get() || held > CEILING.get());
}

pub(super) fn release(bytes: usize) {
    HELD.set(HELD.get().saturating_sub(bytes));
}

/// Runs `make` and returns its result, unless the patterns that it builds take more than a [`share`].
pub(super) fn within_share<T>(make: impl FnOnce() -> T) -> Option<T> {
    let outer_ceiling = CEILING.replace(held() + share());
    let outer_is_over_share = IS_OVER_SHARE.replace(false);
    let made = make();
    CEILING.set(outer_ceiling);
    let is_over_share = IS_OVER_SHARE.replace(outer_is_over_share);
    (!is_over_share).then_some(made)
}

/// Whether [`within_share`] will throw away what is being built. Code that builds a tree checks this, and stops early.
pub(super) fn is_over_share() -> bool {
    IS_OVER_SHARE.get()
}

/// Makes room for `wanted` items in a list that never holds more than `most`. A large list reserves `most` at once:
/// each doubling would leave a hole in the heap, while memory that is not written to costs nothing.
pub(super) fn reserve<T>(list: &mut Vec<T>, wanted: usize, most: usize) {
    if wanted > most / 32 {
        list.reserve_exact(most.saturating_sub(list.len()));
    }
}
