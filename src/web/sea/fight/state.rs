//! What the parts of the battle screen share, and the game does not keep.

use kletka::sea::{AdmiralsAttempt, Side};
use leptos::prelude::*;

use crate::{browser::clock::tick_while, sea::state::Sea};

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
    /// The shots that the admiral needs for a fleet that the player sinks alone, once he has sunk it.
    pub admirals_score: Memo<Option<u8>>,
}

impl FightState {
    pub fn new(sea: Sea) -> Self {
        Self {
            sea,
            is_over: Memo::new(move |_| sea.game().actor().is_none()),
            is_marking: RwSignal::new(false),
            is_reviewing: RwSignal::new(false),
            stamp_toggled: Trigger::new(),
            in_front: RwSignal::new(untrack(|| sea.game().player().other())),
            admirals_score: let_the_admiral_try(sea),
        }
    }
}

/// The admiral takes a turn in each tick, so that the page stays responsive.
fn let_the_admiral_try(sea: Sea) -> Memo<Option<u8>> {
    let admiral = RwSignal::new(untrack(|| AdmiralsAttempt::of(sea.game().battle()?)));
    let score = Memo::new(move |_| admiral.read().as_ref()?.score());
    tick_while(
        move || (admiral.read().is_some() && score.get().is_none()).then_some(4),
        move || admiral.write().iter_mut().for_each(AdmiralsAttempt::shoot),
    );
    score
}
