//! What stands around the board: the toolbar, the status line and the panel.

mod battle;
mod figures;
mod panel;
mod rules;
mod status_line;
mod toolbar;

pub use panel::Panel;
pub use status_line::StatusLine;
pub use toolbar::Toolbar;
