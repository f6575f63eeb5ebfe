//! The site's addresses, which may lie under a base path, and what a link can carry.

use kletka::rng::Seed;
use leptos::{ev, prelude::*};
use leptos_use::{UseEventListenerOptions, use_event_listener_with_options};
use wasm_bindgen::JsValue;
use web_sys::{Event, MouseEvent, Url, UrlSearchParams};

use super::keys::closest;

/// A chat never sees a link's fragment, so each kind of link to a friend has a path with a preview of its own.
pub const NECRO_CHALLENGE: &str = "necro/challenge/";
pub const SEA_INVITATION: &str = "sea/invitation/";
pub const SEA_CHALLENGE: &str = "sea/challenge/";
const LINK_PAGES: [&str; 3] = [NECRO_CHALLENGE, SEA_INVITATION, SEA_CHALLENGE];

/// The base path, without the last slash, which the router would not accept.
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

/// Whether the page is Life's embed, which `boot/boot.js` tells by the address.
pub fn is_embedded() -> bool {
    document().document_element().is_some_and(|root| root.has_attribute("data-embedded"))
}

/// The page's path, without a last slash.
pub fn path() -> String {
    window().location().pathname().unwrap_or_default().trim_end_matches('/').to_owned()
}

/// Goes to a page of the site.
///
/// The router's own way skips `pushState` when its private stack of pages ends in the target, which after Back and
/// Forward it wrongly can. So the address is changed here, and the router is told as it would be by Back.
fn go(href: &str) -> Result<(), JsValue> {
    if path() != href.trim_end_matches('/') || !window().location().search()?.is_empty() {
        window().history()?.push_state_with_url(&JsValue::NULL, "", Some(href))?;
        window().dispatch_event(&Event::new("popstate")?)?;
    }
    window().scroll_to_with_x_and_y(0.0, 0.0);
    Ok(())
}

/// Changes the address, with no new entry in the history.
fn amend_address(change: impl Fn(&Url)) {
    let amend = || {
        let url = Url::new(&window().location().href()?)?;
        change(&url);
        window().history()?.replace_state_with_url(&JsValue::NULL, "", Some(&url.href()))
    };
    // Safari refuses when it is asked too often, and the page works with the address as it is.
    let _ = amend();
}

/// Puts the address as the router expects it, and so must be called before that starts. `…/index.html` is the same page
/// as `…/`, a link whose `#` a chat app has encoded is the same as one with its `#`, and a link to a friend leads to its
/// game.
pub fn tidy_address() {
    amend_address(|url| {
        if let Some((path, fragment)) = split_at_encoded_hash(&url.pathname()) {
            url.set_hash(fragment);
            url.set_pathname(path);
        } else if let Some((search, fragment)) =
            split_at_encoded_hash(&url.search()).filter(|_| url.hash().is_empty())
        {
            url.set_hash(fragment);
            url.set_search(search);
        }
        if let Some(folder) = url.pathname().strip_suffix("/index.html") {
            url.set_pathname(&format!("{folder}/"));
        }
        let path = url.pathname();
        let is_here = |page: &&str| href(page).trim_end_matches('/') == path.trim_end_matches('/');
        if let Some((game, _)) = LINK_PAGES.into_iter().find(is_here).and_then(|page| page.split_once('/')) {
            url.set_pathname(&href(&format!("{game}/")));
        }
    });
}

/// A link that has been passed on twice may have been encoded twice.
fn split_at_encoded_hash(text: &str) -> Option<(&str, &str)> {
    text.split_once("%23").or_else(|| text.split_once("%2523"))
}

pub fn drop_parameter(name: &str) {
    amend_address(|url| url.search_params().delete(name));
}

pub fn reload() {
    let _ = window().location().reload();
}

/// What follows `#name=`.
pub fn fragment(name: &str) -> Option<String> {
    Some(whole_fragment().strip_prefix(&format!("{name}="))?.to_owned())
}

/// What follows `#`. The signs that the site's links have are given back if they were encoded on the way.
pub fn whole_fragment() -> String {
    let mut fragment = window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned();
    for sign in ['%', '=', '.', '-', '_'] {
        let code = format!("%{:X}", sign as u8);
        for code in [code.to_lowercase(), code] {
            fragment = fragment.replace(&code, &sign.to_string());
        }
    }
    fragment
}

/// A part of an address, with whatever was encoded in it given back.
pub fn decoded(part: &str) -> String {
    js_sys::decode_uri_component(part).map_or_else(|_| part.to_owned(), String::from)
}

pub fn drop_fragment() {
    amend_address(|url| url.set_hash(""));
}

/// A whole address for other people to open.
pub fn shareable(page: &str, name: &str, value: &str) -> String {
    format!("{}#{name}={value}", address(page))
}

/// A page's whole address.
pub fn address(page: &str) -> String {
    window().location().origin().unwrap_or_default() + &href(page)
}

/// Takes each plain click on a link within the site, before the router can.
pub fn follow_clicks() {
    let follow = |event: MouseEvent| {
        let href = closest(&event, "a[href^='/']").and_then(|link| link.get_attribute("href"));
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key());
        if is_plain && href.is_some_and(|href| go(&href).is_ok()) {
            event.prevent_default();
        }
    };
    let first = UseEventListenerOptions::default().capture(true);
    _ = use_event_listener_with_options(window(), ev::click, follow, first);
}
