//! What may be seen at this device. The page draws its boards from this alone.

use super::{Game, Opponent};
use crate::sea::{Area, Chart, Fleet, Level, Side, Wreck};

/// One side's board in a battle, without what is hidden.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardView {
    /// The player's own fleet, unless two share the device, and every fleet that is known once the battle is over.
    pub fleet: Option<Fleet>,
    /// The shots that have fallen here.
    pub chart: Chart,
    /// The ships that have been announced as sunk, the latest last.
    pub wrecks: Vec<Wreck>,
    pub last_volley: Area,
    /// The cells that are aimed at from this device, or that wait for their answers.
    pub aimed: Area,
    /// The "no ship here" marks of whoever shoots here from this device.
    pub marks: Area,
    /// The cells that the computer has ruled out.
    pub ruled_out: Area,
}

impl Game {
    /// Two people at one device have no board of their own.
    pub fn is_own_board(&self, owner: Side) -> bool {
        owner == Side::First && self.opponent() != Opponent::Person
    }

    pub fn board_view(&self, owner: Side) -> Option<BoardView> {
        let battle = self.battle()?;
        let is_own = self.is_own_board(owner);
        let shooter = owner.other();
        let chart = *battle.log().chart(shooter);
        let rules_out = matches!(self.opponent(), Opponent::Computer(level) if level != Level::Recruit);
        Some(BoardView {
            fleet: battle.fleet(owner).filter(|_| is_own || battle.log().is_over()),
            chart,
            wrecks: battle.log().wrecks(shooter).collect(),
            last_volley: battle.log().last_volley(shooter).iter().map(|shot| shot.cell).collect(),
            aimed: if shooter == self.player() { self.aimed() } else { Area::NONE },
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
