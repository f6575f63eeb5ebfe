//! A field with a button.

use leptos::{ev::SubmitEvent, html, prelude::*};

use crate::text::Text;

/// A field that is sent with Enter or its button.
#[component]
pub fn Entry(
    label: Text,
    button: Text,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] send: Callback<(String,)>,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(field) = field.get() {
            send.run((field.value(),));
        }
    };
    view! {
        <form class="row entry" on:submit=submit>
            <label>
                {label} <input node_ref=field prop:value=value spellcheck="false" autocapitalize="off" />
            </label>
            <button class="button">{button}</button>
        </form>
    }
}
