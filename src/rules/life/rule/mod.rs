//! The rules that decide each cell's next state.

mod adoption;
mod colours;
mod file;
mod gradient;
mod hensel;
mod larger;
mod named;
mod notation;
mod states;
mod table;

use std::sync::Arc;

pub use file::RuleFile;
pub(super) use file::{in_sections, name_in};
pub use gradient::Colour;
pub use larger::Larger;
pub use named::NAMED_RULES;
use serde::{Deserialize, Serialize};
pub(super) use states::{SUPER_STATES, StateSet, WALL, next_state};
pub(super) use table::ARRANGEMENTS;
pub use table::{Neighbourhood, Table};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Plain(Table),
    /// A table and a count of states. Only state 1 is alive, and a cell that dies goes through the higher states.
    Generations(Table, u16),
    /// The odd states are alive, and the others remember where cells have been.
    History(Table),
    /// History with more kinds of mark: see [`states`].
    Super(Table),
    File(Arc<RuleFile>),
    /// Larger than Life, whose states are those of Generations.
    Larger(Arc<Larger>),
}

impl Rule {
    pub const LIFE: Self = Self::Plain(Table::LIFE);

    pub fn neighbourhood(&self) -> Neighbourhood {
        match self {
            Self::Plain(table) | Self::Generations(table, _) | Self::History(table) | Self::Super(table) => {
                table.neighbourhood
            }
            Self::File(file) => file.neighbourhood(),
            Self::Larger(_) => Neighbourhood::Moore,
        }
    }

    /// How far away a neighbour can be.
    pub fn range(&self) -> i64 {
        if let Self::Larger(larger) = self { larger.range.into() } else { 1 }
    }

    pub fn states(&self) -> u16 {
        match self {
            Self::Plain(_) => 2,
            Self::Generations(_, states) => *states,
            Self::History(_) => 7,
            Self::Super(_) => SUPER_STATES,
            Self::File(file) => file.states,
            Self::Larger(larger) => larger.states,
        }
    }

    /// Whether this is a History or Super rule: a two-state rule whose other states are marks and walls.
    pub(super) fn has_marks(&self) -> bool {
        matches!(self, Self::History(_) | Self::Super(_))
    }

    /// The two-state rule that a History or Super rule records. Any other rule comes back unchanged.
    pub fn without_marks(&self) -> Self {
        if let Self::History(table) | Self::Super(table) = self { Self::Plain(*table) } else { self.clone() }
    }

    /// The state that people mostly draw: wire in WireWorld, and otherwise 1.
    pub(super) fn usual_state(&self) -> u8 {
        if matches!(self, Self::File(file) if file.states == 4 && file.name() == "WireWorld") { 3 } else { 1 }
    }

    /// Whether a cell in this state counts as a neighbour. A rule file does not say, so there any state but 0 does.
    pub fn is_alive(&self, state: u8) -> bool {
        match self {
            Self::History(_) | Self::Super(_) => state % 2 == 1,
            Self::File(_) => state != 0,
            _ => state == 1,
        }
    }

    /// Whether the rule has B0, birth with no neighbours, so that empty space comes alive.
    pub fn has_b0(&self) -> bool {
        match self {
            Self::Plain(table) | Self::Generations(table, _) | Self::History(table) | Self::Super(table) => {
                table.lives(0)
            }
            Self::File(file) => file.has_b0,
            Self::Larger(larger) => larger.spans(false).any(|[least, _]| least == 0),
        }
    }

    /// A cell's next state, once its neighbours have decided whether it should live. Super rules and rule files need
    /// more than that, and do not use this function.
    pub(super) fn fate(&self, state: u8, should_live: bool) -> u8 {
        match (self, state, should_live) {
            (_, 0, _) | (_, 1, true) => should_live.into(),
            (Self::History(_), 1 | 2, _) => 2 - u8::from(should_live),
            (Self::History(_), 4, true) => 3,
            (Self::History(_), 3 | 5, false) => 4,
            (Self::History(_), ..) => state,
            _ => ((u16::from(state) + 1) % self.states()) as u8,
        }
    }

    /// The text of the rule file that must go wherever this rule does. WireWorld needs none.
    pub fn file_text(&self) -> Option<&str> {
        let Self::File(file) = self else { return None };
        Some(file.text()).filter(|&text| text != named::WIREWORLD)
    }
}
