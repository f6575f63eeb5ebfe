//! Notices that belong to no one game: trouble with storage, and a bad seed in the address.

use leptos::prelude::*;

use crate::{
    browser::{
        links,
        storage::{self, Report, Trouble},
    },
    text::{Say, site as t},
    widgets::Button,
};

#[component]
pub fn Notices() -> impl IntoView {
    let report = Memo::new(|_| storage::report());
    let bad_seed = RwSignal::new(links::parameter("seed").is_some() && links::fixed_seed().is_none());
    view! {
        <div class="notices" role="alert">
            {move || report.get().map(|report| view! { <StorageNotice report /> })}
            <Show when=move || bad_seed.get()>
                <div class="notice">
                    <p>{t::BAD_SEED}</p>
                    <Button label=t::CLOSE press=move || bad_seed.set(false) />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn StorageNotice(report: Report) -> impl IntoView {
    let (text, unreadable) = match report.trouble {
        Trouble::Blocked => (t::BLOCKED, false),
        Trouble::Full => (t::FULL, false),
        Trouble::Damaged => (t::DAMAGED, true),
        Trouble::Newer => (t::NEWER, true),
    };
    view! {
        <div class="notice">
            <p>{move || text.with(&[&report.name]).get()}</p>
            {unreadable.then(|| view! { <Button label=t::DISCARD press=move || report.discard() /> })}
            <Button label=if unreadable { t::KEEP } else { t::CLOSE } press=move || report.dismiss() />
        </div>
    }
}
