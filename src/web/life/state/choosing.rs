//! The ways to get something onto the board: a figure, a soup, a battle or the tour.

use kletka::life::{
    Action, Caption, Edges, Edit, Lesson,
    battle::Colour,
    figures::{Behaviour, Figure},
    formats::Pattern,
};

use leptos::prelude::*;

use super::Life;
use crate::{
    browser::keys::focus_soon,
    text::{Say, life as t},
};

impl Life {
    /// A figure that needs the endless plane opens on it. Any other goes into the hand.
    pub fn choose(self, figure: &'static Figure) {
        if !figure.needs_the_plane() {
            return self.hold(figure);
        }
        self.when_whole(move || self.open_figure(figure));
    }

    fn open_figure(self, figure: &'static Figure) {
        let (name, sentence) = t::figures::describe(figure);
        let pattern = Pattern {
            board: figure.board(),
            caption: Caption::new(&name.get(), figure.credit, &sentence.get()),
        };
        if let Behaviour::Reaches { at, .. } = figure.behaviour {
            self.open(pattern, t::SHOWPIECE.with(&[&name, &at]));
            return self.status.propose(t::JUMP, move |life| life.act(Action::GoTo(at)));
        }
        let had_cells = !self.game().saved().board.cells.is_empty();
        self.open(pattern, t::PRESS_START.into());
        if had_cells {
            self.status.propose(t::ADD_TO_MINE, move |life| {
                life.act(Action::Undo);
                life.hold(figure);
            });
        }
    }

    pub fn fill_at_random(self) {
        self.act(Action::Random { view: self.viewport.camera().view() });
    }

    pub(super) fn run_a_gun(self) {
        self.choose(Figure::named("Gosper glider gun").expect("a test runs it"));
        self.act(Action::StartOrPause);
    }

    pub(super) fn run_a_soup(self) {
        self.fill_at_random();
        self.act(Action::StartOrPause);
    }

    pub fn battle_with(self, computer: Option<Colour>) {
        self.act(Action::Battle { computer });
    }

    pub fn begin_the_tour(self) {
        self.panel_open.set(false);
        self.show_lesson(Lesson::Rule);
        focus_soon(".tour .main");
    }

    pub fn show_lesson(self, lesson: Lesson) {
        self.edit(Edit::PutAway);
        self.act(Action::Tour(lesson));
    }

    /// Offers what the tour was showing, since the player may have grown fond of it.
    pub fn end_the_tour(self) {
        self.when_whole(move || self.leave_the_tour());
    }

    fn leave_the_tour(self) {
        let Pattern { board, .. } = self.game().pattern();
        self.edit(Edit::PutAway);
        self.act(Action::EndTour);
        self.status.say(if self.game().population() == 0 { t::YOUR_TURN } else { t::TOUR_IS_OVER });
        self.status
            .propose(t::PLAY_WITH_THAT, move |life| life.open(board.clone().into(), t::PRESS_START.into()));
        focus_soon(".life-board");
    }

    fn hold(self, figure: &Figure) {
        let stamp = figure.stamp();
        let area = self.edges().area();
        let fits = area.covers(stamp.frame().moved(area.corner()));
        self.edit(Edit::Hold(stamp));
        if !fits {
            self.status.say(t::FIGURE_TOO_LARGE);
            self.status.propose(t::GO_ENDLESS, |life| {
                life.act(Action::SetEdges { edges: Edges::Endless, may_cut: false })
            });
        }
    }
}
