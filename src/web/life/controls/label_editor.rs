//! The field and the buttons for the label or the arrow that the player has picked.

use kletka::life::MAX_LABEL;
use leptos::{ev::KeyboardEvent, html, prelude::*};

use crate::{
    browser::keys::focus_soon,
    life::state::Labeller,
    text::life::{labels as t, workbench},
    widgets::Button,
};

/// Enter ends the editing, Escape takes it back, and Shift with Enter begins another line.
#[component]
pub fn LabelEditor(labeller: Labeller) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    // The press that has picked the label gives the focus to the board, and only then can the field take it.
    field.on_load(|field| {
        request_animation_frame(move || {
            _ = field.focus();
            field.select();
        });
    });
    let leave = move |end: fn(Labeller)| {
        end(labeller);
        focus_soon(".life-board");
    };
    let on_key = move |event: KeyboardEvent| {
        let end = match event.key().as_str() {
            _ if event.is_composing() => return,
            "Enter" if !event.shift_key() => Labeller::finish,
            "Escape" => Labeller::cancel,
            _ => return,
        };
        event.prevent_default();
        leave(end);
    };
    let content = match labeller.text() {
        Some(text) => view! {
            <textarea
                node_ref=field
                rows="1"
                maxlength=MAX_LABEL
                enterkeyhint="done"
                aria-label=t::TEXT
                prop:value=text
                on:input=move |event| labeller.retype(&event_target_value(&event))
                on:keydown=on_key
            ></textarea>
        }
        .into_any(),
        None => view! { <span>{t::ARROW_IS_CHOSEN}</span> }.into_any(),
    };
    view! {
        <div class="label-editor">
            {content} <Button label=workbench::DONE press=move || leave(Labeller::finish) />
            <Button label=t::DELETE icon="clear" class="bare" press=move || leave(Labeller::delete) />
        </div>
    }
}
