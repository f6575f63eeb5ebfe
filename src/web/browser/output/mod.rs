//! What the player sees and hears, apart from the components.

pub mod canvas;
pub mod css;
pub mod fullscreen;
pub mod sound;
pub mod title;
