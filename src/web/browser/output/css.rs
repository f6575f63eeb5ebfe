//! What styles and SVG attributes are given.

use leptos::prelude::*;

/// A transform that scales about the origin, then moves. `unit` is empty for SVG.
pub fn transform([x, y]: [f64; 2], unit: &str, scale: f64) -> String {
    format!("translate({x}{unit},{y}{unit}) scale({scale})")
}

/// Gives the root element an attribute while it has a value and the component lives, for styles that reach beyond it.
pub fn mark_root(name: &'static str, value: impl Fn() -> Option<&'static str> + 'static) {
    let mark = move |value| {
        document().document_element().map(|root| match value {
            Some(value) => root.set_attribute(name, value),
            None => root.remove_attribute(name),
        })
    };
    Effect::new(move |_| mark(value()));
    on_cleanup(move || _ = mark(None));
}
