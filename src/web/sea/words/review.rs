//! What a review says.

use kletka::sea::{Appraisal, Percent, Review};

use super::outcome;
use crate::text::{Lang, Phrase, Say, Tenths, sea as t};

pub fn percent(chance: f64) -> u8 {
    (chance * 100.0 + 0.5) as u8
}

impl Say for Percent {
    fn say(&self, _: Lang) -> String {
        match self {
            Self::Whole(percent) => percent.to_string(),
            Self::BelowOne => "<1".to_owned(),
        }
    }
}

pub fn account(appraisal: &Appraisal, step: usize, shots: usize) -> Phrase {
    let Appraisal { shot, volley, better, .. } = appraisal;
    let best = better.unwrap_or(shot.cell);
    let text = match better {
        None => t::BEST_SHOT,
        Some(_) if volley.len() > 1 => t::rulesets::OTHER_SHOT,
        Some(_) => t::OTHER_SHOT,
    };
    text.with(&[
        &(step + 1),
        &shots,
        &shot.cell,
        &appraisal.percent(shot.cell),
        &outcome(shot.outcome),
        &best,
        &appraisal.percent(best),
    ])
}

pub fn working(review: &Review) -> Phrase {
    t::WORKING.with(&[&review.appraisals().len(), &review.shot_count()])
}

/// What stands before the list of the costliest shots, of which there are `count`.
pub fn costliest(review: &Review, count: usize) -> Phrase {
    match (review.is_complete(), count) {
        (false, _) => working(review),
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
