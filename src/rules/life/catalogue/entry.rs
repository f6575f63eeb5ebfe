//! One named pattern, and what Identify has computed of it.

use serde::Deserialize;

use super::key;
use crate::life::{
    Board, Cells, Edges, Point, Rule,
    figures::{Behaviour, Figure},
    formats::read_runs,
    speed,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Still,
    Oscillator,
    Spaceship,
    Gun,
    Settles,
    Dies,
    /// The pattern neither repeats, dies nor settles as far as Identify looks. Most such patterns grow.
    #[default]
    Unknown,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub name: String,
    pub other_names: Vec<String>,
    pub discoverers: Vec<String>,
    pub year: Option<u16>,
    runs: String,
    pub size: [i64; 2],
    pub population: u128,
    pub kind: Kind,
    pub period: Option<u64>,
    /// How far a spaceship moves in a period.
    pub shift: Option<[i64; 2]>,
    pub lifespan: Option<u64>,
    pub apgcode: Option<String>,
    pub gun_code: Option<String>,
    /// The ready figure that the entry stands for.
    #[serde(skip)]
    pub figure: Option<&'static Figure>,
    /// The keys of its names, with its own first.
    #[serde(skip)]
    pub(super) keys: Vec<String>,
    /// The key of each word that a search can find it by.
    #[serde(skip)]
    pub(super) words: Vec<String>,
}

impl Entry {
    /// `namesake` gives its names, and its codes too if it behaves as the figure does.
    pub(super) fn of_figure(figure: &'static Figure, namesake: Option<Self>) -> Self {
        let blank = Self::default();
        let behaviour = match figure.behaviour {
            Behaviour::Still => Self { kind: Kind::Still, period: Some(1), ..blank },
            Behaviour::Oscillates { period } => {
                Self { kind: Kind::Oscillator, period: Some(period), ..blank }
            }
            Behaviour::Flies { period, along, across } => {
                Self { kind: Kind::Spaceship, period: Some(period), shift: Some([along, across]), ..blank }
            }
            Behaviour::Fires { period } => Self { kind: Kind::Gun, period: Some(period), ..blank },
            Behaviour::Dies { at } => Self { kind: Kind::Dies, lifespan: Some(at), ..blank },
            Behaviour::Settles { at, .. } => Self { kind: Kind::Settles, lifespan: Some(at), ..blank },
            Behaviour::Grows { .. } | Behaviour::Reaches { .. } => blank,
        };
        let Self { name, mut other_names, apgcode, gun_code, kind, period, .. } =
            namesake.unwrap_or_default();
        other_names.push(name);
        other_names.retain(|name| !name.is_empty() && key(name) != key(figure.name));
        let [apgcode, gun_code] = [apgcode, gun_code]
            .map(|code| code.filter(|_| (kind, period) == (behaviour.kind, behaviour.period)));
        let cells = figure.board().cells;
        let bounds = cells.bounds().unwrap_or_default();
        let mut entry = Self {
            name: figure.name.to_owned(),
            other_names,
            size: [bounds.width(), bounds.height()],
            population: cells.population(),
            apgcode,
            gun_code,
            figure: Some(figure),
            ..behaviour
        };
        entry.index();
        entry
    }

    /// Makes the keys and the words.
    pub(super) fn index(&mut self) {
        for name in [self.name.clone()].into_iter().chain(self.other_names.clone()) {
            self.add_name(&name);
        }
        self.words.extend(self.credit().split([' ', '-']).map(key));
        self.words.extend(self.period.map(|period| format!("p{period}")));
        self.words.extend(
            self.speed().map(
                |(cells, time)| {
                    if cells == 1 { format!("c{time}") } else { format!("{cells}c{time}") }
                },
            ),
        );
    }

    pub(super) fn add_name(&mut self, name: &str) {
        self.keys.push(key(name));
        self.words.extend(name.split([' ', '-']).map(key));
    }

    /// The discoverers and the year, as far as they are known.
    pub fn credit(&self) -> String {
        let year = self.year.map(|year| year.to_string());
        let own = || Vec::from_iter(self.discoverers.iter().cloned().chain(year)).join(", ");
        self.figure.map_or_else(own, |figure| figure.credit.to_owned())
    }

    /// A spaceship's speed in its lowest terms: so many cells in so many generations.
    pub fn speed(&self) -> Option<(u64, u64)> {
        self.period.zip(self.shift).map(|(period, [x, y])| speed(period, Point::new(x, y)))
    }

    /// Whether the pattern comes back to its shape, and so can stand among others.
    pub fn is_periodic(&self) -> bool {
        matches!(self.kind, Kind::Still | Kind::Oscillator | Kind::Spaceship)
    }

    pub fn cells(&self) -> Cells {
        let own = || read_runs(&self.runs, Rule::LIFE).unwrap_or_default();
        self.figure.map_or_else(own, |figure| figure.board().cells)
    }

    /// The pattern alone on the endless plane.
    pub fn board(&self) -> Board {
        Board::new(self.cells(), Rule::LIFE, Edges::Endless)
    }
}
