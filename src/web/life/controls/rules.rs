//! The button for the rules, which come with the later download.

use leptos::prelude::*;

use crate::{
    life::state::Life,
    text::{Say, life as t, live, site},
    widgets::{PartFailed, RulesButton},
};

#[component]
pub fn Rules(life: Life) -> impl IntoView {
    let content = move || {
        let stand_in = RwSignal::new(t::WORKING);
        life.with_later(move |has_come| {
            _ = stand_in.try_set(if has_come { t::WORKING } else { site::PART_FAILED })
        });
        move || match life.later() {
            Some(later) => (later.rules)(),
            None if stand_in.get() == site::PART_FAILED => view! { <PartFailed /> }.into_any(),
            None => {
                view! { <p role="status" prop:textContent=live(move || stand_in.get().get())></p> }.into_any()
            }
        }
    };
    view! { <RulesButton class="link">{content()}</RulesButton> }
}
