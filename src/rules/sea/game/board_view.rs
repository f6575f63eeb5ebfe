//! What may be seen at this device. The page draws its boards from this alone.

use super::{Game, Opponent};
use crate::sea::{Area, Cell, Chart, Fleet, Level, Side};

/// One side's board in a battle, without what is hidden.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BoardView {
    /// The player's own fleet, unless two share the device, and every fleet that is known once the battle is over.
    pub fleet: Option<Fleet>,
    /// The shots that have fallen here.
    pub chart: Chart,
    pub last_shot: Option<Cell>,
    /// A shot that is on its way here.
    pub pending_shot: Option<Cell>,
    /// The "no ship here" marks of whoever shoots here from this device.
    pub marks: Area,
    /// The cells that the computer has ruled out.
    pub ruled_out: Area,
}

impl Game {
    pub fn board_view(&self, owner: Side) -> Option<BoardView> {
        let battle = self.battle()?;
        let is_own = owner == Side::First && self.opponent() != Opponent::Person;
        let shooter = owner.other();
        let chart = *battle.log().chart(shooter);
        let rules_out = matches!(self.opponent(), Opponent::Computer(level) if level != Level::Recruit);
        Some(BoardView {
            fleet: battle.fleet(owner).filter(|_| is_own || battle.log().winner().is_some()),
            chart,
            last_shot: battle.log().shots_by(shooter).next_back().map(|shot| shot.cell),
            pending_shot: self.pending_shot().filter(|_| !is_own),
            marks: if is_own { Area::NONE } else { battle.marks(shooter) | self.auto_marks(shooter) },
            ruled_out: if is_own && rules_out { chart.ruled_out() } else { Area::NONE },
        })
    }

    /// The marks that the option adds for `side`.
    pub fn auto_marks(&self, side: Side) -> Area {
        let battle = self.battle().filter(|_| self.options.auto_mark);
        battle.map_or(Area::NONE, |battle| battle.log().chart(side).ruled_out_by_hits())
    }
}
