//! Looking back on a battle: what each shot's chances were, and how much of the result was luck.
//!
//! Where few fleets fit, they are counted. Elsewhere the chances are sampled, in several batches, whose spread tells how
//! far they can be trusted. Either is done in short stints, so that a page can work through a few at a time.

mod fitting;

use std::collections::VecDeque;

use self::fitting::{Count, Counted, FittingFleets};
use crate::{
    rng::Seed,
    sea::{Area, Cell, Chart, Log, Odds, Outcome, PlacingStyle, Shot, Side, computer::best, ships::Symmetry},
};

const BATCHES: usize = 12;
const SAMPLES_IN_A_BATCH: u32 = 500;
/// A better cell must lead by this many standard errors. It is many because the best of up to 100 cells is picked.
const STANDARD_ERRORS: f64 = 4.0;
/// A better cell must also lead by this much, so that the two chances differ as whole percentages.
const LEAST_LEAD: f64 = 0.01;

#[derive(Debug, Clone, PartialEq)]
pub struct Appraisal {
    pub shot: Shot,
    /// The cells of the volley that the shot was part of.
    pub volley: Area,
    /// What the shooter knew before that volley.
    pub chart: Chart,
    pub odds: Odds,
    /// Whether the chances come from every fleet that fits, and not from a sample.
    pub is_exact: bool,
    /// The cells that may hold a deck, however small their chance is.
    pub possible: Area,
    /// The likeliest cell outside the volley, if its chance was surely higher than the shot's.
    pub better: Option<Cell>,
}

impl Appraisal {
    /// Appraises each shot of a volley. An exact count comes as a single batch.
    fn of_volley(shots: &[Shot], chart: Chart, style: PlacingStyle, batches: &[Odds]) -> Vec<Self> {
        let mut odds = Odds::default();
        for batch in batches {
            odds.add(batch);
        }
        let is_exact = batches.len() == 1;
        // The admiral's style leaves out legal fleets, which the player could not know.
        let possible = if is_exact && style != PlacingStyle::Packed {
            Area::ALL.cells().filter(|&cell| odds.at(cell) > 0.0).collect()
        } else {
            chart.deduce().possible
        };
        let volley: Area = shots.iter().map(|shot| shot.cell).collect();
        let appraise =
            |&shot| Self { shot, volley, chart, odds: odds.clone(), is_exact, possible, better: None };
        let mut appraisals: Vec<Self> = shots.iter().map(appraise).collect();
        // Each cell is advised once: the best in place of the worst shot, and so on.
        let mut worst_first: Vec<&mut Self> = appraisals.iter_mut().collect();
        worst_first.sort_by(|one, other| odds.at(one.shot.cell).total_cmp(&odds.at(other.shot.cell)));
        let mut others = Area::ALL - chart.shot() - volley;
        for appraisal in worst_first {
            let likeliest = best(others, |cell| odds.at(cell));
            appraisal.better = likeliest.cells().find(|&cell| appraisal.is_surely_worse_than(cell, batches));
            others = others - appraisal.better.into_iter().collect();
        }
        appraisals
    }

    fn is_surely_worse_than(&self, cell: Cell, batches: &[Odds]) -> bool {
        let lead_in = |odds: &Odds| odds.at(cell) - odds.at(self.shot.cell);
        let lead = lead_in(&self.odds);
        let squares: f64 = batches.iter().map(|batch| lead_in(batch) - lead).map(|off| off * off).sum();
        let squared_error = squares / (BATCHES * (BATCHES - 1)) as f64;
        lead >= LEAST_LEAD && lead * lead > STANDARD_ERRORS * STANDARD_ERRORS * squared_error
    }

    /// The chance in whole percent. It is 0 only where no deck can be, and it is never rounded up to 100.
    pub fn percent(&self, cell: Cell) -> Percent {
        match (self.odds.at(cell) * 100.0 + 0.5) as u8 {
            0 if self.possible.has(cell) => Percent::BelowOne,
            100 if self.odds.at(cell) < 1.0 - 1e-9 => Percent::Whole(99),
            whole => Percent::Whole(whole),
        }
    }

