//! The ways to hand a link to a friend.

use kletka::sea::Link;
use leptos::prelude::*;
use web_sys::{FocusEvent, HtmlInputElement};

use crate::{
    browser::{clipboard, links, sharing, task::Tasks},
    sea::words,
    text::{Say, Text, live, sea::friends as t, site},
    widgets::{Button, Dialog, QrCode},
};

/// `sent` is called whenever the link has left the page: copied, shared, or shown as a code.
#[component]
pub fn SendLink(link: Link, #[prop(optional, into)] sent: Option<Callback<()>>) -> impl IntoView {
    let page = match link {
        Link::Invitation(_) => links::SEA_INVITATION,
        Link::Challenge(_) => links::SEA_CHALLENGE,
        _ => "sea/",
    };
    let address = StoredValue::new(links::shareable(page, link.name(), &link.write()));
    let outcome = RwSignal::new(None::<Text>);
    let shows_code = RwSignal::new(false);
    let tasks = Tasks::new();
    let note_sent = move || sent.into_iter().for_each(|sent| sent.run(()));
    let copy = move || {
        let copying = clipboard::copy(&address.read_value());
        tasks.spawn(async move {
            let is_copied = copying.await;
            outcome.set(Some(if is_copied { t::COPIED } else { t::NOT_COPIED }));
            if is_copied {
                note_sent();
            }
        });
    };
    let greeting = match link {
        Link::Invitation(_) => t::GREETING_OF_AN_INVITATION,
        Link::Challenge(_) => t::GREETING_OF_A_CHALLENGE,
        _ => t::GREETING_OF_A_RESULT,
    };
    let share = move || {
        let sharing =
            sharing::share(&words::with_rules(&greeting, link.ruleset()).get(), &address.read_value(), None);
        tasks.spawn(async move {
            if sharing.await {
                note_sent();
            }
        });
    };
    let show_code = move || {
        shows_code.set(true);
        note_sent();
    };
    let select = |event: FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <div class="sending">
            <input
                readonly
                aria-label=t::LINK
                data-testid="link"
                prop:value=address.get_value()
                on:focus=select
                on:copy=move |_| note_sent()
            />
            <div class="row">
                <Button label=t::COPY icon="copy" class="main" press=copy />
                {sharing::is_offered().then(|| view! { <Button label=t::SHARE icon="share" press=share /> })}
                <Button label=site::QR_CODE icon="grid" press=show_code />
            </div>
            <p role="status" prop:textContent=live(move || outcome.get().map(|text| text.get()))></p>
            <Dialog open=shows_code title=site::QR_CODE>
                <QrCode address=address.get_value() />
            </Dialog>
        </div>
    }
}
