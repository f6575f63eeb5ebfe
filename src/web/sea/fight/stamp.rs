//! The result, stamped across the boards. A press on the stamp or on a board lifts the stamp, or puts it back.

use leptos::prelude::*;

use super::state::FightState;
use crate::{
    browser::clock::now_ms,
    sea::words,
    text::{Say, live},
};

/// A press that comes this soon was meant as one more shot.
const SETTLING_MS: f64 = 800.0;

#[component]
pub fn Stamp(fight: FightState) -> impl IntoView {
    let sea = fight.sea;
    let is_lifted = RwSignal::new(false);
    let stamped_at = now_ms();
    Effect::new(move |earlier_run: Option<()>| {
        fight.stamp_toggled.track();
        if earlier_run.is_some() && now_ms() - stamped_at > SETTLING_MS {
            is_lifted.update(|lifted| *lifted = !*lifted);
        }
    });

    let details = move || {
        let lines = words::record(&sea.game(), &sea.logbook(), fight.admirals_score.get());
        lines.iter().map(Say::get).collect::<Vec<_>>().join("\n")
    };
    view! {
        <div
            class="stamp"
            class:lifted=is_lifted
            data-testid="stamp"
            on:click=move |_| fight.stamp_toggled.notify()
        >
            <b aria-hidden="true" prop:textContent=live(move || words::headline(&sea.game()).get())></b>
            <p role="status" prop:textContent=live(details)></p>
        </div>
    }
}
