//! The device's share sheet.

use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

pub fn is_offered() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or_default()
}

/// Opens the sheet at once. The answer says whether the player chose a recipient, and not who that was.
pub fn share(text: &str, address: &str) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(address);
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    async move { sharing.await.is_ok() }
}
