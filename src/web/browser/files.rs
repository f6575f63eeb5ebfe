//! Files and the clipboard.

use std::cell::Cell;

use js_sys::{Array, Promise, Uint8Array};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Clipboard, File, HtmlElement, Url};

thread_local! {
    static PAGES_LEFT: Cell<u32> = const { Cell::new(0) };
}

/// Drops the answers that are still to come.
pub fn abandon() {
    PAGES_LEFT.set(PAGES_LEFT.get() + 1);
}

fn when_settled(promise: Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    let page = PAGES_LEFT.get();
    spawn_local(async move {
        let value = JsFuture::from(promise).await.ok();
        if page == PAGES_LEFT.get() {
            done(value);
        }
    });
}

/// Reads no more than `most` bytes of the file.
pub fn read(file: &File, most: usize, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    match file.slice_with_f64_and_f64(0.0, most as f64) {
        Ok(head) => when_settled(
            head.array_buffer(),
            Box::new(|buffer| done(buffer.map(|bytes| Uint8Array::new(&bytes).to_vec()))),
        ),
        Err(_) => done(None),
    }
}

pub fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Url::revoke_object_url(&url)
}

/// Pages that are not served securely have no clipboard.
fn with_clipboard(ask: impl FnOnce(Clipboard) -> Promise) -> Promise {
    let clipboard = window().navigator().clipboard();
    if clipboard.is_undefined() { Promise::reject(&JsValue::NULL) } else { ask(clipboard) }
}

pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    when_settled(
        with_clipboard(|clipboard| clipboard.write_text(text)),
        Box::new(|outcome| done(outcome.is_some())),
    );
}

pub fn paste(done: impl FnOnce(Option<String>) + 'static) {
    when_settled(
        with_clipboard(|clipboard| clipboard.read_text()),
        Box::new(|text| done(text.and_then(|text| text.as_string()))),
    );
}
