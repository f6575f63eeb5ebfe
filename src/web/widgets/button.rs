//! Buttons and their icons.

use leptos::prelude::*;

use crate::{
    browser::{presses::is_tap_among_fingers, sound},
    text::{Say, Text, live},
};

/// One of the drawings in `art/icons.svg`.
#[component]
pub fn Icon(#[prop(into)] name: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=move || format!("#i-{}", name.get()) />
        </svg>
    }
}

/// A button that is closed stays in the tab order, and says why when it is pointed at, focused or tapped.
#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] press: Callback<()>,
    #[prop(optional, into)] icon: Option<Signal<&'static str>>,
    /// `main` fills it, `bare` shows only the icon, `link` draws no frame, and `once` ignores a double press.
    #[prop(optional)]
    class: &'static str,
    /// The key that does the same.
    #[prop(optional)]
    key: Option<&'static str>,
    #[prop(optional, into)] pressed: Option<Callback<(), bool>>,
    #[prop(optional, into)] expanded: Option<Callback<(), bool>>,
    #[prop(optional, into)] why_not: Option<Callback<(), Option<Text>>>,
) -> impl IntoView {
    let reason = Memo::new(move |_| why_not.and_then(|why_not| why_not.run(())));
    let state = |flag: Option<Callback<(), bool>>| {
        move || flag.map(|flag| if flag.run(()) { "true" } else { "false" })
    };
    // A touch screen goes on hovering over what was tapped, so there a reason is shown only after a refusal.
    let was_refused = RwSignal::new(false);
    let answer = move || {
        let open = reason.get_untracked().is_none();
        sound::play(if open { sound::TAP } else { sound::REFUSAL });
        was_refused.set(!open);
        if open {
            press.run(());
        }
    };
    view! {
        <button
            type="button"
            class=format!("button {class}")
            data-refused=move || was_refused.get().then_some("")
            aria-pressed=state(pressed)
            aria-expanded=state(expanded)
            aria-disabled=move || reason.get().map(|_| "true")
            title=move || {
                reason
                    .get()
                    .map(|reason| reason.get())
                    .or_else(|| class.contains("bare").then(|| label.get()))
            }
            on:click=move |_| answer()
            on:pointerup=move |event| {
                if is_tap_among_fingers(&event) {
                    answer();
                }
            }
        >
            {icon.map(|name| view! { <Icon name /> })}
            <span class="label" prop:textContent=live(move || label.get())></span>
            {key
                .map(|key| {
                    view! {
                        " "
                        <kbd>{key}</kbd>
                    }
                })}
        </button>
    }
}
