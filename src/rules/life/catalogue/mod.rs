//! The catalogue of named patterns: the ready figures, and the facts of a data file that is loaded when wanted.

mod entry;
mod search;

use serde::Deserialize;

pub use self::{
    entry::{Entry, Kind},
    search::Query,
};
use super::{
    Cells,
    census::shape_code,
    figures::{FIGURES, Figure},
    identify::Identity,
};

#[derive(Debug, Deserialize)]
pub struct Catalogue {
    /// The work that the facts come from and its licence, each with its address.
    pub source: String,
    pub address: String,
    pub licence: String,
    pub licence_address: String,
    entries: Vec<Entry>,
}

/// What is left of a name when its case, its spaces and its signs are ignored.
pub fn key(name: &str) -> String {
    let letters = name.chars().filter(|symbol| symbol.is_alphanumeric()).flat_map(char::to_lowercase);
    letters.map(|letter| if letter == 'ё' { 'е' } else { letter }).collect()
}

impl Catalogue {
    /// Reads the data file. `translations` pairs English names with names that are to be found too.
    pub fn read(json: &str, translations: &[(&str, &str)]) -> Option<Self> {
        let mut catalogue: Self = serde_json::from_str(json).ok()?;
        catalogue.entries.iter_mut().for_each(Entry::index);
        for figure in FIGURES {
            catalogue.add_figure(figure);
        }
        for (name, translation) in translations {
            if let Some(place) = catalogue.place_of(name) {
                catalogue.entries[place].add_name(translation);
            }
        }
        Some(catalogue)
    }

    /// A figure takes the place of the entry that has its name, and takes over that entry's other names.
    fn add_figure(&mut self, figure: &'static Figure) {
        let namesake = self.place_of(figure.name).map(|place| self.entries.remove(place));
        self.entries.push(Entry::of_figure(figure, namesake));
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// An entry's own name comes before another's other name.
    fn place_of(&self, name: &str) -> Option<usize> {
        let key = key(name);
        let own = self.entries.iter().position(|entry| entry.keys[0] == key);
        own.or_else(|| self.entries.iter().position(|entry| entry.keys.contains(&key)))
    }

    pub fn named(&self, name: &str) -> Option<&Entry> {
        self.place_of(name).map(|place| &self.entries[place])
    }

    /// The entry that has an apgcode, or the code of a gun. A figure comes before any other.
    pub fn with_code(&self, code: &str) -> Option<&Entry> {
        let has_it = |entry: &&Entry| {
            entry.apgcode.as_ref().or(entry.gun_code.as_ref()).is_some_and(|own| own == code)
        };
        self.entries.iter().filter(has_it).min_by_key(|entry| entry.figure.is_none())
    }

    /// The entry for some cells of Life that have been identified. What repeats is known in any phase, and anything
    /// else as it begins. All are known in any orientation.
    pub fn recognise(&self, cells: &Cells, identity: &Identity) -> Option<&Entry> {
        let code = match identity {
            Identity::Periodic(periodic) => periodic.apgcode.as_deref().ok(),
            Identity::Gun { code, .. } => code.as_deref(),
            _ => None,
        };
        code.and_then(|code| self.with_code(code)).or_else(|| self.with_shape(cells))
    }

    fn with_shape(&self, cells: &Cells) -> Option<&Entry> {
        let bounds = cells.bounds()?;
        let sizes = [[bounds.width(), bounds.height()], [bounds.height(), bounds.width()]];
        let alike = self
            .entries
            .iter()
            .filter(|entry| entry.population == cells.population() && sizes.contains(&entry.size));
        let same = alike
            .filter(|entry| shape_code(&entry.cells()).is_some_and(|code| Some(code) == shape_code(cells)));
        same.min_by_key(|entry| entry.figure.is_none())
    }
}
