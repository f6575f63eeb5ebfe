//! The site's addresses, which may lie under a base path, and what a link can carry.

use kletka::rng::Seed;
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

/// The router wants it without the last slash.
pub fn base() -> String {
    let url = document().base_uri().ok().flatten().and_then(|uri| Url::new(&uri).ok());
    url.map(|url| url.pathname().trim_end_matches('/').to_owned()).unwrap_or_default()
}

pub fn href(page: &str) -> String {
    format!("{}/{page}", base())
}

pub fn parameter(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&window().location().search().ok()?).ok()?.get(name)
}

/// `?seed=N` fixes every random choice, and keeps stored games out of the way.
pub fn fixed_seed() -> Option<Seed> {
    parameter("seed")?.parse().ok()
}

pub fn seed() -> Seed {
    let half = || (js_sys::Math::random() * 2f64.powi(32)) as u64;
    fixed_seed().unwrap_or_else(|| Seed(half() << 32 | half()))
}

/// What follows `#name=`. The fragment is cleared, so that a reload does not find it again.
pub fn take_fragment(name: &str) -> Option<String> {
    let location = window().location();
    let value = location.hash().ok()?.strip_prefix(&format!("#{name}="))?.to_owned();
    let rest = location.pathname().ok()? + &location.search().ok()?;
    window().history().ok()?.replace_state_with_url(&JsValue::NULL, "", Some(&rest)).ok()?;
    Some(value)
}

/// A whole address for other people to open.
pub fn shareable(page: &str, name: &str, value: &str) -> String {
    format!("{}{}#{name}={value}", window().location().origin().unwrap_or_default(), href(page))
}
