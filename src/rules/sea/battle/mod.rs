//! Two fleets and the shots between them.

mod chart;
mod review;
mod side;

pub use self::{
    chart::{Chart, Deductions, Outcome},
    review::{Appraisal, Summary},
    side::{BySide, Side},
};
use crate::sea::{Area, Cell, Fleet, Refusal};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shot {
    pub by: Side,
    pub cell: Cell,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Battle {
    fleets: BySide<Fleet>,
    starter: Side,
    announces: bool,
    shots: Vec<Shot>,
    charts: BySide<Chart>,
    /// Each side's "no ship here" marks on the other's board.
    marks: BySide<Area>,
    /// The enemy ships that each side has ticked off, a bit each.
    ticks: BySide<u16>,
    resigned: Option<Side>,
}

impl Battle {
    pub fn new(fleets: BySide<Fleet>, starter: Side, announces: bool) -> Self {
        Self {
            fleets,
            starter,
            announces,
            shots: Vec::new(),
            charts: BySide::both(Chart::new(announces)),
            marks: BySide::default(),
            ticks: BySide::default(),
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
        self.fleets[side]
    }

    /// What `side` knows of the other's board.
    pub fn chart(&self, side: Side) -> &Chart {
        &self.charts[side]
    }

    pub fn marks(&self, side: Side) -> Area {
        self.marks[side]
    }

    pub fn is_ticked(&self, side: Side, ship: usize) -> bool {
        (self.ticks[side] >> ship) & 1 == 1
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
        if self.winner().is_some() {
            return None;
        }
        Some(match self.shots.last() {
            None => self.starter,
            Some(shot) if shot.outcome == Outcome::Miss => shot.by.other(),
            Some(shot) => shot.by,
        })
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
        self.charts[by].note(cell, outcome);
        self.shots.push(shot);
        Ok(shot)
    }

    pub(crate) fn toggle_mark(&mut self, by: Side, cell: Cell) -> Result<(), Refusal> {
        if self.chart(by).shot().has(cell) {
            return Err(Refusal::AlreadyShot);
        }
        self.marks[by].toggle(cell);
        Ok(())
    }

    pub(crate) fn toggle_tick(&mut self, by: Side, ship: usize) {
        self.ticks[by] ^= 1 << ship;
    }

    pub(crate) fn resign(&mut self, side: Side) {
        self.resigned = Some(side);
    }
}
