//! The decisions about keys and gamepads that need no browser.

pub mod gamepads;
pub mod shortcuts;
