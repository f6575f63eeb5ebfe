//! What some soups have left.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use crate::life::census::Unsettled;

/// Fewer soups than this count as this many when a rule is judged, so that one growing soup does not condemn it.
const TRIAL_SOUPS: u64 = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    pub objects: u64,
    pub first_soup: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Methuselah {
    pub soup: u64,
    pub lifespan: u64,
}

/// A soup that was given up after some generations.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stray {
    pub soup: u64,
    pub generations: u64,
}

/// The soups that were given up for one reason: how many they are, and the first of them.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Strays {
    pub count: u64,
    pub first: Vec<Stray>,
}

impl Strays {
    pub const LISTED: usize = 50;

    fn add(&mut self, other: Self) {
        self.count += other.count;
        self.first.extend(other.first);
        self.first.sort_unstable();
        self.first.truncate(Self::LISTED);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub soups: u64,
    /// A count for each apgcode.
    pub census: BTreeMap<String, Count>,
    /// The soups that took longest to settle, the longest first.
    pub methuselahs: Vec<Methuselah>,
    pub growing: Strays,
    /// The soups that neither settled nor grew.
    pub unsettled: Strays,
}

impl Tally {
    pub const METHUSELAHS: usize = 5;

    pub fn add(&mut self, other: Self) {
        self.soups += other.soups;
        other.census.iter().for_each(|(apgcode, &count)| self.count(apgcode, count));
        other.methuselahs.into_iter().for_each(|methuselah| self.rank(methuselah));
        self.growing.add(other.growing);
        self.unsettled.add(other.unsettled);
    }

    pub(super) fn count(&mut self, apgcode: &str, count: Count) {
        if let Some(known) = self.census.get_mut(apgcode) {
            known.objects += count.objects;
            known.first_soup = known.first_soup.min(count.first_soup);
        } else {
            self.census.insert(apgcode.to_owned(), count);
        }
    }

    pub(super) fn rank(&mut self, methuselah: Methuselah) {
        self.methuselahs.push(methuselah);
        self.methuselahs.sort_unstable_by_key(|methuselah| (Reverse(methuselah.lifespan), methuselah.soup));
        self.methuselahs.truncate(Self::METHUSELAHS);
    }

    pub(super) fn give_up(&mut self, soup: u64, Unsettled { generations, is_growing }: Unsettled) {
        let strays = if is_growing { &mut self.growing } else { &mut self.unsettled };
        strays.add(Strays { count: 1, first: vec![Stray { soup, generations }] });
    }

    /// A soup that settles sooner than this cannot be among the methuselahs.
    pub fn lifespan_to_match(&self) -> u64 {
        self.methuselahs.get(Self::METHUSELAHS - 1).map_or(0, |last| last.lifespan)
    }

    pub fn objects(&self) -> u64 {
        self.census.values().map(|count| count.objects).sum()
    }

    /// Of objects that are as rare as each other, the one that was found last comes first.
    pub fn rarest_first(&self) -> Vec<(&str, Count)> {
        let mut rows: Vec<_> =
            self.census.iter().map(|(apgcode, &count)| (apgcode.as_str(), count)).collect();
        rows.sort_by_key(|(_, count)| (count.objects, Reverse(count.first_soup)));
        rows
    }

    /// Whether more than a quarter of the soups keep growing.
    pub fn is_explosive(&self) -> bool {
        4 * self.growing.count > self.soups.max(TRIAL_SOUPS)
    }
}
