//! Two fleets and the shots between them.

mod chart;
mod review;

pub use self::{
    chart::{Chart, Deductions, Outcome},
    review::{Appraisal, Summary},
};
use crate::sea::{Area, Cell, Fleet, Refusal};

/// Against the computer, the player is the first side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shot {
    pub by: Side,
    pub cell: Cell,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Battle {
    fleets: [Fleet; 2],
    starter: Side,
    announces: bool,
    shots: Vec<Shot>,
    charts: [Chart; 2],
    /// Each side's "no ship here" marks on the other's board.
    marks: [Area; 2],
    /// The enemy ships that each side has ticked off, a bit each.
    ticks: [u16; 2],
    resigned: Option<Side>,
}

impl Battle {
    pub fn new(fleets: [Fleet; 2], starter: Side, announces: bool) -> Self {
        Self {
            fleets,
            starter,
            announces,
            shots: Vec::new(),
            charts: [Chart::new(announces); 2],
            marks: Default::default(),
            ticks: Default::default(),
            resigned: None,
        }
    }

    pub fn starter(&self) -> Side {
        self.starter
    }

    /// Whether both sides are told when a ship has sunk.
    pub fn announces(&self) -> bool {
        self.announces
    }

    pub fn fleet(&self, side: Side) -> Fleet {
        self.fleets[side as usize]
    }

    /// What `side` knows of the other's board.
    pub fn chart(&self, side: Side) -> &Chart {
        &self.charts[side as usize]
    }

    pub fn marks(&self, side: Side) -> Area {
        self.marks[side as usize]
    }

    pub fn is_ticked(&self, side: Side, ship: usize) -> bool {
        (self.ticks[side as usize] >> ship) & 1 == 1
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    pub fn shots_by(&self, side: Side) -> impl DoubleEndedIterator<Item = Shot> {
        self.shots.iter().copied().filter(move |shot| shot.by == side)
    }

    pub fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    pub fn winner(&self) -> Option<Side> {
        let sank_all = |side: &Side| self.chart(*side).hits == self.fleet(side.other()).decks();
        self.resigned().map(Side::other).or_else(|| Side::BOTH.into_iter().find(sank_all))
    }

    /// Whose shot it is, until the battle is over.
    pub fn turn(&self) -> Option<Side> {
        let after = |shot: &Shot| if shot.outcome == Outcome::Miss { shot.by.other() } else { shot.by };
        self.winner().is_none().then(|| self.shots.last().map_or(self.starter, after))
    }

    pub fn shoot(&mut self, by: Side, cell: Cell) -> Result<Shot, Refusal> {
        if self.turn().ok_or(Refusal::NotNow)? != by {
            return Err(Refusal::NotYourTurn);
        } else if self.chart(by).shot().has(cell) {
            return Err(Refusal::AlreadyShot);
        } else if self.marks(by).has(cell) {
            return Err(Refusal::Marked);
        }
        let outcome = match self.fleet(by.other()).decks().groups().find(|ship| ship.has(cell)) {
            None => Outcome::Miss,
            Some(ship) if self.announces && ship - self.chart(by).hits == cell.into() => Outcome::Sunk,
            Some(_) => Outcome::Hit,
        };
        let shot = Shot { by, cell, outcome };
        self.charts[by as usize].note(cell, outcome);
        self.shots.push(shot);
        Ok(shot)
    }

    pub(crate) fn toggle_mark(&mut self, by: Side, cell: Cell) -> Result<(), Refusal> {
        if self.chart(by).shot().has(cell) {
            return Err(Refusal::AlreadyShot);
        }
        self.marks[by as usize].toggle(cell);
        Ok(())
    }

    pub(crate) fn toggle_tick(&mut self, by: Side, ship: usize) {
        self.ticks[by as usize] ^= 1 << ship;
    }

    pub(crate) fn resign(&mut self, side: Side) {
        self.resigned = Some(side);
    }
}
