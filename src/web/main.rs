//! The site: a Leptos app around the rules of the three games.

mod browser;
mod life;
mod necro;
mod sea;
mod site;
mod text;
mod widgets;

use leptos::prelude::*;

fn main() {
    // The boot script shows a message for any error that reaches the window, a panic's trap included.
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    if let Some(placeholder) = document().get_element_by_id("placeholder") {
        placeholder.remove();
    }
    if browser::links::is_embedded() { mount_to_body(site::Embed) } else { mount_to_body(site::App) }
}
