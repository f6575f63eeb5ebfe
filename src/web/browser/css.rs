//! What styles and SVG attributes are given.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::effect;

/// JavaScript prints a float as well as Rust does, and is already there.
pub fn number(value: f64) -> String {
    js_sys::Number::from(value).unchecked_ref::<js_sys::Object>().to_string().into()
}

/// A transform that scales about the origin, then moves. `unit` is empty for SVG.
pub fn transform([x, y]: [f64; 2], unit: &str, scale: f64) -> String {
    format!("translate({}{unit},{}{unit}) scale({})", number(x), number(y), number(scale))
}

/// Gives the root element an attribute while it has a value and the component lives, for styles that reach beyond it.
pub fn mark_root(name: &'static str, value: impl Fn() -> Option<&'static str> + 'static) {
    let mark = move |value| {
        document().document_element().map(|root| match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        })
    };
    effect(move || mark(value()));
    on_cleanup(move || _ = mark(None));
}
