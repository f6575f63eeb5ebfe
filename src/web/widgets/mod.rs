//! The parts that more than one game uses.

mod button;
mod choice;
mod dialog;
mod rules;

pub use button::{Button, Icon};
pub use choice::Choice;
pub use dialog::Dialog;
pub use rules::{KeyTable, RulesButton, Section};
