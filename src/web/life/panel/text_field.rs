//! A field with a button.

use leptos::{ev::SubmitEvent, html, prelude::*};

use crate::text::Text;

/// The browser cuts a longer paste short, so that it never reaches the page's own memory.
const MAX_LENGTH: usize = 100_000;

/// A field that is sent with Enter or its button. A text that cannot be read stays, and is marked.
#[component]
pub fn TextField(
    label: Text,
    button: Text,
    #[prop(into)] value: Signal<String>,
    /// Says whether the text could be read.
    #[prop(into)]
    send: Callback<(String,), bool>,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let is_wrong = RwSignal::new(false);
    Effect::new(move || {
        value.track();
        is_wrong.set(false);
    });
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get() {
            is_wrong.set(!send.run((field.value(),)));
        }
    };
    view! {
        <form class="row entry" on:submit=submit>
            <label>
                {label}
                <input
                    node_ref=field
                    maxlength=MAX_LENGTH
                    prop:value=value
                    aria-invalid=move || is_wrong.get().then_some("true")
                    on:input=move |_| is_wrong.set(false)
                    spellcheck="false"
                    autocapitalize="off"
                />
            </label>
            <button class="button">{button}</button>
        </form>
    }
}
