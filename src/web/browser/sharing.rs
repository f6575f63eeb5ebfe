//! The device's share sheet.

use leptos::prelude::*;
use web_sys::ShareData;

use super::task;

pub fn is_offered() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or_default()
}

/// The player may close the sheet without sending anything, and the page is not told who was chosen.
pub fn share(text: &str, address: &str) {
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(address);
    task::ignore(window().navigator().share_with_data(&data));
}
