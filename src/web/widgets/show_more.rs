//! The button at the end of a list that is shown a page at a time.

use leptos::prelude::*;

use super::Button;
use crate::text::site as t;

/// Each press adds `page` to `shown`, until all `count` items are shown.
#[component]
pub fn ShowMore(shown: RwSignal<usize>, page: usize, #[prop(into)] count: Signal<usize>) -> impl IntoView {
    view! {
        <Show when=move || { shown.get() < count.get() }>
            <Button label=t::SHOW_MORE press=move || *shown.write() += page />
        </Show>
    }
}
