//! What the parts of the battle screen share, and the game does not keep.

use kletka::sea::Side;
use leptos::prelude::*;

use crate::sea::state::Sea;

#[derive(Clone, Copy)]
pub struct FightState {
    pub sea: Sea,
    pub is_over: Memo<bool>,
    pub is_marking: RwSignal<bool>,
    pub is_reviewing: RwSignal<bool>,
    /// Each press on a board or on the stamp notifies this, once the battle is over.
    pub stamp_toggled: Trigger,
    /// The owner of the board that is drawn large where there is room for only one.
    pub in_front: RwSignal<Side>,
}
