//! Objects and the outcomes of collisions in words.

use std::{cmp::Reverse, sync::Arc};

use kletka::life::{Rule, catalogue::Catalogue, census::Label, collision::Outcome};

use crate::text::{
    Phrase,
    life::{discovery as t, objects::name_of, workbench},
};

/// An outcome names no more kinds of object than this.
const MOST_KINDS: usize = 4;

/// Knows the objects of Life by name: the commonest always, and the rest once the catalogue has come.
#[derive(Clone)]
pub struct Names {
    is_life: bool,
    catalogue: Option<Arc<Catalogue>>,
}

impl Names {
    pub fn new(rule: &Rule, catalogue: Option<Arc<Catalogue>>) -> Self {
        Self { is_life: rule.without_marks() == Rule::LIFE, catalogue }
    }

    /// The catalogue, if it has come and is of this rule.
    pub fn catalogue(&self) -> Option<&Catalogue> {
        self.catalogue.as_deref().filter(|_| self.is_life)
    }

    pub fn name(&self, apgcode: &str) -> Option<Phrase> {
        let listed = || Some(super::catalogue::name(self.catalogue()?.with_code(apgcode)?));
        name_of(apgcode).filter(|_| self.is_life).map(Phrase::from).or_else(listed)
    }

    /// An object's name, or else its kind.
    pub fn describe(&self, apgcode: &str) -> Phrase {
        self.name(apgcode).unwrap_or_else(|| match Label::of(apgcode) {
            Some(Label::StillLife { population }) => t::STILL_LIFE.with(&[&population]),
            Some(Label::Oscillator { period }) => t::OSCILLATOR.with(&[&period]),
            Some(Label::Spaceship { period }) => t::SPACESHIP.with(&[&period]),
            None => t::OBJECT.into(),
        })
    }

    pub fn outcome(&self, outcome: &Outcome) -> Phrase {
        let (new, untouched) = match outcome {
            Outcome::Leaves { untouched, .. } => (notable_first(outcome), untouched),
            Outcome::Misses => return t::MISSES.into(),
            Outcome::Uncounted { population, needs_edges: true } => {
                return t::NEEDS_EDGES.with(&[population]);
            }
            Outcome::Uncounted { population, .. } => return t::UNCOUNTED.with(&[population]),
            Outcome::Eaten => return t::EATEN.into(),
            Outcome::Unsettled { is_growing: true } => return t::KEEPS_GROWING.into(),
            Outcome::Unsettled { is_growing: false } => return t::DOES_NOT_SETTLE.into(),
        };
        let counted = |&(apgcode, count): &(&str, usize)| match count {
            1 => self.describe(apgcode),
            _ => workbench::TALLY.with(&[&self.describe(apgcode), &count]),
        };
        let others = (new.len() > MOST_KINDS).then(|| t::OTHER_KINDS.with(&[&(new.len() - MOST_KINDS)]));
        let list = Phrase::joined(new.iter().take(MOST_KINDS).map(counted).chain(others), ", ");
        match (new.is_empty(), untouched) {
            (true, 0) => t::ALL_DIES.into(),
            (true, _) => t::UNTOUCHED.with(&[&t::NOTHING_NEW, untouched]),
            (false, 0) => list,
            (false, _) => t::UNTOUCHED.with(&[&list, untouched]),
        }
    }
}

/// The apgcodes and counts of the objects that a collision makes. A longer code is mostly a rarer object, and comes first.
pub fn notable_first(outcome: &Outcome) -> Vec<(&str, usize)> {
    let Outcome::Leaves { new, .. } = outcome else { return Vec::new() };
    let mut objects: Vec<_> = new.iter().map(|(apgcode, &count)| (apgcode.as_str(), count)).collect();
    objects.sort_by_key(|(apgcode, _)| Reverse(apgcode.len()));
    objects
}
