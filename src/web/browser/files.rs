//! Reading and downloading files.

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, FileReader, HtmlElement, Url};

/// There are none unless the list has some.
pub fn listed(list: Option<FileList>) -> Option<Vec<File>> {
    list.filter(|list| list.length() > 0).map(|list| (0..).map_while(|index| list.get(index)).collect())
}

/// Reads no more than `most` bytes of the file.
pub async fn read(file: &File, most: usize) -> Option<Uint8Array> {
    let head = file.slice_with_f64_and_f64(0.0, most as f64).ok()?;
    let buffer = JsFuture::from(head.array_buffer()).await.ok()?;
    Some(Uint8Array::new(&buffer))
}

/// Reads the whole file as UTF-8, or as whatever a byte order mark names.
pub async fn read_text(file: &File) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    JsFuture::from(Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)))).await.ok()?;
    reader.result().ok()?.as_string()
}

pub fn download(name: &str, bytes: &Uint8Array) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(bytes))?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    Url::revoke_object_url(&url)
}
