//! Reads what tables and trees have in common: headers and states.

use crate::life::{Fault, ReadError, excerpt, rule::states::MOST_STATES};

pub fn read_state(text: &str, states: u16) -> Result<u8, Fault> {
    match text.parse::<u16>() {
        Ok(state) if state < states => Ok(state as u8),
        Ok(state) => Err(Fault::State(state, states)),
        Err(_) => Err(Fault::Line(excerpt(text))),
    }
}

/// Takes the section's next line, which must be `key`, then `:` or `=`, and then a value that `read` can read.
pub fn read_header<'a, T>(
    section: &mut &[(usize, &'a str)],
    key: &str,
    read: impl FnOnce(&'a str) -> Option<T>,
) -> Result<T, ReadError> {
    let missing = || Fault::RuleLacks(key.to_owned());
    let &(number, line) = section.split_off_first().ok_or_else(missing)?;
    let (_, value) = line
        .split_once([':', '='])
        .filter(|parts| parts.0.trim() == key)
        .ok_or_else(|| missing().at(number))?;
    read(value.trim()).ok_or_else(|| Fault::Line(excerpt(line)).at(number))
}

pub fn read_count_of_states(text: &str) -> Option<u16> {
    text.parse().ok().filter(|states| (2..=MOST_STATES).contains(states))
}
