//! Notices that belong to no one game: trouble with storage, and a bad seed in the address.

use kletka::stored::{Choice, Matter, Trouble, Versions};
use leptos::{portal::Portal, prelude::*};
use leptos_router::hooks::use_location;

use super::backup::{CancelTransfer, Transfer};
use crate::{
    browser::{
        effect, links,
        storage::{self, Matter, Report},
    },
    text::{Say, Text, live, site as t},
    widgets::Button,
};

#[component]
pub fn Notices() -> impl IntoView {
    let report = Memo::new(|_| storage::report());
    let search = use_location().search;
    let bad_seed = RwSignal::new(false);
    effect(move || {
        bad_seed.set(search.with(|_| links::parameter("seed").is_some() && links::fixed_seed().is_none()))
    });
    // The page keeps a place above the header for these and for its own notices.
    let mount = document().get_element_by_id("site-notices").expect("the page has this element");
    view! {
        <Portal mount>
            {move || report.get().map(|report| view! { <StorageNotice report /> })}
            <Show when=move || bad_seed.get()>
                <div class="notice">
                    <p>{site::BAD_SEED}</p>
                    <Button label=site::CLOSE press=move || bad_seed.set(false) />
                </div>
            </Show>
        </Portal>
    }
}

#[component]
fn StorageNotice(report: Report) -> impl IntoView {
    let button = move |&(label, press): &Answer| view! { <Button label press=move || press(report) /> };
    view! {
        <div class="notice">
            <p prop:textContent=live(move || message(report))></p>
            {answers(report.matter).iter().map(button).collect_view()}
        </div>
    }
}

fn message(report: Report) -> String {
    let name = &report.name;
    let text = match report.matter {
        Matter::Trouble(Trouble::Blocked) => t::BLOCKED.into(),
        Matter::Trouble(Trouble::Full) => t::FULL.with(&[name]),
        Matter::Trouble(Trouble::Damaged) => t::DAMAGED.with(&[name]),
        Matter::Trouble(Trouble::Newer) => t::NEWER.with(&[name]),
        Matter::Versions(Versions { number, count, is_imported }) => {
            let which = if is_imported { t::IMPORTED_VERSION } else { t::THIS_VERSION }.with(&[&number]);
            let summary = report.summary().map(|summary| [": ", &summary].concat()).unwrap_or_default();
            t::VERSIONS.with(&[name, &count, &which, &summary])
        }
    };
    text.get()
}

/// A button's label, and what it does.
type Answer = (Text, fn(Report));

fn answers(matter: Matter) -> &'static [Answer] {
    const EXPORT: Answer = (t::EXPORT, |_| spawn_local(async { _ = backup::export().await }));
    match matter {
        Matter::Trouble(Trouble::Blocked) => &[EXPORT, (t::CLOSE, Report::dismiss)],
        Matter::Trouble(Trouble::Full) => {
            &[(t::TRY_AGAIN, |_| storage::flush()), EXPORT, (t::CLOSE, Report::dismiss)]
        }
        Matter::Trouble(Trouble::Damaged | Trouble::Newer) => {
            &[(t::DISCARD, Report::discard), (t::KEEP, Report::dismiss)]
        }
        Matter::Versions(_) => &[
            (t::SHOW_THE_OTHER, Report::show_next_version),
            (t::KEEP_THIS_ONE, Report::keep_this_version),
            (t::LATER, Report::dismiss),
        ],
    }
}
