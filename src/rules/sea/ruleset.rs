//! The rules of a game as one value: the fleet, whether ships may touch, and the turn.

use super::Area;

pub(super) const MOST_SHIPS: usize = 10;
pub(super) const LONGEST_SHIP: u8 = 5;

/// How long a side goes on shooting.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    UntilAMiss,
    Shots(u8),
}

impl Turn {
    pub(super) fn is_over(self, shots_fired: usize, was_last_a_miss: bool) -> bool {
        match self {
            Self::UntilAMiss => was_last_a_miss,
            Self::Shots(shots) => shots_fired >= usize::from(shots),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ruleset {
    ships: &'static [u8],
    pub may_touch: bool,
    pub turn: Turn,
}

impl Ruleset {
    /// The rules that the page offers. Saves, links and the online protocol name no rules, and mean these.
    pub const SCHOOL: Self = Self::new(&[4, 3, 3, 2, 2, 2, 1, 1, 1, 1], false, Turn::UntilAMiss);

    pub const fn new(ships: &'static [u8], may_touch: bool, turn: Turn) -> Self {
        assert!(ships.len() <= MOST_SHIPS && ships[0] <= LONGEST_SHIP);
        Self { ships, may_touch, turn }
    }

    /// The number of decks of each ship, largest first.
    pub fn ships(self) -> &'static [u8] {
        self.ships
    }

    pub fn decks(self) -> u32 {
        self.ships.iter().copied().map(u32::from).sum()
    }

    /// The cells that ships on these decks take from every other ship.
    pub(super) fn clearance(self, decks: Area) -> Area {
        if self.may_touch { decks } else { decks.halo() }
    }

    /// Whether the admiral's tables apply. They were worked out for one fleet, whose ships never touch.
    pub(super) fn has_school_fleet(self) -> bool {
        Self { turn: Self::SCHOOL.turn, ..self } == Self::SCHOOL
    }

    pub(super) fn counts(self) -> ShipCounts {
        let mut counts = ShipCounts::default();
        self.ships.iter().for_each(|&size| counts.0[usize::from(size - 1)] += 1);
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
