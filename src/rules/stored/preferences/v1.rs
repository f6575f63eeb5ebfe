//! Version 1 of `kletka.preferences`. It is frozen.

use serde::{Deserialize, Serialize};

/// `boot/boot.js` reads `lang` and `dark` too, to paint the right paper at once.
#[derive(Serialize, Deserialize)]
pub struct Preferences {
    pub lang: Option<String>,
    pub dark: Option<bool>,
    pub muted: bool,
}
