//! A button that asks for a file.

use leptos::{html, prelude::*};
use web_sys::File;

use super::Button;
use crate::text::Text;

#[component]
pub fn FileButton(label: Text, #[prop(into)] open: Callback<(File,)>) -> impl IntoView {
    let picker = NodeRef::<html::Input>::new();
    let press = move || {
        if let Some(picker) = picker.get() {
            picker.click();
        }
    };
    let on_pick = move |_| {
        let Some(picker) = picker.get() else { return };
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            open.run((file,));
        }
        // The same file can then be picked again.
        picker.set_value("");
    };
    view! {
        <input node_ref=picker type="file" hidden on:change=on_pick />
        <Button label icon="open" press />
    }
}
