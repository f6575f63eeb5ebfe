//! Numbers for styles and SVG attributes.

use wasm_bindgen::JsCast;

/// JavaScript prints a float as well as Rust does, and is already there.
pub fn number(value: f64) -> String {
    js_sys::Number::from(value).unchecked_ref::<js_sys::Object>().to_string().into()
}

/// A transform that scales about the origin, then moves. `unit` is empty for SVG.
pub fn transform([x, y]: [f64; 2], unit: &str, scale: f64) -> String {
    format!("translate({}{unit},{}{unit}) scale({})", number(x), number(y), number(scale))
}
