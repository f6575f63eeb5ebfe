//! A button that asks for a file.

use leptos::{html, prelude::*};
use web_sys::File;

use super::Button;
use crate::{browser::files, text::Text};

/// `open` gets at least one file.
#[component]
pub fn FileButton(
    label: Text,
    #[prop(optional)] multiple: bool,
    #[prop(into)] open: Callback<(Vec<File>,)>,
) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    let press = move || {
        if let Some(picker) = picker.get() {
            picker.click();
        }
    };
    let on_pick = move |_| {
        let Some(picker) = picker.get() else { return };
        if let Some(files) = files::listed(picker.files()) {
            open.run((files,));
        }
        // The same file can then be picked again.
        picker.set_value("");
    };
    view! {
        <input node_ref=picker type="file" hidden multiple=multiple on:change=on_pick />
        <Button label icon="open" press />
    }
}
