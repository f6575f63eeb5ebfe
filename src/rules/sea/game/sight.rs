//! What the person at the device may see. The page draws its boards from this alone.

use super::{Game, Opponent};
use crate::sea::{Area, Cell, Chart, Fleet, Side};

/// One side's board in a battle, without what is hidden from the viewer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardView {
    /// The viewer's own fleet, and the enemy's once the battle is over.
    pub fleet: Option<Fleet>,
    /// The shots that have fallen here.
    pub chart: Chart,
    pub last_shot: Option<Cell>,
    /// The viewer's "no ship here" marks. Another person's marks are their own affair.
    pub marks: Area,
    /// The cells that the computer has ruled out.
    pub ruled_out: Area,
}

impl Game {
    /// There is none before the battle, or behind the cover screen.
    pub fn board_view(&self, owner: Side) -> Option<BoardView> {
        let battle = self.battle()?;
        let is_own = self.viewer()? == owner;
        let shooter = owner.other();
        let chart = *battle.log().chart(shooter);
        Some(BoardView {
            fleet: battle.fleet(owner).filter(|_| is_own || battle.log().winner().is_some()),
            chart,
            last_shot: battle.log().shots_by(shooter).next_back().map(|shot| shot.cell),
            marks: if is_own { Area::NONE } else { battle.marks(shooter) | self.auto_marks(shooter) },
            ruled_out: if is_own && self.opponent != Opponent::Person {
                chart.ruled_out()
            } else {
                Area::NONE
            },
        })
    }

    /// The marks that the option adds for `side`.
    pub fn auto_marks(&self, side: Side) -> Area {
        let battle = self.battle().filter(|_| self.options.auto_mark);
        battle.map_or(Area::NONE, |battle| battle.log().chart(side).ruled_out_by_hits())
    }
}
