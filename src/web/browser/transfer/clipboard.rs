//! The system's clipboard. Safari opens it only during the player's own click, so nothing here waits before asking.

use js_sys::{Array, Function, JsString, Object, Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Clipboard, ClipboardItem, DataTransfer};

use crate::browser::task;

const TEXT: &str = "text/plain";

/// Pages that are not served securely have no clipboard.
fn clipboard() -> Option<Clipboard> {
    Some(window().navigator().clipboard()).filter(|clipboard| !clipboard.is_undefined())
}

async fn succeeds(write: Option<Promise>) -> bool {
    let Some(write) = write else { return false };
    JsFuture::from(write).await.is_ok()
}

/// Says whether the browser allowed the copy.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    succeeds(clipboard().map(|clipboard| clipboard.write_text(text)))
}

/// The text is left in the browser's memory, since it may be of any length.
pub async fn paste() -> Option<JsString> {
    JsFuture::from(clipboard()?.read_text()).await.ok()?.dyn_into().ok()
}

/// The text of a paste or a drop. `DataTransfer::get_data` would copy it whole before its length could be known.
pub fn text_of(data: &DataTransfer) -> Option<JsString> {
    let get_data: Function = Reflect::get(data, &"getData".into()).ok()?.dyn_into().ok()?;
    get_data.call1(data, &JsValue::from_str(TEXT)).ok()?.dyn_into().ok()
}

/// A copy whose text is not ready at the click. If it is dropped unfinished, the clipboard is left as it was.
pub struct PromisedCopy {
    write: Option<Promise>,
    resolve: Function,
    reject: Function,
}

impl PromisedCopy {
    pub fn begin() -> Self {
        let mut ends = None;
        let content = Promise::new(&mut |resolve, reject| ends = Some((resolve, reject)));
        let (resolve, reject) = ends.expect("a promise calls its function at once");
        let write = clipboard().and_then(|clipboard| {
            let record = Object::new();
            Reflect::set(&record, &TEXT.into(), &content).ok()?;
            let item = ClipboardItem::new_with_record_from_str_to_blob_promise(&record).ok()?;
            Some(clipboard.write(&Array::of1(&item)))
        });
        for promise in write.iter().cloned().chain([content]) {
            task::ignore(promise);
        }
        Self { write, resolve, reject }
    }

    /// Says whether the browser allowed the copy.
    pub async fn finish(self, text: &str) -> bool {
        let options = BlobPropertyBag::new();
        options.set_type(TEXT);
        let Ok(blob) = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options) else {
            return false;
        };
        self.resolve.call1(&JsValue::NULL, &blob).is_ok() && succeeds(self.write.clone()).await
    }
}

impl Drop for PromisedCopy {
    fn drop(&mut self) {
        let _ = self.reject.call0(&JsValue::NULL);
    }
}
