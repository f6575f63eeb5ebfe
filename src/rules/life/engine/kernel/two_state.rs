//! The quickest kernels for a two-state rule, for the engines that hold rows in vectors of four words.

use wide::u32x4;

use super::{Lookup, Totalistic};
use crate::life::rule::Table;

/// A two-state rule as a kernel for even generations and a kernel for odd ones.
pub enum TwoStateRule {
    Conway,
    Totalistic(Box<[Totalistic<u32x4>; 2]>),
    Lookups([Lookup; 2]),
}

impl TwoStateRule {
    pub fn new(tables: [Table; 2]) -> Self {
        match tables.map(|table| table.counts()) {
            _ if tables == [Table::LIFE; 2] => Self::Conway,
            [Some(even), Some(odd)] => Self::Totalistic(Box::new([even, odd].map(Totalistic::new))),
            _ => Self::Lookups(tables.map(Lookup::new)),
        }
    }
}
