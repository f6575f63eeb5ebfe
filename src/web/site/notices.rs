//! Notices that belong to no one game: trouble with storage, and a bad seed in the address.

use kletka::stored::{Choice, Matter, Trouble, Versions};
use leptos::{portal::Portal, prelude::*};
use leptos_router::hooks::use_location;

use super::backup::{CancelTransfer, Transfer};
use crate::{
    browser::{
        links,
        storage::{self, Report},
    },
    text::{Phrase, Say, Text, live, site, storage as t},
    widgets::Button,
};

#[component]
pub fn Notices() -> impl IntoView {
    let report = Memo::new(|_| storage::report());
    let search = use_location().search;
    let bad_seed = RwSignal::new(false);
    Effect::new(move || {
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
    let transfer = Transfer::new(Phrase::default());
    let button = move |&(label, press): &Answer| view! { <Button label press=move || press(report) /> };
    let can_export = matches!(report.matter, Matter::Trouble(Trouble::Blocked | Trouble::Full));
    let export = move || transfer.export();
    view! {
        <div class="notice">
            <p prop:textContent=live(move || {
                format!("{} {}", message(report), transfer.news.read().get())
            })></p>
            <CancelTransfer transfer />
            {can_export.then(|| view! { <Button label=t::EXPORT press=export /> })}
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
        Matter::Trouble(Trouble::NoWorker) => t::NO_WORKER.with(&[name]),
        Matter::Versions(Versions { number, count, is_imported }) => {
            let which = if is_imported { t::IMPORTED_VERSION } else { t::THIS_VERSION }.with(&[&number]);
            let summary = report.summary().map(|summary| format!(": {summary}")).unwrap_or_default();
            let rest =
                if report.is_in_the_database { t::OTHERS_ARE_SHELVED } else { t::OTHERS_ARE_SET_ASIDE };
            t::VERSIONS.with(&[name, &count, &which, &summary, &rest])
        }
    };
    text.get()
}

/// A button's label, and what it does.
type Answer = (Text, fn(Report));

fn answers(matter: Matter) -> &'static [Answer] {
    match matter {
        Matter::Trouble(Trouble::Blocked) => &[(site::CLOSE, Report::dismiss)],
        Matter::Trouble(Trouble::Full) => {
            &[(site::TRY_AGAIN, |_| storage::flush()), (site::CLOSE, Report::dismiss)]
        }
        Matter::Trouble(Trouble::Damaged | Trouble::Newer) => {
            &[(t::DISCARD, |report| report.choose(Choice::Discard)), (t::KEEP, Report::dismiss)]
        }
        Matter::Trouble(Trouble::NoWorker) => {
            &[(site::RELOAD_THE_PAGE, |_| links::reload()), (site::CLOSE, Report::dismiss)]
        }
        Matter::Versions(_) => &[
            (t::SHOW_THE_OTHER, |report| report.choose(Choice::ShowTheNext)),
            (t::KEEP_THIS_ONE, |report| report.choose(Choice::KeepThisOne)),
            (t::LATER, Report::dismiss),
        ],
    }
}
