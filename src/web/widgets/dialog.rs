//! A modal dialog. The browser traps the focus in it, closes it on Escape, and gives the focus back.

use leptos::{html, prelude::*};
use web_sys::{Event, HtmlDialogElement, MouseEvent};

use super::Button;
use crate::text::{Text, site};

#[component]
pub fn Dialog(
    open: RwSignal<bool>,
    title: Text,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let content = move || {
        // The effect runs once the content is there, so that the browser finds a control to focus.
        Effect::new(move |_| dialog.get().map(|dialog| dialog.show_modal()));
        view! {
            <div class="sheet" tabindex="0">
                <div class="sheet-head">
                    <h2>{title}</h2>
                    <Button label=site::CLOSE icon="close" class="bare link" press=move || open.set(false) />
                </div>
                {children()}
            </div>
        }
    };
    let shown = Memo::new(move |_| open.get());
    Effect::new(move |_| dialog.get().filter(|_| !shown.get()).map(|dialog| dialog.close()));
    // The event comes a little later, when the dialog may be open again, or gone.
    let on_close = move |event: Event| _ = open.try_set(event_target::<HtmlDialogElement>(&event).open());
    let on_backdrop = move |event: MouseEvent| {
        if event.target() == event.current_target() {
            open.set(false);
        }
    };
    view! {
        <dialog node_ref=dialog class=class aria-label=title on:close=on_close on:click=on_backdrop>
            {move || shown.get().then(&content)}
        </dialog>
    }
}
