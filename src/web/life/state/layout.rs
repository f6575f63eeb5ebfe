//! Whether More is open, and whether the board has the full screen.

use leptos::prelude::*;

use super::session::Session;
use crate::browser::fullscreen::FullScreen;

#[derive(Clone, Copy)]
pub struct Layout {
    session: Session,
    is_panel_open: RwSignal<bool>,
    full_screen: FullScreen,
}

impl Layout {
    pub(super) fn new(session: Session) -> Self {
        Self { session, is_panel_open: RwSignal::new(false), full_screen: FullScreen::new() }
    }

    pub fn shows_panel(self) -> bool {
        self.is_panel_open.get() && !self.session.is_away()
    }

    pub fn show_panel(self, open: bool) {
        self.is_panel_open.set(open);
    }

    pub fn is_full_screen(self) -> bool {
        self.full_screen.is_on()
    }

    pub fn set_full_screen(self, on: bool) {
        self.full_screen.set(on);
        self.show_panel(false);
    }
}
