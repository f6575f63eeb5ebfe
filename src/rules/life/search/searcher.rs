//! Runs soups.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Count, Methuselah, Soups, Tally};
use crate::life::{
    Rect,
    census::{Classifier, Unsettled},
    engine::Universe,
};

/// One thread's next piece of work.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub soups: Range<u64>,
    /// The exact lifespan takes time to find, and is not needed for a soup that settles sooner than this.
    pub lifespan_to_match: u64,
}

/// When and where an object appears in a soup.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub generation: u64,
    pub place: Rect,
}

/// The apgcode of each object that a soup leaves, unless the soup was given up.
type Fate<'a> = Result<&'a [&'a str], Unsettled>;

/// ```
/// use kletka::life::{Rule, search::{Batch, Searcher, Soups}};
///
/// let mut searcher = Searcher::new(Soups::new(&Rule::LIFE, "k_kletka").unwrap());
/// let tally = searcher.search(Batch { soups: 0..2, lifespan_to_match: 0 }, &mut |_, _| {});
/// assert_eq!(tally.census["xp2_7"].objects, 9);
/// ```
pub struct Searcher {
    soups: Soups,
    classifier: Classifier,
}

impl Searcher {
    pub fn new(soups: Soups) -> Self {
        Self { classifier: Classifier::new(&soups.board(0)).expect("the soups' rule has a census"), soups }
    }

    pub fn soups(&self) -> &Soups {
        &self.soups
    }

    fn universe(&self, soup: u64) -> Universe {
        self.classifier.universe(&self.soups.cells(soup))
    }

    /// `see` is told the fate of each soup.
    pub fn search(&mut self, batch: Batch, see: &mut dyn FnMut(u64, Fate)) -> Tally {
        let mut tally = Tally::default();
        for soup in batch.soups {
            tally.soups += 1;
            match self.classifier.settle(self.universe(soup)) {
                Ok(ash) => {
                    let apgcodes: Vec<_> = ash.objects.iter().map(|object| object.apgcode()).collect();
                    for apgcode in &apgcodes {
                        tally.count(apgcode, Count { objects: 1, first_soup: soup });
                    }
                    if ash.generation >= batch.lifespan_to_match.max(tally.lifespan_to_match()) {
                        tally.rank(Methuselah { soup, lifespan: ash.lifespan(&self.universe(soup)) });
                    }
                    see(soup, Ok(&apgcodes));
                }
                Err(unsettled) => {
                    tally.give_up(soup, unsettled);
                    see(soup, Err(unsettled));
                }
            }
        }
        tally
    }

    /// Finds the first object of a kind to form in a soup, among those that it leaves.
    pub fn locate(&mut self, soup: u64, apgcode: &str) -> Option<Sighting> {
        let start = self.universe(soup);
        let ash = self.classifier.settle(start.clone()).ok()?;
        let of_kind = ash.objects.iter().filter(|object| object.apgcode() == apgcode);
        let births = of_kind.map(|object| (ash.birth_of(object, &start), object));
        let (generation, object) = births.min_by_key(|&(generation, _)| generation)?;
        Some(Sighting { generation, place: Rect::around(ash.cells_of(object, generation))? })
    }
}
