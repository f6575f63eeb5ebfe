//! Takes the player into the tour, from step to step, and out again.

use kletka::life::{Action, Edit, Lesson};

use super::{layout::Layout, opener::Opener, session::Session, status::Status};
use crate::{browser::keys::focus_soon, text::life as t};

#[derive(Clone, Copy)]
pub struct Tour {
    session: Session,
    status: Status,
    layout: Layout,
    opener: Opener,
}

impl Tour {
    pub(super) fn new(session: Session, status: Status, layout: Layout, opener: Opener) -> Self {
        Self { session, status, layout, opener }
    }

    pub fn lesson(self) -> Option<Lesson> {
        self.session.game().lesson()
    }

    pub fn begin(self) {
        self.layout.show_panel(false);
        self.show(Lesson::Rule);
        focus_soon(".tour .main");
    }

    pub fn show(self, lesson: Lesson) {
        self.session.edit(Edit::PutAway);
        self.session.act(Action::Tour(lesson));
    }

    /// Offers what the tour was showing, since the player may have grown fond of it.
    pub fn end(self) {
        self.session.with_cells(move |current| {
            let board = current.game().board().clone();
            self.session.edit(Edit::PutAway);
            self.session.act(Action::EndTour);
            self.status.say(if current.game().population() == 0 { t::YOUR_TURN } else { t::TOUR_IS_OVER });
            self.status.propose(t::PLAY_WITH_THAT, move || {
                self.opener.open(board.clone().into(), t::PRESS_START.into())
            });
            focus_soon(".life-board");
        });
    }
}
