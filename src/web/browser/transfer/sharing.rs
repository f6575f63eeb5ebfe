//! The device's share sheet.

use leptos::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

fn has(method: &str) -> bool {
    js_sys::Reflect::has(&window().navigator(), &method.into()).unwrap_or_default()
}

pub fn is_offered() -> bool {
    has("share")
}

/// Opens the sheet at once. The answer says whether the player chose a recipient, and not who that was.
/// The picture is left out where the sheet takes no files.
pub fn share(text: &str, address: &str, picture: Option<&File>) -> impl Future<Output = bool> + use<> {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(address);
    if let Some(picture) = picture {
        let files = ShareData::new();
        let list = js_sys::Array::of1(picture);
        files.set_files(&list);
        if has("canShare") && window().navigator().can_share_with_data(&files) {
            data.set_files(&list);
        }
    }
    let sharing = JsFuture::from(window().navigator().share_with_data(&data));
    async move { sharing.await.is_ok() }
}
