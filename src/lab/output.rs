//! What the commands' lines of JSON share.

use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;

use crate::Outcome;

pub fn line(report: &impl Serialize) -> Outcome {
    Ok(serde_json::to_string(report)?)
}

/// A number that is printed with this many decimal places.
pub struct Decimal<const PLACES: usize>(pub f64);

impl<const PLACES: usize> Serialize for Decimal<PLACES> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(format!("{:.PLACES$}", self.0)).map_err(S::Error::custom)?.serialize(serializer)
    }
}
