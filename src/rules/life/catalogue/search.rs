//! Finds entries by their names, their discoverers and their behaviour.

use super::{Catalogue, Entry, Kind, key};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Query {
    /// A name or a part of one, or words such as `gosper 1970`, `p30` and `c/4`.
    pub text: String,
    pub kind: Option<Kind>,
    pub period: Option<u64>,
    /// As [`Entry::speed`] gives it.
    pub speed: Option<(u64, u64)>,
    /// The most cells along either side.
    pub side: Option<i64>,
}

impl Query {
    fn admits(&self, entry: &Entry) -> bool {
        self.kind.is_none_or(|kind| kind == entry.kind)
            && self.period.is_none_or(|period| Some(period) == entry.period)
            && self.speed.is_none_or(|speed| Some(speed) == entry.speed())
            && self.side.is_none_or(|side| entry.size.iter().all(|&own| own <= side))
    }
}

/// How well an entry answers a text. The lower, the better.
fn rank(entry: &Entry, whole: &str, words: &[String]) -> Option<usize> {
    // A word that ends in a digit is whole, or `p3` would find `p30`.
    let has_word = |word: &String| {
        let is_whole = word.ends_with(|last: char| last.is_ascii_digit());
        entry.words.iter().any(|own| if is_whole { own == word } else { own.starts_with(word) })
    };
    let tests = [
        entry.keys[0] == whole,
        entry.keys.iter().any(|key| key == whole),
        entry.keys[0].starts_with(whole),
        words.iter().all(has_word),
        entry.keys.iter().any(|key| key.contains(whole)),
    ];
    tests.iter().position(|&holds| holds)
}

/// Whether each word is a slip of one letter away from a word or a name of the entry.
fn is_nearly(entry: &Entry, words: &[String]) -> bool {
    let is_near = |word: &String, own: &String| {
        own.len().abs_diff(word.len()) <= 2 && strsim::osa_distance(word, own) <= usize::from(word.len() > 3)
    };
    words.iter().all(|word| entry.words.iter().chain(&entry.keys).any(|own| is_near(word, own)))
}

impl Catalogue {
    /// The places in [`Self::entries`] of those that answer a query. The best answers come first, then the ready
    /// figures, and then the rest by the alphabet. A text that finds nothing is taken to be misspelt.
    pub fn search(&self, query: &Query) -> Vec<usize> {
        let (whole, words): (_, Vec<_>) = (key(&query.text), query.text.split([' ', '-']).map(key).collect());
        let found = self.ranked(query, &|entry| rank(entry, &whole, &words));
        if found.is_empty() {
            self.ranked(query, &|entry| {
                is_nearly(entry, &words).then(|| strsim::osa_distance(&whole, &entry.keys[0]))
            })
        } else {
            found
        }
    }

    fn ranked(&self, query: &Query, rank: &dyn Fn(&Entry) -> Option<usize>) -> Vec<usize> {
        let admitted = self.entries.iter().enumerate().filter(|(_, entry)| query.admits(entry));
        let order = |(place, entry): (usize, &Entry)| {
            let begins_with_a_digit = entry.name.starts_with(|first: char| first.is_ascii_digit());
            Some((rank(entry)?, entry.figure.is_none(), begins_with_a_digit, place))
        };
        let mut found: Vec<_> = admitted.filter_map(order).collect();
        found.sort_unstable();
        found.into_iter().map(|(.., place)| place).collect()
    }
}
