//! What stands in place of the field or over it: the menu, the pause and end screens, and the rules.

mod menu;
mod overlay;
mod rules;

pub use menu::Menu;
pub use overlay::Overlay;
