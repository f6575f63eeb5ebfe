//! A question that is put before something is thrown away.

use leptos::prelude::*;

use super::{Button, Dialog};
use crate::text::{Text, site};

#[component]
pub fn Question(
    open: RwSignal<bool>,
    title: Text,
    /// What would be lost.
    #[prop(optional)]
    warning: Option<Text>,
    yes: Text,
    icon: &'static str,
    #[prop(into)] agree: Callback<()>,
) -> impl IntoView {
    view! {
        <Dialog open title>
            {warning.map(|warning| view! { <p>{warning}</p> })}
            <div class="row">
                <Button label=yes icon press=agree />
                <Button label=site::CANCEL press=move || open.set(false) />
            </div>
        </Dialog>
    }
}
