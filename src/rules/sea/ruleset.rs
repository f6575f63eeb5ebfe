//! The rules of a game as one value: the fleet, whether ships may touch, the turn, and what a shooter is told.

use super::Area;

pub(super) const MOST_SHIPS: usize = 10;
pub(super) const LONGEST_SHIP: u8 = 5;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(clap::ValueEnum))]
pub enum Ruleset {
    #[default]
    School,
    Classic,
    Salvo,
}

/// What a side does when its turn has come.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    UntilAMiss,
    OneShot,
    /// A shot for each ship afloat, all called before any is answered. The side that shot second has the last turn.
    Salvo,
}

/// What a ship is called, where ships have names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
}

struct Definition {
    ships: &'static [u8],
    classes: &'static [Class],
    may_touch: bool,
    turn: Turn,
    /// Otherwise the players choose whether sinkings are announced.
    always_announces: bool,
}

const SCHOOL: Definition = Definition {
    ships: &[4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
    classes: &[],
    may_touch: false,
    turn: Turn::UntilAMiss,
    always_announces: false,
};
const CLASSIC: Definition = Definition {
    ships: &[5, 4, 3, 3, 2],
    classes: &[Class::Carrier, Class::Battleship, Class::Cruiser, Class::Submarine, Class::Destroyer],
    may_touch: true,
    turn: Turn::OneShot,
    always_announces: true,
};
const SALVO: Definition = Definition { turn: Turn::Salvo, ..CLASSIC };

impl Ruleset {
    /// Links name a ruleset by its place here, so a new one goes at the end.
    pub const ALL: [Self; 3] = [Self::School, Self::Classic, Self::Salvo];

    fn definition(self) -> &'static Definition {
        match self {
            Self::School => &SCHOOL,
            Self::Classic => &CLASSIC,
            Self::Salvo => &SALVO,
        }
    }

    /// The number of decks of each ship, largest first.
    pub fn ships(self) -> &'static [u8] {
        self.definition().ships
    }

    /// The name of each ship, in the same order. The list is empty where ships have no names.
    pub fn classes(self) -> &'static [Class] {
        self.definition().classes
    }

    pub fn class(self, index: usize) -> Option<Class> {
        self.classes().get(index).copied()
    }

    pub(super) fn names_ships(self) -> bool {
        !self.classes().is_empty()
    }

    pub fn may_touch(self) -> bool {
        self.definition().may_touch
    }

    pub fn turn(self) -> Turn {
        self.definition().turn
    }

    pub fn always_announces(self) -> bool {
        self.definition().always_announces
    }

    pub fn decks(self) -> u32 {
        self.ships().iter().copied().map(u32::from).sum()
    }

    /// The cells that ships on these decks take from every other ship.
    pub(super) fn clearance(self, decks: Area) -> Area {
        if self.may_touch() { decks } else { decks.halo() }
    }

    pub(super) fn counts(self) -> ShipCounts {
        let mut counts = ShipCounts::default();
        self.ships().iter().for_each(|&size| counts.0[usize::from(size - 1)] += 1);
        counts
    }
}

/// How many ships there are of each size.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct ShipCounts([u8; LONGEST_SHIP as usize]);

impl ShipCounts {
    pub fn of(self, size: u8) -> u8 {
        self.0[usize::from(size - 1)]
    }

    /// The sizes of which there is a ship, smallest first.
    pub fn sizes(self) -> impl DoubleEndedIterator<Item = u8> {
        (1..=LONGEST_SHIP).filter(move |&size| self.of(size) > 0)
    }

    /// A friend who lies can sink a ship that the fleet does not have, which changes nothing.
    pub fn without(mut self, ship: Area) -> Self {
        if let Some(count) = self.0.get_mut(ship.len() as usize - 1) {
            *count = count.saturating_sub(1);
        }
        self
    }

    pub fn one_deckers(mut self) -> Self {
        self.0[1..].fill(0);
        self
    }
}
