//! The one way in which a result is shared.

use leptos::prelude::*;
use web_sys::File;

use super::Button;
use crate::{
    browser::{clipboard, sharing, task::Tasks},
    text::{Phrase, Say, Text, live, site as t},
};

/// A short text and a link, for the device's share sheet, or else for the clipboard. The children are more buttons.
#[component]
pub fn ShareResult(
    text: Phrase,
    address: String,
    #[prop(optional)] picture: Option<RwSignal<Option<File>, LocalStorage>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let text = live(move || text.get());
    let address = StoredValue::new(address);
    let whole = live(move || format!("{} {}", text.get(), address.read_value()));
    let answer = RwSignal::new(None::<Text>);
    let tasks = Tasks::new();
    let copy = move || {
        let copying = clipboard::copy(&whole.get());
        tasks.spawn(async move {
            answer.set(Some(if copying.await { t::RESULT_COPIED } else { t::RESULT_NOT_COPIED }))
        });
    };
    let send = move || {
        let picture = picture.and_then(|picture| picture.get());
        let sending = sharing::share(&text.get(), &address.read_value(), picture.as_ref());
        tasks.spawn(async move { _ = sending.await });
    };
    view! {
        <div class="share-result">
            <div class="row">
                {sharing::is_offered()
                    .then(|| view! { <Button label=t::SEND_RESULT icon="share" press=send /> })}
                <Button label=t::COPY_RESULT icon="copy" press=copy /> {children.map(|children| children())}
            </div>
            <small role="status" prop:textContent=live(move || answer.get().map(|text| text.get()))></small>
            <p data-testid="result" prop:textContent=whole></p>
        </div>
    }
}
