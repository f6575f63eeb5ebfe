//! The form that replaces the search with another.

use kletka::life::search::{MAX_ROOT, is_a_root};
use leptos::prelude::*;

use crate::{
    life::{panel::text_field::TextField, state::SoupSearch},
    text::{Say, life::discovery as t, live},
};

#[component]
pub fn NewSearch(search: SoupSearch, #[prop(into)] done: Callback<()>) -> impl IntoView {
    let is_wrong = RwSignal::new(false);
    let begin = move |text: String| {
        let is_right = is_a_root(text.trim());
        is_wrong.set(!is_right);
        if is_right {
            search.begin(text.trim());
            done.run(());
        }
        is_right
    };
    let loss = move || search.read(|search| t::WOULD_BE_LOST.with(&[&search.tally().soups]).get());
    let hint =
        move || if is_wrong.get() { t::NOT_A_ROOT.with(&[&MAX_ROOT]).get() } else { t::WHAT_A_ROOT_IS.get() };
    view! {
        <div class="new-search">
            <p prop:textContent=live(loss)></p>
            <TextField label=t::ROOT button=t::START_AFRESH value=SoupSearch::suggest_a_root() send=begin />
            <p class="soft" role="status" prop:textContent=live(hint)></p>
        </div>
    }
}
