//! The parts that more than one page uses.

mod button;
mod choice;
mod daily;
mod dialog;
mod file_button;
mod qr_code;
mod question;
mod reload;
mod rules;
mod share;
mod show_more;

pub use button::{Button, Icon};
pub use choice::Choice;
pub use daily::DailyLine;
pub use dialog::Dialog;
pub use file_button::FileButton;
pub use qr_code::QrCode;
pub use question::Question;
pub use reload::ReloadButton;
pub use rules::{KeyTable, RulesButton, Section};
pub use share::ShareResult;
pub use show_more::ShowMore;
