//! A battle as one device holds it: the public log, the fleets that are known here, and each side's notes.

mod chart;
mod log;
mod side;

pub use self::{
    chart::{Chart, Deductions, Outcome, Wreck},
    log::{Ending, Log, Shot, Terms},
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
    /// The cells that each side has chosen so far for its next salvo.
    aims: BySide<Vec<Cell>>,
}

impl Battle {
    pub fn new(fleets: BySide<Option<Fleet>>, terms: Terms) -> Self {
        let (marks, ticks, aims) = Default::default();
        Self { log: Log::new(terms), fleets, marks, ticks, aims }
    }

    /// The first side shoots at `fleet`, and nobody shoots back.
    pub fn solo(fleet: Fleet, announces: bool) -> Self {
        let terms = Terms { is_solo: true, ..Terms::duel(fleet.ruleset(), Side::First, announces) };
        Self::new(BySide { first: None, second: Some(fleet) }, terms)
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

    /// A side that has lost a ship since it aimed loses the aim that it took last.
    pub fn aims(&self, side: Side) -> &[Cell] {
        let kept = if self.log.is_over() { 0 } else { self.log.volley_size(side) };
        self.aims[side].get(..kept).unwrap_or(&self.aims[side])
    }

    /// A fleet that is here answers at once. A volley at any other stays called in the log, and gives no shots yet.
    pub fn fire(&mut self, by: Side, volley: &[Cell]) -> Result<&[Shot], Refusal> {
        if self.marks(by).meets(volley.iter().copied().collect()) {
            return Err(Refusal::Marked);
        }
        self.log.call(by, volley)?;
        self.aims[by].clear();
        let outcomes = self.fleet(by.other()).map(|fleet| self.log.chart(by).answers(fleet, volley));
        Ok(outcomes.map_or(&[], |outcomes| self.log.answer(&outcomes)))
    }

    /// The cells that `side` has shot at, whether or not the answer has come.
    pub(in crate::sea) fn fired_at(&self, side: Side) -> Area {
        let called = self.log.called().iter().copied().filter(|_| self.log.turn() == Some(side));
        self.log.chart(side).shot() | called.collect()
    }

    /// Adds a cell to the next salvo, or takes it out again.
    pub(crate) fn toggle_aim(&mut self, by: Side, cell: Cell) -> Result<(), Refusal> {
        let mut aims = self.aims(by).to_vec();
        if self.fired_at(by).has(cell) {
            return Err(Refusal::AlreadyShot);
        } else if self.marks(by).has(cell) {
            return Err(Refusal::Marked);
        } else if aims.contains(&cell) {
            aims.retain(|&aim| aim != cell);
        } else if aims.len() < self.log.volley_size(by) {
            aims.push(cell);
        } else {
            return Err(Refusal::SalvoIsFull);
        }
        self.aims[by] = aims;
        Ok(())
    }

    pub(crate) fn toggle_mark(&mut self, by: Side, cell: Cell) -> Result<(), Refusal> {
        if self.fired_at(by).has(cell) {
            return Err(Refusal::AlreadyShot);
        }
        self.aims[by] = self.aims(by).iter().copied().filter(|&aim| aim != cell).collect();
        self.marks[by].toggle(cell);
        Ok(())
    }

    pub(crate) fn toggle_tick(&mut self, by: Side, ship: usize) {
        self.ticks[by] ^= 1 << ship;
    }

    /// Takes the log, and the fleet that was revealed, from a battle that is fought online.
    pub(in crate::sea) fn follow(&mut self, log: Log, revealed: Option<Fleet>) {
        self.fleets.second = revealed;
        self.log = log;
        let fired_at = self.fired_at(Side::First);
        self.marks.first = self.marks.first - fired_at;
        self.aims.first.retain(|&aim| !fired_at.has(aim));
    }

    pub(crate) fn resign(&mut self, side: Side) {
        self.log.resign(side);
    }
}
