//! What a review says.

use kletka::sea::{Appraisal, Review};

use super::outcome;
use crate::text::{Phrase, Tenths, sea as t};

pub fn percent(chance: f64) -> u8 {
    (chance * 100.0 + 0.5) as u8
}

pub fn account(Appraisal { shot, odds, better, .. }: &Appraisal, step: usize, shots: usize) -> Phrase {
    let best = better.unwrap_or(shot.cell);
    if better.is_some() { t::OTHER_SHOT } else { t::BEST_SHOT }.with(&[
        &(step + 1),
        &shots,
        &shot.cell,
        &percent(odds.at(shot.cell)),
        &outcome(shot.outcome),
        &best,
        &percent(odds.at(best)),
    ])
}

/// What stands before the list of the costliest shots, of which there are `count`.
pub fn costliest(review: &Review, count: usize) -> Phrase {
    match (review.is_complete(), count) {
        (false, _) => t::WORKING.with(&[&review.appraisals().len(), &review.shot_count()]),
        (true, 0) => t::NOTHING_COSTLY.into(),
        (true, _) => t::COSTLIEST.into(),
    }
}

pub fn summary(review: &Review) -> Phrase {
    let summary = review.summary();
    let luck = if summary.luck() >= 0.0 { t::LUCKY } else { t::UNLUCKY }
        .with(&[&Tenths((summary.luck().abs() * 10.0 + 0.5) as u64)]);
    if review.shot_count() == 0 {
        t::NO_SHOTS.into()
    } else {
        t::SUMMARY.with(&[&percent(summary.skill()), &luck])
    }
}