    /// The chance of a hit that the shot gave away.
    pub fn cost(&self) -> f64 {
        self.better.map_or(0.0, |better| self.odds.at(better) - self.odds.at(self.shot.cell))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Percent {
    Whole(u8),
    BelowOne,
}

/// One side's shots, appraised in order.
#[derive(Debug, Clone)]
pub struct Review {
    /// The volleys that are still to be appraised.
    volleys: VecDeque<Vec<Shot>>,
    /// How the side that was shot at places.
    style: PlacingStyle,
    appraisals: Vec<Appraisal>,
    /// What was known before the next of those volleys, and the work on it so far.
    chart: Chart,
    fleets: Option<FittingFleets>,
    count: Option<Count>,
    batches: Vec<Odds>,
}

impl Review {
    pub fn new(log: &Log, side: Side, style: PlacingStyle) -> Self {
        Self {
            volleys: log.volleys(side).map(<[Shot]>::to_vec).collect(),
            style,
            appraisals: Vec::new(),
            chart: Chart::new(log.terms().ruleset, log.terms().announces),
            fleets: None,
            count: None,
            batches: Vec::new(),
        }
    }

    pub fn shot_count(&self) -> usize {
        self.appraisals.len() + self.volleys.iter().map(Vec::len).sum::<usize>()
    }

    pub fn is_complete(&self) -> bool {
        self.volleys.is_empty()
    }

    /// Does one short stint of the appraisal.
    pub fn work(&mut self) {
        let Some(volley) = self.volleys.front() else { return };
        let Some(fleets) = &self.fleets else {
            self.count = self.fleets.insert(FittingFleets::new(self.style, &self.chart)).begin_count();
            return;
        };
        let (mut batch, is_last) = match self.count.take().map(|count| fleets.continue_count(count)) {
            Some(Counted::Partly(count)) => {
                self.count = Some(count);
                return;
            }
            Some(Counted::All(odds)) => (odds, true),
            Some(Counted::TooMany) | None => {
                let mut rng = Seed((self.appraisals.len() * BATCHES + self.batches.len()) as u64).rng();
                (fleets.sample(SAMPLES_IN_A_BATCH, &mut rng), self.batches.len() + 1 == BATCHES)
            }
        };
        let symmetries: Vec<_> =
            Symmetry::all().filter(|&symmetry| self.chart.is_symmetric(symmetry)).collect();
        batch.average_over(|cell| symmetries.iter().map(|symmetry| symmetry.of_cell(cell)).collect());
        self.batches.push(batch);
        if is_last {
            self.appraisals.extend(Appraisal::of_volley(volley, self.chart, self.style, &self.batches));
            volley.iter().for_each(|shot| self.chart.record(shot.cell, shot.outcome));
            self.volleys.pop_front();
            self.fleets = None;
            self.batches.clear();
        }
    }

    pub fn appraisals(&self) -> &[Appraisal] {
        &self.appraisals
    }

    /// The places in [`Self::appraisals`] of up to three shots that gave the most away, the worst first.
    pub fn costliest(&self) -> Vec<usize> {
        let cost = |index: &usize| self.appraisals[*index].cost();
        let mut costly: Vec<usize> = (0..self.appraisals.len()).filter(|index| cost(index) > 0.0).collect();
        costly.sort_by(|one, other| cost(one).total_cmp(&cost(other)));
        costly.into_iter().rev().take(3).collect()
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary::default();
        for appraisal @ Appraisal { shot, odds, .. } in &self.appraisals {
            summary.hits += u32::from(shot.outcome != Outcome::Miss);
            summary.expected += odds.at(shot.cell);
            summary.attainable += odds.at(shot.cell) + appraisal.cost();
        }
        summary
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Summary {
    pub hits: u32,
    /// The hits that the chosen cells would give on average.
    pub expected: f64,
    /// The hits that the best cell at each shot would give on average.
    pub attainable: f64,
}

impl Summary {
    /// The share of the best chances that were taken, from 0 to 1.
    pub fn skill(self) -> f64 {
        if self.attainable > 0.0 { self.expected / self.attainable } else { 0.0 }
    }

    /// Hits beyond what the chosen cells deserved.
    pub fn luck(self) -> f64 {
        f64::from(self.hits) - self.expected
    }
}
