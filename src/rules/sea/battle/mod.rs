//! A battle as one device holds it: the public log, the fleets that are known here, and each side's notes.

mod chart;
mod log;
mod side;

pub use self::{
    chart::{Chart, Deductions, Outcome},
    log::{Log, Shot, Terms},
    side::{BySide, Side},
};
use crate::sea::{Area, Cell, Fleet, Refusal};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Battle {
    log: Log,
    /// The fleet of a friend far away is unknown until they reveal it.
    fleets: BySide<Option<Fleet>>,
    /// Each side's "no ship here" marks on the other's board.
    marks: BySide<Area>,
    /// The enemy ships that each side has ticked off, a bit each.
    ticks: BySide<u16>,
}

impl Battle {
    pub fn new(fleets: BySide<Option<Fleet>>, terms: Terms) -> Self {
        Self { log: Log::new(terms), fleets, marks: BySide::default(), ticks: BySide::default() }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn fleet(&self, side: Side) -> Option<Fleet> {
        self.fleets[side]
    }

    pub fn marks(&self, side: Side) -> Area {
        self.marks[side]
    }

    pub fn is_ticked(&self, side: Side, ship: usize) -> bool {
        (self.ticks[side] >> ship) & 1 == 1
    }

    /// A fleet that is here answers at once. A shot at any other stays called in the log.
    pub fn shoot(&mut self, by: Side, cell: Cell) -> Result<Option<Shot>, Refusal> {
        if self.marks(by).has(cell) {
            return Err(Refusal::Marked);
        }
        self.log.call(by, cell)?;
        let outcome = self.fleet(by.other()).map(|fleet| self.log.chart(by).answer(fleet, cell));
        Ok(outcome.and_then(|outcome| self.log.answer(outcome)))
    }

    pub(crate) fn toggle_mark(&mut self, by: Side, cell: Cell) -> Result<(), Refusal> {
        let is_called = self.log.turn() == Some(by) && self.log.called() == Some(cell);
        if is_called || self.log.chart(by).shot().has(cell) {
            return Err(Refusal::AlreadyShot);
        }
        self.marks[by].toggle(cell);
        Ok(())
    }

    pub(crate) fn toggle_tick(&mut self, by: Side, ship: usize) {
        self.ticks[by] ^= 1 << ship;
    }

    /// Takes the log, and the fleet that was revealed, from a battle that is fought online.
    pub(in crate::sea) fn follow(&mut self, log: Log, revealed: Option<Fleet>) {
        self.marks.first = self.marks.first - log.chart(Side::First).shot();
        self.fleets.second = revealed;
        self.log = log;
    }

    pub(crate) fn resign(&mut self, side: Side) {
        self.log.resign(side);
    }
}
