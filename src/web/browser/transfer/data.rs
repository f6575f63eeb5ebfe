//! The site's own data files.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// The address in the page's `<meta>` of this name. A release names such files after their content.
pub fn address_of(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}

pub async fn fetch_text(name: &str) -> Option<String> {
    let answer = JsFuture::from(window().fetch_with_str(&address_of(name)?)).await.ok()?;
    let response = Some(answer.unchecked_into::<Response>()).filter(Response::ok)?;
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
