//! Whether More is open, and whether the board has the full screen.

use leptos::prelude::*;

use super::session::Session;
use crate::browser::{css, fullscreen};

#[derive(Clone, Copy)]
pub struct Layout {
    session: Session,
    is_panel_open: RwSignal<bool>,
    is_full_screen: RwSignal<bool>,
}

impl Layout {
    pub(super) fn new(session: Session) -> Self {
        let is_full_screen = RwSignal::new(false);
        css::mark_root("data-full-screen", move || is_full_screen.get().then_some(""));
        fullscreen::on_leaving(move || is_full_screen.set(false));
        Self { session, is_panel_open: RwSignal::new(false), is_full_screen }
    }

    pub fn shows_panel(self) -> bool {
        self.is_panel_open.get() && !self.session.is_away()
    }

    pub fn show_panel(self, open: bool) {
        self.is_panel_open.set(open);
    }

    pub fn is_full_screen(self) -> bool {
        self.is_full_screen.get()
    }

    pub fn set_full_screen(self, on: bool) {
        self.is_full_screen.set(on);
        self.show_panel(false);
        fullscreen::set(on);
    }
}
