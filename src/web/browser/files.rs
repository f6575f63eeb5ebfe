//! Reading and downloading files.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, FileReader, HtmlElement, Url};

/// Safari reads a download's address only once the player has allowed the download, and nothing tells the page when.
const ADDRESS_LIFE_MS: u32 = 5 * 60_000;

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
    download_blob(name, &Blob::new_with_u8_array_sequence(&Array::of1(bytes))?)
}

pub fn download_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", name)?;
    link.click();
    // The timer outlives the component, since the download does.
    Timeout::new(ADDRESS_LIFE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Ok(())
}
