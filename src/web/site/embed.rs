//! What surrounds Life's embed. It has no header, routes, sound or storage.

use leptos::prelude::*;

use super::downloads;
use crate::{
    browser::{links, presses, sound},
    text::{Lang, site as t},
    widgets::ReloadButton,
};

#[component]
pub fn Embed() -> impl IntoView {
    presses::guard();
    links::tidy_address();
    sound::set_muted(true);
    // The page's script has chosen among the address's language and the browser's.
    let tag = document().document_element().and_then(|root| root.get_attribute("lang"));
    tag.as_deref().and_then(Lang::from_tag).unwrap_or(Lang::En).choose();
    let page = LocalResource::new(|| async { downloads::life_embed().await.ok() });
    let content = move || match page.get()? {
        Some(page) => Some(untrack(page)),
        None => Some(
            view! {
                <div class="home download">
                    <p role="alert">{t::DOWNLOAD_FAILED}</p>
                    <ReloadButton />
                </div>
            }
            .into_any(),
        ),
    };
    view! { <main>{content}</main> }
}
