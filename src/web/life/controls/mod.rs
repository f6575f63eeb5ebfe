//! What stands around the board: the toolbar, the status line, the timeline, and the cards of a pattern, the
//! tour and a battle.

mod battle;
mod card;
mod catalogue;
mod figures;
mod file_jobs;
mod label_editor;
mod message;
mod new_grid;
mod pens;
mod result;
mod rules;
mod sharing;
mod status_line;
mod timeline;
mod toolbar;
mod tour;

pub use card::{PatternCard, has_words};
pub use pens::Pens;
pub use result::BattleResult;
pub use status_line::StatusLine;
pub use timeline::Timeline;
pub use toolbar::{ActionButton, Toolbar};
pub use tour::TourCard;
