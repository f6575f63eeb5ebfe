//! Looking back on a battle: what each shot's chances were, and how much of the result was luck.

use crate::{
    rng::Seed,
    sea::{
        Area, Battle, Cell, Chart, Odds, Outcome, Shot, Side,
        computer::{BELIEFS, best},
    },
};

#[derive(Debug, Clone, PartialEq)]
pub struct Appraisal {
    pub shot: Shot,
    /// What the shooter knew before it.
    pub chart: Chart,
    pub odds: Odds,
    pub best: Cell,
}

impl Appraisal {
    /// Of the shot that `side` made after `earlier` others.
    pub fn new(battle: &Battle, side: Side, earlier: usize) -> Option<Self> {
        let shot = battle.log().shots_by(side).nth(earlier)?;
        let mut chart = Chart::new(battle.log().chart(side).announced.is_some());
        for shot in battle.log().shots_by(side).take(earlier) {
            chart.note(shot.cell, shot.outcome);
        }
        let odds = Odds::new(&chart, &BELIEFS, &mut Seed(earlier as u64).rng());
        let likeliest = best(Area::ALL - chart.shot(), |cell| odds.at(cell));
        let best = if likeliest.has(shot.cell) { shot.cell } else { likeliest.cells().next()? };
        Some(Self { shot, chart, odds, best })
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Summary {
    pub hits: u32,
    /// The hits that the chosen cells would give on average.
    pub expected: f64,
    /// The same for the best cell at each shot.
    pub attainable: f64,
}

impl Summary {
    pub fn of(appraisals: &[Appraisal]) -> Self {
        appraisals.iter().fold(Self::default(), |sum, Appraisal { shot, odds, best, .. }| Self {
            hits: sum.hits + u32::from(shot.outcome != Outcome::Miss),
            expected: sum.expected + odds.at(shot.cell),
            attainable: sum.attainable + odds.at(*best),
        })
    }

    /// The share of the best chances that were taken, from 0 to 1.
    pub fn skill(self) -> f64 {
        if self.attainable > 0.0 { self.expected / self.attainable } else { 0.0 }
    }

    /// Hits beyond what the chosen cells deserved.
    pub fn luck(self) -> f64 {
        f64::from(self.hits) - self.expected
    }
}
