//! What stands around the board: the toolbar and the status line.

mod battle;
mod figures;
mod file_jobs;
mod news;
mod pens;
mod rules;
mod status_line;
mod toolbar;

pub use pens::Pens;
pub use status_line::StatusLine;
pub use toolbar::{ActionButton, Toolbar};
