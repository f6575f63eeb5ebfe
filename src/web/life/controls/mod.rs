//! What stands around the board: the toolbar, the status line, and the cards of the tour and of a battle's result.

mod battle;
mod figures;
mod file_jobs;
mod message;
mod pens;
mod result;
mod rules;
mod status_line;
mod toolbar;
mod tour;

pub use pens::Pens;
pub use result::BattleResult;
pub use status_line::StatusLine;
pub use toolbar::{ActionButton, Toolbar};
pub use tour::TourCard;
