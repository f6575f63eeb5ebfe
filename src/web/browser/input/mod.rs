//! Keys, mice, fingers and gamepads.

pub mod gamepad;
pub mod keys;
pub mod presses;

use leptos::prelude::*;
use leptos_use::use_media_query;

/// Whether the device is mainly worked by touch, so that a hint should name no key and no right click.
pub fn use_touch() -> Signal<bool> {
    use_media_query("(pointer: coarse)")
}
