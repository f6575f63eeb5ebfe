//! What choosing a figure does.

use kletka::life::{
    Action, Caption, Edges, Edit,
    figures::{Behaviour, Figure},
    formats::Pattern,
};

use super::Life;
use crate::text::{Say, life as t};

impl Life {
    /// A figure that needs the endless plane opens on it. Any other goes into the hand.
    pub fn choose(self, figure: &'static Figure) {
        if !figure.needs_the_plane() {
            return self.hold(figure);
        }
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
