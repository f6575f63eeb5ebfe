//! Reading and downloading files.

use base64::{Engine, prelude::BASE64_STANDARD};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File, FileList, FilePropertyBag, HtmlElement, Url};

/// Safari reads a download's address only once the player has allowed the download, and nothing tells the page when.
const ADDRESS_LIFE_MS: u32 = 5 * 60_000;

/// The files of a drop or a file input, unless it has none.
pub fn listed(list: Option<FileList>) -> Option<Vec<File>> {
    list.filter(|list| list.length() > 0).map(|list| (0..).map_while(|index| list.get(index)).collect())
}

/// Reads no more than `most` bytes of the file.
pub async fn read(file: &File, most: usize) -> Option<Uint8Array> {
    read_part(file, 0, most).await
}

/// Reads the whole file, in parts of up to `most` bytes.
pub async fn read_in_parts(file: &File, most: usize) -> Option<Vec<Uint8Array>> {
    let mut parts = Vec::new();
    for start in (0..file.size() as usize).step_by(most) {
        parts.push(read_part(file, start, most).await?);
    }
    Some(parts)
}

async fn read_part(file: &File, start: usize, most: usize) -> Option<Uint8Array> {
    let part = file.slice_with_f64_and_f64(start as f64, (start + most) as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.ok()?))
}

/// The PNG that a canvas has given as an address.
pub fn png(name: &str, address: &str) -> Option<File> {
    let bytes = BASE64_STANDARD.decode(address.split_once(',')?.1).ok()?;
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(&bytes[..])), name, &options)
        .ok()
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
