//! The rules that decide each cell's next state.

mod hensel;
mod named;
mod notation;
pub(super) mod table;

pub use named::NAMED_RULES;
use serde::{Deserialize, Serialize};
pub use table::{Neighbourhood, Table};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    Plain(Table),
}

/// Why a rule's text is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum RuleFault {
    #[error("it is in none of the notations, such as B3/S23")]
    Notation,
    #[error("a cell has only {0} neighbours")]
    Neighbours(u8),
    #[error("{0} neighbours have no arrangement {1:?}")]
    Letter(u8, char),
    #[error("MAP takes 86, 22 or 6 characters of Base64")]
    Map,
    #[error("a Wolfram rule is an even number up to 254")]
    Wolfram,
}

impl Rule {
    pub const LIFE: Self = Self::Plain(Table::LIFE);

    pub fn neighbourhood(&self) -> Neighbourhood {
        match self {
            Self::Plain(table) => table.neighbourhood,
        }
    }

    /// How far away a neighbour can be.
    pub fn range(&self) -> i64 {
        1
    }

    /// B0: empty space comes alive.
    pub fn fills_the_void(&self) -> bool {
        match self {
            Self::Plain(table) => table.lives(0),
        }
    }
}
