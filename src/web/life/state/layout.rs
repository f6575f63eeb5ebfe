//! Which tab of More is open, whether the pattern's card is, and whether the board has the full screen.

use kletka::life::Revision;
use leptos::prelude::*;

use super::session::Session;
use crate::browser::fullscreen::FullScreen;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Study,
    Discover,
    Edit,
    World,
    File,
}

#[derive(Clone, Copy)]
pub struct Layout {
    session: Session,
    is_panel_open: RwSignal<bool>,
    tab: RwSignal<Tab>,
    /// The pattern whose card the player has closed.
    closed_card: RwSignal<Option<Revision>>,
    full_screen: FullScreen,
}

impl Layout {
    pub(super) fn new(session: Session) -> Self {
        Self {
            session,
            is_panel_open: RwSignal::new(false),
            tab: RwSignal::default(),
            closed_card: RwSignal::new(None),
            full_screen: FullScreen::new(),
        }
    }

    pub fn shows_panel(self) -> bool {
        self.is_panel_open.get() && !self.session.is_away()
    }

    pub fn show_panel(self, open: bool) {
        self.is_panel_open.set(open);
    }

    pub fn tab(self) -> Tab {
        self.tab.get()
    }

    pub fn show_tab(self, tab: Tab) {
        self.tab.maybe_update(|shown| std::mem::replace(shown, tab) != tab);
        self.show_panel(true);
    }

    /// Whether a pattern that has something to say may say it. More, the tour and a battle need the card's room.
    pub fn has_room_for_a_card(self) -> bool {
        !self.is_panel_open.get()
            && !self.session.is_away()
            && self.closed_card.get() != Some(self.session.game().opened())
    }

    pub fn show_card(self, open: bool) {
        self.closed_card.set((!open).then(|| self.session.game().opened()));
        self.show_panel(false);
    }

    pub fn is_full_screen(self) -> bool {
        self.full_screen.is_on()
    }

    pub fn set_full_screen(self, on: bool) {
        self.full_screen.set(on);
        self.show_panel(false);
    }
}
