//! Conway's Life: patterns, the engines that run them, their file formats, and the game around them.

mod action;
pub mod battle;
mod board;
mod caption;
pub mod catalogue;
mod count;
mod edges;
mod editor;
pub mod engine;
pub mod figures;
pub mod formats;
mod game;
pub mod identify;
pub mod job;

pub mod memory;
pub mod objects;
mod pattern;
pub mod picture;
mod placing;
mod populations;
mod refusal;
mod rule;
mod sandbox;
mod saved;
mod view;

pub use action::{Action, Control, Lesson};
pub use board::{Board, MAX_GENERATION};
pub use caption::{Caption, MAX_COMMENTS, MAX_NAME, Script};
pub use count::read_count;
pub use edges::{Axis, Clash, Edges, GridFault, MAX_SIDE, Seam, Size, Twist};
pub use editor::{Edit, Editor, Hand, Tool};
pub use game::{CameraFollower, Event, Game, GameState, Shade, shades};
use pattern::Sheet;
pub use pattern::{Cells, PLANE, Point, Rect, Stamp, Turn, soup};
pub(crate) use pattern::{Packer, Unpacker};
pub use placing::{AtWalls, Lift, Placing};
pub use populations::Populations;
pub use refusal::Refusal;
pub use rule::{Colour, NAMED_RULES, Neighbourhood, Rule, RuleFault, Unrun};
pub use sandbox::{Jump, Landing, MAX_UNDO_STEPS, Revision, Sandbox, Verdict, speed};
pub use saved::{Provenance, Saved, Settings, Speed};
pub use view::{Camera, Raster, Thumbnail, ViewArea, ViewSnapshot};
